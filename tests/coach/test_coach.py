"""Hints, and the reasons for a miss."""

from random import Random
from statistics import fmean

import pytest

from carrom.ai.players import PLAYERS
from carrom.ai.wobble import wobbled
from carrom.coach.hinting import achieves, hinting, pots_in, practice_hinting
from carrom.coach.hints import Manner, manner_of
from carrom.coach.misses import Miss, why_missed
from carrom.model.board import POCKETS
from carrom.model.events import EventKind
from carrom.model.jobs import finished
from carrom.model.pieces import QUEEN, Colour, Kind, Layout, Piece, rack
from carrom.model.position import Position, Rules
from carrom.model.seat import Seat
from carrom.model.sides import SINGLES, SOUTH_SIDE
from carrom.model.spots import distance
from carrom.model.stroke import Stroke, angle_towards
from carrom.physics.simulation import simulate
from carrom.rules.baseline import refusal
from carrom.rules.notation import colours_when
from carrom.rules.referee import opening
from carrom.rules.solo import solo
from tests.physics.strokes import REACH, on

SOUTH, COIN, POCKET = Seat.SOUTH, (200.0, 150.0), POCKETS[2]


def pot(offset, power=0.3, error=0.0, coin=COIN, mark=POCKET):
    share = REACH / distance(coin, mark)
    ghost = tuple(c - share * (m - c) for c, m in zip(coin, mark, strict=True))
    return Stroke(offset, angle_towards(offset, ghost) + error, power)


@pytest.mark.parametrize("seat", [Seat.SOUTH, Seat.NORTH])
def test_a_hint_names_the_coin_and_the_pocket_and_its_chance_comes_true(seat):
    layout = Layout((seat.to_board((120.0, 130.0)),), (seat.to_board((-200.0, 0.0)),))
    position = Position(
        Rules.CLUB,
        layout,
        seat,
        SINGLES,
        colours_when(SINGLES, seat, Colour.WHITE),
        SOUTH_SIDE,
        entitled=frozenset(SINGLES.sides),
    )
    hint = finished(hinting(position, 1))
    assert refusal(position, hint.stroke) is None
    assert (hint.piece, hint.pocket) == (Piece(Kind.WHITE), seat.to_board(POCKET))
    assert hint.manner in (Manner.STRAIGHT, Manner.CUT)
    dice, pots = Random(2), pots_in(position)
    strokes = [wobbled(hint.stroke, PLAYERS["steady"], position, dice) for _ in range(400)]
    made = [achieves(hint.piece, hint.pocket, pots(simulate(on(layout, seat), s))) for s in strokes]
    assert 0.3 < hint.chance < 0.95
    assert fmean(made) == pytest.approx(hint.chance, abs=0.08)


def test_the_break_is_after_no_piece():
    hint = finished(hinting(opening(Rules.CASUAL), 1))
    assert (hint.manner, hint.piece, hint.pocket) == (Manner.BREAK, None, None)
    assert hint.chance > 0.5


def test_in_practice_any_piece_will_do_and_there_are_no_fouls_behind_the_line():
    assert finished(practice_hinting(solo(Layout(queen=COIN)), 1)).piece == QUEEN
    hint = finished(practice_hinting(solo(Layout(black=((300.0, -310.0),))), 1))
    assert (hint.piece, hint.pocket) == (Piece(Kind.BLACK), POCKETS[1])
    assert hint.manner in (Manner.STRAIGHT, Manner.CUT)
    assert finished(practice_hinting(solo(rack()), 1)).manner is Manner.BREAK


def test_in_practice_there_is_no_hint_without_a_piece_or_without_room():
    wall = tuple((65.0 * n, -260.0) for n in range(-3, 4))
    assert finished(practice_hinting(solo(Layout()), 1)) is None
    assert finished(practice_hinting(solo(Layout(wall)), 1)) is None


@pytest.mark.parametrize(
    ("white", "stroke", "manner"),
    [
        ([COIN], pot(-100.0), Manner.STRAIGHT),
        ([COIN], pot(100.0), Manner.CUT),
        ([(100.0, 100.0)], pot(50.0, 0.5, 0.0, (100.0, 100.0), (347.75, 1290.0)), Manner.BANK),
        ([(320.0, -310.0)], Stroke(0.0, angle_towards(0.0, (309.0, 1180.0)), 0.7), Manner.REBOUND),
        ([(260.0, 230.3), COIN], pot(-100.0, 0.35), Manner.CANNON),
    ],
)
def test_the_manner_is_read_from_the_events(white, stroke, manner):
    outcome = simulate(on(Layout(tuple(white))), stroke)
    fall = next(event for event in outcome.events if event.kind is EventKind.POCKET)
    assert fall.piece == Piece(Kind.WHITE)
    assert manner_of(stroke.start(SOUTH), outcome, fall) is manner


@pytest.mark.parametrize(
    ("stroke", "black", "miss"),
    [
        (pot(100.0), [], None),
        (pot(100.0, error=1.0), [], Miss.TOO_THIN),
        (pot(100.0, error=-1.2), [], Miss.TOO_THICK),
        (pot(100.0, power=0.165), [], Miss.TOO_SOFT),
        (pot(100.0, power=0.1), [], Miss.TOO_SOFT),
        (pot(100.0), [(285.0, 240.0)], Miss.BLOCKED),
        (pot(100.0), [(160.0, -60.0)], Miss.BLOCKED),
        (pot(-100.0, power=0.9), [], Miss.FOLLOWED_IN),
        (Stroke(100.0, 40.0, 0.1), [], None),
        (Stroke(200.0, 0.0, 0.2), [], None),
    ],
)
@pytest.mark.parametrize("seat", [Seat.SOUTH, Seat.EAST])
@pytest.mark.parametrize("side", [1, -1])
def test_a_miss_is_explained(stroke, black, miss, seat, side):
    white, black = ([seat.to_board((side * x, y)) for x, y in coins] for coins in ([COIN], black))
    layout = Layout(tuple(white), tuple(black))
    stroke = Stroke(side * stroke.offset, side * stroke.angle, stroke.power)
    outcome = simulate(on(layout, seat), stroke)
    assert why_missed(on(layout, seat), stroke, outcome, frozenset({Kind.WHITE})) is miss


def test_a_miss_off_a_rail_is_explained_too():
    layout = Layout(((320.0, -310.0),))
    stroke = Stroke(0.0, angle_towards(0.0, (309.0, 1180.0)), 0.2)
    outcome = simulate(on(layout), stroke)
    assert why_missed(on(layout), stroke, outcome, frozenset({Kind.WHITE})) is Miss.TOO_SOFT
