import math
import random

import pytest

from carrom.model.pieces import Layout
from carrom.model.position import Position, Rules
from carrom.model.seat import Seat
from carrom.model.sides import DOUBLES
from carrom.model.stroke import Stroke
from carrom.rules.baseline import (
    automatic_stroke,
    can_shoot,
    free_offsets,
    has_room,
    nearest_offset,
    offset_refusal,
    refusal,
)
from carrom.rules.sets import GAMES, rule_set_named
from tests.rules.boards import board, wall


@pytest.mark.parametrize(
    ("stroke", "casual", "club", "tournament"),
    [
        ((182.5, 89.99, 1.0), None, None, None),
        ((-182.6, 0.0, 0.5), "on-circle", None, "half-on-circle"),
        ((219.0, 0.0, 0.5), "on-circle", None, "half-on-circle"),
        ((-219.1, 0.0, 0.5), "on-circle", None, None),
        ((219.2, 0.0, 0.5), *["off-baseline"] * 3),
        ((math.nan, 0.0, 0.5), *["off-baseline"] * 3),
        ((0.0, -90.0, 0.5), "backward", None, None),
        ((0.0, 180.0, 0.5), "backward", None, None),
        ((0.0, 180.1, 0.5), *["bad-angle"] * 3),
        ((0.0, 0.0, 0.0), *["bad-power"] * 3),
        ((0.0, 0.0, 1.001), *["bad-power"] * 3),
    ],
)
def test_limits(stroke, casual, club, tournament):
    refusals = [refusal(board(rules), Stroke(*stroke)) for rules in GAMES[:3]]
    assert refusals == [casual, club, tournament]


def test_clocks():
    assert [rule_set_named(rules).clock for rules in GAMES[:3]] == [30, None, 15]


@pytest.mark.parametrize("seat", Seat)
def test_the_striker_may_touch_a_coin_but_not_sit_on_it(seat):
    position = Position(
        Rules.CLUB, Layout(queen=seat.to_board((50.0, -252.6))), seat, seating=DOUBLES
    )
    assert offset_refusal(position, 13.45) is None
    assert offset_refusal(position, 13.46) == "on-coin"
    assert free_offsets(position) == ((-219.1, 13.4), (86.6, 219.1))
    assert [nearest_offset(position, at) for at in (49, 51, 1.26, 999)] == [13.4, 86.6, 1.3, 219.1]


def crowded_baselines(count):
    dice = random.Random(1)
    for _ in range(count):
        seat = dice.choice(list(Seat))
        seen = [(dice.uniform(-260, 260), dice.uniform(-300, -210)) for _ in range(9)]
        layout = Layout(tuple(seat.to_board(at) for at in seen[: dice.randint(3, 9)]))
        yield Position(dice.choice(GAMES[:3]), layout, seat, seating=DOUBLES)


def test_the_free_offsets_are_exactly_those_that_are_not_refused():
    for position in crowded_baselines(12):
        free = free_offsets(position)
        for offset in (step / 10 for step in range(-2192, 2193)):
            listed = any(low <= offset <= high for low, high in free)
            assert listed == (offset_refusal(position, offset) is None)


@pytest.mark.parametrize("rules", GAMES[:3])
def test_a_full_baseline_has_no_room(rules):
    position = Position(rules, Layout(wall(Seat.SOUTH)))
    assert not has_room(rule_set_named(rules), position.layout, Seat.SOUTH)
    assert has_room(rule_set_named(rules), position.layout, Seat.NORTH)
    assert nearest_offset(position, 0.0) is None
    with pytest.raises(ValueError, match="no room"):
        automatic_stroke(position)


def test_the_automatic_stroke_is_always_legal_and_rounded():
    for position in crowded_baselines(500):
        room = can_shoot(position)
        assert room == bool(free_offsets(position))
        if room:
            stroke = automatic_stroke(position, 200.0)
            assert refusal(position, stroke) is None
            assert stroke == stroke.rounded()


@pytest.mark.parametrize(
    ("white", "angle"),
    [
        (((0.0, 200.0), (100.0, -152.6), (0.0, -320.0)), -45.0),
        (((0.0, -320.0), (100.0, -300.0)), 0.0),
        (((300.0, -252.59),), 0.0),
    ],
)
def test_the_automatic_stroke_goes_at_the_nearest_own_coin_ahead_or_straight(white, angle):
    position = Position(Rules.CASUAL, Layout(white, ((-50.0, -200.0),)))
    assert automatic_stroke(position) == (0.0, angle, 0.5)
