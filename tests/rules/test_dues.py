import math
import random
from dataclasses import replace

import pytest

from carrom.model.pieces import Colour, Layout, rack
from carrom.model.seat import Seat
from carrom.rules.dues import (
    circle_is_full,
    is_due_spot,
    nearest_due_spot,
    on_grid,
    place_due,
    settled,
)
from carrom.rules.possible import check_layout
from carrom.rules.verdict import Due, Verdict
from tests.rules.boards import board, stroke

DUE = Due(Colour.WHITE, Seat.NORTH, Seat.SOUTH)
OPEN = board("tournament")
RING = [(50 * math.cos(n * math.tau / 8), 50 * math.sin(n * math.tau / 8)) for n in range(8)]


@pytest.mark.parametrize(
    ("at", "legal"),
    [
        ((0.0, 0.0), False),
        ((31.7, 0.0), False),
        ((31.8, 0.0), True),
        ((0.0, -69.1), True),
        ((0.0, -69.2), False),
        ((-18.3, 50.0), False),
        ((-18.2, 50.0), True),
    ],
)
def test_laws_84_to_89_inside_the_outer_circle_and_clear_of_the_centre_and_of_pieces(at, legal):
    assert is_due_spot(replace(OPEN, layout=Layout(queen=(-50.0, 50.0))), DUE, at) == legal


def test_dues_are_placed_one_at_a_time():
    verdict = stroke(OPEN, "wS")
    first = place_due(verdict, (50.0, 0.0))
    assert (len(first.dues), first.position.layout.white[-1]) == (1, (50.0, 0.0))
    with pytest.raises(ValueError, match="may not be placed"):
        place_due(first, (55.0, 0.0))
    assert settled(first).position.layout.white[-1] == pytest.approx((0.0, 31.85))


def test_a_due_placed_as_near_as_it_can_be_leaves_the_queen_her_spot():
    verdict = stroke(OPEN, "S")
    placed = place_due(verdict, nearest_due_spot(verdict.position, DUE, (1.0, 2.0))).position
    assert stroke(placed, "QS").position.layout.queen == (0.0, 0.0)


def test_the_nearest_spot_is_legal_on_the_grid_and_near():
    dice = random.Random(2)
    pieces = [piece for piece, _ in rack().pieces()]
    for _ in range(60):
        position = replace(OPEN, layout=rack().without(dice.sample(pieces, dice.randint(1, 18))))
        wanted = (dice.uniform(-120, 120), dice.uniform(-120, 120))
        spot = nearest_due_spot(position, DUE, wanted)
        assert spot == on_grid(spot)
        assert is_due_spot(position, DUE, spot)
        check_layout(position.layout._replace(white=(*position.layout.white[-8:], spot)))
    assert nearest_due_spot(OPEN, DUE, (40.04, 9.96)) == (40.0, 10.0)
    assert nearest_due_spot(OPEN, DUE, (900.0, 0.0)) == pytest.approx((69.1, 0.0), abs=0.11)


def test_with_the_circle_full_a_due_goes_to_the_free_spot_nearest_the_centre():
    position = replace(OPEN, layout=Layout(black=tuple(RING)))
    assert circle_is_full(position, DUE)
    assert nearest_due_spot(position, DUE, (200.0, 200.0)) == (0.0, 0.0)
    assert not is_due_spot(position, DUE, (200.0, 200.0))
    layout = settled(Verdict(position, (), dues=(DUE,) * 9)).position.layout
    check_layout(layout)
    assert max(math.hypot(*at) for at in layout.white) < 75
