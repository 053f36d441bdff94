"""A small picture of a table, for choosing one."""

from typing import Any, Final

from carrom.view.scene import EXTENT
from web.art.backdrop import paint_place
from web.art.frame import CORNER
from web.art.pen import Pen, backing
from web.art.shapes import slab
from web.art.surface import paint_surface

_BOARD_SHARE: Final = 0.68


def paint_thumbnail(canvas: Any, table: int, css_size: float, ratio: float) -> None:
    """Size a square canvas and fill it with a table's board in its surroundings."""
    side, _ = backing(css_size, css_size, ratio)
    canvas.width = canvas.height = side
    paint_place(canvas, table, fine=False)
    pen = Pen(canvas, side * _BOARD_SHARE / (2 * EXTENT))
    pen.raised(slab(EXTENT - 2, EXTENT - 2, CORNER), "#000", 30, "#000000d0")
    paint_surface(pen, table, fine=False)
