"""A board as its first position and its moves, from which all of it can be played again."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from carrom.model.board import Point
from carrom.model.events import Outcome
from carrom.model.pieces import Colour
from carrom.model.position import Position
from carrom.model.stroke import Stroke
from carrom.physics.feel import PHYSICS_VERSION
from carrom.physics.simulation import simulate
from carrom.rules.baseline import refusal
from carrom.rules.dues import is_due_spot, on_grid, place_due, settled
from carrom.rules.referee import concede, judge, time_out
from carrom.rules.sets import RULE_SETS
from carrom.rules.verdict import Call, Verdict


@dataclass(frozen=True, slots=True)
class Strike:
    """A rounded stroke."""

    stroke: Stroke
    timed_out: bool = False
    """It was played for a shooter who was out of time."""


@dataclass(frozen=True, slots=True)
class TimeOut:
    """A turn lost to the clock."""


@dataclass(frozen=True, slots=True)
class Placement:
    """The next due, put on a spot of the 0.1 mm grid."""

    at: Point


@dataclass(frozen=True, slots=True)
class Concession:
    """The board given up."""

    loser: Colour


Move = Strike | TimeOut | Placement | Concession


class IllegalMove(ValueError):
    """A move that cannot be made as the board stands."""


class Moment(NamedTuple):
    """One move of a record, played."""

    before: Position
    move: Move
    outcome: Outcome | None
    """None unless the move is a stroke."""
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Record:
    """A whole board, or any run of moves from a position with no due to place."""

    start: Position
    moves: tuple[Move, ...] = ()
    version: int = PHYSICS_VERSION
    """Of the physics."""

    def moments(self) -> Iterator[Moment]:
        """Each move in turn, simulated only when asked for. Raises IllegalMove on reaching one."""
        verdict = Verdict(self.start, ())
        for move in self.moves:
            before, outcome = verdict.position, None
            check_move(verdict, move)
            if isinstance(move, Strike):
                outcome = simulate(before.layout, before.seat, move.stroke, self.version)
            verdict = self.judged(verdict, move, outcome)
            yield Moment(before, move, outcome, verdict)

    def judged(self, last: Verdict, move: Move, outcome: Outcome | None) -> Verdict:
        """The verdict on a legal move that follows `last`. A stroke needs its outcome."""
        if isinstance(move, Placement):
            return place_due(last._replace(returned=()), move.at)
        if isinstance(move, Concession):
            return concede(settled(last).position, move.loser)
        if isinstance(move, TimeOut):
            verdict = time_out(last.position)
        else:
            assert outcome is not None, "a stroke is judged by its outcome"
            verdict = judge(last.position, outcome)
            if move.timed_out:
                verdict = verdict._replace(calls=(Call.TIME_OUT, *verdict.calls))
        if Call.REPLAY in verdict.calls and self.start.break_tries is not None:
            # The referee cannot know who broke, but the record does.
            return verdict._replace(position=self.start)
        return verdict

    def with_move(self, move: Move) -> "Record":
        """This record, one move longer."""
        return replace(self, moves=(*self.moves, move))


def check_move(last: Verdict, move: Move) -> None:
    """Raise IllegalMove unless the move may follow that verdict and a link can carry it exactly."""
    position = last.position
    if last.result is not None:
        raise IllegalMove("the board is over")
    if isinstance(move, Concession):
        return
    if isinstance(move, Placement):
        if not last.dues:
            raise IllegalMove("there is no due to place")
        if not is_due_spot(position, last.dues[0], move.at) or move.at != on_grid(move.at):
            raise IllegalMove(f"a due may not be placed at {move.at}")
    elif last.dues:
        raise IllegalMove("a due must be placed first")
    elif isinstance(move, TimeOut):
        if not RULE_SETS[position.rules].time_out_steps:
            raise IllegalMove(f"a time-out does not lose the turn in {position.rules}")
    elif refused := refusal(position, move.stroke):
        raise IllegalMove(f"the stroke is refused: {refused}")
    elif move.stroke != move.stroke.rounded():
        raise IllegalMove("the stroke is not rounded")
