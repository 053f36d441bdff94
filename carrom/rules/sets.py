"""The three rule sets, by name."""

from typing import Final

from carrom.model.position import Rules
from carrom.rules.casual_and_club import CASUAL, CLUB
from carrom.rules.ruling import RuleSet
from carrom.rules.tournament import TOURNAMENT

RULE_SETS: Final[dict[Rules, RuleSet]] = {
    Rules.CASUAL: CASUAL,
    Rules.CLUB: CLUB,
    Rules.TOURNAMENT: TOURNAMENT,
}
