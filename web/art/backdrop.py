"""The surroundings behind the board and the menus."""

import math
from typing import Any, Final

from web.art.finishes import finish_of
from web.art.pen import Pen, backing
from web.art.places import indoors, outdoors
from web.art.places.ground import ACROSS, Ground

_PLACES: Final = (
    outdoors.veranda,
    outdoors.schoolyard,
    indoors.tea_stall,
    outdoors.rooftop,
    outdoors.riverboat,
    indoors.mountain_lodge,
    indoors.city_club,
    indoors.champions_hall,
)
_LONGEST: Final = 6.0
"""The most that a place is stretched, in widths. A thinner window shows the middle of it."""


def paint_backdrop(
    canvas: Any, table: int, css_width: float, css_height: float, ratio: float
) -> None:
    """Size a canvas to the viewport and fill it with a table's surroundings."""
    canvas.width, canvas.height = backing(css_width, css_height, ratio)
    ground = paint_place(canvas, table, fine=True)
    dusk = ((0.3, "#0a050350"), (1, "#0a050374"))
    with ground.wash(3, 3) as wash:
        wash.pen.fill(wash.whole, wash.pen.radial(math.hypot(wash.end, ACROSS), dusk))


def paint_place(canvas: Any, table: int, *, fine: bool) -> Ground:
    """Fill a canvas, as it is sized, with a table's surroundings in full light."""
    finish_of(table)
    width, height = canvas.width, canvas.height
    longer = max(width, height)
    shorter = max(min(width, height), longer / _LONGEST)
    pen = Pen(canvas, shorter / (2 * ACROSS))
    if height > width:
        pen.context.rotate(math.pi / 2)
    ground = Ground(pen, ACROSS * longer / shorter, fine)
    _PLACES[table - 1](ground)
    return ground
