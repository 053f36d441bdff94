"""Where a player sits, and the board as seen from there."""

from enum import StrEnum

from carrom.model.board import Point


class Seat(StrEnum):
    """The four edges of the board, in the order of play."""

    SOUTH = "south"
    EAST = "east"
    NORTH = "north"
    WEST = "west"

    @property
    def quarter(self) -> int:
        """Quarter turns anticlockwise from south."""
        return _ORDER.index(self)

    @property
    def opposite(self) -> "Seat":
        """The seat across the board."""
        return _ORDER[(self.quarter + 2) % 4]

    def to_board(self, seen: Point) -> Point:
        """A point or vector seen from this seat (x right, y ahead), on the board. Exact."""
        return _turned(seen, self.quarter)

    def from_board(self, point: Point) -> Point:
        """A point or vector on the board, as seen from this seat (x right, y ahead). Exact."""
        return _turned(point, -self.quarter % 4)


_ORDER = tuple(Seat)


_TAKEN = {1: _ORDER[:1], 2: _ORDER[::2], 3: (Seat.SOUTH, Seat.EAST, Seat.WEST), 4: _ORDER}


def seats(players: int) -> tuple[Seat, ...]:
    """The seats taken by one to four players, in the order of play."""
    return _TAKEN[players]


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
