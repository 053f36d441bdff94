"""Everything that the referee needs to know between two strokes."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from carrom.model.board import COINS_A_SIDE
from carrom.model.pieces import Colour, Layout
from carrom.model.seat import Seat


class Rules(StrEnum):
    """The name of a rule set."""

    CASUAL = "casual"
    CLUB = "club"
    TOURNAMENT = "tournament"


class Cover(StrEnum):
    """How the queen stands while she is down."""

    AWAITED = "awaited"
    WHITE = "white"
    BLACK = "black"


class Tally(NamedTuple):
    """A count for each colour."""

    white: int = 0
    black: int = 0

    def of(self, colour: Colour) -> int:
        """That colour's count."""
        return self.white if colour is Colour.WHITE else self.black

    def plus(self, colour: Colour, more: int) -> "Tally":
        """This tally with more, or fewer, for one colour."""
        if colour is Colour.WHITE:
            return Tally(self.white + more, self.black)
        return Tally(self.white, self.black + more)


@dataclass(frozen=True, slots=True)
class Position:
    """A board between strokes, with `seat` to play the colour `turn`."""

    rules: Rules
    layout: Layout
    seat: Seat = Seat.SOUTH
    turn: Colour = Colour.WHITE
    players: int = 2
    cover: Cover | None = None
    """None exactly when the queen is on the board."""
    owed: Tally = field(default_factory=Tally)
    score: Tally = field(default_factory=Tally)
    """The game's score before this board."""
    entitled: frozenset[Colour] = frozenset()
    """The colours of which a coin has been pocketed in this board, even if it came back."""
    break_tries: int | None = None
    """Until the rack is broken, the tries that this seat has missed. None in mid-board."""

    def down(self, colour: Colour) -> int:
        """How many coins of that colour are off the board."""
        return COINS_A_SIDE - len(self.layout.coins(colour))

    def colour_at(self, seat: Seat) -> Colour:
        """The colour played from an occupied seat."""
        turns_apart = (seat.quarter - self.seat.quarter) // (4 // self.players)
        return self.turn if turns_apart % 2 == 0 else self.turn.other
