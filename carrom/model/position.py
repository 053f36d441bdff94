"""Everything that physics and the referee need to know between two strokes."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Final, NamedTuple

from carrom.model.board import COINS_A_SIDE, Point
from carrom.model.house import NO_HOUSE, House
from carrom.model.pieces import Colour, Kind, Layout
from carrom.model.seat import Seat
from carrom.model.sides import SINGLES, BySide, Seating, Side
from carrom.model.versions import LATEST, Versions


class Rules(StrEnum):
    """The name of a rule set."""

    CASUAL = "casual"
    CLUB = "club"
    TOURNAMENT = "tournament"
    POINTS = "points"
    RACE = "race"
    SOLO = "solo"


class Awaited(Enum):
    """The queen is down, and the side to play has yet to cover her."""

    AWAITED = auto()


AWAITED: Final = Awaited.AWAITED

Cover = Side | Awaited | None
"""The queen's state: the side that covered her, awaiting cover, or None while she is not down."""

WHITE_SOUTH: Final[tuple[Colour, ...]] = (Colour.WHITE, Colour.BLACK)
BLACK_SOUTH: Final[tuple[Colour, ...]] = (Colour.BLACK, Colour.WHITE)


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
    """A board between strokes, with `seat` to play."""

    rules: Rules
    layout: Layout
    seat: Seat = Seat.SOUTH
    seating: Seating = SINGLES
    colours: tuple[Colour, ...] = WHITE_SOUTH
    """Each side's own. Empty in a game where anyone may pocket any coin."""
    cover: Cover = None
    owed: BySide = (0, 0)
    score: BySide = (0, 0)
    """The game's score before this board."""
    entitled: frozenset[Side] = frozenset()
    """The sides of which a coin has been pocketed in this board, even if it came back."""
    break_tries: int | None = None
    """Until the rack is broken, the tries that this seat has missed. None in mid-board."""
    piles: tuple[Tally, ...] = ()
    """What each side has pocketed, where the sides have no colours to tell it by."""
    racked: int = COINS_A_SIDE
    """How many coins of each colour the game is played with."""
    versions: Versions = LATEST
    """Every later position of the board inherits them, so nothing can play it by any other."""
    house: House = NO_HOUSE

    @property
    def side(self) -> Side:
        """The side to play."""
        return self.seating.side_at(self.seat)

    @property
    def covered(self) -> bool:
        """Whether any side has covered the queen."""
        return self.cover is not None and self.cover is not AWAITED

    def colours_of(self, side: Side) -> tuple[Colour, ...]:
        """The colours that count for a side."""
        return self.colours[side : side + 1] or WHITE_SOUTH

    def coins(self, side: Side, layout: Layout | None = None) -> tuple[Point, ...]:
        """Where the coins that count for a side lie, now or in another layout."""
        layout = layout or self.layout
        return layout.coins(self.colours[side]) if self.colours else layout.white + layout.black

    def kinds(self, side: Side) -> frozenset[Kind]:
        """What a side means to pocket, sooner or later: its coins and the queen."""
        return frozenset({Kind.QUEEN, *(colour.kind for colour in self.colours_of(side))})

    def taken(self, side: Side) -> Tally:
        """The coins that are down to a side's credit."""
        if not self.colours:
            return self.piles[side]
        return Tally().plus(self.colours[side], self.racked - len(self.coins(side)))

    def down(self, side: Side) -> int:
        """How many coins are down to a side's credit."""
        return sum(self.taken(side))

    def owner(self, colour: Colour) -> Side:
        """The side that plays a colour. The sides must have colours."""
        return Side(self.colours.index(colour))
