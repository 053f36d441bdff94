"""The geometry of a pot, in bulk. Arguments broadcast, and all is seen from the shooter's seat.

These are estimates for ranking strokes. Only the simulation says what a stroke does.
"""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from carrom.model.board import COIN_RADIUS, HALF, POCKET_OFFSET, STRIKER_RADIUS
from carrom.physics.feel import Feel

Array = NDArray[np.float64]

REACH: Final = STRIKER_RADIUS + COIN_RADIUS
COIN_LIMIT: Final = HALF - COIN_RADIUS
STRIKER_LIMIT: Final = HALF - STRIKER_RADIUS

MOUTH: Final = 358.0
_MOUTH_HALF_WIDTH: Final = 32.0
"""The rails beside a pocket turn near misses in, so the mark is deeper and wider than the hole."""

_NEAR_POCKET: Final = POCKET_OFFSET - 30.0
_TINY: Final = 1e-9


class Route(NamedTuple):
    """A way to a mark, straight or off one rail. Straight, the second leg has no length."""

    ux: Array
    uy: Array
    """The heading at the start."""
    first: Array
    second: Array
    """The lengths of the legs."""
    fx: Array
    fy: Array
    """The heading at the mark."""
    kept: Array
    """The share of its speed that the piece keeps at the rail."""
    lever: Array
    """Millimetres by which it misses the mark for each radian of error at the start."""
    sound: Array
    """0 if it would meet the rail at a pocket, else 1."""

    def launch(self, arriving: Array | float, feel: Feel) -> Array:
        """The speed at the start that leaves that speed at the mark."""
        at_rail = (arriving * arriving + 2 * feel.deceleration * self.second) / self.kept**2
        return np.sqrt(at_rail + 2 * feel.deceleration * self.first)


def route(
    x: Array,
    y: Array | float,
    to_x: Array,
    to_y: Array,
    side: Array,
    end: Array,
    limit: float,
    feel: Feel,
) -> Route:
    """The way from a point to a mark, for a piece whose centre stays within `limit`.

    `side` is -1 or 1 for the left or right rail, `end` for the near or far one, and 0 for neither.
    A rail takes speed only across itself, so the mark's mirror image lies deeper than the mark.
    """
    bounce = feel.rail_bounce
    by_side, by_end = np.abs(side), np.abs(end)
    straight = 1.0 - by_side - by_end
    dx = to_x + (side * limit - by_side * to_x) * (1 + 1 / bounce) - x
    dy = to_y + (end * limit - by_end * to_y) * (1 + 1 / bounce) - y
    length = np.sqrt(dx * dx + dy * dy) + _TINY
    ux, uy = dx / length, dy / length
    to_rail = (side * limit - by_side * x) + (end * limit - by_end * y) + straight
    first = length * np.minimum(
        np.abs(to_rail) / (np.abs(by_side * dx + by_end * dy) + straight + _TINY), 1.0
    )
    fx, fy = ux * (1 - by_side * (1 + bounce)), uy * (1 - by_end * (1 + bounce))
    kept = np.sqrt(fx * fx + fy * fy) + _TINY
    lever = length * (bounce + straight * (1 - bounce)) / kept
    corner = np.minimum(np.abs(x + ux * first), np.abs(y + uy * first)) > _NEAR_POCKET
    sound = 1.0 - corner * (1.0 - straight)
    return Route(ux, uy, first, (length - first) * kept, fx / kept, fy / kept, kept, lever, sound)


class Ghost(NamedTuple):
    """Where the striker must be as it touches a coin."""

    x: Array
    y: Array
    nx: Array
    ny: Array
    """The heading that the coin takes."""
    window: Array
    """The sine of the error in that heading that the pocket forgives."""


def ghost(x: Array, y: Array, way: Route) -> Ghost:
    """The contact that sends a coin along a route, or as near to it as a rail lets the striker."""
    limit = STRIKER_LIMIT - 0.5
    nx = (x - np.minimum(np.maximum(x - REACH * way.ux, -limit), limit)) / REACH
    ny = (y - np.minimum(np.maximum(y - REACH * way.uy, -limit), limit)) / REACH
    cramped = np.abs(nx - way.ux) > np.abs(ny - way.uy)
    nx, ny = (
        np.where(cramped, nx, np.copysign(np.sqrt(np.abs(1 - ny * ny)), way.ux)),
        np.where(cramped, np.copysign(np.sqrt(np.abs(1 - nx * nx)), way.uy), ny),
    )
    forgiven = _MOUTH_HALF_WIDTH / np.sqrt(way.lever * way.lever + _MOUTH_HALF_WIDTH**2)
    window = np.maximum(forgiven - np.abs(nx - way.ux) - np.abs(ny - way.uy), 0.0)
    return Ghost(x - REACH * nx, y - REACH * ny, nx, ny, window * way.sound)


def within(deviations: Array) -> Array:
    """The chance that a normal error is smaller than that many standard deviations."""
    return np.tanh(deviations * (0.8 + 0.036 * deviations * deviations))


def clearance(
    x: Array, y: Array, ux: Array, uy: Array, length: Array, others_x: Array, others_y: Array
) -> Array:
    """How near a leg passes to the nearest other piece's centre. Those have one more axis, last."""
    dx, dy = others_x - x[..., None], others_y - y[..., None]
    along = dx * ux[..., None]
    along += dy * uy[..., None]
    nearest = np.maximum(along, 0.0)
    # In place from here: these are the search's largest arrays.
    np.minimum(nearest, length[..., None], out=nearest)
    along *= 2
    along -= nearest
    along *= nearest
    dx *= dx
    dy *= dy
    dx += dy
    dx -= along
    least: Array = np.sqrt(np.abs(dx.min(axis=-1)))
    return least


def apart_from(x: Array, y: Array, others_x: Array, others_y: Array) -> Array:
    """`others_x` for each piece at (x, y), with that piece itself moved far off the board."""
    return np.where((others_x == x[..., None]) & (others_y == y[..., None]), 1e4, others_x)
