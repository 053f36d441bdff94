"""A drill on the board: one fresh position after another, each for one stroke."""

from random import Random
from typing import Final

from carrom.app.actions import Action, Control
from carrom.app.services import Services
from carrom.app.stages.phases import Aiming, Over, Thinking
from carrom.app.stages.shooting import AskHint
from carrom.app.stages.solo import SoloStage, TryAgain
from carrom.app.stages.stage import Job
from carrom.coach.hints import Hint, Manner
from carrom.game.film import Film
from carrom.game.ladder import Progress
from carrom.game.puzzles.puzzle import Attempt, Theme
from carrom.game.puzzles.setting import setting
from carrom.game.record import Strike
from carrom.model.fields import Json, as_choice, as_list, as_whole
from carrom.model.pieces import Layout
from carrom.rules.solo import solo

DRILLS: Final = tuple(theme for theme in Theme if theme not in (Theme.QUEEN, Theme.ORDER))


class NextPosition(Control):
    """Of the drill."""


class DrillStage(SoloStage):
    """Only the first stroke at each position counts towards the rate."""

    name = "drill"
    coached = True

    def __init__(self, services: Services, theme: Theme, seed: int | None = None) -> None:
        super().__init__(services)
        self.theme, self.seed = theme, services.seeds() if seed is None else seed
        self.position = solo(Layout())
        self.attempt: Attempt | None = None
        self.made = self.tried = self.streak = 0
        self._counted = False

    @property
    def moment(self) -> object:
        return self.tried

    def bookmark(self) -> Json:
        return {
            "theme": self.theme,
            "seed": self.seed,
            "counts": [self.made, self.tried, self.streak],
        }

    def settle(self) -> None:
        if self.attempt is None:
            self.phase, self.miss, self.job = Thinking(0.0), None, self._setting()
        elif self.attempt.board.record.moves:
            self.phase = Over()
        else:
            self.aim()

    def _setting(self) -> Job:
        puzzle = yield from setting(self.theme, Random(f"{self.seed} {self.tried}"), care=1)
        self.attempt, self.position, self._counted = Attempt.at(puzzle), puzzle.position, False
        self.settle()

    def struck(self, film: Film) -> None:
        assert self.attempt is not None
        self.attempt = attempt = self.attempt.after(film.stroke, film.outcome)
        if not self._counted:
            self._counted, self.tried, self.made = True, self.tried + 1, self.made + attempt.solved
            self.streak = (self.streak + 1) * attempt.solved
            if self.streak:
                self.services.store.add_progress(
                    Progress(marks={f"drill.{self.theme}": self.streak})
                )
        self.show_stroke(
            film, attempt.board.position, "cheer-1" if attempt.solved else "place", over=True
        )

    def perform(self, action: Action) -> bool:
        attempt, phase = self.attempt, self.phase
        match action:
            case NextPosition():
                if isinstance(phase, Over):
                    self.attempt = None
                    self.settle()
            case TryAgain():
                if attempt is not None and (moves := attempt.board.record.moves):
                    self.attempt, self.position = (
                        Attempt.at(attempt.puzzle),
                        attempt.puzzle.position,
                    )
                    self.aim(moves[0].stroke if isinstance(moves[0], Strike) else None)
            case AskHint():
                if attempt is not None and isinstance(phase, Aiming):
                    phase.hint = Hint(attempt.puzzle.solution[0], Manner.OPEN, None, None, 1.0)
                    phase.hand.take(phase.hint.stroke)
                    if not self._counted:  # A position that was shown counts as missed.
                        self._counted, self.tried, self.streak = True, self.tried + 1, 0
            case _:
                return super().perform(action)
        return True


def from_bookmark(services: Services, data: Json) -> None:
    """Raises BadData."""
    if (theme := as_choice(data.get("theme"), "theme", Theme)) in DRILLS:
        stage = DrillStage(services, theme, as_whole(data.get("seed"), "seed"))
        counts = as_list(data.get("counts"), "counts", 3)
        stage.made, stage.tried, stage.streak = (as_whole(each, "a count") for each in counts)
        services.navigation.push(stage)
