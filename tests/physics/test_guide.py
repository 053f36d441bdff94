"""The stroke does what the guide showed."""

from collections import Counter

import pytest

from carrom.model.events import EventKind
from carrom.model.jobs import finished
from carrom.model.pieces import STRIKER, Layout
from carrom.model.seat import Seat
from carrom.model.stroke import Stroke
from carrom.physics.guide import foresee
from carrom.physics.simulation import filming
from tests.physics.strokes import degrees_between, on, shots


def test_the_stroke_does_what_the_guide_showed():
    seen = Counter()
    at_pockets = [(on(Layout(), seat), Stroke(0.0, 30.0, 0.5)) for seat in Seat]
    for shot in [*shots("guide", 400), *at_pockets]:
        sight = foresee(*shot)
        outcome, track = finished(filming(*shot))
        seen[sight.event.kind, sight.reached] += 1
        assert track.path(STRIKER)[1] == pytest.approx(sight.stop, abs=1e-9)
        if not sight.reached:
            assert outcome.events == ()
            continue
        first = outcome.events[0]
        assert (first.kind, first.other) == (sight.event.kind, sight.event.other)
        assert (first.time, first.speed, *first.at) == pytest.approx(
            (sight.event.time, sight.event.speed, *sight.event.at)
        )
        if first.kind is EventKind.POCKET:
            assert sight.direction is None
            continue
        trail = next(trail for trail in track.trails if trail.piece == (first.other or STRIKER))
        slide = trail.slides[0 if first.other else 1]
        assert degrees_between((slide.ux, slide.uy), sight.direction) < 1e-6
    assert all(seen[kind, True] for kind in EventKind)
    assert seen[EventKind.CONTACT, False]


def test_the_line_does_not_depend_on_the_power():
    for position, stroke in shots("line", 100):
        soft, hard = (foresee(position, stroke._replace(power=power)) for power in (0.001, 1.0))
        assert soft.event.other == hard.event.other
        assert soft.event.at == pytest.approx(hard.event.at)


def test_no_power_shows_nothing():
    sight = foresee(on(Layout()), Stroke(0.0, 0.0, 0.0))
    assert (sight.event, sight.reached) == (None, False)
