"""Where a rival puts a due."""

from random import Random

import pytest

from carrom.ai.dues import awkward_spot
from carrom.model.board import COIN_RADIUS, POCKETS
from carrom.model.pieces import Colour, Layout, rack
from carrom.model.position import Position, Rules
from carrom.model.seat import Seat
from carrom.model.sides import DOUBLES
from carrom.model.spots import distance
from carrom.model.sweep import to_discs
from carrom.rules.dues import is_due_spot, on_grid
from carrom.rules.verdict import Due


@pytest.mark.parametrize("seat", Seat)
def test_the_spot_is_legal_and_on_the_grid_however_crowded_the_circle(seat):
    dice, pieces = Random(seat), rack().pieces()
    for count in range(20):
        layout = Layout.of(dice.sample(pieces, count))
        position = Position(Rules.TOURNAMENT, layout, seat, seating=DOUBLES)
        due = Due(dice.choice(list(Colour)), seat, dice.choice(list(Seat)))
        spot = awkward_spot(position, due)
        assert is_due_spot(position, due, spot)
        assert spot == on_grid(spot)


def test_the_coin_goes_far_from_its_owner():
    position = Position(Rules.TOURNAMENT, Layout())
    assert awkward_spot(position, Due(Colour.WHITE, Seat.SOUTH, Seat.SOUTH))[1] > 50
    assert awkward_spot(position, Due(Colour.BLACK, Seat.SOUTH, Seat.SOUTH))[1] < -50


def test_the_coin_is_tucked_behind_pieces_that_block_both_pockets():
    screen = ((-40.0, 30.0), (40.0, 30.0), (-150.0, 130.0), (150.0, 130.0))
    x, y = awkward_spot(
        Position(Rules.TOURNAMENT, Layout(black=screen)), Due(Colour.WHITE, Seat.SOUTH, Seat.SOUTH)
    )
    discs = [(*at, COIN_RADIUS, 0) for at in screen]
    for pocket in POCKETS[2:]:
        length = distance((x, y), pocket)
        assert to_discs(
            x, y, (pocket[0] - x) / length, (pocket[1] - y) / length, COIN_RADIUS, discs
        )
