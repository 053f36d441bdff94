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
_EDGE: Final = 1.0
"""Added to the log odds when Master is to play, since it clears a board more often than `sharp`."""
_POINT: Final = 0.002
"""A board point, as a chance of winning: enough to choose between equals."""

WEIGHTS: Final = (
    0.0,
    0.0,
    0.27,
    0.42,
    0.63,
    0.36,
    2.67,
    0.0,
    0.0,
    0.14,
    0.16,
    0.06,
    0.08,
    0.0,
    0.23,
    0.0,
    0.11,
)


def features(positions: Sequence[Position]) -> list[list[float]]:
    """For each position, what `WEIGHTS` weigh: the shooter's side, the other's, and the rest.

    More of each is better for the shooter, so no weight is negative: a search would exploit one.
    """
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
                *(-value for value in _side(position, position.turn.other, theirs, scale)),
                1.0,
                -1.0,
                -scale * awaited * (1.0 - max(mine.coins, default=0.0)),
            ]
        )
    return rows


def _side(position: Position, colour: Colour, ease: Ease, scale: float) -> list[float]:
    lies = ease.coins + [_OWED_EASE] * position.owed.of(colour)
    best = max(ease.coins, default=0.0)
    queen_up = position.layout.queen is not None
    if queen_up:
        lies.append(ease.queen)
        if len(ease.coins) == 1:
            best = ease.queen
        elif colour in position.entitled:
            best = max(best, ease.queen)
    hardness, clearing = 0.0, 1.0
    for lie in lies:
        hardness += 1.0 - lie
        clearing *= 1.0 - 0.7 * (1.0 - lie) * (1.0 - lie)
    return [
        -scale * len(lies),
        -scale * hardness,
        -scale * queen_up * (1.0 - ease.queen),
        -(1.0 - best) * (1.0 - best),
        math.sqrt(clearing),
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
        chance = 0.5 + 0.5 * math.tanh(
            0.5 * (logit + _EDGE if verdict.position.turn is own else -logit)
        )
        chances.append(chance + 3 * _POINT * (verdict.position.cover is COVERED_BY[own]))
    return chances
