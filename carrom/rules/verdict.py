"""What the referee says about a stroke."""

from enum import StrEnum
from typing import Final, NamedTuple

from carrom.model.board import Point
from carrom.model.pieces import Colour, Kind
from carrom.model.position import Position
from carrom.model.seat import Seat
from carrom.model.sides import BySide, Side, plus

QUEEN_POINTS: Final = 3
MOST_POINTS: Final = 12


class Call(StrEnum):
    """One of the referee's reasons. "Their" is the other side from the shooter's.

    The values are public: the engine prints them.
    """

    FOUL_STRIKER = "foul-striker"
    FOUL_BEHIND = "foul-behind"
    FOUL_LAST_COIN = "foul-last-coin"
    TIME_OUT = "time-out"

    COINS_RETURN = "coins-return"
    PENALTY_RETURNED = "penalty-returned"
    PENALTY_OWED = "penalty-owed"
    PENALTY_FORGOTTEN = "penalty-forgotten"
    DEBT_PAID = "debt-paid"
    THEIR_DEBT_PAID = "their-debt-paid"
    THEIR_LAST_RETURNS = "their-last-returns"

    QUEEN_AWAITS = "queen-awaits"
    QUEEN_STILL_AWAITS = "queen-still-awaits"
    QUEEN_COVERED = "queen-covered"
    QUEEN_RETURNS_FOUL = "queen-returns-foul"
    QUEEN_RETURNS_UNCOVERED = "queen-returns-uncovered"
    QUEEN_RETURNS_NOT_ENTITLED = "queen-returns-not-entitled"
    QUEEN_RETURNS_DEBT = "queen-returns-debt"
    QUEEN_RETURNS_THEIR_LAST = "queen-returns-their-last"
    QUEEN_RETURNS_NO_ROOM = "queen-returns-no-room"

    LAST_COIN_RETURNS = "last-coin-returns"
    OUT_OF_REACH = "out-of-reach"
    NO_ROOM = "no-room"

    # Every verdict ends with exactly one of the rest.
    AGAIN = "again"
    PASSES = "passes"
    BREAK_RETAKEN = "break-retaken"
    BREAK_PASSES = "break-passes"
    REPLAY = "replay"
    WON = "won"
    LOST_OWN_LAST = "lost-own-last"
    LOST_THEIR_LAST = "lost-their-last"
    LOST_ON_POINTS = "lost-on-points"
    SHARED = "shared"
    CONCEDED = "conceded"


FOULS: Final = frozenset({Call.FOUL_STRIKER, Call.FOUL_BEHIND, Call.FOUL_LAST_COIN})


class Count(NamedTuple):
    """What the points are made of, when a side wins by clearing its colour."""

    coins: int
    """The loser's coins on the board."""
    queen: int = 0
    """The points for the queen."""
    striker: int = 0
    """Tournament's extra point when the loser pocketed the striker."""

    @property
    def raised(self) -> int:
        """The point added to a board that would be worth nothing."""
        return 0 if self.coins + self.queen else 1

    @property
    def excess(self) -> int:
        """The points over the most that a board can be worth."""
        most = MOST_POINTS + max(self.queen - QUEEN_POINTS, 0)
        return max(self.coins + self.queen + self.raised + self.striker - most, 0)

    @property
    def points(self) -> int:
        """The winner's points."""
        return self.coins + self.queen + self.raised + self.striker - self.excess


class Result(NamedTuple):
    """How a board ended."""

    winners: tuple[Side, ...]
    """More than one if they share it."""
    scores: BySide
    parts: Count | None = None

    @staticmethod
    def cleared(winner: Side, count: Count) -> "Result":
        """A win for one of two sides, which alone scores."""
        return Result((winner,), plus((0, 0), winner, count.points), count)

    @property
    def points(self) -> int:
        """A winner's score."""
        return self.scores[self.winners[0]]


class Returned(NamedTuple):
    """A piece put back on the board."""

    kind: Kind
    at: Point


class Due(NamedTuple):
    """A coin waiting to be placed by its owner's opponent."""

    colour: Colour
    placer: Seat
    shooter: Seat
    """Whose stroke brought it about. Of equal spots, the farthest from this seat is taken."""


class Verdict(NamedTuple):
    """The referee's judgement of one move."""

    position: Position
    """With `returned` on the board, each last of its kind, and `dues` not yet."""
    calls: tuple[Call, ...]
    result: Result | None = None
    returned: tuple[Returned, ...] = ()
    dues: tuple[Due, ...] = ()
    """In the order in which they are to be placed."""
    skipped: tuple[Seat, ...] = ()
    """The seats that had no room for the striker."""
