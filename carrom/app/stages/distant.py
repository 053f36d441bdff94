"""A board shared with other devices. The series is the truth, and `game` catches up with it."""

from dataclasses import replace

from carrom.app.actions import Action
from carrom.app.dialogs import BrokenLink
from carrom.app.services import Services
from carrom.app.stages.match import MatchStage, NextBoard, Restart
from carrom.app.stages.match_messages import board_started
from carrom.app.stages.phases import Lining, Waiting
from carrom.app.stages.stage import Job
from carrom.formats.links.envelope import LinkFault
from carrom.formats.links.version_3 import Letter, distant_fragment
from carrom.formats.saves.distant import DistantGame
from carrom.game.board import IllegalMove
from carrom.game.film import making_film
from carrom.game.game import Game
from carrom.game.record import Move, Strike
from carrom.game.series import Leg, Series, unfolding
from carrom.model.fields import Json
from carrom.model.jobs import finished
from carrom.model.seat import Seat


class DismissNews(Action):
    """The player has read what was said about a link."""


class DistantStage(MatchStage):
    """It first plays the series through the referee, and then shows what has not been seen here."""

    announces = False
    lines_up = True
    """A friend's stroke is seen to be lined up before it is played."""

    def __init__(self, services: Services, kept: DistantGame, series: Series) -> None:
        self.kept, self.series, self.leg = kept, series, series.legs[0]
        self.key = f"{series.id:x}"
        self.loaded = False
        self.news: str | None = None
        """The key of a sentence about the link that was opened."""
        self._state = kept.state
        super().__init__(services, self._at_break(self.leg))
        self.coached = False

    def _at_break(self, leg: Leg) -> Game:
        return self._named(self.series.at_break(leg, self.kept.seat))

    def _named(self, game: Game) -> Game:
        seat = self.kept.seat
        return (
            game
            if seat is None or not self.kept.name
            else replace(game, setup=game.setup.renamed(seat.opposite, self.kept.name))
        )

    @property
    def letter(self) -> str:
        """The fragment that holds the whole game, as from this seat."""
        return distant_fragment(Letter(self.series, self.kept.seat or Seat.SOUTH))

    @property
    def moment(self) -> object:
        return self.kept

    def bookmark(self) -> Json:
        """All of it, since this browser may keep no saves."""
        return self.kept._asdict()

    @property
    def host_phase(self) -> str:
        return super().host_phase if self.loaded else "loading"

    @property
    def seconds_left(self) -> None:
        return None

    @property
    def coming(self) -> Move | None:
        """The next move that is known and has not been shown."""
        return next(iter(self.series.moves_of(self.leg)[len(self.game.record.moves) :]), None)

    @property
    def rivals_turn(self) -> bool:
        theirs = self.shown.result is None and self.shown.to_move is not self.kept.seat
        return theirs and not isinstance(self.phase, Waiting) and self.lines_up

    def touched(self) -> None:
        self.news = None

    def save(self) -> None:
        """There is no clock to save."""

    def result_seen(self) -> None:
        self.game = self.shown = replace(self.game, result_unseen=False)

    def settle(self) -> None:
        behind = self.series.legs[0].reach[:2] > self.leg.reach[:2]
        known, moves = self.series.moves_of(self.leg), self.game.record.moves
        if (
            not self.loaded
            or (behind and not self.game.result)
            or known[: len(moves)] != moves[: len(known)]
        ):
            self.loaded, self.phase, self.job = False, Waiting(), self._loading()
        elif (move := self.coming) is None:
            super().settle()
        elif isinstance(move, Strike) and self.lines_up:
            self.phase = Lining(
                self.resting_offset(), finished(making_film(self.position, move.stroke))
            )
        else:
            self._move(move)

    def _loading(self) -> Job:
        """Stand at the last move that was made or seen here."""
        start = last = None
        try:
            for played in unfolding(self.series, self.kept.seat):
                if played is not None:
                    own = played.mover is not None and played.mover is self.kept.seat
                    # The result of a board that was ended or seen here has been shown.
                    past = start is last and played.mover is None
                    start = played if own or past or self._was_seen(played.leg) else start
                    last = played
                yield
        except IllegalMove:
            self.services.navigation.pop()
            self.services.navigation.show(BrokenLink(LinkFault.ALTERED))
            return
        assert start is not None
        assert last is not None
        self.loaded, self._state = True, self._state_of(last.game)
        self._show(start.leg, self._named(start.game))
        if self.series.reach > (0, 0, 0) or start.game.to_move is not self.kept.seat:
            self.store()

    def _was_seen(self, leg: Leg) -> bool:
        return leg.reach <= self.kept.seen

    def _show(self, leg: Leg, game: Game) -> None:
        self.leg, self.game, self.shown, self.cheered = leg, game, game, []
        self.position, self.strokes, self.nearest = (
            game.position,
            game.strokes,
            self.kept.seat or Seat.SOUTH,
        )
        self.services.effects += [] if game.record.moves else [board_started()]
        self.settle()

    def _state_of(self, game: Game) -> str:
        if game.match.winners:
            return "over"
        return (
            "yours"
            if self.kept.seat is (game.match.breaker if game.result else game.to_move)
            else "theirs"
        )

    def keep(self, game: Game) -> None:
        reach = (*self.leg.reach[:2], len(game.record.moves))
        if reach > self.series.reach:
            self.made(game)
        if reach == self.series.reach:
            self._state = self._state_of(game)
        if reach > self.kept.seen:
            self.kept = self.kept._replace(seen=reach)
            if self.kept.seat is not None:
                self.credit(game)
        self.store()

    def made(self, game: Game) -> None:
        """A move has been made on this device."""
        self.series = self.series.up_to(self.leg, game)

    def store(self) -> None:
        """Save the series, with how far it has been seen."""
        state = (
            "yours" if self.kept.seen < self.series.reach and not self.kept.room else self._state
        )
        self.kept = self.kept._replace(link=self.letter, state=state)
        self.services.store.save_distant(self.key, self.kept)

    def refresh(self) -> None:
        saved = self.services.store.distant().get(self.key)
        if saved is not None and saved.name != self.kept.name:
            self.kept, in_step = self.kept._replace(name=saved.name), self.shown is self.game
            self.game = self._named(self.game)
            self.shown = self.game if in_step else self._named(self.shown)

    def perform(self, action: Action) -> bool:
        match action:
            case NextBoard() | Restart():
                self.services.navigation.dialogs = []
                leg = self.leg.following(self.game)
                self._show(leg, self._at_break(leg))
            case DismissNews():
                self.news = None
            case _:
                return super().perform(action)
        return True
