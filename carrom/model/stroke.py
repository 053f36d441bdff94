"""One flick of the striker, as the shooter sees it."""

import math
from typing import NamedTuple

from carrom.model.board import STRIKER_LINE, Point
from carrom.model.seat import Seat

OFFSET_STEPS = 10
"""Steps to the millimetre in a rounded stroke."""
ANGLE_STEPS = 100
"""Steps to the degree."""
POWER_STEPS = 1000
"""Steps from no power to full."""


class Stroke(NamedTuple):
    """Where the striker starts, where it is sent and how hard."""

    offset: float
    """Millimetres to the right of the baseline's middle."""
    angle: float
    """Degrees to the left of straight ahead, from -180 to 180."""
    power: float
    """The fraction of the top launch speed: above 0, at most 1."""

    def rounded(self) -> "Stroke":
        """The nearest stroke that a link can carry exactly. The page plays no other."""
        return Stroke(
            round(self.offset * OFFSET_STEPS) / OFFSET_STEPS,
            round(wrapped(self.angle) * ANGLE_STEPS) / ANGLE_STEPS,
            min(max(round(self.power * POWER_STEPS), 1), POWER_STEPS) / POWER_STEPS,
        )

    def start(self, seat: Seat) -> Point:
        """The striker's centre on the board."""
        return seat.to_board((self.offset, -STRIKER_LINE))

    def heading(self, seat: Seat) -> Point:
        """The unit vector of travel, rounded because platforms disagree on sin and cos."""
        radians = math.radians(self.angle)
        return seat.to_board(
            (0.0 - round(math.sin(radians), 10), 0.0 + round(math.cos(radians), 10))
        )


def wrapped(angle: float) -> float:
    """The same direction, in degrees from -180 to 180."""
    return angle if -180.0 <= angle <= 180.0 else (angle + 180.0) % 360.0 - 180.0


def angle_towards(offset: float, seen: Point) -> float:
    """The angle from the striker at `offset` to a point, both as seen from the shooter's seat."""
    return math.degrees(math.atan2(offset - seen[0], seen[1] + STRIKER_LINE))
