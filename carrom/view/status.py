"""The one thing that the player most needs to read now."""

from typing import NamedTuple

from carrom.app.app import App
from carrom.app.input.hand import Hand
from carrom.app.stages.match import MatchStage
from carrom.app.stages.phases import Aiming, Arranging, Rolling
from carrom.app.stages.practice import PracticeStage
from carrom.app.stages.replay import ReplayStage
from carrom.app.stages.shooting import ShootingStage
from carrom.app.stages.stage import Stage
from carrom.coach.hints import Hint
from carrom.model.board import POCKETS
from carrom.model.position import Position
from carrom.model.stroke import Stroke
from carrom.physics.guide import foresee
from carrom.rules.baseline import offset_refusal, refusal
from carrom.rules.referee import is_behind_foul
from carrom.view.calls import last_reasons, reasons, what_next
from carrom.view.names import seat_name
from carrom.view.words import Words

_POCKET_NAMES = dict(
    zip(POCKETS, ("near-left", "near-right", "far-right", "far-left"), strict=True)
)


class Status(NamedTuple):
    """A sentence or a few, how to show them, and the label and action of any button."""

    text: str
    look: str = ""
    button: tuple[str, str] | None = None


def status(words: Words, app: App, stage: Stage) -> Status:
    """What the panel beside the board says."""
    if app.host_paused:
        return Status(words("game.paused"))
    if app.notices:
        return Status(words(f"notice.{app.notices[0]}"), "warning", (words("ok"), "dismiss"))
    if isinstance(stage, ReplayStage):
        return Status(_replay(words, stage))
    assert isinstance(stage, ShootingStage)
    if stage.needs_brains and app.services.brains_failed:
        return Status(words("turn.rival.failed"), "warning", (words("retry"), "load-rival"))
    if isinstance(stage.phase, Aiming) and (urgent := _while_aiming(words, stage, stage.phase)):
        return urgent
    missed = (
        []
        if stage.miss is None or isinstance(stage.phase, Rolling)
        else [words(f"miss.{stage.miss}")]
    )
    said = _game(words, stage) if isinstance(stage, MatchStage) else _practice(words, stage)
    return Status(" ".join([*missed, *said]) or words("practice.about"))


def warning(stage: Stage, stroke: Stroke) -> str | None:
    """The key of the sentence on why a stroke is refused or would be a foul, if it is."""
    position = stage.position
    if (refused := refusal(position, stroke)) is not None:
        return f"refusal.{refused}"
    first = foresee(position.layout, position.seat, stroke).event
    return "warning.behind" if stage.refereed and is_behind_foul(position, first) else None


def lesson_step(stage: ShootingStage, hand: Hand) -> str:
    """Which part of the coached first stroke comes next."""
    if hand.finger is not None:
        return "release"
    if not hand.slid:
        return "slide"
    return "pull" if stage.slingshot else "point"


def aimed_at(words: Words, stage: Stage | None) -> str:
    """What the striker would meet first, for those who cannot see the guide."""
    if stage is None or not isinstance(stage.phase, Aiming):
        return ""
    position, stroke = stage.position, stage.phase.hand.stroke
    if offset_refusal(position, stroke.offset) is not None:
        return ""
    event = foresee(position.layout, position.seat, stroke).event
    if event is None:
        return ""
    if event.other is None:
        return words(f"aim.{event.kind}")
    return words("aim.piece", piece=words(f"piece.{event.other.kind}"))


def _while_aiming(words: Words, stage: ShootingStage, phase: Aiming) -> Status | None:
    if (wrong := warning(stage, phase.hand.stroke)) is not None:
        return Status(words(wrong), "warning")
    if phase.asking:
        return Status(words("hint.thinking"), "hint")
    if phase.hint is not None:
        return Status(_hint(words, stage.position, phase.hint), "hint")
    if stage.teaching:
        step = words(f"lesson.{lesson_step(stage, phase.hand)}")
        said = _game(words, stage) if isinstance(stage, MatchStage) and not phase.hand.slid else []
        return Status(" ".join([*said, step]), "lesson", (words("lesson.skip"), "skip-lesson"))
    return None


def _hint(words: Words, position: Position, hint: Hint) -> str:
    power = round(hint.stroke.power * 100)
    if hint.piece is None or hint.pocket is None:
        return f"{words(f'hint.{hint.manner}')} {words('hint.power', power=power)}"
    piece = words(f"piece.{hint.piece.kind}")
    pocket = words(f"pocket.{_POCKET_NAMES[position.seat.from_board(hint.pocket)]}")
    chance = words("hint.chance", power=power, percent=min(round(hint.chance * 100), 99))
    return f"{words(f'hint.{hint.manner}', piece=piece, pocket=pocket)} {chance}"


def _game(words: Words, stage: MatchStage) -> list[str]:
    game = stage.shown
    if stage.needs_brains:
        waiting = words("turn.waiting", name=seat_name(words, game.setup, game.to_move))
        return [*last_reasons(words, game), waiting]
    return [*last_reasons(words, game), what_next(words, game)]


def _practice(words: Words, stage: ShootingStage) -> list[str]:
    assert isinstance(stage, PracticeStage)
    phase, layout = stage.phase, stage.position.layout
    if isinstance(phase, Arranging):
        if phase.chosen is None:
            return [words("arrange.about")]
        x, y = dict(layout.pieces())[phase.chosen]
        return [
            words(
                "arrange.chosen", piece=words(f"piece.{phase.chosen.kind}"), x=round(x), y=round(y)
            )
        ]
    potted = [words("practice.potted", count=stage.potted)] if stage.potted else []
    return potted if layout.points() else [*potted, words("practice.empty")]


def _replay(words: Words, stage: ReplayStage) -> str:
    if not stage.loaded:
        return words("replay.loading")
    said: list[str] = []
    if stage.index:
        last = stage.steps[stage.index - 1]
        said = reasons(words, last.verdict, last.before.turn)
        if (result := last.verdict.result) is not None:
            said.append(
                words("turn.other.won", name=words(f"colour.{result.winner}"), points=result.points)
            )
    if stage.step is None:
        return " ".join([*said, words("replay.end")])
    return " ".join([*said, words("replay.stroke", number=stage.index + 1, count=len(stage.steps))])
