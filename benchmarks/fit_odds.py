"""Fit the weights of carrom/ai/odds.py: `python -m benchmarks.fit_odds`.

The boards are `sharp` against itself. A position's target blends the board's result with the
model's own view of the positions that followed, which is far less noisy than the result alone.
"""

import argparse
from collections.abc import Sequence

import numpy as np

from carrom.ai.contest import turns
from carrom.ai.lines import Array
from carrom.ai.odds import features
from carrom.ai.players import PLAYERS
from carrom.model.pieces import Colour
from carrom.model.position import Position, Rules
from carrom.rules.referee import opening

FORESIGHT = 0.6
"""How much of a target comes from beyond the next position."""
RIDGE = 0.5

Board = tuple[list[Position], Colour]
"""The positions after the break, and the winner."""


def played(count: int) -> list[Board]:
    """That many boards, less any that stall."""
    sharp = PLAYERS["sharp"]
    boards = [list(turns(opening(Rules.CLUB), sharp, sharp, f"odds {n}")) for n in range(count)]
    return [
        ([turn.before for turn in board[1:]], result.winner)
        for board in boards
        if (result := board[-1].verdict.result)
    ]


def fitted(boards: Sequence[Board]) -> Array:
    """The weights, by Newton steps towards targets that are renewed at each step."""
    rows = np.array(
        [
            np.array(row) * (1 if position.turn is Colour.WHITE else -1)
            for positions, _ in boards
            for position, row in zip(positions, features(positions), strict=True)
        ]
    )
    weights: Array = np.zeros(rows.shape[1])
    for _ in range(40):
        white_wins = 1 / (1 + np.exp(-rows @ weights))
        targets, index = np.empty(len(rows)), len(rows)
        for positions, winner in reversed(boards):
            target = float(winner is Colour.WHITE)
            for _ in positions:
                index -= 1
                targets[index] = target
                target = FORESIGHT * target + (1 - FORESIGHT) * white_wins[index]
        slope = rows.T @ (targets - white_wins) - RIDGE * weights
        curve = (rows.T * white_wins * (1 - white_wins)) @ rows + RIDGE * np.eye(len(weights))
        # Newton's step, found one weight at a time so that none goes below zero.
        for n in list(range(len(weights))) * 200:
            step = max(slope[n] / curve[n, n], -weights[n])
            weights[n] += step
            slope -= step * curve[n]
    return weights


def main() -> None:
    """Print the weights."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=1000)
    print(tuple(fitted(played(parser.parse_args().boards)).round(2).tolist()))


if __name__ == "__main__":
    main()
