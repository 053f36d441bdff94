"""Draws a scene on two stacked canvases: the board below, painted once, and what moves above."""

import math
from typing import Any

from carrom.view.scene import EXTENT, Scene
from web.art.discs import Discs, Projection
from web.art.frame import CORNER
from web.art.marks import Marks
from web.art.pen import Pen, backing
from web.art.surface import paint_surface


class Painter:
    """Owns two square canvases that each cover the board to `EXTENT`, north up."""

    def __init__(self, surface_canvas: Any, pieces_canvas: Any) -> None:
        self._surface, self._pieces = surface_canvas, pieces_canvas
        self._style = surface_canvas.style
        self._context = context = pieces_canvas.getContext("2d")
        self._transform, self._clear = context.setTransform, context.clearRect
        self._side = 0
        self._css_size = 0.0
        self._tools: tuple[Discs, Marks] | None = None
        self._table: int | None = None
        self._turned: float | None = None
        self._style.borderRadius = f"{50 * CORNER / EXTENT:.2f}%"

    def resize(self, css_size: float, ratio: float) -> None:
        """Fit the canvases to their size on screen. A change leaves them blank until `draw`."""
        side, _ = backing(css_size, css_size, ratio)
        if (side, css_size) == (self._side, self._css_size):
            return
        self._side, self._css_size = side, css_size
        for canvas in (self._surface, self._pieces):
            canvas.width = canvas.height = side
        self._style.boxShadow = f"0 0 {css_size * 0.05:.0f}px {css_size * 0.008:.0f}px #000b"
        self._tools = self._table = None

    def draw(self, scene: Scene) -> None:
        """Show a scene. Until the canvases have a size there is nothing to draw on."""
        if self._css_size <= 0:
            return
        side, context = self._side, self._context
        scale = side / (2 * EXTENT)
        if scene.table != self._table:
            self._surface.width = side
            paint_surface(Pen(self._surface, scale), scene.table)
            self._table = scene.table
        if self._tools is None or self._tools[0].looks != scene.looks:
            self._tools = (
                Discs(context, scale, scene.looks),
                Marks(context, self._css_size / (2 * EXTENT)),
            )
        discs, marks = self._tools

        radians = math.radians(scene.turned)
        cos, sin = math.cos(radians), math.sin(radians)
        shrink = 1 / (abs(cos) + abs(sin))
        if scene.turned != self._turned:
            self._style.transform = f"rotate({scene.turned:.3f}deg) scale({shrink:.5f})"
            self._turned = scene.turned
        scale *= shrink
        view = Projection(side / 2, scale, cos * scale, sin * scale)

        self._clear(0, 0, side, side)
        if scene.due_area is not None or scene.shooter or scene.paths or scene.power:
            self._millimetres(view)
            _under_pieces(marks, scene)
            self._transform(1, 0, 0, 1, 0, 0)
        discs.draw(scene.discs, view)
        if scene.guides or scene.rings or scene.power:
            self._millimetres(view)
            _over_pieces(marks, scene)
            self._transform(1, 0, 0, 1, 0, 0)

    def _millimetres(self, view: Projection) -> None:
        self._transform(view.cos, view.sin, view.sin, -view.cos, view.centre, view.centre)

    def forget(self) -> None:
        """Paint the surface and the sprites afresh at the next drawing."""
        self._tools = self._table = None


def _under_pieces(marks: Marks, scene: Scene) -> None:
    if scene.due_area is not None:
        marks.due_area(scene.due_area)
    if scene.shooter is not None:
        marks.baseline(scene.shooter)
    for path in scene.paths:
        marks.path(path)
    if scene.power is not None:
        marks.band(scene.power)


def _over_pieces(marks: Marks, scene: Scene) -> None:
    for guide in scene.guides:
        marks.guide(guide)
        if guide.onward is not None:
            marks.onward(*guide.onward, guide.tone)
    if scene.power is not None:
        marks.power(scene.power, scene.turned)
    for ring in scene.rings:
        marks.ring(ring)
