"""What the screens share at which a person aims and strikes."""

from typing import TypeVar

from carrom.app.browser_actions import FetchRival
from carrom.app.dialogs import Sharing
from carrom.app.input.hand import Hand
from carrom.app.sharing import WatchStroke
from carrom.app.stages.phases import Aiming, Rolling
from carrom.app.stages.shooting import AskHint, ShootingStage, SkipLesson
from carrom.view.aiming import aimed_at, hint_in_words, warning
from carrom.view.nodes import Child, Node, node
from carrom.view.scene import EXTENT
from carrom.view.screens.controls import striker_slider, stroke_controls
from carrom.view.stages.stage_screen import Spoken, StageScreen, Status
from carrom.view.widgets import tool

_S = TypeVar("_S", bound=ShootingStage)


class ShootingScreen(StageScreen[_S]):
    """The striker's controls, the coach and the first lesson."""

    described_by = "keys"

    def sentences(self) -> list[str]:
        """How things stand, when nothing is more urgent."""
        raise NotImplementedError

    def before_lesson(self) -> list[str]:
        """What the lesson's first sentence follows."""
        return []

    def panel(self) -> tuple[str, list[Child]]:
        """A name for the controls of this phase, and the controls."""
        return "stroke", [stroke_controls(self.words, self.stage)]

    def helper(self) -> Child:
        """The first tool beside the status."""
        stage = self.stage
        if not stage.coached:
            return None
        may_ask = isinstance(stage.phase, Aiming) and stage.can_hint
        return tool("hint", self.words("game.hint"), AskHint(), disabled=not may_ask, key="hint")

    def status(self) -> Status:
        words, stage = self.words, self.stage
        if stage.needs_brains and stage.services.brains_failed:
            return Status(words("turn.rival.failed"), "warning", (words("retry"), FetchRival()))
        if isinstance(stage.phase, Aiming) and (urgent := self._while_aiming(stage.phase)):
            return urgent
        told = stage.miss is not None and not isinstance(stage.phase, Rolling)
        missed = [words(f"miss.{stage.miss}")] if told else []
        return Status(" ".join([*missed, *self.sentences()]))

    def _while_aiming(self, phase: Aiming) -> Status | None:
        words, stage = self.words, self.stage
        if (wrong := warning(stage, phase.hand.stroke)) is not None:
            return Status(words(wrong), "warning")
        if phase.asking:
            return Status(words("hint.thinking"), "hint")
        if phase.hint is not None:
            return Status(hint_in_words(words, stage.position, phase.hint), "hint")
        if stage.teaching:
            step = words(f"lesson.{self._lesson_step(phase.hand)}")
            said = [] if phase.hand.slid else self.before_lesson()
            return Status(" ".join([*said, step]), "lesson", (words("lesson.skip"), SkipLesson()))
        return None

    def _lesson_step(self, hand: Hand) -> str:
        """Which part of the coached first stroke comes next."""
        if hand.finger is not None:
            return "release"
        if not hand.slid:
            return "slide"
        return "pull" if self.stage.slingshot else "point"

    def over_board(self) -> Child:
        """A finger acts out the drag that the lesson asks for."""
        stage, hand = self.stage, self.stage.hand
        if hand is None or not stage.teaching:
            return None
        step = self._lesson_step(hand)
        if hand.gesture is not None or step not in ("slide", "pull"):
            return None
        x, y = stage.nearest.from_board(hand.stroke.start(stage.position.seat))
        place = {"--x": f"{0.5 + x / (2 * EXTENT):.3f}", "--y": f"{0.5 - y / (2 * EXTENT):.3f}"}
        return node(f"span.finger.{step}", key=step, style=place)

    def tools(self, said: Status) -> tuple[Child, Child]:
        if said.button is not None:
            return self.helper() if said.look == "lesson" else None, None
        if self.stage.shared(Sharing.STROKE) is None:
            return self.helper(), None
        return self.helper(), tool("watch", self.words("game.watch"), WatchStroke(), look="watch")

    def slider(self) -> Node:
        return striker_slider(self.words, self.stage)

    def controls(self) -> Node:
        name, panel = self.panel()
        style = self.stage.services.settings.style
        keys = self.words(f"keys.{style if name in ('stroke', 'over') else name}")
        return node("div.controls", node("p.note.keys", keys, id="keys"), *panel, key=name)

    def spoken(self) -> Spoken:
        hand = self.stage.hand
        return Spoken(aim=aimed_at(self.words, self.stage.position, hand.stroke) if hand else "")
