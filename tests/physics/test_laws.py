"""What must hold of every stroke, checked on the track independently of how it was found."""

import math
from itertools import combinations, pairwise

import numpy as np
import pytest

from carrom.model.board import (
    COIN_MASS,
    COIN_RADIUS,
    HALF,
    POCKET_RADIUS,
    POCKETS,
    STRIKER_LINE,
    STRIKER_MASS,
)
from carrom.model.events import EventKind
from carrom.model.jobs import finished
from carrom.model.pieces import STRIKER, Layout, rack
from carrom.model.spots import distance
from carrom.model.stroke import Stroke, angle_towards
from carrom.model.versions import LATEST
from carrom.physics.feel import FEELS
from carrom.physics.simulation import filming
from tests.physics.strokes import COIN_LIMIT, REACH, on, shots

FEEL = FEELS[LATEST.physics]
HAIR = 1e-4


def awkward():
    """Exactly into corners, from against rails and coins, and crushing rows against a rail."""
    for power in (0.001, 0.05, 0.3, 1.0):
        for side in (1, -1):
            yield on(Layout()), Stroke(side * 219.1, -side * 135.0, power)
            yield on(Layout()), Stroke(-side * 219.1, -side * 45.0, power)
            yield on(Layout()), Stroke(0.0, side * 90.0, power)
            diagonal = Layout(white=((side * 100.0, 100.0),))
            ghost = 100 - REACH / math.sqrt(2)
            yield on(diagonal), Stroke(0.0, angle_towards(0.0, (side * ghost, ghost)), power)
            on_rail = Layout(white=((side * COIN_LIMIT, -STRIKER_LINE),))
            yield on(on_rail), Stroke(0.0, -side * 90.0, power)
        row = tuple((0.0, COIN_LIMIT - 2 * COIN_RADIUS * n) for n in range(18))
        yield on(Layout(row[:9], row[9:])), Stroke(0.0, 0.0, power)
        yield on(rack()), Stroke(0.0, 0.0, power)
        for angle in (0.0, 60.0, 89.99, 90.0, 180.0):
            yield on(Layout(queen=(0.0, REACH - STRIKER_LINE))), Stroke(0.0, angle, power)


@pytest.fixture(scope="module")
def films():
    return [(shot, *finished(filming(*shot))) for shot in [*shots("laws", 320), *awkward()]]


def sampled(track, times):
    """Centres and speeds at these times, by piece; NaN once fallen."""
    centres = np.empty((len(track.trails), len(times), 2))
    speeds = np.zeros((len(track.trails), len(times)))
    for n, trail in enumerate(track.trails):
        centres[n] = trail.at(-1.0)
        for slide in trail.slides:
            now = times >= slide.start
            elapsed = np.minimum(times[now], slide.end) - slide.start
            run = slide.speed * elapsed - FEEL.deceleration * elapsed**2 / 2
            centres[n, now] = np.outer(run, (slide.ux, slide.uy)) + np.array((slide.x, slide.y))
            speeds[n, now] = slide.speed - FEEL.deceleration * elapsed
        if trail.fell is not None:
            centres[n, times >= trail.fell], speeds[n, times >= trail.fell] = np.nan, 0.0
    return centres, speeds


def test_energy_never_rises(films):
    for (_, stroke), outcome, track in films:
        moments = [event.time + nudge for event in outcome.events for nudge in (-1e-9, 0.0)]
        _, speeds = sampled(track, np.sort(np.clip([0.0, *moments], 0.0, None)))
        masses = [STRIKER_MASS if trail.piece == STRIKER else COIN_MASS for trail in track.trails]
        flicked = STRIKER_MASS * (stroke.power * FEEL.top_speed) ** 2
        energies = np.concatenate([[flicked], masses @ speeds**2])
        assert (np.diff(energies) <= 1e-9 * flicked).all()


def test_nothing_passes_through_a_piece_leaves_the_board_or_crosses_a_pocket(films):
    for _, outcome, track in films:
        # Closest together at the start, when the pieces are fastest.
        centres, _ = sampled(track, outcome.duration * np.linspace(0.0, 1.0, 500) ** 2)
        radii = np.array([trail.piece.kind.radius for trail in track.trails])
        assert not (np.abs(centres) > (HALF - radii + HAIR)[:, None, None]).any()
        spots = centres[..., 0] + 1j * centres[..., 1]
        one, two = np.triu_indices(len(radii), 1)
        assert not (abs(spots[one] - spots[two]) < (radii[one] + radii[two] - HAIR)[:, None]).any()
        for pocket in POCKETS:
            assert not (abs(spots - complex(*pocket)) < POCKET_RADIUS - HAIR).any()


def test_no_piece_jumps(films):
    for _, _, track in films:
        for trail in track.trails:
            for earlier, later in pairwise(trail.slides):
                left_at = earlier.state(min(later.start, earlier.end))[0]
                assert distance(left_at, (later.x, later.y)) < 1e-6


def test_no_pieces_rest_overlapping_and_all_are_accounted_for(films):
    for (position, _), outcome, _ in films:
        layout = position.layout
        for a, b in combinations(outcome.layout.points(), 2):
            assert distance(a, b) > 2 * COIN_RADIUS - HAIR
        left = layout.without(outcome.pocketed)
        assert [piece for piece, _ in outcome.layout.pieces()] == [p for p, _ in left.pieces()]


def test_every_stroke_ends_soon_with_its_events_in_order(films):
    for _, outcome, _ in films:
        times = [0.0, *(event.time for event in outcome.events), outcome.duration]
        assert times == sorted(times)
        assert outcome.duration < 8.0
        assert len(outcome.events) < 5000


def test_events_happen_where_things_touch(films):
    events = [event for _, outcome, _ in films for event in outcome.events]
    assert {event.kind for event in events} == set(EventKind)
    for event in events:
        radius = event.piece.kind.radius
        if event.kind is EventKind.POCKET:
            nearest = min(distance(event.at, pocket) for pocket in POCKETS)
            assert abs(nearest - POCKET_RADIUS) < 1e-6
        elif event.kind is EventKind.RAIL:
            assert abs(max(map(abs, event.at)) - (HALF - radius)) < 1e-6
        else:
            assert event.other != STRIKER
            assert abs(distance(event.at, event.other_at) - radius - COIN_RADIUS) < HAIR


@pytest.mark.parametrize("power", [0.25, 0.5, 1.0])
@pytest.mark.parametrize(("wide", "falls"), [(0.0, True), (21.5, True), (22.26, False)])
def test_a_piece_falls_exactly_when_its_centre_crosses_the_hole(power, wide, falls):
    pocket, offset = POCKETS[1], -219.1
    aside = math.degrees(math.asin(wide / distance(pocket, (offset, -STRIKER_LINE))))
    stroke = Stroke(offset, angle_towards(offset, pocket) + aside, power)
    first = finished(filming(on(Layout()), stroke))[0].events[0]
    assert (first.kind is EventKind.POCKET) == falls
