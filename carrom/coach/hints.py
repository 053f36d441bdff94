"""A hint, and how to read one from a stroke's events. Needs no numpy."""

import math
from enum import StrEnum
from typing import Final, NamedTuple

from carrom.model.board import POCKETS, Point
from carrom.model.events import Event, EventKind, Outcome
from carrom.model.pieces import STRIKER, Piece
from carrom.model.spots import distance
from carrom.model.stroke import Stroke

_STRAIGHT: Final = math.cos(math.radians(10.0))
_JAW: Final = 90.0
"""A rail met within this many millimetres of the pocket is part of falling in, not a bank."""
_FROM_THE_RAIL: Final = 40.0
"""Nor is it a bank to brush a rail within this distance of where the coin lay."""


class Manner(StrEnum):
    """What kind of stroke it is. The first five are pots."""

    STRAIGHT = "straight"
    CUT = "cut"
    REBOUND = "rebound"
    """The striker comes off a rail to the coin."""
    BANK = "bank"
    """The coin goes off a rail to the pocket."""
    CANNON = "cannon"
    """Another piece is struck first."""
    BREAK = "break"
    OPEN = "open"
    """No pot in particular: it shakes several pieces loose."""
    SAFE = "safe"
    """No pot in particular: it disturbs a piece or two at most."""


class Hint(NamedTuple):
    """Master's stroke, and what it is for."""

    stroke: Stroke
    manner: Manner
    piece: Piece | None
    """The piece to pot, numbered as in the layout. None if the manner is not a pot."""
    pocket: Point | None
    """The centre of its pocket, on the board."""
    chance: float
    """From 0 to 1: how often a steady hand sinks that piece in that pocket with no foul. With no
    piece, how often it sinks anything of its own with no foul."""


def pocket_of(fall: Event) -> Point:
    """The centre of the pocket in which a piece fell."""
    return min(POCKETS, key=lambda pocket: distance(pocket, fall.at))


def manner_of(start: Point, outcome: Outcome, fall: Event) -> Manner:
    """How the piece of that fall was potted, by a striker that began at `start`."""
    first = next(event for event in outcome.events if event.kind is EventKind.CONTACT)
    if first.other != fall.piece or first.other_at is None:
        return Manner.CANNON
    if outcome.events[0].kind is EventKind.RAIL:
        return Manner.REBOUND
    if any(
        event.kind is EventKind.RAIL
        and event.piece == fall.piece
        and distance(event.at, pocket_of(fall)) > _JAW
        and min(abs(event.at[0] - first.other_at[0]), abs(event.at[1] - first.other_at[1]))
        > _FROM_THE_RAIL
        for event in outcome.events
    ):
        return Manner.BANK
    (x, y), (coin_x, coin_y) = first.at, first.other_at
    along = (x - start[0]) * (coin_x - x) + (y - start[1]) * (coin_y - y)
    full = distance(start, first.at) * distance(first.at, first.other_at)
    return Manner.STRAIGHT if along >= _STRAIGHT * full else Manner.CUT


def manner_without_pot(outcome: Outcome) -> Manner:
    """Whether a stroke that is after no piece opens the board or leaves it be."""
    moved = {piece for event in outcome.events for piece in (event.piece, event.other)}
    return Manner.OPEN if len(moved - {STRIKER, None}) > 2 else Manner.SAFE
