"""A puzzle on the board: one of the course by its id, or a day's by its number."""

from carrom.app.actions import Action, Control
from carrom.app.dialogs import Dialog
from carrom.app.services import Services
from carrom.app.stages.phases import Aiming, Over
from carrom.app.stages.replay import ReplayStage
from carrom.app.stages.shooting import AskHint
from carrom.app.stages.solo import SoloStage, TryAgain
from carrom.coach.hints import Hint, Manner
from carrom.formats.saves.game import saved_stroke
from carrom.game.film import Film
from carrom.game.ladder import Progress
from carrom.game.medals import HINT_DEGREES, DayResult, Effort, day_result
from carrom.game.puzzles.book import COURSE, course_puzzle, daily_puzzle
from carrom.game.puzzles.puzzle import WANTED, Attempt, Puzzle
from carrom.game.record import Record, Strike
from carrom.model.board import Point
from carrom.model.fields import Json, as_list, as_whole
from carrom.model.seat import Seat
from carrom.model.stroke import Stroke
from carrom.physics.simulation import simulate
from carrom.rules.baseline import refusal


class WatchSolution(Control):
    """It costs as much as every hint."""


class ShareResult(Action):
    """Of a daily puzzle."""


class ResultDialog(Dialog):
    """A line or two to send, with no spoiler."""


class PuzzleStage(SoloStage):
    """A try counts from its first flick, and is saved then with any medal that it wins."""

    name = "puzzle"
    coached = True

    def __init__(self, services: Services, which: str | int, effort: Effort | None = None) -> None:
        super().__init__(services)
        self.which, self.day = which, which if isinstance(which, int) else None
        puzzle = daily_puzzle(which) if isinstance(which, int) else course_puzzle(which)
        self.attempt = self.shown = Attempt.at(puzzle)
        self.position = puzzle.position
        kept = (
            DayResult() if self.day is None else day_result(services.store.progress.marks, self.day)
        )
        self.effort = effort or (Effort() if kept.solved else kept.effort)
        self.degree = 0
        """Of the hint for the stroke to come."""
        self.off_the_path = False

    @property
    def moment(self) -> object:
        return (self.attempt, self.effort)

    def bookmark(self) -> Json:
        strokes = [
            move.stroke for move in self.attempt.board.record.moves if isinstance(move, Strike)
        ]
        return {"which": self.which, "effort": self.effort, "strokes": strokes}

    def settle(self) -> None:
        self.shown, self.off_the_path = self.attempt, False
        self.degree = self.degree if not self.attempt.board.record.moves else 0
        if self.attempt.failure or self.attempt.solved:
            self.phase = Over()
        else:
            self.aim()

    def struck(self, film: Film) -> None:
        if not self.attempt.board.record.moves:
            self.effort = self.effort._replace(tries=self.effort.tries + 1)
        self.attempt = attempt = self.attempt.after(film.stroke, film.outcome)
        self._keep()
        cue = "foul" if attempt.failure else "cheer-2" if attempt.solved else "place"
        self.show_stroke(
            film, attempt.board.position, cue, over=bool(attempt.failure) or attempt.solved
        )

    def _keep(self) -> None:
        store, solved = self.services.store, self.attempt.solved
        if self.day is None:
            marks = {f"p.{self.which}": self.effort.medal} if solved else {}
        elif day_result(store.progress.marks, self.day).solved:
            marks = {}  # The first result stands.
        else:
            on_time = self.services.today() - self.day <= 1
            marks = {f"d.{self.day}": DayResult(self.effort, solved, on_time).mark}
        store.add_progress(Progress(marks=marks))

    def perform(self, action: Action) -> bool:
        match action:
            case TryAgain():
                self._try_again()
            case AskHint():
                if isinstance(self.phase, Aiming):
                    self._hint(self.phase)
            case WatchSolution():
                self._spend(HINT_DEGREES)
                self._try_again()
                demonstrate(self.services, self.attempt.puzzle, "puzzle.solution.about")
            case ShareResult():
                self.services.navigation.show(ResultDialog())
            case _:
                return super().perform(action)
        return True

    def _try_again(self) -> None:
        """At once, even in mid-stroke, and with the first stroke's aim kept."""
        moves = self.attempt.board.record.moves
        self.attempt = Attempt.at(self.attempt.puzzle)
        self.position, self.strokes, self.job = self.attempt.puzzle.position, 0, None
        self.miss, self.degree = self.miss if len(moves) == 1 else None, 0
        self.settle()
        if moves and isinstance(moves[0], Strike):
            self.aim(moves[0].stroke)

    def _spend(self, hints: int) -> None:
        self.effort = self.effort._replace(hints=max(self.effort.hints, hints))
        self._keep()

    def _hint(self, phase: Aiming) -> None:
        """One degree more, from the first stroke of the solution that still pots."""
        known = self._known_pot()
        self.off_the_path = known is None
        if known is None:
            return
        stroke, at = known
        self.degree = min(self.degree + 1, HINT_DEGREES)
        self._spend(self.degree)
        phase.clues = (at, stroke.start(Seat.SOUTH))[: self.degree]
        if self.degree == 2:
            phase.hand.slide_to(stroke.offset)
        elif self.degree == HINT_DEGREES:
            phase.hint = Hint(stroke, Manner.OPEN, None, None, 1.0)
            phase.hand.take(stroke)

    def _known_pot(self) -> tuple[Stroke, Point] | None:
        for stroke in self.attempt.puzzle.solution:
            if refusal(self.position, stroke) is None:
                fallen = simulate(self.position, stroke).pocketed
                if fallen and all(piece.kind in WANTED for piece in fallen):
                    return stroke, dict(self.position.layout.pieces())[fallen[0]]
        return None


def demonstrate(services: Services, puzzle: Puzzle, caption: str) -> None:
    """Play a puzzle's solution, over whatever is on the board."""
    record = Record(puzzle.position, tuple(map(Strike, puzzle.solution)))
    replay = ReplayStage(services, record, may_practise=False)
    replay.caption = caption
    services.navigation.push(replay)


def from_bookmark(services: Services, data: Json) -> None:
    """Raises BadData or IllegalMove."""
    which = data.get("which")
    tries, hints = (as_whole(each, "effort") for each in as_list(data.get("effort"), "effort", 2))
    effort = Effort(tries, min(hints, HINT_DEGREES))
    stage = PuzzleStage(services, str(which) if which in COURSE else as_whole(which, "day"), effort)
    for stroke in as_list(data.get("strokes"), "strokes")[: stage.attempt.strokes_left]:
        stage.attempt, stage.strokes = stage.attempt.after(saved_stroke(stroke)), stage.strokes + 1
    stage.position = stage.attempt.board.position
    services.navigation.push(stage)
