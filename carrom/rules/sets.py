"""The rule sets, by version and name."""

from typing import Final

from carrom.model.house import Back
from carrom.model.position import Position, Rules
from carrom.model.versions import LATEST, Versions
from carrom.rules.casual_and_club import CASUAL, CLUB
from carrom.rules.points import POINTS
from carrom.rules.race import RACE
from carrom.rules.ruling import RuleSet
from carrom.rules.solo import SOLO
from carrom.rules.tournament import TOURNAMENT

RULE_SETS: Final[dict[int, dict[Rules, RuleSet]]] = {
    1: {
        Rules.CASUAL: CASUAL,
        Rules.CLUB: CLUB,
        Rules.TOURNAMENT: TOURNAMENT,
        Rules.POINTS: POINTS,
        Rules.RACE: RACE,
        Rules.SOLO: SOLO,
    },
}
"""A new rule set joins the latest version. A change to a released ruling needs a new version."""


GAMES: Final = tuple(name for name, rule_set in RULE_SETS[LATEST.rules].items() if rule_set.lengths)
"""The rule sets in which a board can be won."""


def rule_set_named(rules: Rules, versions: Versions = LATEST) -> RuleSet:
    """For what is settled before there is a position: the seats, the match and the rack."""
    return RULE_SETS[versions.rules][rules]


def rule_set_of(position: Position) -> RuleSet:
    """The rules that a position is played by, as its house has them."""
    rule_set, back = RULE_SETS[position.versions.rules][position.rules], position.house.back
    if back is None:
        return rule_set
    return rule_set._replace(forward_only=back is Back.FORWARD, behind_is_foul=back is Back.FOUL)
