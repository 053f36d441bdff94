"""Who has been heard from in a room, and how often."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from carrom.formats.messages import Beat, Gone, Message, Tidings

AWAY_SECONDS: Final = 12.0
MOST_A_SECOND: Final = 30
MOST_MEMBERS: Final = 32


@dataclass
class _Heard:
    time: float = -math.inf
    stamp: int = 0
    will: int = 0
    second: int = 0
    counts: Counter[bool] = field(default_factory=Counter)


class Presence:
    """Tells a fresh message from one that is played again, and drops a flood of either."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._heard: dict[int, _Heard] = {}

    def is_here(self, member: int) -> bool:
        """Whether it has been heard lately, and has not said that it is gone."""
        return member in self._heard and self._clock() - self._heard[member].time < AWAY_SECONDS

    def admit(self, message: Message) -> bool | None:
        """Whether the message is fresh. None if its sender is over the rate."""
        heard = self._heard[message.member] = self._heard.pop(message.member, _Heard())
        if len(self._heard) > MOST_MEMBERS:
            del self._heard[next(iter(self._heard))]
        now, beats = self._clock(), isinstance(message.content, Beat)
        # A member who comes back may have had its clock set back meanwhile.
        fresh = message.stamp > heard.stamp or (beats and not self.is_here(message.member))
        if heard.second != int(now):
            heard.second, heard.counts = int(now), Counter()
        heard.counts[fresh] += 1
        if heard.counts[fresh] > MOST_A_SECOND:
            return None
        if isinstance(message.content, Gone):
            # A will is stamped on entering, so it is never fresh. Each counts once.
            if message.stamp > heard.will:
                heard.time, heard.will = -math.inf, message.stamp
        elif fresh:
            heard.stamp = message.stamp
            # The broker keeps tidings after their sender has gone.
            heard.time = heard.time if isinstance(message.content, Tidings) else now
        return fresh
