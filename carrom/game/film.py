"""A stroke played out, with the track that shows it."""

from collections.abc import Generator
from typing import NamedTuple

from carrom.model.board import Point
from carrom.model.events import Event, EventKind, Outcome
from carrom.model.pieces import STRIKER
from carrom.model.position import Position
from carrom.model.stroke import Stroke
from carrom.model.track import Track
from carrom.physics.simulation import filming


class Film(NamedTuple):
    """A stroke played out, ready to be shown."""

    stroke: Stroke
    outcome: Outcome
    track: Track
    falls: tuple[Event, ...]

    @property
    def striker(self) -> Point:
        """Where the striker stopped or fell."""
        return self.track.path(STRIKER)[-1]


def making_film(position: Position, stroke: Stroke) -> Generator[None, None, Film]:
    """Play a stroke out for showing, in slices."""
    outcome, track = yield from filming(position, stroke)
    falls = tuple(event for event in outcome.events if event.kind is EventKind.POCKET)
    return Film(stroke, outcome, track, falls)
