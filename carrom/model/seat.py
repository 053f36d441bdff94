"""Where a player sits, and the board as seen from there."""

from enum import StrEnum

from carrom.model.board import Point


class Seat(StrEnum):
    """The four sides, in the order of play."""

    SOUTH = "south"
    EAST = "east"
    NORTH = "north"
    WEST = "west"

    @property
    def quarter(self) -> int:
        """Quarter turns anticlockwise from south."""
        return _ORDER.index(self)

    def next(self, players: int) -> "Seat":
        """The seat that plays after this one in a game of two or four."""
        return _ORDER[(self.quarter + 4 // players) % 4]

    def to_board(self, seen: Point) -> Point:
        """A point or vector seen from this seat (x right, y ahead), on the board. Exact."""
        return _turned(seen, self.quarter)

    def from_board(self, point: Point) -> Point:
        """A point or vector on the board, as seen from this seat (x right, y ahead). Exact."""
        return _turned(point, -self.quarter % 4)


_ORDER = tuple(Seat)


def seats(players: int) -> tuple[Seat, ...]:
    """The seats taken in a game of two or four, south first."""
    return _ORDER[:: 4 // players]


def _turned(point: Point, quarters: int) -> Point:
    x, y = point
    # Subtracting from zero, unlike negating, never makes -0.0.
    if quarters == 0:
        return (x, y)
    if quarters == 1:
        return (0.0 - y, x)
    if quarters == 2:
        return (0.0 - x, 0.0 - y)
    return (y, 0.0 - x)
