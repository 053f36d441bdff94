"""What the game asks of the browser, as plain values."""

from typing import NamedTuple

from carrom.model.events import Event


class Impact(NamedTuple):
    """Sound an event, this many seconds from now."""

    event: Event
    delay: float


class Flick(NamedTuple):
    """Sound the flick of the striker."""

    power: float


class Cue(NamedTuple):
    """Sound a named signal."""

    name: str


class Tell(NamedTuple):
    """Post a message to the page that embeds the game."""

    message: dict[str, object]


Effect = Impact | Flick | Cue | Tell
