"""What someone who knows a real board expects."""

import math
from random import Random
from statistics import median

import pytest

from carrom.model.board import HALF, POCKETS, STRIKER_LINE, STRIKER_RADIUS
from carrom.model.events import EventKind
from carrom.model.jobs import finished
from carrom.model.pieces import STRIKER, Kind, Layout, Piece, rack
from carrom.model.seat import Seat
from carrom.model.spots import distance
from carrom.model.stroke import Stroke, angle_towards
from carrom.model.versions import LATEST
from carrom.physics.feel import FEELS
from carrom.physics.simulation import filming, simulate
from tests.physics.strokes import COIN_LIMIT, REACH, degrees_between, on, one_coin

SOUTH = Seat.SOUTH
COIN = Piece(Kind.WHITE)
FEEL = FEELS[LATEST.physics]


def leg(path, n):
    return (path[n + 1][0] - path[n][0], path[n + 1][1] - path[n][1])


def track_of(layout, stroke):
    return finished(filming(on(layout), stroke))[1]


@pytest.mark.parametrize("power", [0.13, 0.2, 0.4, 0.7, 1.0])
def test_a_struck_coin_leaves_on_the_line_of_centres(power):
    dice = Random(power)
    for _ in range(100):
        stroke = Stroke(dice.uniform(-150, 150), dice.uniform(-30, 30), power)
        across = dice.uniform(-0.999, 0.999) * REACH
        track = track_of(one_coin(stroke, dice.uniform(40, 250), across), stroke)
        turn = math.radians(stroke.angle) + math.asin(across / REACH)
        assert degrees_between(leg(track.path(COIN), 0), (-math.sin(turn), math.cos(turn))) < 0.01


@pytest.mark.parametrize("power", [0.15, 0.5, 1.0])
@pytest.mark.parametrize("overlap", [0.1, 1e-3, 1e-6])
def test_the_thinnest_cut_moves_the_coin_and_the_nearest_miss_does_not(power, overlap):
    stroke = Stroke(20.0, 10.0, power)
    cut, missed = (one_coin(stroke, 200.0, REACH + gap) for gap in (-overlap, overlap))
    assert simulate(on(cut), stroke).events[0].other == COIN
    assert distance(*track_of(cut, stroke).path(COIN)[:2]) > 0.0
    assert all(event.other is None for event in simulate(on(missed), stroke).events[:1])


@pytest.mark.parametrize("power", [0.02, 0.05, 0.1])
def test_a_soft_slide_stops_where_steady_friction_says(power):
    start, stop = track_of(Layout(), Stroke(0.0, 0.0, power)).path(STRIKER)
    run = (power * FEEL.top_speed) ** 2 / (2 * FEEL.deceleration)
    assert distance(start, stop) == pytest.approx(run)


def test_the_striker_follows_through_a_full_hit():
    dice = Random(1)
    for _ in range(100):
        stroke = Stroke(dice.uniform(-150, 150), dice.uniform(-30, 30), dice.uniform(0.15, 1.0))
        trail = track_of(one_coin(stroke, 150.0, 0.0), stroke).trails[-1]
        before, after = trail.slides[:2]
        assert degrees_between((before.ux, before.uy), (after.ux, after.uy)) < 1e-3
        assert 0.4 < after.speed / (before.speed - FEEL.deceleration * after.start) < 0.6


@pytest.mark.parametrize("offset", [-200.0, -50.0, 0.0, 120.0])
def test_the_striker_follows_a_coin_in_unless_played_softly(offset):
    firm = Stroke(offset, angle_towards(offset, POCKETS[2]), 0.7)
    away = distance(firm.start(SOUTH), POCKETS[2]) - 120.0
    layout = one_coin(firm, away, 0.0)
    assert simulate(on(layout), firm).pocketed == (COIN, STRIKER)
    soft = math.sqrt(2 * FEEL.deceleration * (away + 100.0)) / FEEL.top_speed
    assert simulate(on(layout), firm._replace(power=soft)).pocketed == (COIN,)


def test_the_striker_leaves_a_rail_flatter_than_it_arrived():
    dice = Random(2)
    for _ in range(200):
        angle = dice.choice((1, -1)) * dice.uniform(0.1, 25.0)
        path = track_of(Layout(), Stroke(0.0, angle, dice.uniform(0.25, 1.0))).path(STRIKER)
        (in_x, in_y), (out_x, out_y) = leg(path, 0), leg(path, 1)
        assert out_x * in_x > 0
        assert 0 < -out_y / abs(out_x) < 0.8 * in_y / abs(in_x)


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("y", [120.0, 200.0, 280.0])
def test_a_coin_on_a_rail_can_be_cut_along_it_into_the_pocket(side, y):
    layout = Layout(white=((side * COIN_LIMIT, y),))
    offset = side * 180.0
    ghost = (side * (HALF - STRIKER_RADIUS), y - REACH)
    angles = [angle_towards(offset, ghost) + step / 10 for step in range(-5, 6)]
    outcomes = [simulate(on(layout), Stroke(offset, angle, 0.3)) for angle in angles]
    ahead = [o for o in outcomes if o.pocketed == (COIN,) and o.events[-1].at[1] > 300]
    assert len(ahead) >= 3


def test_a_full_stroke_runs_at_least_three_and_a_half_lengths():
    path = track_of(Layout(), Stroke(0.0, 0.0, 1.0)).path(STRIKER)
    assert sum(abs(leg(path, n)[1]) for n in range(len(path) - 1)) >= 3.5 * 2 * HALF


def test_a_hard_break_scatters_the_pack_and_settles_in_two_to_four_seconds():
    dice = Random(3)
    durations, freed = [], []
    for _ in range(40):
        offset = dice.uniform(-180, 180)
        angle = angle_towards(offset, (dice.uniform(-30, 30), 0.0))
        outcome = simulate(on(rack()), Stroke(offset, angle, 1.0))
        durations.append(outcome.duration)
        freed.append(19 - sum(distance(at, (0, 0)) < 100 for at in outcome.layout.points()))
    assert 2.0 < median(durations) < 3.0
    assert 1.7 < min(durations) < max(durations) < 4.0
    assert min(freed) >= 10


def test_a_coin_passes_the_blow_along_a_row():
    row = tuple((0.0, -STRIKER_LINE + 100 + 31.85 * n) for n in range(3))
    outcome = simulate(on(Layout(white=row)), Stroke(0.0, 0.0, 0.12))
    assert all(event.kind is EventKind.CONTACT for event in outcome.events)
    moved = [after[1] - before[1] for before, after in zip(row, outcome.layout.white, strict=True)]
    assert moved[2] > 3 * moved[1]
