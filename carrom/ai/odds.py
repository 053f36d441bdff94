"""What Master makes of a position: the chance of winning, from how both sides' coins lie.

It is a logistic model, fitted to computer play by `python -m benchmarks.fit_odds`.
"""

import math
from collections.abc import Sequence
from typing import Final

from carrom.ai.ease import Ease, eases
from carrom.model.pieces import Colour
from carrom.model.position import Cover, Position
from carrom.rules.ruling import COVERED_BY
from carrom.rules.verdict import Verdict

_AIM: Final = 0.6
"""Looser than Master's hand, so that good lies still differ from very good ones."""
_OWED_EASE: Final = 0.4
_POINT: Final = 0.002
"""A board point, as a chance of winning: enough to choose between equals."""

WEIGHTS: Final = (
    -0.1,
    -0.5,
    -0.5,
    0.0,
    -0.5,
    -0.5,
    0.0,
    1.0,
    0.0,
    0.1,
    0.5,
    0.5,
    0.0,
    0.0,
    0.0,
    0.0,
    -0.5,
    0.0,
    1.0,
    0.0,
    -0.5,
)


def features(positions: Sequence[Position]) -> list[list[float]]:
    """For each position, what `WEIGHTS` weigh: the shooter's side, the other's, and the queen."""
    sides = [(at, colour) for at in positions for colour in (at.turn, at.turn.other)]
    lies = eases(sides, _AIM)
    rows = []
    for position, mine, theirs in zip(positions, lies[0::2], lies[1::2], strict=True):
        # A coin counts for more as the board empties.
        scale = 3.0 / math.sqrt(len(mine.coins) + len(theirs.coins) + 4)
        awaited = position.cover is Cover.AWAITED
        rows.append(
            [
                *_side(position, position.turn, mine, scale),
                *_side(position, position.turn.other, theirs, scale),
                1.0,
                scale,
                scale * awaited * (1.0 - max(mine.coins, default=0.0)),
            ]
        )
    return rows


def _side(position: Position, colour: Colour, ease: Ease, scale: float) -> list[float]:
    lies = ease.coins + [_OWED_EASE] * position.owed.of(colour)
    first = [*ease.coins, 0.0, 0.0]
    queen_up = position.layout.queen is not None
    if queen_up:
        lies.append(ease.queen)
        if len(ease.coins) == 1:
            first[:2] = [ease.queen, first[0]]
        elif colour in position.entitled:
            first = sorted([ease.queen, *first], reverse=True)
    hard = very_hard = 0.0
    clearing = 1.0
    for lie in lies:
        miss = 1.0 - lie
        hard += miss
        very_hard += miss * miss * miss
        clearing *= 1.0 - 0.7 * miss * miss
    return [
        scale * len(lies),
        scale * hard,
        scale * very_hard,
        scale * queen_up * (1.0 - ease.queen),
        1.0 - first[0],
        (1.0 - first[0]) * (1.0 - first[0]),
        (1.0 - first[1]) * (len(lies) > 1),
        clearing,
        clearing * clearing * clearing,
    ]


def odds(verdicts: Sequence[Verdict], own: Colour) -> list[float]:
    """The chance that `own` wins the board after each verdict, nudged by the points in sight."""
    rows = iter(features([verdict.position for verdict in verdicts if verdict.result is None]))
    chances = []
    for verdict in verdicts:
        if (result := verdict.result) is not None:
            points = _POINT * result.points
            chances.append(1.02 + points if result.winner is own else -points)
            continue
        logit = sum(weight * value for weight, value in zip(WEIGHTS, next(rows), strict=True))
        chance = 0.5 + 0.5 * math.tanh(0.5 * (logit if verdict.position.turn is own else -logit))
        chances.append(chance + 3 * _POINT * (verdict.position.cover is COVERED_BY[own]))
    return chances
