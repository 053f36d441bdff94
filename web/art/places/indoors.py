"""The tea stall, the mountain lodge, the city club and the champion's hall."""

import math

from web.art.pen import Pen
from web.art.places.ground import ACROSS, Ground, planks
from web.art.places.props import dish, drink, lamp, marigolds, notebook
from web.art.shapes import (
    arc,
    beads,
    box,
    circle,
    diamond,
    leaf,
    line,
    petals,
    polar,
    slab,
    spokes,
    star,
    steps,
)


def tea_stall(ground: Ground) -> None:
    """A bench in worn blue paint, with glasses of tea, biscuits and the kettle."""
    pen, end, _ = ground
    planks(ground, ("#1f5257", "#1b484f", "#245a5c"), 15, "#0a1c1f", "#8a6636")
    ground.glow(end - 20, -20, 66, "#ffc06630")
    stains = circle(4, 26 - end, -40) + circle(4, 29 - end, -37) + circle(4, end - 8, 12)
    pen.stroke(stains, "#2a160848", 0.5)
    with pen.at(12 - end, 33):
        dish(pen, 16, "#a3acad", "#444d52")
        for angle in (20, 140, 260):
            with pen.at(*polar(7.4, angle)):
                drink(pen, 4.6, "#b4c4c2", "#b57a42")
                pen.stroke(spokes(14, 3.7, 4.6), "#ffffff55", 0.25)
    with pen.at(end - 11, 37):
        dish(pen, 10, "#c9c2ae", "#77705f")
        for x, y, angle in ((-2, -2, 20), (2, 2.5, -25)):
            with pen.at(x, y, angle):
                pen.raised(slab(4.6, 3, 0.6), "#c08d45", 0.6)
                holes = [circle(0.25, dx, dy) for dx in (-2.6, 0, 2.6) for dy in (-1, 1)]
                pen.fill("".join(holes), "#6e4518")
    with pen.at(end - 10, -36, 230):
        pen.raised("M-2.6 -9L-1 -18h2L2.6 -9z", "#7d8587", 2)
        metal = pen.radial(15, ((0, "#d5d9d6"), (0.5, "#858d8e"), (1, "#33393c")), (3, 2))
        pen.raised(circle(11), metal, 3)
        pen.stroke(circle(6) + circle(9.4), "#22282a80", 0.35)
        pen.raised(slab(1.1, 11.5, 1), "#24160e", 2)
    with pen.at(9 - end, -38):
        drink(pen, 4.6, "#a8562c", "#c08a52")


def mountain_lodge(ground: Ground) -> None:
    """A knotted rug on pine boards, under a line of prayer flags, by the stove's light."""
    pen, end, fine = ground
    planks(ground, ("#43291a", "#3b2315", "#4a2f1c"), 12, "#140a04", "#6b4020")
    reach = max(end - 9, 46)
    tassels = [
        f"M{side * reach:.1f} {y:.1f}l{side * 3.4} {math.sin(y * 5) * 0.6:.1f}"
        for side in (-1, 1)
        for y in steps(-45, 45, 1.2)
    ]
    pen.stroke("".join(tassels), "#a8966f", 0.5)
    pen.laid(slab(reach, 46), "#16263f", 1)
    pen.fill(slab(reach - 9, 37), "#661717")
    pen.stroke(slab(reach - 1.3, 44.7) + slab(reach - 9, 37), "#b5843a", 0.6)
    pen.stroke(slab(reach - 10.6, 35.4), "#c9b88f", 0.8, 0.8, 1.2)
    for angle, offset, length in (
        (0, 41, reach - 9),
        (180, 41, reach - 9),
        (90, reach - 5, 42),
        (270, reach - 5, 42),
    ):
        with pen.at(0, 0, angle):
            fret = [
                f"M{x:.1f} {offset + 2.2:.1f}v-4.400h4.400v2.800h-2.200v1.600h4.4"
                for x in steps(-length, length - 6, 6.6)
            ]
            pen.stroke("".join(fret), "#b5843a", 0.6)
    for side in (-1, 1):
        with pen.at(side * max(reach - 29, 20), 0):
            _medallion(pen)
        for y in (-27, 27):
            with pen.at(side * (reach - 19), y):
                pen.fill(petals(4, 0.5, 5.5, 0.5), "#2a6668")
                pen.fill(petals(4, 0.5, 3.6) + circle(1), "#b5843a")
    if fine:
        pen.speckle(slab(reach, 46), "#0c0404", 0.45)
    pen.fill(slab(reach, 46), "#1c0a0848")
    ground.glow(end, 44, 64, "#ff8a2e44")
    with pen.at(22 - end, -34, -42):
        pen.stroke("M-40 -4H40", "#b8ab90", 0.25)
        for number, x in enumerate(steps(-38, 32, 7.6)):
            flag = f"M{x:.1f} -4h6.600l{math.sin(x):.1f} 8q-3 -1 -6.6 0z"
            pen.raised(flag, ("#28549e", "#c4bfb0", "#ad2c24", "#25763f", "#cfa422")[number % 5], 5)
            pen.stroke(f"M{x + 3.3:.1f} -2.500v5", "#00000030", 4, 0.3, 0.6)
    with pen.at(end - 9, 39):
        drink(pen, 5.4, "#8a5426", "#c9a878")


def _medallion(pen: Pen) -> None:
    for path, wool in (
        (beads(12, 12.4, 3.4), "#b5843a"),
        (circle(13), "#16263f"),
        (petals(8, 3, 12), "#a89a78"),
        (petals(8, 3, 9, 0.5), "#2a6668"),
        (circle(3.4), "#b04a1e"),
    ):
        pen.fill(path, wool)


def city_club(ground: Ground) -> None:
    """Green baize edged with brass on a parquet floor, with a score pad and coffee."""
    pen, end, fine = ground
    ground.flood("#33200f")
    columns = steps(-(end // 14 + 1) * 14, end, 14)
    for shade, first in (("#47301a", 0), ("#28180b", 4), ("#3d2814", 8)):
        chevrons = [
            f"M{x:.0f} {y}l7 7l7 -7v4l-7 7l-7 -7z"
            for x in columns
            if abs(x + 7) > end - 24
            for y in range(first - 64, 52, 12)
        ]
        pen.fill("".join(chevrons), shade)
    pen.stroke("".join([f"M{x:.0f} -51v102m7 0v-102" for x in columns]), "#140a04a0", 0.25)
    reach = max(end - 7, 47)
    pen.laid(slab(reach, 48, 6), "#24120a", 2.5)
    pen.fill(slab(reach - 2.6, 45.4, 4), "#124434")
    if fine:
        pen.speckle(slab(reach - 2.6, 45.4, 4), "#03140e", 0.3)
    pen.stroke(slab(reach - 2.6, 45.4, 4), "#b8964a", 0.5)
    pen.stroke(slab(reach - 5.6, 42.4, 2), "#b8964a60", 0.25)
    for side in (-1, 1):
        ground.glow(side * (reach - 20), 0, 44, "#b8ffcf1c")
        with pen.at(side * (reach - 5.6), 0, -90 * side):
            pen.stroke(arc(11, -90, 90) + arc(3, -90, 90), "#b8964a60", 0.25)
            rays = [line([polar(3, angle), polar(11, angle)]) for angle in range(-75, 90, 15)]
            pen.stroke("".join(rays), "#b8964a60", 0.25)
    with pen.at(19 - reach, 29, 16, 0.85):
        notebook(pen, "#3d1a12", "#c7bfa6")
    with pen.at(reach - 16, -31):
        dish(pen, 8.5, "#d9d5c8", "#8a877c")
        pen.stroke(circle(8), "#b8964a", 0.3)
        pen.raised(box(4, -0.8, 3.6, 1.6), "#d9d5c8", 1)
        drink(pen, 5, "#e2ded2", "#3a1d0c")


def champions_hall(ground: Ground) -> None:
    """A red carpet on dark marble, with gold laurels, garlands and lamps."""
    pen, end, fine = ground
    with ground.wash() as wash:
        wash.flood("#121528")
        wash.mottle("#8f9ad0", 0.12, 7, 2.5)
    reach = (end // 20 + 1) * 20
    tiles = "".join(
        [diamond(x, y, 10, 10) for x in steps(-reach, reach, 20) for y in (-50, -30, 30, 50)]
    )
    pen.fill(tiles, "#5060c024")
    pen.stroke(tiles, "#c9a24a70", 0.2)
    carpet = slab(end + 2, 30)
    pen.laid(carpet, "#661020", 1)
    if fine:
        pen.speckle(carpet, "#1c0208", 0.34)
    for y in (-27.0, 27.0):
        pen.stroke(f"M{-end} {y - 1.6}H{end}M{-end} {y + 1.6}H{end}", "#c9a24a", 0.35)
        pen.fill("".join([diamond(x, y, 1.4, 0.9) for x in steps(-reach, reach, 4)]), "#c9a24a")
    for side in (-1, 1):
        with pen.at(side * max(end - 22, 30), 0, 90 * side):
            pen.fill(_laurel() + star(8, 3, 8), "#c9a24a88")
        ground.glow(side * (end - 22), 0, 46, "#ffc87024")
        for y in (-ACROSS, ACROSS):
            swag = [polar(19, angle) for angle in range(0, 360, 12)]
            inward = [
                (side * end + dx, y + dy) for dx, dy in swag if dx * side <= 0 and dy * y <= 0
            ]
            marigolds(pen, inward, 2.2)
            with pen.at(side * (end - 7), y * 0.86, -90 * side):
                lamp(pen, "#5e3d0e", "#d9ae4e")


def _laurel() -> str:
    return "".join(
        [
            leaf(*polar(14, side * angle), 5.5, side * (angle - 90 + splay))
            for side in (-1, 1)
            for angle in range(40, 180, 17)
            for splay in (-38, 24)
        ]
    )
