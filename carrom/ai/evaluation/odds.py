"""What Master makes of a position: the chance of winning a race to clear the board.

Each piece left to pot takes something from the logarithm of a side's chance of clearing in one
visit. A small network says how much from the piece's traits, once for Master and once for `sharp`,
who stands in for any opponent.
"""

from collections.abc import Sequence
from typing import Final

import numpy as np

from carrom.ai.evaluation import odds_weights
from carrom.ai.evaluation.traits import COUNT, traits
from carrom.ai.geometry import Array
from carrom.model.sides import Side
from carrom.rules.casual_and_club import queen_worth
from carrom.rules.verdict import Verdict

_USUAL: Final = -2.5
"""Added to the network's answers, so that one of 0 stands for an ordinary piece."""

_UNITS: Final = np.array(odds_weights.UNITS.split(), dtype=float).reshape(-1, COUNT + 2) / 1000
_INNER, _OUTER = _UNITS[:, :COUNT].T.copy(), _UNITS[:, COUNT:].copy()
_LATER: Final = 0.88
"""Master's chance once both sides have had a visit and failed."""
_POINT: Final = 0.001
"""A board point, as a chance of winning: enough to choose between equals."""


def troubles(values: Array, inner: Array = _INNER, outer: Array = _OUTER) -> Array:
    """What pieces with those traits cost Master and `sharp`, on the last axis. Never negative."""
    costs: Array = np.logaddexp(0.0, np.maximum(values @ inner, 0.0) @ outer + _USUAL)
    return costs


def odds(verdicts: Sequence[Verdict], own: Side) -> list[float]:
    """The chance that `own` wins the board after each verdict, nudged by the points in sight."""
    open_boards = [verdict.position for verdict in verdicts if verdict.result is None]
    clearing: list[list[float]] = []
    if open_boards:
        both = (own, open_boards[0].seating.side_after(own))
        values, present = traits([(at, side) for at in open_boards for side in both])
        clearing = np.exp(-(troubles(values) * present[..., None]).sum(axis=1)).tolist()
    sides = iter(clearing)
    chances = []
    for verdict in verdicts:
        if (result := verdict.result) is not None:
            spoils = _POINT * result.points
            chances.append(1.02 + spoils if own in result.winners else -spoils)
            continue
        mine, theirs = next(sides)[0], next(sides)[1]
        chance = mine + (1.0 - mine) * (1.0 - theirs) * _LATER
        if verdict.position.side != own:
            chance *= 1.0 - theirs
        points = len(verdict.position.coins(both[1]))
        points += queen_worth(verdict.position) * (verdict.position.cover == own)
        chances.append(chance + _POINT * points)
    return chances
