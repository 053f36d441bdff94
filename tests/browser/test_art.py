"""The pictures, judged by their pixels."""

import base64
import io
import math
from itertools import combinations
from pathlib import Path

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import Error

from benchmarks.studio import studio
from carrom.model import board
from carrom.model.pieces import rack
from carrom.model.seat import Seat
from carrom.view.scene import EXTENT

STATIC = Path(__file__).parents[2] / "web" / "static"
TABLES = range(1, 9)


@pytest.fixture(scope="module")
def art(browser):
    with studio(browser) as opened:
        yield opened


def picture(art, name):
    address = art.run(f"{name}.toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGBA")


def draw(art, scene, size=406, ratio=2):
    """The surface and the pieces."""
    art.run(
        "below, above = canvas(), canvas(); painter = Painter(below, above)\n"
        f"painter.resize({size}, {ratio}); painter.draw({scene})"
    )
    return picture(art, "below"), picture(art, "above")


def pixel(image, x, y):
    scale = image.width / (2 * EXTENT)
    return image.getpixel((int((EXTENT + x) * scale), int((EXTENT - y) * scale)))


def paint_at(image, x, y):
    red, green, _, _ = pixel(image, x, y)
    if green > 115:
        return "wood"
    return "red" if red > 150 and green < 70 else "dark"


def luminance(colour):
    red, green, blue = (((level / 255 + 0.055) / 1.055) ** 2.4 for level in colour[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    low, high = sorted((luminance(one), luminance(other)))
    return (high + 0.05) / (low + 0.05)


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other).convert("RGB")).mean) / 3


def assert_marked(image):
    """The markings and pockets are where the board's measurements put them."""
    diagonal = math.sqrt(0.5)
    expected = [
        *(((100, 0.7 - board.REAR_BASELINE + inward), "dark") for inward in (0, 3.5)),
        ((100, -board.REAR_BASELINE - 1.5), "wood"),
        ((100, -board.FRONT_BASELINE - 0.7), "dark"),
        *(((100, -board.FRONT_BASELINE + aside), "wood") for aside in (-3.5, 1.5)),
        *(
            ((side * board.BASE_CIRCLE_OFFSET, 11.1 - board.STRIKER_LINE), "red")
            for side in (-1, 1)
        ),
        *(((reach * diagonal, -reach * diagonal), "dark") for reach in (154, 250, 333.5, 412)),
        *(((reach * diagonal, -reach * diagonal), "wood") for reach in (149, 424)),
        ((board.OUTER_CIRCLE_RADIUS - 0.7, 0), "dark"),
        ((board.OUTER_CIRCLE_RADIUS + 1.5, 0), "wood"),
        ((board.POCKET_OFFSET - board.POCKET_RADIUS + 1.5, board.POCKET_OFFSET), "dark"),
        ((board.POCKET_OFFSET - board.POCKET_RADIUS - 4, board.POCKET_OFFSET - 3), "wood"),
        ((board.HALF - 1, board.POCKET_OFFSET), "dark"),
        ((board.HALF + 1, 0), "dark"),
    ]
    for seat in Seat:
        found = [(at, paint_at(image, *seat.to_board(at))) for at, _ in expected]
        assert found == expected, seat


@pytest.mark.parametrize("table", TABLES)
def test_every_board_is_marked_to_its_measurements(art, table):
    surface, _ = draw(art, f"Scene({table}, ())", size=812)
    assert_marked(surface)
    assert (paint_at(surface, 0, 0), paint_at(surface, 11.1, 0)) == ("wood", "red")
    assert pixel(surface, EXTENT - 2, EXTENT - 2)[3] == 0
    inside = surface.crop((30, 30, surface.width - 30, surface.width - 30))
    assert inside.getchannel("A").getextrema() == (255, 255)


def test_the_title_picture_is_small_and_shows_the_same_board_racked():
    source = (STATIC / "board.svg").read_text()
    assert len(source.encode()) < 14_000
    png = resvg_py.svg_to_bytes(source, width=1624, height=1624, skip_system_fonts=True)
    image = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    assert_marked(image)
    for piece, (x, y) in rack().pieces():
        wanted = {"white": "wood", "black": "dark", "queen": "red"}[piece.kind]
        assert paint_at(image, x + 12.5, y) == wanted


@pytest.mark.parametrize("table", TABLES)
def test_a_white_coin_stands_out_on_the_smallest_screen(art, table):
    surface, pieces = draw(art, f"Scene({table}, (DrawnPiece(Kind.WHITE, (0, 150)),))", 320, 2)
    image = Image.alpha_composite(surface, pieces)
    wood = pixel(image, 40, 150)
    assert pixel(image, -12.5, 150)[2] > wood[2] + 50
    rim = min((pixel(image, x, 150) for x in (14.5, 15.3, 16)), key=luminance)
    assert contrast(rim, wood) >= 3


def test_the_queen_has_a_pattern_that_shows_without_colour(art):
    _, pieces = draw(art, "Scene(1, (DrawnPiece(Kind.QUEEN, (0, 0)),))", size=812)
    point, gap = pixel(pieces, 6, 0), pixel(pieces, 7.4, 3.1)
    assert contrast(point, gap) >= 2


@pytest.mark.parametrize(
    ("turned", "seen"),
    [(0, (200, 0)), (90, (0, -200)), (180, (-200, 0)), (-90, (0, 200)), (45, (100, -100))],
)
def test_pieces_and_surface_turn_together_inside_the_square(art, turned, seen):
    _, pieces = draw(art, f"Scene(1, (DrawnPiece(Kind.BLACK, (200, 0)),), {turned})")
    assert pixel(pieces, *seen)[3] == 255
    a, b = art.run("m = js.DOMMatrix.new(below.style.transform); [m.a, m.b]")
    assert (200 * a, -200 * b) == pytest.approx(seen, abs=0.01)
    assert abs(a) + abs(b) == pytest.approx(1, abs=1e-4)


def test_the_surface_is_painted_again_only_for_a_new_size_or_table(art):
    draw(art, "Scene(1, RACK)")
    art.run(
        "below.getContext('2d').reset(); painter.resize(406, 2); painter.draw(Scene(1, (), 90))"
    )
    assert picture(art, "below").getbbox() is None
    assert picture(art, "above").getbbox() is None
    art.run("painter.draw(Scene(2, ()))")
    assert picture(art, "below").getbbox() == (0, 0, 812, 812)
    art.run("painter.resize(300, 3); painter.draw(Scene(2, ()))")
    assert picture(art, "below").getbbox() == (0, 0, 900, 900)


def test_canvases_that_the_browser_discarded_are_painted_again(art):
    before = draw(art, "Scene(1, RACK)")
    art.run(
        "for each in (below, above): each.getContext('2d').reset()\n"
        "painter.forget(); painter.draw(Scene(1, RACK))"
    )
    assert difference(before[0], picture(art, "below")) == 0
    assert difference(before[1], picture(art, "above")) == 0


def test_a_sinking_piece_darkens_and_stays_in_its_pocket(art):
    def sunk(depth):
        return draw(art, f"Scene(1, (DrawnPiece(Kind.WHITE, (335, 347.75), {depth}),))")[1]

    tipping, falling = sunk(0.02), sunk(0.5)
    assert (pixel(tipping, 323, 347.75)[3], pixel(falling, 323, 347.75)[3]) == (255, 0)
    assert luminance(pixel(falling, 335, 347.75)) < luminance(pixel(tipping, 335, 347.75)) / 2
    assert sunk(1).getbbox() is None


def test_the_due_area_is_where_a_coin_fits(art):
    _, marks = draw(art, "Scene(1, (), due_area=((50, 0),))")

    def shaded(x, y):
        red, green, _, _ = pixel(marks, x, y)
        return green > red + 50

    assert [shaded(0, y) for y in (29, 34, 67, 72)] == [False, True, True, False]
    assert [shaded(50, y) for y in (0, 29, 34)] == [False, False, True]


@pytest.mark.parametrize("turned", [0, 90])
def test_power_fills_clockwise_from_the_top_of_the_screen(art, turned):
    _, marks = draw(art, f"Scene(1, (), {turned}, power=Power((0, 0), 0.25))")
    filled = [pixel(marks, x, y)[3] == 255 for x, y in ((21, 21), (21, -21), (-21, -21), (-21, 21))]
    assert filled == [True, False, False, False]


@pytest.mark.parametrize("tone", ["AIM", "WARNING", "HINT"])
def test_the_guide_reads_on_the_smallest_screen(art, tone):
    guide = f"Guide((130, -200), (130, 100), True, None, Tone.{tone})"
    surface, marks = draw(art, f"Scene(1, (), guides=({guide},))", 320, 1)
    image = Image.alpha_composite(surface, marks)
    line = [pixel(image, x, y) for x in (129, 131) for y in range(-60, 60, 2)]
    assert contrast(min(line, key=luminance), pixel(image, 150, 0)) >= 3


def test_marks_of_no_length_and_a_board_of_no_size_are_harmless(art):
    scene = (
        "Scene(1, RACK, guides=(Guide((0, 0), (0, 0), False, ((0, 0), (0, 0))),),"
        " power=Power((0, 0), 0, (0, 0)), paths=(Path(Kind.WHITE, ()),), due_area=())"
    )
    assert [draw(art, scene, size, 1)[1].width for size in (1, 50)] == [1, 50]
    assert draw(art, scene, 0)[0].getbbox() is None


def test_an_unknown_table_is_refused(art):
    with pytest.raises(Error, match="There is no table 0"):
        art.run("paint_backdrop(canvas(), 0, 100, 100, 1)")


@pytest.mark.parametrize("size", [(320, 568), (640, 360), (400, 400), (1400, 90)])
def test_backdrops_cover_the_window_and_are_dark(art, size):
    for table in TABLES:
        art.run(f"behind = canvas(); paint_backdrop(behind, {table}, *{size}, 1)")
        image = picture(art, "behind")
        assert image.size == size
        assert image.getchannel("A").getextrema() == (255, 255), table
        assert contrast(ImageStat.Stat(image).mean, (250, 240, 220)) >= 7, table


def test_no_canvas_is_larger_than_a_phone_allows(art):
    size = art.run("c = canvas(); paint_backdrop(c, 7, 3000, 300, 3); [c.width, c.height]")
    assert size == [4096, 410]


def test_no_two_tables_look_alike(art):
    boards, thumbnails = [], []
    for table in TABLES:
        boards.append(draw(art, f"Scene({table}, ())", size=200, ratio=1)[0])
        art.run(f"small = canvas(); paint_thumbnail(small, {table}, 80, 2)")
        thumbnails.append(picture(art, "small"))
    assert min(difference(*pair) for pair in combinations(boards, 2)) > 5
    assert min(difference(*pair) for pair in combinations(thumbnails, 2)) > 10
