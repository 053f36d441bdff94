"""What the screens of games by link and of live games share."""

from typing import TypeVar

from carrom.app.dialogs import Show
from carrom.app.distant.entering import EditGame
from carrom.app.stages.distant import DismissNews, DistantStage
from carrom.app.stages.match import Concede, Scoreboard
from carrom.app.stages.phases import Aiming, Placing
from carrom.model.sides import SINGLES
from carrom.view.nodes import Child, Node, node
from carrom.view.screens.share import send_buttons
from carrom.view.stages import match
from carrom.view.stages.stage_screen import Status
from carrom.view.widgets import button

_D = TypeVar("_D", bound=DistantStage)


class DistantScreen(match.Screen[_D]):
    """A match's, less the clock and the restart."""

    def link_to(self, fragment: str) -> str:
        """The whole address."""
        return f"{self.context.address.partition('#')[0]}#{fragment}"

    def sending(self, fragment: str) -> Node:
        """A link in a read-only field, with the buttons that send it."""
        label = self.words("share.address")
        field = node(
            "input.to-copy",
            type="text",
            value=self.link_to(fragment),
            readonly=True,
            aria_label=label,
        )
        return node("div.line.sending", field, *send_buttons(self.context))

    def status(self) -> Status:
        words, stage, navigation = self.words, self.stage, self.context.app.navigation
        if stage.news is not None:
            return Status(words(stage.news), "hint", (words("ok"), DismissNews()))
        if navigation.note and not navigation.dialogs:
            return Status(
                words(navigation.note), "hint" if navigation.note == "copied" else "warning"
            )
        return super().status() if stage.loaded else Status(words("distant.loading"))

    def helper(self) -> Child:
        return None

    def pause_buttons(self) -> list[Child]:
        words, stage = self.words, self.stage
        saved = (
            stage.key in stage.services.store.distant() and stage.series.setup.seating == SINGLES
        )
        own_turn = isinstance(stage.phase, Aiming | Placing)
        return [
            button(words("score"), Show(Scoreboard)),
            button(words("distant.name"), EditGame(stage.key)) if saved else None,
            button(words("pause.concede"), Concede(), disabled=not own_turn),
        ]
