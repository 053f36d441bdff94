"""The rule sets, by version and name."""

from typing import Final

from carrom.model.position import Position, Rules
from carrom.model.versions import LATEST, Versions
from carrom.rules.casual_and_club import CASUAL, CLUB
from carrom.rules.ruling import RuleSet
from carrom.rules.tournament import TOURNAMENT

RULE_SETS: Final[dict[int, dict[Rules, RuleSet]]] = {
    1: {Rules.CASUAL: CASUAL, Rules.CLUB: CLUB, Rules.TOURNAMENT: TOURNAMENT},
}
"""A new rule set joins the latest version. A change to a released ruling needs a new version."""


def rule_set_named(rules: Rules, versions: Versions = LATEST) -> RuleSet:
    """For what is settled before there is a position: the seats, the match and the rack."""
    return RULE_SETS[versions.rules][rules]


def rule_set_of(position: Position) -> RuleSet:
    """The rules that a position is played by."""
    return RULE_SETS[position.versions.rules][position.rules]
