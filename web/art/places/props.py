"""Things that lie about in more than one place, each drawn about the pen's origin."""

from random import Random

from web.art.pen import Pen
from web.art.shapes import arc, beads, circle, leaf, polar, slab


def dish(pen: Pen, radius: float, light: str, dark: str) -> None:
    """A saucer or tray with a raised rim."""
    near, far = (-radius * 0.7, -radius * 0.7), (radius * 0.7, radius * 0.7)
    pen.raised(circle(radius), pen.linear(near, far, ((0, light), (1, dark))), 1.2)
    pen.fill(circle(radius * 0.88), pen.linear(near, far, ((0, dark), (1, light))))
    pen.stroke(circle(radius * 0.66), "#00000022", 0.25)


def drink(pen: Pen, radius: float, vessel: str, tea: str) -> None:
    """A cup or glass with something in it."""
    pen.raised(circle(radius), vessel, 1.6)
    pen.fill(circle(radius * 0.86), "#00000038")
    pen.fill(circle(radius * 0.76), tea)
    pen.stroke(circle(radius * 0.72), "#ffe9c744", radius * 0.07)
    pen.stroke(arc(radius * 0.93, -85, 0), "#ffffff99", radius * 0.09)


def lamp(pen: Pen, bowl: str, rim: str) -> None:
    """An oil lamp, alight."""
    pen.fill(circle(17), pen.radial(17, ((0, "#ffb44a70"), (0.4, "#ff9a3026"), (1, "#ff9a3000"))))
    pen.raised("M0 -4.8Q3.6 -2.6 3.6 0A3.6 3.6 0 0 1 -3.6 0Q-3.6 -2.6 0 -4.800z", rim, 1)
    pen.fill(circle(2.7), bowl)
    pen.fill(leaf(0, -0.8, 5, 0, 0.5), "#ffb43c")
    pen.fill(leaf(0, -1.1, 3.2, 0, 0.42), "#fff6cf")


def marigolds(pen: Pen, places: list[tuple[float, float]], radius: float) -> None:
    """Flower heads, orange and yellow by turns."""
    pen.fill("".join([circle(radius * 1.16, x, y) for x, y in places]), "#00000050")
    pen.fill("".join([circle(radius * 0.9, x, y) for x, y in places]), "#9c4408")
    outer = beads(11, radius * 0.76, radius * 0.29)
    inner = beads(6, radius * 0.36, radius * 0.24, 0.3)
    for number, (x, y) in enumerate(places):
        with pen.at(x, y, number * 47):
            pen.fill(outer, ("#d9720f", "#dba016")[number % 2])
            pen.fill(inner, ("#f08f1c", "#f0c030")[number % 2])


def notebook(pen: Pen, cover: str, page: str) -> None:
    """A ruled pad with a pencil on it."""
    pen.raised(slab(9.5, 12.5, 0.8), cover, 1)
    pen.fill(slab(8.6, 11.6, 0.3), page)
    pen.stroke("".join([f"M-8.6 {y}h17.2" for y in range(-7, 11, 2)]), "#33557744", 0.15)
    pen.stroke("M-5.5 -11.600v23.2", "#b0303066", 0.2)
    tally = "M-3.5 -6.600v3m1.2 -3v3m1.2 -3v3m1.2 -3v3m-4.4 -.5l5.2 -2M-3.5 -.6v3m1.2 -3v3"
    pen.stroke(tally, "#22283a", 0.25)
    with pen.at(5.5, 3, 20):
        pen.raised(slab(0.65, 9), "#b8322a", 0.6)
        pen.stroke("M0 -9v18", "#1c1210", 0.4)
        pen.fill("M-.65 -9L0 -11.600L.65 -9z", "#d9b782")


def bough(length: float, seed: int) -> str:
    """The outline of a leafy branch growing up from the origin."""
    dice, leaves = Random(seed), []
    for angle in (-48, -16, 14, 46):
        reach = length * dice.uniform(0.7, 1)
        for step in range(2, 9):
            x, y = polar(reach * step / 8, angle + step * 1.5)
            for side in (-1, 1):
                leaves.append(leaf(x, y, dice.uniform(7, 11), angle + side * dice.uniform(35, 65)))
    return "".join(leaves)
