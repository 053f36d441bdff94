"""How long a match can be."""

from enum import StrEnum
from typing import Final, NamedTuple

GAME_POINTS: Final = 25
LONG_GAME_POINTS: Final = 29
"""With a queen worth five."""
GAME_BOARDS: Final = 8


class Format(StrEnum):
    """The name of a length. The values are public: they are the page's `match=`."""

    ONE_BOARD = "one-board"
    THREE_BOARDS = "three-boards"
    FIRST_TO_25 = "first-to-25"
    FIRST_TO_TWO = "first-to-two"
    ONE_GAME = "one-game"
    BEST_OF_THREE = "best-of-three"


class Length(NamedTuple):
    """A game ends at `points`, with a lead after `boards`, or when a side has `wins` boards."""

    points: int | None = None
    boards: int | None = None
    wins: int | None = None
    games: int = 1
    """How many win the match."""
    boards_break_ties: bool = False


BY_BOARDS: Final = {Format.ONE_BOARD: Length(wins=1), Format.FIRST_TO_TWO: Length(wins=2)}
