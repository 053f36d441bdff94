"""A game in a live room."""

from carrom.app.actions import Action, With
from carrom.app.dialogs import Dialog
from carrom.app.distant.room import Room
from carrom.app.navigation import Menu
from carrom.app.services import Services
from carrom.app.stages.distant import DistantStage
from carrom.app.stages.link import latest, series_of, show_link_game
from carrom.app.stages.phases import Aiming, Placing, Thinking, Waiting
from carrom.formats.links.envelope import BadLink, LinkFault
from carrom.formats.links.version_3 import Invitation, from_distant_fragment
from carrom.formats.saves.distant import DistantGame
from carrom.game.game import Game
from carrom.game.series import Leg
from carrom.game.setup import Level
from carrom.game.sitters import Remote
from carrom.model.fields import Json
from carrom.model.stroke import Stroke


class React(With[int]):
    """With one of the fixed few."""


class FillSeats(With[Level]):
    """Start, with computers in the empty seats."""


class ChooseComputers(Dialog):
    """At which level."""


class GoOnByLink(Action):
    """Leave the room, and carry the game on by links."""


class LiveStage(DistantStage):
    """Every seated device plays the computers' seats, and all come to the same strokes."""

    name = "live"
    lines_up = False

    def __init__(self, services: Services, kept: DistantGame, room: Room) -> None:
        self.joined, room.changed = room, self.heard
        self._glimpsed: Stroke | None = None
        super().__init__(services, kept._replace(seat=room.seat, roster=room.roster), room.series)

    @property
    def room(self) -> Room:
        return self.joined

    @property
    def can_go_by_link(self) -> bool:
        """Whether it is between two people, of whom this is one."""
        return (
            self.room.started
            and self.room.seat is not None
            and self.series.setup.sitters == (Remote(),) * 2
        )

    def signature(self) -> object:
        return (super().signature(), self.loaded)

    def heard(self) -> None:
        """The room has changed."""
        room = self.room
        moved, self.series = room.series != self.series, room.series
        if room.roster != self.kept.roster:
            self.kept, self.loaded = self.kept._replace(seat=room.seat, roster=room.roster), False
            self.store()
            self.settle()
        elif moved:
            self.store()
        if not isinstance(self.phase, Waiting | Thinking | Aiming | Placing) or not self.loaded:
            if self.job is None and not self.loaded:
                self.settle()
        elif moved:
            self.job = None
            self.settle()
        elif isinstance(self.phase, Waiting) and self.shown.record.moves == self.series.moves_of(
            self.leg
        ):
            self.phase.stroke = room.glimpse.stroke if room.glimpse else None

    def settle(self) -> None:
        room, game = self.room, self.game
        if not (room.started and room.ready):
            self.loaded, self.phase, self.job = False, Waiting(), None
        elif self.loaded and room.seat is None and self.coming is None and game.result is None:
            self.phase = Waiting()
        else:
            super().settle()

    @property
    def host_phase(self) -> str:
        return super().host_phase if self.room.started else "waiting"

    def _was_seen(self, leg: Leg) -> bool:
        """What was missed is not waited for: the others are at the board now."""
        return True

    def _state_of(self, game: Game) -> str:
        return "over" if game.match.winners else "theirs"

    def made(self, game: Game) -> None:
        self.room.play(self.leg, game)
        self.series = self.room.series

    def wake(self) -> float | None:
        unsent = self.hand is not None and self.hand.stroke != self._glimpsed
        return 0.0 if unsent else super().wake()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if (hand := self.hand) and hand.stroke != self._glimpsed and self.room.aim(hand.stroke):
            self._glimpsed = hand.stroke

    def perform(self, action: Action) -> bool:
        match action:
            case React(number):
                self.room.react(number)
            case FillSeats(level):
                self.services.navigation.dialogs = []
                self.room.fill_with(level)
            case GoOnByLink():
                self.kept = self.kept._replace(room="")
                self.store()
                show_link_game(self.services, self.kept)
            case _:
                return super().perform(action)
        return True


def show_room(services: Services, kept: DistantGame, news: str | None = None) -> None:
    """Enter a room, in place of anything on the board. Raises BadLink."""
    invitation, series = from_distant_fragment(kept.room), series_of(kept)
    if not isinstance(invitation, Invitation) or len(kept.roster) not in (
        0,
        series.setup.seating.players,
    ):
        raise BadLink(LinkFault.ALTERED)
    known = (kept.roster, invitation.series._replace(legs=series.legs)) if kept.roster else None
    stage = LiveStage(services, kept, Room(invitation, kept.member, known, services.clock))
    stage.news = news
    stage.store()
    services.navigation.go(Menu.TITLE)
    services.navigation.push(stage)


def from_bookmark(services: Services, data: Json) -> None:
    """Raises BadData or BadLink."""
    kept = latest(services, data)
    (show_room if kept.room else show_link_game)(services, kept)
