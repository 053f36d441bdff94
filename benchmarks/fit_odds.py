"""Fit carrom/ai/evaluation/odds_weights.py anew: `python -m benchmarks.fit_odds`.

Master plays `sharp` with its present weights, so each fit builds on the last. A position's target
is the network's own view of where the chosen stroke leads under many wobbles, corrected by how the
visit really went on. That is far less noisy than whether the visit cleared the board.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from carrom.ai.evaluation import odds_weights
from carrom.ai.evaluation.odds import troubles
from carrom.ai.evaluation.traits import COUNT, traits
from carrom.ai.geometry import Array
from carrom.ai.players import PLAYERS
from carrom.ai.search.trials import verdict_on
from carrom.ai.wobble import erring, spread
from carrom.game.self_play import turns
from carrom.model.position import Position, Rules
from carrom.physics.simulation import simulate
from carrom.rules.referee import opening
from carrom.rules.verdict import Verdict

MASTER, SHARP = PLAYERS["master"], PLAYERS["sharp"]
PAIRS = ((MASTER, SHARP), (SHARP, MASTER), (SHARP, MASTER), (SHARP, SHARP))
WOBBLES = 16
FORESIGHT = 0.6
"""How much of the next position's surprise is passed back."""
UNITS = 24
RENEWALS, STEPS, BATCH = 12, 400, 1000
"""Times that the targets are renewed, steps towards each set, and positions in a step."""
RATE, DECAY = 0.015, 5e-5

Indices = NDArray[np.intp]
Sequel = Position | float
"""The visit goes on from here, or has ended: 1 with a win, else 0."""


class Sample(NamedTuple):
    """One stroke of a board."""

    by_master: bool
    before: Position
    possible: list[Sequel]
    actual: Sequel


class Pieces(NamedTuple):
    """The traits of every piece in some positions."""

    values: Array
    position: Indices
    hand: Indices
    """0 for Master and 1 for `sharp`, by piece."""

    def costs(self, inner: Array, outer: Array) -> Array:
        """Each piece's trouble to the hand that is to play."""
        return troubles(self.values, inner, outer)[np.arange(len(self.hand)), self.hand]

    def clearing(self, inner: Array, outer: Array) -> Array:
        """Each position's chance of being cleared."""
        return np.exp(-np.bincount(self.position, self.costs(inner, outer)))


def _sequel(before: Position, verdict: Verdict) -> Sequel:
    if verdict.result is not None:
        return float(before.side in verdict.result.winners)
    return verdict.position if verdict.position.side == before.side else 0.0


def sampled(board: int) -> list[Sample]:
    """One board's strokes, without the break."""
    pair, dice, samples = PAIRS[board % len(PAIRS)], Random(board), []
    for turn in islice(turns(opening(Rules.CLUB), pair, f"odds {board}"), 1, None):
        at, possible = turn.before, []
        player = pair[at.side]
        for errors in spread(WOBBLES, dice):
            stroke = erring(turn.choice.intended, player, at, *errors)
            possible.append(_sequel(at, verdict_on(at, simulate(at, stroke))))
        samples.append(Sample(player is MASTER, at, possible, _sequel(at, turn.verdict)))
    return samples


def _pieces(cases: Sequence[tuple[Position, bool]]) -> Pieces:
    rows, counts = [], []
    for start in range(0, len(cases), 200):
        values, present = traits([(at, at.side) for at, _ in cases[start : start + 200]])
        rows.append(values[present > 0.0])
        counts.append(np.count_nonzero(present, axis=1))
    position = np.repeat(np.arange(len(cases)), np.concatenate(counts))
    hands = np.array([0 if by_master else 1 for _, by_master in cases])
    return Pieces(np.concatenate(rows), position, hands[position])


def _slopes(pieces: Pieces, targets: Array, inner: Array, outer: Array) -> tuple[Array, Array]:
    """Of the cross-entropy, by each set of weights."""
    clears = pieces.clearing(inner, outer)
    errors = (targets - clears) / (1.02 - clears) / len(targets)
    by_piece = errors[pieces.position] * -np.expm1(-pieces.costs(inner, outer))
    by_answer = np.eye(2)[pieces.hand] * by_piece[:, None]
    hidden = np.maximum(pieces.values @ inner, 0.0)
    return pieces.values.T @ (by_answer @ outer.T * (hidden > 0.0)), hidden.T @ by_answer


def fitted(samples: Sequence[Sample]) -> Array:
    """A row of weights for each unit, by Adam steps towards targets that are renewed on the way."""
    cases = [(sample.before, sample.by_master) for sample in samples]
    onward = [
        (n, sequel)
        for n, sample in enumerate(samples)
        for sequel in sample.possible
        if isinstance(sequel, Position)
    ]
    before = _pieces(cases)
    after = _pieces([(at, samples[n].by_master) for n, at in onward])
    won = np.array([sample.possible.count(1.0) for sample in samples])
    dice = np.random.default_rng(0)
    parts = np.array_split(dice.permutation(len(cases)), len(cases) // BATCH or 1)
    batches = cycle([(part, _pieces([cases[n] for n in part])) for part in parts])

    weights = np.hstack([dice.normal(0, 0.4, (UNITS, COUNT)), dice.normal(0, 0.1, (UNITS, 2))])
    inner, outer = weights[:, :COUNT].T, weights[:, COUNT:]
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for renewal in range(RENEWALS):
        clears = before.clearing(inner, outer)
        expected = np.bincount([n for n, _ in onward], after.clearing(inner, outer), len(cases))
        targets = (won + expected) / WOBBLES
        # The first weights know nothing, so the first targets rest wholly on what happened.
        foresight = 1.0 if renewal < 2 else FORESIGHT
        for n in reversed(range(len(cases) - 1)):
            if isinstance(samples[n].actual, Position):
                targets[n] += foresight * (targets[n + 1] - clears[n + 1])
        for step in range(renewal * STEPS, (renewal + 1) * STEPS):
            part, pieces = next(batches)
            by_inner, by_outer = _slopes(pieces, np.clip(targets[part], 0, 1), inner, outer)
            slope = np.hstack([by_inner.T, by_outer]) + DECAY * weights
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            rate = RATE * (1 - step / (RENEWALS * STEPS))
            weights -= rate * mean / (np.sqrt(square / (1 - 0.99 ** (step + 1))) + 1e-8)
    return weights


def write(weights: Array) -> None:
    """Replace the numbers in the module, leaving out units that came to nothing."""
    rows = np.rint(1000 * weights).astype(int)
    lines = [
        " ".join(map(str, half))
        for row in rows
        if row[COUNT:].any()
        for half in np.array_split(row, 2)
    ]
    path = Path(odds_weights.__file__)
    old = path.read_text("utf-8")
    path.write_text(old.replace(odds_weights.UNITS, "\n".join(["", *lines, ""])), "utf-8")


def main() -> None:
    """Play the boards, fit, and write the weights."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=2400)
    with ProcessPoolExecutor() as pool:
        boards = pool.map(sampled, range(parser.parse_args().boards))
        write(fitted([sample for board in boards for sample in board]))


if __name__ == "__main__":
    main()
