"""The drags that shape a stroke. Each one answers a move with the gesture that follows it."""

import math
from dataclasses import dataclass, field

from carrom.app.input.gearing import Gearing, bearing_of
from carrom.app.input.touch import LiftFilter, Touch, Viewport
from carrom.model.board import STRIKER_LINE, STRIKER_RADIUS, Point
from carrom.model.stroke import Stroke, angle_towards, wrapped

SOFTEST = 0.03
"""The least power that the controls offer."""

_FLAT = 0.45
"""The steepest slope of a move that still slides the striker."""
_STRIDE_PIXELS = 5.0
_CORNER_PIXELS = 40.0
"""After a slide, a pull must go this far from the line, and squarely: a thumb's arc does not."""
_NEAR_PIXELS = 55.0
_SAME_SIDE_DEGREES = 60.0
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
    """The striker follows the finger along the baseline, unless the drag proves to be a pull."""

    pointer: int
    grip: Point
    """From the striker's centre to the finger, when it took hold."""
    start: Point
    stood: float
    """The striker's offset before the drag."""
    following: bool = False
    corner: Point | None = None
    """Where the finger last slid, once the drag is certainly a slide."""
    stride_from: Point | None = None

    def offset(self, touch: Touch) -> float | None:
        """Where the finger asks the striker to be, or None while it moves away from the line."""
        (x, y), pixel = touch.at, touch.viewport.pixel
        across, away = abs(x - self.start[0]), abs(y - self.start[1])
        slope = _FLAT if self._is_out(touch) else 0.3
        if self.corner is None and across >= 2 * _STRIDE_PIXELS * pixel and away <= slope * across:
            self.corner, self.following = touch.at, True
        from_x, from_y = self.stride_from or self.start
        flat = abs(y - from_y) <= _FLAT * abs(x - from_x)
        if math.hypot(x - from_x, y - from_y) >= _STRIDE_PIXELS * pixel:
            self.stride_from, self.following = touch.at, flat
            if flat and self.corner is not None:
                self.corner = touch.at
        return x - self.grip[0] if self.following and flat else None

    def has_left(self, touch: Touch) -> bool:
        """Whether the finger has made off from the line. Ask `offset` first."""
        if self.corner is None:
            return self._is_out(touch)
        across, away = (abs(now - then) for now, then in zip(touch.at, self.corner, strict=True))
        far = away >= _CORNER_PIXELS * touch.viewport.pixel
        return far and across <= 1.2 * away and self._is_out(touch)

    def _is_out(self, touch: Touch) -> bool:
        return abs(touch.at[1] - self.start[1]) > band(touch.viewport)


@dataclass
class Pulling:
    """The finger draws the striker back like a slingshot."""

    pointer: int
    before: Stroke
    keeps_aim: bool = False
    """The aim was set with care beforehand."""
    finger: Point | None = None
    """None while the finger is back at the striker or past it, where letting go plays nothing."""
    trail: LiftFilter = field(default_factory=LiftFilter)
    _gearing: Gearing | None = None
    _side: float | None = None
    """The bearing that the finger drew back on."""
    _farthest: float = 0.0

    def stroke(self, touch: Touch) -> Stroke:
        """The stroke that letting go here would play."""
        viewport, pixel = touch.reach or touch.viewport, touch.viewport.pixel
        centre = (self.before.offset, -STRIKER_LINE)
        dx, dy = touch.at[0] - centre[0], touch.at[1] - centre[1]
        length, slack = math.hypot(dx, dy), band(viewport) + 3.0 * pixel
        if length <= slack or self._has_crossed(bearing_of((dx, dy)), length / pixel):
            self.finger = self._gearing = None
            return self.before
        self.finger = touch.at
        easy = min(max(300.0, 130.0 * pixel), 240.0 * pixel)
        room = viewport.room(centre, (dx / length, dy / length)) - _EDGE_PIXELS * pixel
        travel = max(min(easy, room) - slack, pixel)
        self._gearing = self._gearing or Gearing(self.before.angle if self.keeps_aim else None)
        angle = self._gearing.aim((dx / pixel, dy / pixel), touch.time)
        stroke = Stroke(centre[0], angle, weighed((length - slack) / travel)).rounded()
        self.trail.add(touch, stroke)
        return stroke

    def _has_crossed(self, bearing: float, pixels: float) -> bool:
        """Whether a finger that came back to cancel has overshot. One that swings round has not."""
        turned = 0.0 if self._side is None else abs(wrapped(bearing - self._side))
        self._farthest = max(self._farthest, pixels)
        wide = pixels >= 0.8 * min(self._farthest, _NEAR_PIXELS)
        if turned > (2 if wide and self.finger else 1) * _SAME_SIDE_DEGREES:
            return True
        if wide:
            self._side = bearing
        return False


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
