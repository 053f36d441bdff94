"""The screen of a live room."""

from carrom.app.dialogs import Dialog, Show
from carrom.app.distant.room import REACTIONS
from carrom.app.stages.live import ChooseComputers, FillSeats, GoOnByLink, LiveStage, React
from carrom.app.stages.phases import Over
from carrom.game.setup import Level
from carrom.view.names import seat_name, side_name
from carrom.view.nodes import Child, node
from carrom.view.screens.share import qr_code
from carrom.view.screens.sheet import Sheet
from carrom.view.stages.distant import DistantScreen
from carrom.view.stages.stage_screen import Status
from carrom.view.widgets import button


class Screen(DistantScreen[LiveStage]):
    """The invitation until the seats are filled, and then the game, with who is away."""

    def status(self) -> Status:
        words, stage, room = self.words, self.stage, self.stage.room
        by_link = (words("live.by-link"), GoOnByLink()) if stage.can_go_by_link else None
        if room.trouble is not None:
            return Status(words(f"live.{room.trouble}"), "warning")
        if not room.connected and not (stage.hand and stage.hand.gesture):
            return Status(words("live.connecting"), "warning", by_link)
        if room.started or self.context.app.navigation.note:
            return super().status()
        if room.seat is None:
            return Status(words("live.knocking"))
        return Status(
            words("live.invite", filled=sum(map(bool, room.roster)), seats=len(room.roster))
        )

    def sentences(self) -> list[str]:
        words, room, setup = self.words, self.stage.room, self.stage.shown.setup
        said = [words("live.watching")] * (room.seat is None) + super().sentences()
        return said + (
            [words("live.away", name=side_name(words, setup, room.away))] if room.away else []
        )

    def over_board(self) -> Child:
        if self.stage.room.started or self.context.embedded:
            return super().over_board()
        return node("div.invitation", qr_code(self.context, self.link_to(self.stage.kept.room)))

    def panel(self) -> tuple[str, list[Child]]:
        words, room = self.words, self.stage.room
        if not room.started:
            start = (
                button(words("live.fill"), Show(ChooseComputers), look="small")
                if room.hosts
                else None
            )
            return "send", [self.sending(self.stage.kept.room), start]
        theirs = self.stage.shown.to_move is not room.seat and not isinstance(
            self.stage.phase, Over
        )
        if not theirs:
            return super().panel()
        return "react", [self._reactions()]

    def aids(self, panel: str) -> list[Child]:
        return [] if panel == "react" else super().aids(panel)

    def _reactions(self) -> Child:
        reactions = (
            button(self.words(f"react.{n}"), React(n), look="small") for n in range(REACTIONS)
        )
        return node("div.line", *reactions) if self.stage.room.seat else None

    def beneath(self) -> Child:
        if (reaction := self.stage.room.reaction) is None:
            return node("div.remark", role="status")
        name = seat_name(self.words, self.stage.shown.setup, reaction[0])
        return node(
            "div.remark",
            node("p.bubble", node("b", name), self.words(f"react.{reaction[1]}")),
            role="status",
        )

    def remark(self) -> Child:
        return node("div.stack", self._reactions(), self.beneath())

    def pause_buttons(self) -> list[Child]:
        by_link = (
            button(self.words("live.by-link"), GoOnByLink()) if self.stage.can_go_by_link else None
        )
        return [*super().pause_buttons(), by_link]

    def sheet(self, dialog: Dialog) -> Sheet:
        if not isinstance(dialog, ChooseComputers):
            return super().sheet(dialog)
        levels = (button(self.words(f"level.{level}"), FillSeats(level)) for level in Level)
        return Sheet(self.words("live.fill"), (node("div.pairs", *levels),))
