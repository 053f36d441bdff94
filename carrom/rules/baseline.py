"""Where the striker may sit, and which strokes the rules allow."""

import math
from enum import StrEnum
from typing import Final

from carrom.model.board import BASE_CIRCLE_OFFSET, COIN_RADIUS, STRIKER_LINE, STRIKER_RADIUS
from carrom.model.pieces import Layout
from carrom.model.position import Position
from carrom.model.seat import Seat
from carrom.model.spots import distance
from carrom.model.stroke import OFFSET_STEPS, Stroke, angle_towards
from carrom.rules.ruling import RuleSet
from carrom.rules.sets import rule_set_of

AUTOMATIC_POWER: Final = 0.5

_TOUCHING: Final = STRIKER_RADIUS + COIN_RADIUS
_ROUNDING: Final = 1e-9
_FEWEST_TO_FILL: Final = 5
"""A coin bars at most 73.1 mm of a baseline, and the shortest is 365 mm long."""


class Refusal(StrEnum):
    """Why a stroke may not be played. The values are public: the engine prints them."""

    BAD_POWER = "bad-power"
    BAD_ANGLE = "bad-angle"
    OFF_BASELINE = "off-baseline"
    ON_CIRCLE = "on-circle"
    HALF_ON_CIRCLE = "half-on-circle"
    ON_COIN = "on-coin"
    BACKWARD = "backward"


def refusal(position: Position, stroke: Stroke) -> Refusal | None:
    """Why the seat to play may not play this stroke, or None if it may."""
    if not 0.0 < stroke.power <= 1.0:
        return Refusal.BAD_POWER
    if not -180.0 <= stroke.angle <= 180.0:
        return Refusal.BAD_ANGLE
    if (refused := offset_refusal(position, stroke.offset)) is not None:
        return refused
    if rule_set_of(position).forward_only and abs(stroke.angle) >= 90.0:
        return Refusal.BACKWARD
    return None


def offset_refusal(position: Position, offset: float) -> Refusal | None:
    """Why the striker may not sit at this offset, or None if it may."""
    rule_set = rule_set_of(position)
    if not abs(offset) <= BASE_CIRCLE_OFFSET:
        return Refusal.OFF_BASELINE
    if abs(offset) > rule_set.offset_limit:
        return Refusal.ON_CIRCLE
    if not any(low <= offset <= high for low, high in rule_set.offsets):
        return Refusal.HALF_ON_CIRCLE
    if any(low < offset < high for low, high in _barred(position.layout, position.seat)):
        return Refusal.ON_COIN
    return None


def free_offsets(position: Position) -> tuple[tuple[float, float], ...]:
    """The closed intervals of legal offsets, left to right, with their ends on the 0.1 mm grid.

    An interval may be a single point, as a base circle is in tournament.
    """
    return _free(rule_set_of(position), _barred(position.layout, position.seat))


def nearest_offset(position: Position, wanted: float) -> float | None:
    """The legal offset on the 0.1 mm grid that is nearest `wanted`, or None with no room."""
    on_grid = round(wanted * OFFSET_STEPS) / OFFSET_STEPS
    nearest = [min(max(on_grid, low), high) for low, high in free_offsets(position)]
    return min(nearest, key=lambda offset: abs(offset - wanted), default=None)


def has_room(rule_set: RuleSet, layout: Layout, seat: Seat) -> bool:
    """Whether the striker can be put down at that seat."""
    barred = _barred(layout, seat)
    return len(barred) < _FEWEST_TO_FILL or bool(_free(rule_set, barred))


def can_shoot(position: Position) -> bool:
    """Whether the seat to play can put the striker down."""
    return has_room(rule_set_of(position), position.layout, position.seat)


def automatic_stroke(position: Position, wanted_offset: float = 0.0) -> Stroke:
    """The stroke played for a shooter who is out of time: legal, rounded, and forward.

    It goes at the nearest own coin ahead, or else straight ahead. The seat must have room.
    """
    offset = nearest_offset(position, wanted_offset)
    if offset is None:
        raise ValueError(f"{position.seat} has no room for the striker")
    coins = [position.seat.from_board(at) for at in position.coins(position.side)]
    for coin in sorted(coins, key=lambda at: distance(at, (offset, -STRIKER_LINE))):
        stroke = Stroke(offset, angle_towards(offset, coin), AUTOMATIC_POWER).rounded()
        if abs(stroke.angle) < 90.0:
            return stroke
    return Stroke(offset, 0.0, AUTOMATIC_POWER)


def _barred(layout: Layout, seat: Seat) -> list[tuple[float, float]]:
    """The open intervals of offsets at which the striker would be on a piece."""
    ahead_x, ahead_y = seat.to_board((0.0, 1.0))
    barred = []
    for x, y in layout.points():
        off_line = x * ahead_x + y * ahead_y + STRIKER_LINE
        if -_TOUCHING < off_line < _TOUCHING:
            along = x * ahead_y - y * ahead_x
            half = math.sqrt(_TOUCHING * _TOUCHING - off_line * off_line) - _ROUNDING
            barred.append((along - half, along + half))
    return barred


def _free(rule_set: RuleSet, barred: list[tuple[float, float]]) -> tuple[tuple[float, float], ...]:
    free = []
    for left, high in rule_set.offsets:
        low = left
        for start, end in sorted(barred):
            if start >= high:
                break
            if end > low:
                free.append((low, _step_below(start)))
                low = 0.0 - _step_below(-end)
        free.append((low, high))
    return tuple((low, high) for low, high in free if low <= high)


def _step_below(offset: float) -> float:
    """The largest offset on the grid that is not above this one."""
    steps = round(offset * OFFSET_STEPS)
    return (steps if steps / OFFSET_STEPS <= offset else steps - 1) / OFFSET_STEPS
