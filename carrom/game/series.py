"""All that distant devices share of their game: its set-up, its scores and its moves.

Each device plays the moves again through its own referee, and so trusts none of them.
"""

from collections.abc import Generator, Sequence
from enum import Enum, auto
from itertools import product
from typing import Final, NamedTuple

from carrom.game.board import IllegalMove
from carrom.game.game import Game
from carrom.game.record import Move, Strike, TimeOut
from carrom.game.setup import Setup
from carrom.game.sitters import Local
from carrom.model.seat import Seat
from carrom.model.versions import LATEST, Versions
from carrom.physics.simulation import simulating
from carrom.rules.verdict import Result

MOST_MOVES: Final = 500
"""In one board."""

Reach = tuple[int, ...]
"""How far play has got: the match, the board in it, and the move in that."""


class Leg(NamedTuple):
    """One board."""

    round: int = 0
    """How many rematches there have been."""
    results: tuple[Result, ...] = ()
    """The winners and scores of this match's earlier boards."""
    moves: tuple[Move, ...] = ()

    @property
    def reach(self) -> Reach:
        """After its last move."""
        return (self.round, len(self.results), len(self.moves))

    def is_board_of(self, other: "Leg") -> bool:
        """Whether the two are the same board, at any move."""
        return self.reach[:2] == other.reach[:2]

    def following(self, game: Game) -> "Leg":
        """The board after this one, which ended so: of the same match, or of a rematch."""
        assert game.result is not None
        if game.match.winners:
            return Leg(self.round + 1)
        return Leg(self.round, (*self.results, game.result._replace(parts=None)))


class Relation(Enum):
    """How another copy of a series stands to ours."""

    SAME = auto()
    OLDER = auto()
    NEWER = auto()
    CONFLICTING = auto()


class Series(NamedTuple):
    """Its people are all `Remote`. Each device puts its own player in a seat."""

    id: int
    setup: Setup
    versions: Versions = LATEST
    legs: tuple[Leg, ...] = (Leg(),)
    """The board under way, after the one before it while someone may not have seen that end."""

    @property
    def reach(self) -> Reach:
        """After the last move."""
        return self.legs[-1].reach

    def moves_of(self, leg: Leg) -> tuple[Move, ...]:
        """All that are known of that board."""
        return next((each.moves for each in self.legs if each.is_board_of(leg)), ())

    def at_break(self, leg: Leg, seat: Seat | None) -> Game:
        """A board before its first move, as played from a seat. Raises IllegalMove."""
        setup = self.setup if seat is None else self.setup.with_sitter(seat, Local())
        match = setup.match((self.id * setup.toss + leg.round) % setup.seating.players)
        for result in leg.results:
            if (match := match.after(result)).winners:
                raise IllegalMove("a board follows the end of the match")
        return Game.new(setup, self.id + leg.round, match, self.versions)

    def up_to(self, leg: Leg, game: Game) -> "Series":
        """With that board as the last, at this game's move."""
        seen_by_all = len({note.seat for note in game.notes}) == self.setup.seating.players
        earlier = (
            [] if seen_by_all else [each for each in self.legs if each.reach[:2] < leg.reach[:2]]
        )
        return self._replace(legs=(*earlier[-1:], leg._replace(moves=game.record.moves)))

    def relation_of(self, other: "Series") -> Relation:
        """By the moves and scores that both hold."""
        for ours, theirs in product(self.legs, other.legs):
            if ours.round == theirs.round and not _agree(ours.results, theirs.results):
                return Relation.CONFLICTING
            if ours.is_board_of(theirs) and not _agree(ours.moves, theirs.moves):
                return Relation.CONFLICTING
        if self.reach == other.reach:
            return Relation.SAME
        return Relation.NEWER if other.reach > self.reach else Relation.OLDER


def _agree(one: Sequence[object], other: Sequence[object]) -> bool:
    return all(a == b for a, b in zip(one, other, strict=False))


class Played(NamedTuple):
    """A board at its break, or after a move."""

    leg: Leg
    """With the moves so far."""
    game: Game
    mover: Seat | None = None


def unfolding(
    series: Series, seat: Seat | None, known: Played | None = None
) -> Generator[Played | None, None, None]:
    """Each step after `known`, or from the first, with None between slices. Raises IllegalMove."""
    if known is not None and not any(leg.is_board_of(known.leg) for leg in series.legs):
        known = None
    for leg in series.legs:
        if known is not None and leg.reach[:2] < known.leg.reach[:2]:
            continue
        if known is None or not leg.is_board_of(known.leg):
            start = leg._replace(moves=())
            if known is not None and (
                not known.game.result or known.leg.following(known.game) != start
            ):
                raise IllegalMove("a board does not follow from the one before")
            yield (known := Played(start, series.at_break(leg, seat)))
        for move in leg.moves[len(known.leg.moves) :]:
            game, outcome = known.game, None
            game.check(game.to_move, move)
            if isinstance(move, TimeOut) or (isinstance(move, Strike) and move.timed_out):
                raise IllegalMove("there are no clocks")
            if isinstance(move, Strike):
                outcome = yield from simulating(game.position, move.stroke)
            after = game.after(game.to_move, move, outcome)
            yield (known := Played(leg._replace(moves=after.record.moves), after, game.to_move))
