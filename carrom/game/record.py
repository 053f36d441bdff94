"""A board as its first position and its moves, from which all of it can be played again."""

from dataclasses import dataclass

from carrom.model.board import Point
from carrom.model.position import Position
from carrom.model.sides import Side
from carrom.model.stroke import Stroke


@dataclass(frozen=True, slots=True)
class Strike:
    """A stroke. In a record, a rounded one."""

    stroke: Stroke
    timed_out: bool = False
    """It was played for a shooter who was out of time."""


@dataclass(frozen=True, slots=True)
class TimeOut:
    """A turn lost to the clock."""


@dataclass(frozen=True, slots=True)
class Placement:
    """The next due, put on a spot. In a record, one of the 0.1 mm grid."""

    at: Point


@dataclass(frozen=True, slots=True)
class Concession:
    """The board given up."""

    loser: Side


Move = Strike | TimeOut | Placement | Concession


@dataclass(frozen=True, slots=True)
class Record:
    """A whole board, or any run of moves from a position with no due to place."""

    start: Position
    """It names the versions of the physics and the rules that the moves are played by."""
    moves: tuple[Move, ...] = ()
