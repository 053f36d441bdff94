"""The game under way: a frozen value that each move replaces."""

from dataclasses import dataclass, replace
from typing import Final

from carrom.game.match import Match
from carrom.game.record import Concession, Move, Placement, Record, Strike, TimeOut, check_move
from carrom.game.setup import Setup
from carrom.model.board import Point
from carrom.model.events import Outcome
from carrom.model.pieces import Colour
from carrom.model.position import Position
from carrom.model.seat import Seat, seats
from carrom.model.stroke import Stroke
from carrom.rules.sets import RULE_SETS
from carrom.rules.verdict import Due, Result, Verdict

_SEEDS: Final = 1 << 48


@dataclass(frozen=True, slots=True)
class Game:
    """A match and its present board. Moves that cannot be made raise IllegalMove."""

    setup: Setup
    seed: int
    earlier: Match
    """The match as it stood before this board."""
    record: Record
    verdict: Verdict
    """On the last move. Before the first, the opening position with no calls."""
    seconds_left: float | None
    """On the shooter's clock, which every move winds up again. None if the rules have no clock."""
    last_stroke: Record | None = None
    """The last stroke alone, to watch again or to share."""

    @staticmethod
    def new(setup: Setup, seed: int, earlier: Match | None = None) -> "Game":
        """A match at its first break, or at the break that follows `earlier`."""
        match = earlier or Match(setup.rules, setup.format, setup.players)
        start, clock = match.opening(), RULE_SETS[setup.rules].clock
        return Game(setup, seed % _SEEDS, match, Record(start), Verdict(start, ()), clock)

    @property
    def position(self) -> Position:
        """After the last move, without the dues that are still to be placed."""
        return self.verdict.position

    @property
    def dues(self) -> tuple[Due, ...]:
        """To be placed, in order, before the next stroke."""
        return self.verdict.dues

    @property
    def result(self) -> Result | None:
        """Of this board, once it is over."""
        return self.verdict.result

    @property
    def match(self) -> Match:
        """With this board in it, once it is over."""
        return self.earlier if self.result is None else self.earlier.after(self.result)

    @property
    def strokes(self) -> int:
        """Played in this board."""
        return sum(isinstance(move, Strike) for move in self.record.moves)

    @property
    def to_move(self) -> Seat:
        """The seat that must place a due, or else the shooter's."""
        return self.dues[0].placer if self.dues else self.position.seat

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The seats that won this board, if it is over."""
        return () if self.result is None else self.seats_of(self.result.winner)

    @property
    def under_way(self) -> bool:
        """Whether play would be lost if this game were replaced."""
        return bool(self.record.moves or self.earlier.boards) and self.match.winner is None

    @property
    def move_seed(self) -> int:
        """For the rival's next move: the same after a reload, which so cannot change its luck."""
        board = self.seed * 1009 + len(self.earlier.boards)
        return (board * 100_003 + len(self.record.moves)) % _SEEDS

    def is_person(self, seat: Seat) -> bool:
        """Whether a person plays that seat."""
        return seat in self.setup.people

    def seats_of(self, colour: Colour) -> tuple[Seat, ...]:
        """The seats that play a colour on this board."""
        taken = seats(self.setup.players)
        return tuple(seat for seat in taken if self.position.colour_at(seat) is colour)

    def strike(self, stroke: Stroke, outcome: Outcome, *, timed_out: bool = False) -> "Game":
        """Play a rounded stroke, given its outcome under the physics of `record.version`."""
        return self.after(Strike(stroke, timed_out), outcome)

    def time_out(self) -> "Game":
        """Lose the turn to tournament's clock."""
        return self.after(TimeOut())

    def place_due(self, at: Point) -> "Game":
        """Place the first due on a spot from `nearest_due_spot`."""
        return self.after(Placement(at))

    def concede(self, seat: Seat) -> "Game":
        """Give up this board for the side at that seat."""
        return self.after(Concession(self.position.colour_at(seat)))

    def after(self, move: Move, outcome: Outcome | None = None) -> "Game":
        """Make any move. A stroke needs its outcome."""
        check_move(self.verdict, move)
        stroke = Record(self.position, (move,), self.record.version)
        return replace(
            self,
            record=self.record.with_move(move),
            verdict=self.record.judged(self.verdict, move, outcome),
            seconds_left=RULE_SETS[self.setup.rules].clock,
            last_stroke=stroke if isinstance(move, Strike) else self.last_stroke,
        )

    def with_clock(self, seconds_left: float) -> "Game":
        """This game with so long left for the stroke, if its rules have a clock."""
        clock = RULE_SETS[self.setup.rules].clock
        if clock is None:
            return self
        return replace(self, seconds_left=min(max(seconds_left, 0.0), clock))

    def next_board(self) -> "Game":
        """The next break. Raises ValueError unless this board is over and the match is not."""
        if self.result is None or self.match.winner is not None:
            raise ValueError("there is no next board")
        return Game.new(self.setup, self.seed, self.match)

    def restart_board(self, seed: int) -> "Game":
        """This board from its break, with the earlier boards' points kept."""
        return Game.new(self.setup, seed, self.earlier)

    def rematch(self, seed: int) -> "Game":
        """The whole match from its first break."""
        return Game.new(self.setup, seed)
