"""The design inside each board's outer circle, in millimetres.

The colours are faded, so that a coin lying on them is never taken for part of the pattern.
"""

from collections.abc import Callable
from typing import Final

from web.art.finishes import INK, RED, Finish, Motif
from web.art.pen import Pen, faded
from web.art.shapes import beads, blades, circle, facets, petals, spokes, star

_RED: Final = faded(RED, 0.62)
_INK: Final = faded(INK, 0.62)
_PALE: Final = "#fff3d266"
_GOLD: Final = "#c8891c99"


def paint_rosette(pen: Pen, finish: Finish) -> None:
    """Paint the rosette and the band round it."""
    pen.fill(circle(78), faded(finish.grain, 0.1))
    pen.stroke(circle(80.3), faded(RED, 0.9), 2.6)
    pen.stroke(circle(76.8), _INK, 0.7)
    _DESIGNS[finish.motif](pen, faded(finish.accent, 0.6))
    pen.fill(circle(76.4), faded(finish.ply[1], 0.3))


def _inlaid(pen: Pen, path: str, colour: str, ground: str = "#ecca90") -> None:
    """A piece of marquetry: it hides what is beneath, and has a fine dark joint."""
    pen.fill(path, ground)
    pen.fill(path, colour)
    pen.stroke(path, _INK, 0.6)


def _lotus(pen: Pen, accent: str) -> None:
    _inlaid(pen, petals(8, 30, 69, 0.5, 0.8), accent)
    _inlaid(pen, petals(8, 16, 74, 0, 0.86), _PALE)
    pen.fill(petals(8, 26, 64, 0, 0.52), _RED)
    _inlaid(pen, petals(8, 14, 37, 0.5), _GOLD)
    pen.fill(beads(16, 70.5, 1.6, 0.5), _INK)


def _compass(pen: Pen, accent: str) -> None:
    pen.stroke(spokes(72, 72, 76.8) + circle(50), _INK, 0.6)
    for outer, phase, colour in ((58, 0.5, accent), (75, 0.0, _RED)):
        _inlaid(pen, facets(4, 22, outer, 1, phase), colour)
        _inlaid(pen, facets(4, 22, outer, -1, phase), _PALE)


def _daisy(pen: Pen, accent: str) -> None:
    _inlaid(pen, petals(16, 28, 74), accent)
    _inlaid(pen, petals(16, 18, 56, 0.5), _PALE)
    _inlaid(pen, circle(29), _RED)
    pen.fill(beads(16, 23, 1.8) + beads(16, 70, 1.8, 0.5), _INK)


def _pinwheel(pen: Pen, accent: str) -> None:
    _inlaid(pen, blades(6, 15, 74, 42, 0.5), accent)
    _inlaid(pen, blades(6, 15, 74, 42), "#e2602099")
    _inlaid(pen, star(12, 21, 30), _PALE)
    pen.fill(beads(12, 69, 2, 0.9), _RED)


def _helm(pen: Pen, accent: str) -> None:
    pen.stroke(circle(67), faded("#2b8aa0", 0.3), 11)
    _inlaid(pen, star(8, 9, 74) + beads(8, 69, 4.2), _RED)
    pen.stroke(circle(51), _INK, 10.2)
    pen.stroke(circle(51), "#ecca90", 9)
    pen.stroke(circle(51), accent, 9)
    pen.fill(beads(16, 51, 1.7), "#f8e6b8")
    _inlaid(pen, circle(24), accent)


def _mandala(pen: Pen, accent: str) -> None:
    _inlaid(pen, petals(24, 58, 75), _GOLD)
    _inlaid(pen, circle(59), accent)
    _inlaid(pen, star(4, 41, 58, 0.5), _RED)
    _inlaid(pen, star(4, 41, 58), _PALE)
    _inlaid(pen, petals(8, 15, 39), accent)


def _sunburst(pen: Pen, accent: str) -> None:
    _inlaid(pen, star(16, 40, 66, 0.5), _GOLD)
    _inlaid(pen, facets(16, 36, 75, 1), accent)
    _inlaid(pen, facets(16, 36, 75, -1), _PALE)
    _inlaid(pen, star(8, 27.7, 30), _GOLD)
    pen.stroke(circle(22), _INK, 0.6)


def _crown(pen: Pen, accent: str) -> None:
    pen.stroke(circle(70), accent, 12)
    pen.fill(beads(32, 70, 1.9, 0.5), "#fbe3a2")
    _inlaid(pen, petals(16, 30, 63, 0.5), _GOLD)
    _inlaid(pen, facets(8, 30, 76, 1), _RED)
    _inlaid(pen, facets(8, 30, 76, -1), _PALE)
    _inlaid(pen, petals(16, 14, 31), accent)


_DESIGNS: Final[dict[Motif, Callable[[Pen, str], None]]] = {
    Motif.LOTUS: _lotus,
    Motif.COMPASS: _compass,
    Motif.DAISY: _daisy,
    Motif.PINWHEEL: _pinwheel,
    Motif.HELM: _helm,
    Motif.MANDALA: _mandala,
    Motif.SUNBURST: _sunburst,
    Motif.CROWN: _crown,
}
