"""The frame and the pockets, in millimetres. The lamp is overhead, so all four sides look alike."""

from typing import Final

from carrom.model.board import HALF, POCKET_OFFSET, POCKET_RADIUS
from carrom.view.scene import EXTENT, FRAME
from web.art.finishes import Finish, Motif
from web.art.pen import Pen, Stops, faded
from web.art.shapes import box, circle, diamond, leaf, petals, slab, star, steps

CORNER: Final = FRAME
"""The radius of the frame's outer corners."""

_MIDDLE: Final = HALF + FRAME * 0.5
_SHADE: Final = "#2a1203"
_SHADE_WIDTH: Final = 20.0
_BEND: Final = f"M{HALF} {HALF}h{FRAME}a{CORNER} {CORNER} 0 0 1 {-FRAME} {FRAME}z"
# A rail laps a little over its corners, or a hairline of the backdrop would show at the joint.
_RAIL: Final = box(-HALF - 1, HALF, 2 * HALF + 2, FRAME)
_BRASS: Final = ("#f2d890", "#b5852f", "#4f320b")


def paint_frame(pen: Pen, finish: Finish, *, fine: bool) -> None:
    """Paint the frame over the surface's edge. Without `fine`, leave out its grain and the nets."""
    shade = pen.linear(
        (0, HALF),
        (0, HALF - _SHADE_WIDTH),
        [(at, faded(_SHADE, dark)) for at, dark in ((0, 0.55), (0.16, 0.27), (0.5, 0.08), (1, 0))],
    )
    for _ in pen.four_ways():
        pen.fill(box(-HALF, HALF - _SHADE_WIDTH, 2 * HALF, _SHADE_WIDTH + 1), shade)
    _pockets(pen, finish, fine=fine)
    _rails(pen, finish, fine=fine)
    _inlay(pen, finish)
    if finish.brass_corners:
        _brass_corners(pen)


def _moulding(light: str, middle: str, dark: str) -> Stops:
    """The frame's section from the inside out: a bright arris, a flat, and a rounded shoulder."""
    return (
        (0, dark), (0.035, dark), (0.075, light), (0.17, middle), (0.58, middle),
        (0.76, light), (0.88, middle), (1, dark),
    )  # fmt: skip


def _rails(pen: Pen, finish: Finish, *, fine: bool) -> None:
    section = _moulding(*finish.frame)
    bend, rail = (
        pen.radial(FRAME, section, (HALF, HALF)),
        pen.linear((0, HALF), (0, EXTENT), section),
    )
    for _ in pen.four_ways():
        pen.fill(_BEND, bend)
    for _ in pen.four_ways():
        pen.fill(_RAIL, rail)
    if not fine:
        return
    grain = pen.noise(finish.frame[2], 0.5, 70, 1.1)
    gleam = pen.linear((-HALF, 0), (HALF, 0), ((0, "#fff0"), (0.5, "#fff2dd70"), (1, "#fff0")))
    sheen = pen.radial(300, ((0, "#ffe2b81c"), (1, "#ffe2b800")), (0, _MIDDLE))
    mitred = f"M{-HALF} {HALF}H{HALF}l{FRAME} {FRAME}H{-EXTENT}z"
    with pen.inside(slab(EXTENT, EXTENT, CORNER)):
        for _ in pen.four_ways():
            pen.fill(mitred, grain)
            pen.fill(_RAIL, sheen)
            pen.stroke(f"M{-HALF} {HALF + 2.8}H{HALF}M{-HALF} {EXTENT - 8.4}H{HALF}", gleam, 1.3)
            pen.stroke(f"M{HALF} {HALF}L{EXTENT} {EXTENT}", faded(finish.frame[2], 0.6), 0.7)


def _pockets(pen: Pen, finish: Finish, *, fine: bool) -> None:
    hole = circle(POCKET_RADIUS)
    # The wall shows on the side away from the centre, as it does to an eye above the board.
    wall = pen.linear((-14, -14), (16, 16), ((0, "#0c0603"), (0.55, "#2c190b"), (1, "#6b4522")))
    depth = pen.radial(POCKET_RADIUS, ((0, "#241a14"), (0.6, "#0e0907"), (1, "#020101")), (1, 1))
    cord = pen.radial(POCKET_RADIUS, ((0, "#cdb58a50"), (0.5, "#cdb58a26"), (0.85, "#cdb58a00")))
    net = "".join(
        f"M{at} -20Q{at * 0.3} 0 {at} 20M-20 {at}Q0 {at * 0.3} 20 {at}" for at in steps(-20, 20, 8)
    )
    r = POCKET_RADIUS
    for _ in pen.four_ways():
        with pen.at(POCKET_OFFSET, POCKET_OFFSET):
            pen.fill(f"M{r + 1} {r + 1}H0V0H{r + 1}z", finish.frame[2])
            pen.stroke(hole, faded(_SHADE, 0.16), 3.4)
            pen.fill(hole, wall)
            pen.fill(circle(r - 1.5, -1, -1), depth)
            if fine:
                with pen.at(0, 0, 45):
                    pen.stroke(net, cord, 0.8)


def _inlay(pen: Pen, finish: Finish) -> None:
    solid, strung = _pattern(finish.motif)
    colour = faded(finish.inlay, 0.85)
    for _ in pen.four_ways():
        with pen.at(0, _MIDDLE - 2):
            pen.fill(solid, colour)
            pen.stroke(strung, faded(finish.inlay, 0.6), 0.9)
        if not finish.brass_corners:
            with pen.at(HALF + 11.5, HALF + 11.5):
                pen.fill(star(4, 2, 6.5, 0.5), colour)


def _pattern(motif: Motif) -> tuple[str, str]:
    """What is let into a rail, about its middle: the solid pieces and the fine lines."""
    strings = "M-330 0H-42M42 0H330"
    match motif:
        case Motif.LOTUS:
            flower = [
                petals(8, 3, 9, 0, 0.85),
                circle(2),
                leaf(10, 0, 11, 90),
                leaf(-10, 0, 11, -90),
            ]
            seeds = [
                circle(size, side * x) for side in (-1, 1) for x, size in ((26, 1.9), (34, 1.9))
            ]
            tips = [diamond(x, 0, 5, 2.6) for x in (-336, 336)]
            return "".join([*flower, *seeds, *tips]), strings
        case Motif.COMPASS:
            marks = [f"M{(n - 32) * 10} -4v{8 if n % 4 == 0 else 4}" for n in range(65)]
            return diamond(0, 0, 5, 6), "".join(marks)
        case Motif.DAISY:
            return "".join([circle(3.6 - abs(x) / 18, x) for x in steps(-30, 30, 10)]), strings
        case Motif.PINWHEEL:
            kites = [diamond(x, 0, 8, 5) for x in steps(-300, 300, 100)]
            tails = [f"M{x + 10} 0q10 -6 20 0t20 0t20 0t20 0" for x in steps(-300, 200, 100)]
            return "".join(kites), "".join(tails)
        case Motif.HELM:
            return circle(3), "".join([f"M{x} 3c6 0 5 -6 11 -6" for x in steps(-312, 304, 7.5)])
        case Motif.MANDALA:
            return "", "".join([f"M{x} 5v-10h12v6.5h-6v3.5h12" for x in steps(-324, 306, 18)])
        case Motif.SUNBURST:
            bars = [box(x - 1.2, abs(x) / 7 - 6, 2.4, 12 - abs(x) / 3.5) for x in steps(-24, 24, 8)]
            return "".join(bars), "M-330 -2H-34M34 -2H330M-300 2H-34M34 2H300"
        case Motif.CROWN:
            laurel = [
                leaf(side * x, 0, 12, side * angle)
                for side in (-1, 1)
                for x in steps(14, 134, 12)
                for angle in (62, 118)
            ]
            return "".join([star(8, 3.4, 8), *laurel]), "M-310 0H-12M12 0H310"


def _brass_corners(pen: Pen) -> None:
    section = _moulding(*_BRASS)
    bend, arm = (
        pen.radial(FRAME, section, (HALF, HALF)),
        pen.linear((0, HALF), (0, EXTENT), section),
    )
    tip = HALF - 34
    arms = "".join(
        f"M{side * (HALF + 1)} {HALF}H{side * tip}"
        f"q0 12 {side * -14} 18q{side * 14} 6 {side * 14} 18H{side * (HALF + 1)}z"
        for side in (-1, 1)
    )
    screws = "".join(circle(2.4, side * (tip + 6), _MIDDLE - 1) for side in (-1, 1))
    for _ in pen.four_ways():
        pen.fill(_BEND, bend)
    for _ in pen.four_ways():
        pen.fill(arms, arm)
        pen.fill(screws, _BRASS[2])
