"""A refereed game on the board: whose move it is, the clock, the rival and the dues."""

import math
from collections.abc import Callable, Generator

from carrom.ai.dues import place_due
from carrom.ai.players import PLAYERS
from carrom.app.effects import Cue
from carrom.app.input.keys import ARROWS, Key
from carrom.app.input.touch import Touch
from carrom.app.services import Brains, Services
from carrom.app.stages import placing_dues
from carrom.app.stages.cues_and_messages import board_ended, board_started, cue_for
from carrom.app.stages.phases import LINING_SECONDS, Aiming, Lining, Over, Placing, Thinking
from carrom.app.stages.returning_pieces import carried_back
from carrom.app.stages.shooting import ShootingStage
from carrom.app.stages.stage import Job
from carrom.coach.hints import Hint
from carrom.game.film import Film, making_film
from carrom.game.game import Game
from carrom.game.setup import Mode
from carrom.model.jobs import finished
from carrom.model.pieces import Kind
from carrom.model.seat import Seat
from carrom.model.stroke import Stroke
from carrom.rules.baseline import automatic_stroke
from carrom.rules.dues import nearest_due_spot
from carrom.rules.sets import RULE_SETS

HURRY_SECONDS = 5
_FAST = 2.5


class MatchStage(ShootingStage):
    """`game` is judged and saved at the flick. `shown` catches up when the pieces stop."""

    refereed = True

    def __init__(self, services: Services, game: Game, ended: Callable[[], None]) -> None:
        super().__init__(services, game.setup.table or 1)
        self.game = self.shown = game
        self.position, self.strokes = game.position, game.strokes
        self.coached = game.setup.mode is Mode.COMPUTER
        self.nearest = self._facing()
        self._ended = ended
        self._seconds = game.seconds_left
        if not game.record.moves:
            services.effects.append(board_started())

    @property
    def rivals_turn(self) -> bool:
        """Whether the move being shown is the computer's."""
        return self.shown.result is None and not self.shown.is_person(self.shown.to_move)

    @property
    def pace(self) -> float:
        return _FAST if self.rivals_turn and self.services.settings.fast_rival else 1.0

    @property
    def seconds_left(self) -> float | None:
        """On the clock, while one is running."""
        return self._seconds if self.hand and self.services.settings.clocks else None

    @property
    def needs_brains(self) -> bool:
        return super().needs_brains or (
            isinstance(self.phase, Thinking) and not self.services.brains
        )

    def hinting(self, brains: Brains) -> Generator[None, None, Hint | None]:
        # Not the rival's seed: a hint must say nothing about the wobble to come.
        return brains.hinting(self.position, self.strokes)

    def settle(self) -> None:
        game = self.game
        if game.result is not None:
            self.phase = Over()
            self._ended()
        elif game.dues:
            due = game.dues[0]
            if game.is_person(due.placer):
                self.phase = Placing(due, nearest_due_spot(game.position, due))
            else:
                self._move(game.place_due(place_due(game.position, due.colour, due)))
        elif game.is_person(game.to_move):
            self.aim()
        else:
            self.phase = Thinking(self.resting_offset())
            self.think()

    def think(self) -> None:
        super().think()
        if isinstance(self.phase, Thinking) and self.services.brains is not None:
            self.job = self._choosing(self.phase, self.services.brains)

    def _choosing(self, phase: Thinking, brains: Brains) -> Job:
        game = self.game
        assert game.setup.rival is not None
        choice = yield from brains.choosing(
            game.position, PLAYERS[game.setup.rival], game.move_seed
        )
        self.phase = Lining(phase.offset, (yield from self.filming(choice.stroke)))

    def filming(self, stroke: Stroke) -> Generator[None, None, Film]:
        position = self.position
        return making_film(position.layout, position.seat, stroke, self.game.record.version)

    def struck(self, film: Film) -> None:
        miss = self.explain(film, frozenset({self.position.turn.kind, Kind.QUEEN}))
        self._move(self.game.strike(film.stroke, film.outcome), film)
        self.miss = miss

    def concede(self, seat: Seat) -> None:
        """Give up the board for that seat's side, unless a stroke still rolling has ended it."""
        if self.game.result is None:
            self.job = None
            self._move(self.game.concede(seat))

    def _move(self, game: Game, film: Film | None = None) -> None:
        self.game, self._seconds, self.miss = game, game.seconds_left, None
        self.services.store.save_game(game)
        if film is None:
            self._judged(None)
        else:
            self.roll(film, lambda: self._judged(film))

    def _judged(self, film: Film | None) -> None:
        before, game, by_hand = self.shown, self.game, isinstance(self.phase, Placing)
        self.catch_up()
        self.services.effects.append(cue_for(before, game))
        next_striker = None
        if game.result is None and not game.dues:
            next_striker = Stroke(self.resting_offset(), 0.0, 1.0).start(game.to_move)
        returned = () if by_hand else game.verdict.returned
        still, carried = carried_back(
            self.position.layout, returned, before.to_move, film, next_striker
        )
        self.clear(still, carried, self._facing())

    def catch_up(self) -> None:
        """Take the last move as seen."""
        game = self.game
        if game.result is not None and self.shown.result is None:
            self.services.effects += board_ended(game)
        self.shown, self.position, self.strokes = game, game.position, game.strokes

    def _facing(self) -> Seat:
        game = self.game
        if game.setup.mode is not Mode.FRIENDS or self.services.settings.still_board:
            return Seat.SOUTH
        return game.to_move

    def reconsider(self) -> None:
        """The settings have changed."""
        self.nearest = self._facing() if self.shown is self.game else self.nearest

    def overtaken(self) -> Game | None:
        """The saved game of this mode, if another tab has made it a different one."""
        game = self.game
        saved = self.services.store.game(game.setup.mode)
        return saved if saved and (saved.seed, saved.record) != (game.seed, game.record) else None

    def save(self) -> None:
        left = self._seconds
        if left is not None and left != self.game.seconds_left and self.overtaken() is None:
            self.game = self.shown = self.game.with_clock(left)
            self.services.store.save_game(self.game)

    def wake(self) -> float | None:
        moving = 0.0 if isinstance(self.phase, Lining) else super().wake()
        if moving is None and (left := self.seconds_left) is not None:
            return left % 1.0 or 1.0
        return moving

    def signature(self) -> object:
        left = self.seconds_left
        return (super().signature(), None if left is None else math.ceil(left))

    def tick(self, seconds: float) -> None:
        phase, left = self.phase, self.seconds_left
        super().tick(seconds)
        if isinstance(phase, Lining):
            phase.time += seconds * self.pace
            if phase.time >= LINING_SECONDS:
                self._move(self.game.strike(phase.film.stroke, phase.film.outcome), phase.film)
        elif isinstance(phase, Aiming) and left is not None and not phase.asking:
            self._seconds = left - seconds
            if self._seconds <= 0.0:
                self._out_of_time(phase.hand.stroke.offset)
            elif math.ceil(self._seconds) < math.ceil(left) <= HURRY_SECONDS + 1:
                self.services.effects.append(Cue("tick"))

    def _out_of_time(self, offset: float) -> None:
        if RULE_SETS[self.position.rules].time_out_steps:
            self._move(self.game.time_out())
        else:
            film = finished(self.filming(automatic_stroke(self.position, offset)))
            self._move(self.game.strike(film.stroke, film.outcome, timed_out=True), film)

    def press(self, touch: Touch) -> None:
        super().press(touch)
        if isinstance(self.phase, Placing):
            self.phase.pointer = touch.pointer
            self.move(touch)

    def move(self, touch: Touch) -> None:
        super().move(touch)
        if isinstance(self.phase, Placing):
            placing_dues.follow(self.phase, self.position, touch)

    def key_down(self, key: Key) -> bool:
        phase = self.phase
        if not isinstance(phase, Placing):
            return super().key_down(key)
        if key.code in ("Space", "Enter"):
            if key.repeats == 0:
                self.do("place", "")
        elif key.code in ARROWS:
            placing_dues.step(phase, self.position, key, self.nearest)
        else:
            return False
        return True

    def do(self, action: str, argument: str) -> None:
        if action == "place" and isinstance(self.phase, Placing):
            self._move(self.game.place_due(self.phase.spot))
        else:
            super().do(action, argument)
