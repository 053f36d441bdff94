"""The shooter's clock."""

import math
from typing import Final

from carrom.game.record import Move, Strike, TimeOut
from carrom.model.position import Position
from carrom.rules.baseline import automatic_stroke
from carrom.rules.sets import rule_set_of

HURRY_SECONDS: Final = 5


def is_late(left: float | None) -> bool:
    """Whether the clock is running, and nearly out."""
    return left is not None and left <= HURRY_SECONDS


def ticks(before: float, after: float) -> bool:
    """Whether one of the last seconds began between those two readings."""
    return math.ceil(after) < math.ceil(before) <= HURRY_SECONDS + 1


def out_of_time(position: Position, offset: float) -> Move:
    """The move made for a shooter whose striker stood at `offset` when the time ran out."""
    if rule_set_of(position).time_out_steps:
        return TimeOut()
    return Strike(automatic_stroke(position, offset), timed_out=True)
