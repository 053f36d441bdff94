"""Rivals in points, and as partners."""

from dataclasses import replace

import pytest

from carrom.ai.players import PLAYERS
from carrom.ai.search.choice import choose
from carrom.game.self_play import turns
from carrom.model.house import Back, House
from carrom.model.pieces import Kind, Layout
from carrom.model.position import Rules, Tally
from carrom.model.sides import DOUBLES, OTHER_SIDE, SOUTH_SIDE
from carrom.physics.simulation import simulate
from carrom.rules.referee import opening

HARD = PLAYERS["hard"]
LEFT, RIGHT, BURIED = (-280.0, 280.0), (280.0, 280.0), (0.0, -354.0)


def points(layout, cover, theirs=(4, 4)):
    own = Tally(9 - theirs[0] - len(layout.white), 9 - theirs[1] - len(layout.black))
    start = opening(Rules.POINTS)
    return replace(start, layout=layout, cover=cover, piles=(own, Tally(*theirs)), break_tries=None)


def fallen(position, player, seed):
    return {
        piece.kind for piece in simulate(position, choose(position, player, seed).intended).pocketed
    }


@pytest.mark.parametrize("name", ["easy", "medium", "hard"])
def test_of_two_like_pots_a_rival_takes_the_white(name):
    for white, black in ((LEFT, RIGHT), (RIGHT, LEFT)):
        position = points(Layout((white, BURIED), (black,)), OTHER_SIDE, theirs=(2, 4))
        assert sum(Kind.WHITE in fallen(position, PLAYERS[name], seed) for seed in range(4)) >= 3


def test_a_rival_takes_the_queen_while_it_can_cover_her_and_never_the_last_coin_first():
    position = points(Layout((), (LEFT,), RIGHT), None)
    assert all(Kind.QUEEN in fallen(position, HARD, seed) for seed in range(4))


@pytest.mark.parametrize("rules", [Rules.CLUB, Rules.TOURNAMENT])
def test_a_partner_does_not_pot_the_other_sides_last_coin(rules):
    layout = Layout(((300.0, 300.0), BURIED), ((326.0, 326.0),))
    position = replace(opening(rules, DOUBLES), layout=layout, cover=SOUTH_SIDE, break_tries=None)
    for seed in range(6):
        assert Kind.BLACK not in fallen(position, HARD, seed)


@pytest.mark.parametrize("rules", [Rules.CLUB, Rules.POINTS])
def test_a_rival_obeys_a_house_that_forbids_back_strokes(rules):
    start = opening(rules, house=House(Back.FORWARD))
    assert all(abs(turn.choice.stroke.angle) < 90 for turn in turns(start, [HARD] * 2, "house"))
