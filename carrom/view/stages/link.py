"""The screen of a game by link."""

from carrom.app.stages.link import LinkStage
from carrom.app.stages.phases import Waiting
from carrom.view.calls import last_reasons
from carrom.view.names import seat_name
from carrom.view.nodes import Child, node
from carrom.view.stages.distant import DistantScreen


class Screen(DistantScreen[LinkStage]):
    """When the turn is the friend's, the link to send takes the controls' place."""

    @property
    def _waits(self) -> bool:
        return self.stage.loaded and isinstance(self.stage.phase, Waiting)

    def sentences(self) -> list[str]:
        if not self._waits:
            return super().sentences()
        game = self.stage.shown
        name = seat_name(self.words, game.setup, game.to_move)
        return [*last_reasons(self.words, game), self.words("distant.send", name=name)]

    def panel(self) -> tuple[str, list[Child]]:
        return ("send", [self.sending(self.stage.letter)]) if self._waits else super().panel()

    def remark(self) -> Child:
        """In the result: the friend has yet to see a board that was ended here."""
        if not self.context.app.navigation.dialogs or self.stage.shown.result is None:
            return None
        return node(
            "div.stack",
            node("p.note", self.words("distant.send.result")),
            self.sending(self.stage.letter),
        )

    def beneath(self) -> Child:
        return None
