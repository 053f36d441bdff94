"""What everything on the board shares: the store, the computer's head and the way to the page."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from carrom.ai.players import Player
from carrom.app.effects import Effect
from carrom.app.storage.store import Store
from carrom.coach.hints import Hint
from carrom.game.settings import Settings
from carrom.model.pieces import Layout
from carrom.model.position import Position

if TYPE_CHECKING:
    from carrom.ai.search.choice import Choice


class Brains(NamedTuple):
    """The search and the coach. They need numpy, so they are handed over when it has arrived."""

    choosing: "Callable[[Position, Player, int], Generator[None, None, Choice]]"
    hinting: Callable[[Position, int], Generator[None, None, Hint]]
    practice_hinting: Callable[[Layout, int], Generator[None, None, Hint | None]]


@dataclass
class Services:
    """The surroundings of a stage."""

    store: Store
    effects: list[Effect] = field(default_factory=list)
    """Waiting for the page to carry them out."""
    brains: Brains | None = None
    brains_failed: bool = False
    calm: bool = False
    """The player asked their device for less motion."""

    @property
    def settings(self) -> Settings:
        """The player's choices."""
        return self.store.settings
