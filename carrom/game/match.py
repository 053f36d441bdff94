"""Matches: who breaks each board, with which colour, and who has won."""

from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from typing import Final, NamedTuple

from carrom.model.pieces import Colour
from carrom.model.position import Position, Rules, Tally
from carrom.model.seat import Seat, seats
from carrom.rules.referee import opening
from carrom.rules.sets import RULE_SETS
from carrom.rules.verdict import Result

GAME_POINTS: Final = 25
GAME_BOARDS: Final = 8


class Format(StrEnum):
    """How long a match is. The values are public: they are the page's `match=`."""

    ONE_BOARD = "one-board"
    THREE_BOARDS = "three-boards"
    FIRST_TO_25 = "first-to-25"
    ONE_GAME = "one-game"
    BEST_OF_THREE = "best-of-three"


_HOUSE_FORMATS: Final = (Format.ONE_BOARD, Format.THREE_BOARDS, Format.FIRST_TO_25)
FORMATS: Final[dict[Rules, tuple[Format, ...]]] = {
    Rules.CASUAL: _HOUSE_FORMATS,
    Rules.CLUB: _HOUSE_FORMATS,
    Rules.TOURNAMENT: (Format.ONE_GAME, Format.BEST_OF_THREE),
}
"""The formats that each rule set is played in, its default first."""


class _Length(NamedTuple):
    """A game ends at `points`, or with a lead after `boards`. `games` of them win the match."""

    points: int | None
    boards: int | None
    games: int = 1
    boards_break_ties: bool = False


_LENGTHS: Final = {
    Format.ONE_BOARD: _Length(None, 1),
    Format.THREE_BOARDS: _Length(None, 3, boards_break_ties=True),
    Format.FIRST_TO_25: _Length(GAME_POINTS, None),
    Format.ONE_GAME: _Length(GAME_POINTS, GAME_BOARDS),
    Format.BEST_OF_THREE: _Length(GAME_POINTS, GAME_BOARDS, games=2),
}


class Side(IntEnum):
    """A player or a pair, whatever colour they have on this board. It indexes pairs of counts."""

    SOUTH = 0
    OTHER = 1

    @property
    def other(self) -> "Side":
        """The opposing side."""
        return Side(1 - self)


class BoardScore(NamedTuple):
    """A finished board."""

    game: int
    """Which game of the match it belongs to, from 0."""
    breaker: Seat
    winner: Side
    points: int


@dataclass(frozen=True, slots=True)
class Match:
    """The boards finished so far. Casual and club matches are a single game."""

    rules: Rules
    format: Format
    players: int = 2
    boards: tuple[BoardScore, ...] = ()

    def side_at(self, seat: Seat) -> Side:
        """The side that an occupied seat plays for."""
        return Side(seats(self.players).index(seat) % 2)

    def seats_of(self, side: Side) -> tuple[Seat, ...]:
        """Where a side sits."""
        return seats(self.players)[side::2]

    def boards_of(self, game: int) -> tuple[BoardScore, ...]:
        """The finished boards of one game."""
        return tuple(board for board in self.boards if board.game == game)

    def points(self, game: int) -> tuple[int, int]:
        """Each side's points in one game."""
        totals = [0, 0]
        for board in self.boards_of(game):
            totals[board.winner] += board.points
        return totals[0], totals[1]

    def game_winner(self, game: int) -> Side | None:
        """Who won that game, if it is over."""
        length, boards, (south, other) = (
            _LENGTHS[self.format],
            self.boards_of(game),
            self.points(game),
        )
        reached = length.points is not None and max(south, other) >= length.points
        played_out = length.boards is not None and len(boards) >= length.boards
        if not (reached or played_out):
            return None
        if south == other and length.boards_break_ties:
            south = sum(board.winner is Side.SOUTH for board in boards)
            other = len(boards) - south
        return None if south == other else Side.SOUTH if south > other else Side.OTHER

    @property
    def games_won(self) -> tuple[int, int]:
        """By each side."""
        played = self.boards[-1].game + 1 if self.boards else 0
        winners = [self.game_winner(game) for game in range(played)]
        return winners.count(Side.SOUTH), winners.count(Side.OTHER)

    @property
    def winner(self) -> Side | None:
        """Who won the match, if it is over."""
        won = self.games_won
        return next((side for side in Side if won[side] >= _LENGTHS[self.format].games), None)

    @property
    def game(self) -> int:
        """The game that the next board belongs to, or the last one if the match is over."""
        return sum(self.games_won) - (self.winner is not None)

    @property
    def breaker(self) -> Seat:
        """Who breaks the next board."""
        game = self.game
        return seats(self.players)[(game + len(self.boards_of(game))) % self.players]

    @property
    def white(self) -> Side:
        """The side that plays white on the next board."""
        return self.side_at(self.breaker) if RULE_SETS[self.rules].breaker_is_white else Side.SOUTH

    def opening(self) -> Position:
        """The next board's first position."""
        breaker, white, points = self.breaker, self.white, self.points(self.game)
        turn = Colour.WHITE if self.side_at(breaker) is white else Colour.BLACK
        score = Tally(points[white], points[white.other])
        return opening(self.rules, self.players, breaker, turn, score)

    def after(self, result: Result) -> "Match":
        """This match once the next board has ended so."""
        winner = self.white if result.winner is Colour.WHITE else self.white.other
        return self.scored(winner, result.points)

    def scored(self, winner: Side, points: int) -> "Match":
        """This match once a side has won the next board. Raises ValueError if it is over."""
        if self.winner is not None:
            raise ValueError("the match is over")
        board = BoardScore(self.game, self.breaker, winner, points)
        return replace(self, boards=(*self.boards, board))
