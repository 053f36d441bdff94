"""Fit the weights of carrom/ai/odds.py: `python -m benchmarks.fit_odds`.

The boards are `sharp` against itself. A position's target blends whether that visit cleared the
board with the model's own view of the positions that followed, which is far less noisy.
"""

import argparse
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from carrom.ai.contest import turns
from carrom.ai.lines import Array
from carrom.ai.odds import troubles
from carrom.ai.players import PLAYERS
from carrom.model.position import Position, Rules
from carrom.rules.referee import opening

FORESIGHT = 0.6
"""How much of a target comes from beyond the next position."""
RIDGE = 3.0

Visit = tuple[list[Position], bool]
"""One side's strokes in a row, and whether they won the board."""


def played(boards: int) -> list[Visit]:
    """The visits of that many boards, without the breaks."""
    sharp, visits = PLAYERS["sharp"], []
    for n in range(boards):
        board = list(turns(opening(Rules.CLUB), sharp, sharp, f"odds {n}"))
        for colour, strokes in groupby(board[1:], key=lambda turn: turn.before.turn):
            visit = list(strokes)
            result = visit[-1].verdict.result
            cleared = result is not None and result.winner is colour
            visits.append(([turn.before for turn in visit], cleared))
    return visits


def fitted(visits: Sequence[Visit]) -> Array:
    """The weights, by Newton steps towards targets that are renewed at each step."""
    rows = np.array([row for visit, _ in visits for row in troubles([(p, p.turn) for p in visit])])
    weights: Array = np.full(rows.shape[1], 0.03)
    for _ in range(60):
        clears = np.exp(-rows @ weights)
        targets, index = np.empty(len(rows)), len(rows)
        for visit, cleared in reversed(visits):
            target = float(cleared)
            for _ in visit:
                index -= 1
                targets[index] = target
                target = FORESIGHT * target + (1 - FORESIGHT) * clears[index]
        fails = 1.02 - clears
        slope = rows.T @ ((clears - targets) / fails) - RIDGE * weights
        curve = (rows.T * clears / fails) @ rows + RIDGE * np.eye(len(weights))
        # One weight at a time, so that none goes below zero: a search exploits a wrong sign.
        for n in list(range(len(weights))) * 200:
            step = max(slope[n] / curve[n, n], -weights[n])
            weights[n] += step
            slope -= step * curve[n]
    return weights


def main() -> None:
    """Print the weights."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=700)
    print(tuple(fitted(played(parser.parse_args().boards)).round(3).tolist()))


if __name__ == "__main__":
    main()
