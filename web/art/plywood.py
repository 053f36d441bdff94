"""The playing surface's veneer, in millimetres."""

import math
from random import Random
from typing import Final

from carrom.model.board import HALF
from web.art.finishes import Finish
from web.art.pen import Pen, faded
from web.art.shapes import slab

_REACH: Final = HALF + 12
_SHEET: Final = slab(HALF + 2, HALF + 2)
_TAPER: Final = 0.085
"""How much deeper the knife cuts into the log for each millimetre along it."""


def paint_plywood(pen: Pen, finish: Finish, *, fine: bool) -> None:
    """Lay the veneer under a lamp hung over its centre. Without `fine`, leave out the figure."""
    light, middle, dark = finish.ply
    pen.fill(_SHEET, pen.radial(HALF * 1.45, ((0, light), (0.58, middle), (1, dark))))
    pen.fill(_SHEET, pen.noise(finish.grain, 0.11, 260, 11))
    if not fine:
        return
    pen.fill(_SHEET, pen.noise(finish.grain, 0.11, 15, max(0.75, 1 / pen.scale)))
    faint, strong = growth_rings(finish.heart)
    # Late wood darkens gradually and ends sharply, so the soft band lies to one side of the line.
    with pen.at(5, 0):
        pen.stroke(strong, faded(finish.grain, 0.045), 5)
    pen.stroke(strong, faded(finish.grain, 0.12), 1.2)
    pen.stroke(faint, faded(finish.grain, 0.075), 0.9)


def growth_rings(heart: float) -> tuple[str, str]:
    """The faint and the strong lines where a flat cut meets a tapering log's rings.

    A ring of radius r shows wherever the cut's depth d and the distance y from the heart make
    d² + y² = r². That gives nested arches along the heart, and straighter grain away from it.
    """
    dice = Random(int(heart))
    phase = dice.uniform(0, math.tau)
    lines: tuple[list[str], list[str]] = ([], [])
    radius = 14.0
    while radius < _REACH + abs(heart) + 20:
        radius += dice.uniform(3.5, 8.5) + radius * 0.012
        halves = [_half_ring(radius, heart, side, phase) for side in (-1, 1)]
        lines[dice.random() < 0.5].extend(halves)
    return "".join(lines[0]), "".join(lines[1])


def _half_ring(radius: float, heart: float, side: int, phase: float) -> str:
    if abs(heart + side * radius) > _REACH + 60:
        return ""
    tip = (radius - 10) / _TAPER - _REACH
    end = min(tip, _REACH)
    points = []
    for step in range(10):
        # An arch bends fastest at its tip, so the samples crowd there.
        along = (step / 9) ** 2 if tip < _REACH else step / 9
        x = end - (end + _REACH) * along
        depth = 10 + (x + _REACH) * _TAPER
        y = heart + side * math.sqrt(max(radius * radius - depth * depth, 0.0))
        y += 7 * math.sin(x / 130 + y / 170 + phase) + 2.5 * math.sin(x / 53 - y / 61 + 2 * phase)
        points.append((x, y))
    curves = [
        f"Q{x:.0f} {y:.1f} {(x + next_x) / 2:.0f} {(y + next_y) / 2:.1f}"
        for (x, y), (next_x, next_y) in zip(points[1:], points[2:], strict=False)
    ]
    (first_x, first_y), (last_x, last_y) = points[0], points[-1]
    return f"M{first_x:.0f} {first_y:.1f}{''.join(curves)}L{last_x:.0f} {last_y:.1f}"
