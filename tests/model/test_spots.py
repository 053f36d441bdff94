import math
import random

import pytest

from carrom.model.board import POCKETS
from carrom.model.pieces import Layout, rack
from carrom.model.seat import Seat
from carrom.model.spots import CENTRE, Zone, free_spot, nearest_spot


def is_free(layout, at):
    return (
        max(abs(at[0]), abs(at[1])) <= 354.1
        and all(math.dist(at, pocket) > 22.25 for pocket in POCKETS)
        and all(math.dist(at, piece) >= 31.85 - 1e-8 for piece in layout.points())
    )


@pytest.mark.parametrize("wanted", [CENTRE, (354.0, 0.0), (347.75, -347.75), (-900.0, 900.0)])
def test_however_crowded_the_spot_is_free_and_none_is_nearer(wanted):
    dice, layout = random.Random(3), Layout()
    for _ in range(19):
        spot = free_spot(layout, wanted)
        assert is_free(layout, spot)
        reach = math.dist(spot, wanted) - 0.06
        for _ in range(150):
            probe = (spot[0] + dice.uniform(-90, 90), spot[1] + dice.uniform(-90, 90))
            assert math.dist(probe, wanted) >= reach or not is_free(layout, probe)
        crowding = free_spot(layout, (spot[0] + dice.gauss(0, 9), spot[1] + dice.gauss(0, 9)))
        layout = Layout((*layout.white, crowding))


def test_a_hole_that_just_fits_is_found():
    assert free_spot(rack()._replace(queen=None)) == CENTRE
    assert free_spot(rack()._replace(queen=None), (5.0, 5.0)) == pytest.approx(CENTRE, abs=1e-6)


def test_there_may_be_no_spot():
    assert nearest_spot(CENTRE, [Zone(CENTRE, 50.0)], Seat.SOUTH, Zone(CENTRE, 40.0)) is None
