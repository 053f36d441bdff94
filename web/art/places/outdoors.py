"""The veranda, the schoolyard, the rooftop and the riverboat."""

import math
from random import Random

from web.art.pen import Pen
from web.art.places.ground import ACROSS, Ground, paving, planks
from web.art.places.props import bough, dish, drink, lamp, marigolds, notebook
from web.art.shapes import (
    arc,
    beads,
    box,
    circle,
    diamond,
    leaf,
    line,
    petals,
    slab,
    spokes,
    steps,
)


def veranda(ground: Ground) -> None:
    """A red-oxide floor with a dyed reed mat, a rangoli and the shade of a tree."""
    pen, end, fine = ground
    with ground.wash() as wash:
        wash.flood("#6b2418")
        wash.mottle("#2e0b07", 0.26, 9, 9)
        wash.glow(end - 8, -34, 62, "#ffa95e58")
    paving(ground, 44, 44, "#2e0b0770", bonded=False)
    with pen.at(1 - end, 44, size=0.8):
        _rangoli(pen)
    with pen.at(0, 0, -3):
        _mat(pen, min(end * 0.74, 72), 55 if end > 60 else 43, fine=fine)
    with pen.at(9 - end, -38, 120):
        lamp(pen, "#4a1c0a", "#b5622c")
    with pen.at(end - 9, 37):
        dish(pen, 7.5, "#d6b15e", "#6b4c18")
        drink(pen, 4.6, "#cfa850", "#a8703c")
    marigolds(pen, [(end - 5, 24), (15 - end, -46), (3.5 - end, -27)], 2.1)
    with pen.at(end + 6, -56, 228):
        pen.raised(bough(56, 2), "#14040320", 1.1, "#140403ff")
        pen.raised(bough(44, 7), "#14040330", 0.6, "#140403ff")


def _mat(pen: Pen, half_length: float, half_width: float, *, fine: bool) -> None:
    outline = slab(half_length, half_width, 0.6)
    fringe = [
        f"M{side * half_length:.1f} {y:.1f}l{side * 3} {math.sin(y * 7) * 0.5:.1f}"
        for side in (-1, 1)
        for y in steps(1 - half_width, half_width - 1, 1.1)
    ]
    pen.stroke("".join(fringe), "#7d5630", 0.35)
    pen.laid(outline, "#24463c", 0.8)
    for inset, width, colour in ((2, 1, "#6b5630"), (4, 6, "#5a221a"), (11, 1, "#6b5630")):
        bands = [
            box(x, -half_width, width, 2 * half_width)
            for x in (inset - half_length, half_length - inset - width)
        ]
        pen.fill("".join(bands), colour)
    lozenges = [
        diamond(side * (half_length - 7), y, 2, 2)
        for side in (-1, 1)
        for y in steps(3 - half_width, half_width - 3, 4)
    ]
    pen.fill("".join(lozenges), "#7d5630")
    if fine:
        dice = Random(2)
        reeds: tuple[list[str], ...] = ([], [], [])
        for x in steps(-half_length, half_length - 0.7, 0.9):
            reeds[dice.randrange(3)].append(box(x, -half_width, 0.7, 2 * half_width))
        for batch, shade in zip(reeds, ("#e8d8901a", "#e8d8900a", "#0a140c22"), strict=True):
            pen.fill("".join(batch), shade)
        warp = [
            f"M{-half_length:.1f} {y}H{half_length:.1f}"
            for y in steps(3 - half_width, half_width, 4)
        ]
        pen.stroke("".join(warp), "#24140a40", 0.3, 0.9, 0.9)
    pen.stroke(outline, "#4a1712", 0.9)


def _rangoli(pen: Pen) -> None:
    chalk = "#e8cfb080"
    for path, powder in (
        (petals(16, 13, 22), "#c9821c80"),
        (circle(14.5), "#1d5a50"),
        (petals(8, 4, 14, 0.5), "#96244a"),
        (petals(8, 1, 8), "#b8862a"),
    ):
        pen.fill(path, powder)
        pen.stroke(path, chalk, 0.45)
    pen.fill(
        beads(16, 21.5, 0.7, 0.5) + beads(32, 24.5, 0.4) + beads(8, 12, 0.7) + circle(1.6), chalk
    )


def schoolyard(ground: Ground) -> None:
    """Dusty flagstones with hopscotch in chalk, marbles and an exercise book."""
    pen, end, _ = ground
    with ground.wash() as wash:
        wash.flood("#4a4a42")
        wash.mottle("#8a6f45", 0.26, 11, 11)
        wash.glow(-end, -40, 70, "#ffe9a833")
    pen.speckle(ground.whole, "#15150f", 0.2)
    paving(ground, 34, 23, "#1b1d16c0", bonded=True)
    with pen.at(17 - end, 26, 14):
        squares = [(-6, 12), (-6, 0), (-12, -12), (0, -12), (-6, -24), (-12, -36), (0, -36)]
        court = "".join([box(x, y, 12, 12) for x, y in squares]) + "M-12 -36a12 12 0 0 1 24 0"
        pen.fill(box(-6, 0, 12, 12) + box(0, -36, 12, 12), "#e58aa030")
        pen.fill(box(-12, -12, 12, 12), "#7cc4e830")
        pen.stroke(court, pen.noise("#f4f1e4", 0.85, 0.4, 0.4), 0.7)
        pen.raised("M-2 -19l3 -1.5 2 2.5 -2 2.5 -3 -1z", "#9a5a3a", 0.6)
    with pen.at(end - 11, -33, -18):
        notebook(pen, "#27568f", "#bdb8a2")
    with pen.at(end - 13, 33):
        pen.stroke(circle(12), pen.noise("#f4f1e4", 0.8, 0.4, 0.4), 0.6)
        for x, y, glass in (
            (-4, -3, "#2fa37a"),
            (3, 4, "#3a7fd0"),
            (5, -5, "#d9862b"),
            (-9, 12, "#c43c3c"),
        ):
            stops = ((0, "#ffffff"), (0.25, glass), (1, "#0c1a1c"))
            pen.raised(circle(1.7, x, y), pen.radial(2.8, stops, (x - 0.5, y - 0.6)), 0.9)
    fallen = [leaf(x - end, y, 6, x * 40) for x, y in ((8, -40), (19, -45), (13, -31), (30, -42))]
    pen.raised("".join(fallen), "#8f8a34", 0.4)


def rooftop(ground: Ground) -> None:
    """A brick terrace at dusk, with kites put down and a string of lights."""
    pen, end, _ = ground
    dusk = ((0, "#232350"), (0.55, "#3b2a55"), (1, "#6e3a4a"))
    with ground.wash() as wash:
        wash.pen.fill(wash.whole, wash.pen.linear((-end, 30), (end, -30), dusk))
        wash.mottle("#0c0a22", 0.22, 3, 3)
    paving(ground, 20, 10, "#0e0c26a0", bonded=True)
    with pen.at(15 - end, 31, -32):
        _kite(pen, "#c42f68", "#e0a52c")
    with pen.at(end - 15, -30, 130, 0.85):
        _kite(pen, "#1c8f94", "#d8d0bd")
    with pen.at(end - 13, 36, 55):
        pen.raised(slab(0.6, 11, 0.6), "#a87a44", 0.8)
        pen.raised(slab(3, 4.5), "#c9568a", 1.2)
        pen.stroke("M0 -4.500v9", "#00000030", 6, 0.25, 0.35)
        pen.fill(box(-4.2, -5.5, 8.4, 1.1) + box(-4.2, 4.4, 8.4, 1.1), "#d9a63c")
    for side in (-1, 1):
        wire = [
            (side * (end - 3 - 7 * abs(math.sin((y + 50) * math.pi / 50))), y)
            for y in steps(-ACROSS, ACROSS, 2.5)
        ]
        pen.stroke(line(wire), "#0a0818", 0.35)
        for number, (x, y) in enumerate(wire[2::4]):
            colour = ("#ffc65c", "#ff8f6b", "#ffe6a8")[number % 3]
            ground.glow(x, y, 10, colour + "50")
            pen.fill(circle(1.5, x, y), pen.radial(1.5, ((0.3, "#fffbe8"), (1, colour)), (x, y)))


def _kite(pen: Pen, paper: str, trim: str) -> None:
    pen.stroke("M0 -3C14 -12 20 -30 4 -44S-6 -70 12 -84", "#e8dcd044", 0.2)
    pen.raised("M0 -15L14 -2L0 13L-14 -2z", paper, 1)
    pen.fill("M0 -15L14 -2H0zM0 13L-14 -2H0zM0 10.500l4.5 7h-9z", trim)
    pen.fill("M0 -15L14 -2L0 13z", "#00000020")
    pen.stroke("M0 -15V17.500M-14 -2Q0 -15 14 -2", "#3a2412", 0.35)


def riverboat(ground: Ground) -> None:
    """The deck of a country boat, with the river at its bow and stern."""
    pen, end, _ = ground
    dice = Random(4)
    with ground.wash(3, 0.8) as wash:
        wash.flood("#14606c")
        wash.mottle("#04202a", 0.6, 12, 2.4)
    ripples = [
        f"M{side * (end - dice.uniform(-4, 46)):.1f} {dice.uniform(-50, 50):.1f}q2 -1 4 0t4 0"
        for side in (-1, 1) * 36
    ]
    pen.stroke("".join(ripples), "#9fe0dc38", 0.3)
    for x, y, radius in (
        (7 - end, 42, 5.5),
        (17 - end, 47, 4),
        (end - 7, -41, 5),
        (end - 4, 44, 4),
    ):
        with pen.at(x, y, x * 9):
            pen.raised(arc(radius, 12, 348) + "L0 0z", "#2f6e3c", 0.5)
            pen.stroke(spokes(9, 0.4, radius * 0.85, 0.5), "#7fb86a50", 0.2)
    with pen.at(end - 12, -44):
        pen.raised(petals(8, 0.5, 4.6), "#d9799a", 0.6)
        pen.fill(petals(8, 0.5, 3.2, 0.5), "#f2c2d0")
        pen.fill(circle(1), "#e8b830")
    tip, waist, shoulder = end + 4, max(end - 66, 8), max(end - 30, 30)
    hull = (
        f"M{-tip} 0Q{-shoulder} -49 {-waist} -49H{waist}Q{shoulder} -49 {tip} 0"
        f"Q{shoulder} 49 {waist} 49H{-waist}Q{-shoulder} 49 {-tip} 0z"
    )
    pen.stroke(hull, "#bfeee61c", 9)
    pen.stroke(hull, "#00101860", 6.4)
    with pen.inside(hull):
        planks(ground, ("#5e4026", "#54381f", "#66472a"), 7.5, "#1a0e06", "#8a7a5e")
        pen.stroke(hull, "#00000040", 8)
    pen.stroke(hull, "#2b150a", 4)
    pen.stroke(hull, "#8a3f22", 2.6)
    pen.stroke(hull, "#d9b06a90", 0.4, 1.6, 1.6)
    with pen.at(19 - end, 0):
        coil = "".join([circle(radius) for radius in steps(1.4, 7.4, 1.5)]) + "M7.4 0q0 14 16 20"
        pen.stroke(coil, "#1a0e06b0", 1.9)
        pen.stroke(coil, "#a88a55", 1.2)
        pen.stroke(coil, "#5e452380", 1.2, 0.3, 0.6)
    with pen.at(end - 19, 0):
        pen.stroke(circle(6.3, 0.4, 0.7), "#00000060", 4.4)
        pen.stroke(circle(6.3), "#cfc6b2", 3.6)
        pen.stroke(circle(6.3), "#b8401f", 3.6, 4.95, 4.95)
        pen.stroke(circle(6), "#ffffff28", 1)
