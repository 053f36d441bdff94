"""What happened during a stroke: all that physics tells the referee."""

from enum import StrEnum
from typing import NamedTuple

from carrom.model.board import Point
from carrom.model.pieces import Layout, Piece


class EventKind(StrEnum):
    """What a piece met."""

    CONTACT = "contact"
    RAIL = "rail"
    POCKET = "pocket"


class Event(NamedTuple):
    """One contact, bounce or fall. In a contact with the striker, the striker is `piece`."""

    time: float
    """Seconds since the flick."""
    kind: EventKind
    piece: Piece
    at: Point
    """The centre of `piece`."""
    speed: float = 0.0
    """Millimetres a second: the closing speed of a contact or bounce, or the speed of a fall."""
    other: Piece | None = None
    other_at: Point | None = None


class Outcome(NamedTuple):
    """A stroke played to its end."""

    events: tuple[Event, ...]
    """In time order."""
    layout: Layout
    """Where the pieces that did not fall came to rest, in their former order."""
    duration: float
    """Seconds until the last piece stopped or fell."""

    @property
    def pocketed(self) -> tuple[Piece, ...]:
        """The pieces that fell, in the order of falling."""
        return tuple(event.piece for event in self.events if event.kind is EventKind.POCKET)
