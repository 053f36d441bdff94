"""The drags that shape a stroke. Each one answers a move with the gesture that follows it."""

import math
from dataclasses import dataclass, field

from carrom.app.input.touch import LiftFilter, Touch, Viewport
from carrom.model.board import STRIKER_LINE, STRIKER_RADIUS, Point
from carrom.model.stroke import Stroke, angle_towards

SOFTEST = 0.03
"""The least power that the controls offer."""

_FLAT = 0.45
"""The steepest slope of a move that still slides the striker."""
_STRIDE_PIXELS = 5.0
_EDGE_PIXELS = 14.0
"""Full power comes this far before the screen's edge, which fingers reach badly."""
_CHARGE_SECONDS = 1.8
_TAP_SECONDS = 0.15


def grip_radius(viewport: Viewport) -> float:
    """How near the striker's centre a touch takes hold of it, in millimetres."""
    return max(STRIKER_RADIUS * 1.5, 26.0 * viewport.pixel)


def band(viewport: Viewport) -> float:
    """How far a drag may stray from the baseline and still be a slide, in millimetres."""
    return max(STRIKER_RADIUS, 18.0 * viewport.pixel)


def weighed(effort: float) -> float:
    """The power for an effort from 0 to 1. Half of the range goes to the soft third."""
    effort = min(max(effort, 0.0), 1.0)
    return SOFTEST + (1.0 - SOFTEST) * effort * (0.3 + 0.7 * effort)


@dataclass
class Sliding:
    """The striker follows the finger along the baseline."""

    pointer: int
    grip: Point
    """From the striker's centre to the finger, when it took hold."""
    stride_from: Point
    following: bool = False
    slid: bool = False

    def offset(self, touch: Touch) -> float | None:
        """Where the finger asks the striker to be, or None while it moves away from the line.

        A slanting pull crosses the band on its way out, and must not drag the striker with it.
        """
        dx, dy = touch.at[0] - self.stride_from[0], touch.at[1] - self.stride_from[1]
        flat = abs(dy) <= _FLAT * abs(dx)
        if math.hypot(dx, dy) >= _STRIDE_PIXELS * touch.viewport.pixel:
            self.stride_from, self.following, self.slid = touch.at, flat, self.slid or flat
        return touch.at[0] - self.grip[0] if self.following and flat else None

    def has_left(self, touch: Touch) -> bool:
        """Whether the finger is out of the band, which is wider for a slide, as thumbs arc."""
        most = band(touch.viewport) * (1.7 if self.slid else 1.0)
        return abs(touch.at[1] - self.grip[1] + STRIKER_LINE) > most


@dataclass
class Pulling:
    """The finger draws the striker back like a slingshot."""

    pointer: int
    before: Stroke
    finger: Point | None = None
    """None while the finger is back on the striker, where letting go plays nothing."""
    trail: LiftFilter = field(default_factory=LiftFilter)

    def stroke(self, touch: Touch) -> Stroke:
        """The stroke that letting go here would play."""
        viewport = touch.viewport
        centre = (self.before.offset, -STRIKER_LINE)
        dx, dy = touch.at[0] - centre[0], touch.at[1] - centre[1]
        length = math.hypot(dx, dy)
        slack = band(viewport) + 3.0 * viewport.pixel
        if length <= slack:
            self.finger = None
            return self.before
        self.finger = touch.at
        easy = min(max(300.0, 130.0 * viewport.pixel), 240.0 * viewport.pixel)
        room = viewport.room(centre, (dx / length, dy / length)) - _EDGE_PIXELS * viewport.pixel
        travel = max(min(easy, room) - slack, viewport.pixel)
        angle = math.degrees(math.atan2(dx, -dy))
        stroke = Stroke(centre[0], angle, weighed((length - slack) / travel)).rounded()
        self.trail.add(touch, stroke)
        return stroke


@dataclass
class Pointing:
    """The aim follows the finger. It never fires."""

    pointer: int
    before: Stroke
    trail: LiftFilter = field(default_factory=LiftFilter)

    def stroke(self, touch: Touch) -> Stroke:
        """The stroke aimed at the finger."""
        angle = angle_towards(self.before.offset, touch.at)
        stroke = self.before._replace(angle=angle).rounded()
        self.trail.add(touch, stroke)
        return stroke


@dataclass
class Charging:
    """Power builds while a key is held."""

    before: Stroke
    held: float = 0.0

    def stroke(self, seconds: float) -> Stroke:
        """The stroke after the key has been held for this much longer."""
        self.held += seconds
        return self.before._replace(power=weighed(self.held / _CHARGE_SECONDS)).rounded()

    @property
    def deliberate(self) -> bool:
        """Whether the key was held, and not merely tapped."""
        return self.held >= _TAP_SECONDS


Gesture = Sliding | Pulling | Pointing | Charging
