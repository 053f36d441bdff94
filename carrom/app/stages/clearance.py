"""Clearing the whole rack alone, in as few strokes as may be."""

from typing import Final

from carrom.app.actions import Action
from carrom.app.dialogs import Ask, Question
from carrom.app.services import Services
from carrom.app.stages.phases import Over
from carrom.app.stages.shooting import BREAK_POWER
from carrom.app.stages.solo import SoloStage, TryAgain
from carrom.game.board import Board
from carrom.game.film import Film
from carrom.game.ladder import Progress
from carrom.game.marks import Marks
from carrom.game.record import Strike
from carrom.model.fields import Json, as_whole
from carrom.model.pieces import STRIKER, Layout, rack
from carrom.model.stroke import Stroke
from carrom.rules.notation import layout_from_json, layout_to_json
from carrom.rules.solo import solo

_MOST: Final = 1000
"""A mark only rises, so the best clearance is kept as this less its strokes."""


def best_clearance(marks: Marks) -> int | None:
    """The fewest strokes yet."""
    return _MOST - marks["clearance"] if "clearance" in marks else None


class ClearanceStage(SoloStage):
    """A pocketed striker counts as one more stroke."""

    name = "clearance"

    def __init__(self, services: Services, layout: Layout | None = None, count: int = 0) -> None:
        super().__init__(services)
        self.position = self._judged = solo(layout or rack())
        self.count = count

    @property
    def moment(self) -> object:
        return self.count

    def bookmark(self) -> Json:
        return {"count": self.count, **layout_to_json(self._judged.layout)}

    def settle(self) -> None:
        if not self.position.layout.points():
            self.phase = Over()
        else:
            self.aim(None if self.count else Stroke(0.0, 0.0, BREAK_POWER))
            assert self.hand is not None
            self.hand.aimed = False

    def struck(self, film: Film) -> None:
        self._judged = (
            Board.at(self.position).play(Strike(film.stroke), film.outcome).board.position
        )
        self.count += 1 + (STRIKER in film.outcome.pocketed)
        cleared = not self._judged.layout.points()
        if cleared and self.count < _MOST:
            self.services.store.add_progress(Progress(marks={"clearance": _MOST - self.count}))
        self.show_stroke(film, self._judged, "win" if cleared else "place", over=cleared)

    def perform(self, action: Action) -> bool:
        if not isinstance(action, TryAgain):
            return super().perform(action)

        def start() -> None:
            self.services.navigation.pop()
            self.services.navigation.push(ClearanceStage(self.services))

        if self.count and self._judged.layout.points():
            self.services.navigation.show(Ask(Question.RESTART, start))
        else:
            start()
        return True


def from_bookmark(services: Services, data: Json) -> None:
    """Raises BadData."""
    count = as_whole(data.get("count"), "count")
    services.navigation.push(ClearanceStage(services, layout_from_json(data), count))
