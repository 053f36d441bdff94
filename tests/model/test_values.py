import math
from itertools import combinations

import pytest

from carrom.model.pieces import QUEEN, STRIKER, Kind, Layout, Piece, rack
from carrom.model.position import BLACK_SOUTH, Position, Rules, Tally
from carrom.model.seat import Seat
from carrom.model.sides import DOUBLES, SINGLES, SOUTH_SIDE, Seating
from carrom.model.stroke import Stroke, angle_towards


def test_the_rack_is_nine_a_side_packed_with_a_gap():
    layout = rack()
    assert (len(layout.white), len(layout.black), layout.queen) == (9, 9, (0.0, 0.0))
    gaps = [math.dist(a, b) - 31.8 for a, b in combinations(layout.points(), 2)]
    assert [gap for gap in gaps if gap < 1] == pytest.approx([0.05] * 42)


@pytest.mark.parametrize("seat", Seat)
def test_law_41_the_whites_make_a_y_pointing_away_from_the_breaker(seat):
    seen = [seat.from_board(at) for at in rack(seat).white]
    bearings = {
        ring: sorted(round(math.degrees(math.atan2(*at))) for at in seen if ring == ring_of(at))
        for ring in (1, 2)
    }
    assert bearings[1] == [-120, 0, 120]
    assert sorted(bearing % 360 for bearing in bearings[2]) == [0, 60, 120, 180, 240, 300]


def ring_of(at):
    return round(math.hypot(*at) / 31.85, 6)


@pytest.mark.parametrize(
    ("seat", "start", "left"),
    [
        (Seat.SOUTH, (10.0, -252.6), (-1.0, 0.0)),
        (Seat.EAST, (252.6, 10.0), (0.0, -1.0)),
        (Seat.NORTH, (-10.0, 252.6), (1.0, 0.0)),
        (Seat.WEST, (-252.6, -10.0), (0.0, 1.0)),
    ],
)
def test_a_stroke_is_seen_from_its_seat(seat, start, left):
    stroke = Stroke(10.0, 90.0, 1.0)
    assert (stroke.start(seat), stroke.heading(seat)) == (start, left)
    assert seat.from_board(start) == (10.0, -252.6)


def test_rounding_a_stroke_keeps_it_playable():
    assert Stroke(1.26, 190.004, 0.0001).rounded() == (1.3, -170.0, 0.001)
    assert Stroke(-219.1, -180.0, 1.2).rounded() == (-219.1, -180.0, 1.0)


def test_angles_are_to_the_left():
    assert angle_towards(10.0, (-90.0, -152.6)) == pytest.approx(45.0)


def test_pieces_keep_their_order_as_others_come_and_go():
    layout = Layout(((1.0, 0.0), (2.0, 0.0), (3.0, 0.0)), (), (4.0, 0.0))
    changed = layout.without([Piece(Kind.WHITE, 1), QUEEN, STRIKER]).adding(Kind.WHITE, (5.0, 0.0))
    assert changed == Layout(((1.0, 0.0), (3.0, 0.0), (5.0, 0.0)))
    assert [str(piece) for piece, _ in layout.pieces()][2:] == ["white:2", "queen"]


@pytest.mark.parametrize(
    ("seating", "sides"),
    [
        (SINGLES, "south, north"),
        (Seating(3), "south, east, west"),
        (Seating(4), "south, east, north, west"),
        (DOUBLES, "south north, east west"),
    ],
)
def test_who_sits_where_and_with_whom(seating, sides):
    assert ", ".join(" ".join(seating.seats_of(side)) for side in seating.sides) == sides
    for side in seating.sides:
        for seat in seating.seats_of(side):
            assert seating.side_at(seat) == side
            assert seating.side_at(seating.after(seat)) == seating.side_after(side) != side


def test_a_side_has_taken_what_is_down_of_its_colour_or_else_its_own_pile():
    layout = rack().without([Piece(Kind.WHITE, 0), Piece(Kind.WHITE, 1), Piece(Kind.BLACK, 0)])
    coloured = Position(Rules.CLUB, layout, colours=BLACK_SOUTH)
    assert [coloured.taken(side) for side in SINGLES.sides] == [(0, 1), (2, 0)]
    piled = Position(Rules.CLUB, layout, colours=(), piles=(Tally(1, 1), Tally(1, 0)))
    assert [piled.down(side) for side in SINGLES.sides] == [2, 1]
    assert len(piled.coins(SOUTH_SIDE)) == 15
