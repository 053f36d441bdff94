"""What every stage and dialog works with: the store, the search, and the way to the page."""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, NamedTuple

from carrom.ai.players import Player
from carrom.app.effects import Effect
from carrom.app.navigation import Navigation
from carrom.app.storage.store import Store
from carrom.coach.hints import Hint
from carrom.game.settings import Settings
from carrom.model.position import Position

if TYPE_CHECKING:
    from carrom.ai.search.choice import Choice


class Brains(NamedTuple):
    """The search and the coach. They need numpy, so they are handed over when it has arrived."""

    choosing: "Callable[[Position, Player, int], Generator[None, None, Choice]]"
    hinting: Callable[[Position, int], Generator[None, None, Hint]]
    practice_hinting: Callable[[Position, int], Generator[None, None, Hint | None]]


class Services:
    """There is one, and it lasts as long as the page."""

    def __init__(self, store: Store, seeds: Callable[[], int]) -> None:
        self.store, self.seeds = store, seeds
        self.navigation = Navigation(store.progress.highest_open)
        self.effects: list[Effect] = []
        """Waiting for the page to carry them out."""
        self.brains: Brains | None = None
        self.brains_failed = False
        self.by_keys = False
        """The last input was a key."""
        self.calm = False
        """The player asked their device for less motion."""

    def take_effects(self) -> list[Effect]:
        """What the page has yet to carry out."""
        effects, self.effects = self.effects, []
        return effects

    @property
    def settings(self) -> Settings:
        """The player's choices."""
        return self.store.settings
