"""Strokes like a good one, which may be better still."""

import math
from random import Random
from typing import Final

from carrom.ai.search.options import ShooterView
from carrom.ai.wobble import lawful
from carrom.model.events import EventKind
from carrom.model.stroke import OFFSET_STEPS, Stroke, angle_towards
from carrom.physics.guide import foresee

# Standard deviations: millimetres, degrees, and the logarithm of the power.
_OFFSET: Final = 24.0
_ANGLE: Final = 0.7
_POWER: Final = 0.25
_MOVED: Final = 0.6
"""The share of variations that start from another offset."""


def variation(view: ShooterView, stroke: Stroke, dice: Random) -> Stroke:
    """A legal stroke at about the same mark, from nearby and with another weight."""
    position, offset, angle = view.position, stroke.offset, stroke.angle
    moved = round((offset + dice.gauss(0.0, _OFFSET)) * OFFSET_STEPS) / OFFSET_STEPS
    if dice.random() < _MOVED and any(low <= moved <= high for low, high in view.free):
        offset = moved
        if (first := foresee(position, stroke).event) is not None:
            mark = position.seat.from_board(first.at)
            turn = math.remainder(angle_towards(offset, mark) - stroke.angle, 360.0)
            # By way of a rail, the mark is about twice as far.
            angle += turn if first.kind is EventKind.CONTACT else turn / 2
    angle += dice.gauss(0.0, _ANGLE)
    power = stroke.power * math.exp(dice.gauss(0.0, _POWER))
    return lawful(Stroke(offset, angle, power), position)
