"""What Master makes of a position: the chance of winning a race to clear the board.

A side's chance of clearing in one visit falls with every coin, and more for one that lies badly.
`python -m benchmarks.fit_odds` fits by how much, to boards of `sharp` against itself.
"""

import math
from collections.abc import Sequence
from typing import Final

from carrom.ai.ease import Ease, eases
from carrom.model.pieces import Colour
from carrom.model.position import Cover, Position
from carrom.rules.ruling import COVERED_BY
from carrom.rules.verdict import QUEEN_POINTS, Verdict

WEIGHTS: Final = (0.0, 0.0, 0.0, 0.0, 0.269, 0.523, 0.0, 0.0, 0.097, 0.229, 0.241, 0.05)
"""What each of the `troubles` takes from the logarithm of the chance of clearing."""

_AIM: Final = 0.6
"""Looser than Master's hand, so that good lies still differ from very good ones."""
_OWED_EASE: Final = 0.4
_OWN_TROUBLE: Final = 0.55
"""Master's troubles, as a share of what they would be to `sharp`."""
_LATER: Final = 0.8
"""Master's chance once both sides have had a visit and failed."""
_POINT: Final = 0.001
"""A board point, as a chance of winning: enough to choose between equals."""


def troubles(sides: Sequence[tuple[Position, Colour]]) -> list[list[float]]:
    """For each side, what stands between it and a clear board. None is ever negative."""
    return [_troubles(*side, ease) for side, ease in zip(sides, eases(sides, _AIM), strict=True)]


def _troubles(position: Position, colour: Colour, ease: Ease) -> list[float]:
    lies = ease.coins + [_OWED_EASE] * position.owed.of(colour)
    first, second = [*ease.coins, 1.0, 1.0][:2]
    queen = 0.0
    if position.layout.queen is not None:
        queen = 1.0 - ease.queen
        lies.append(ease.queen)
        if len(ease.coins) == 1:
            first, second = ease.queen, first
        elif colour in position.entitled and ease.queen > second:
            first, second = max(first, ease.queen), min(first, ease.queen)
    fair = poor = hopeless = 0.0
    for lie in lies:
        miss = 1.0 - lie
        fair += miss
        poor += miss**3
        hopeless += miss**8
    # A bad lie matters less the more strokes there are in which to disturb it.
    pressing = 1.0 / math.sqrt(len(lies) or 1)
    awaited = position.cover is Cover.AWAITED and position.turn is colour
    return [
        len(lies),
        *(fair, poor, hopeless),
        *(fair * pressing, poor * pressing, hopeless * pressing),
        *(1.0 - first, (1.0 - first) ** 3, (1.0 - second) ** 3),
        queen * queen,
        awaited * (1.0 - first),
    ]


def odds(verdicts: Sequence[Verdict], own: Colour) -> list[float]:
    """The chance that `own` wins the board after each verdict, nudged by the points in sight."""
    open_boards = [verdict.position for verdict in verdicts if verdict.result is None]
    rows = troubles([(at, colour) for at in open_boards for colour in (own, own.other)])
    totals = (sum(w * value for w, value in zip(WEIGHTS, row, strict=True)) for row in rows)
    chances = []
    for verdict in verdicts:
        if (result := verdict.result) is not None:
            spoils = _POINT * result.points
            chances.append(1.02 + spoils if result.winner is own else -spoils)
            continue
        mine, theirs = math.exp(-_OWN_TROUBLE * next(totals)), math.exp(-next(totals))
        chance = mine + (1.0 - mine) * (1.0 - theirs) * _LATER
        if verdict.position.turn is not own:
            chance *= 1.0 - theirs
        points = len(verdict.position.layout.coins(own.other))
        points += QUEEN_POINTS * (verdict.position.cover is COVERED_BY[own])
        chances.append(chance + _POINT * points)
    return chances
