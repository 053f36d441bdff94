"""A whole board with no pieces on it."""

from web.art.finishes import finish_of
from web.art.frame import paint_frame
from web.art.markings import paint_markings
from web.art.pen import Pen
from web.art.plywood import paint_plywood
from web.art.rosettes import paint_rosette


def paint_surface(pen: Pen, table: int, *, fine: bool = True) -> None:
    """Paint a table's board with a pen that draws in millimetres.

    It is lit from straight above, so the light stays put however the picture is turned. Without
    `fine`, what would be too small to see in a thumbnail is left out.
    """
    finish = finish_of(table)
    paint_plywood(pen, finish, fine=fine)
    paint_rosette(pen, finish)
    paint_markings(pen, finish)
    paint_frame(pen, finish, fine=fine)
