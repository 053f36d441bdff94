"""A whole board between two computer players."""

from collections.abc import Iterator
from random import Random
from typing import Final, NamedTuple

from carrom.ai import dues
from carrom.ai.players import Player
from carrom.ai.search.choice import Choice, choose
from carrom.model.events import Outcome
from carrom.model.pieces import Colour, Kind
from carrom.model.position import Position
from carrom.physics.simulation import simulate
from carrom.rules.dues import place_due
from carrom.rules.referee import judge
from carrom.rules.verdict import FOULS, Verdict

STALLED_AFTER: Final = 500


class Turn(NamedTuple):
    """One stroke of a board."""

    before: Position
    choice: Choice
    outcome: Outcome
    verdict: Verdict
    """With its dues placed."""

    @property
    def fouled(self) -> bool:
        """Whether the referee called a foul."""
        return not FOULS.isdisjoint(self.verdict.calls)

    @property
    def potted(self) -> bool:
        """Whether an own coin or the queen fell, with no foul."""
        kinds = (self.before.turn.kind, Kind.QUEEN)
        return not self.fouled and any(piece.kind in kinds for piece in self.outcome.pocketed)


def turns(position: Position, white: Player, black: Player, seed: str) -> Iterator[Turn]:
    """Each stroke until the board is won, or has stalled."""
    dice = Random(seed)
    for _ in range(STALLED_AFTER):
        player = white if position.turn is Colour.WHITE else black
        choice = choose(position, player, dice.getrandbits(64))
        outcome = simulate(position.layout, position.seat, choice.stroke)
        verdict = judge(position, outcome)
        while verdict.dues:
            due = verdict.dues[0]
            verdict = place_due(verdict, dues.place_due(verdict.position, due.colour, due))
        yield Turn(position, choice, outcome, verdict)
        if verdict.result is not None:
            return
        position = verdict.position
