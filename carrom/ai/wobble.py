"""The wobble: what a hand does to a stroke once it has been chosen."""

from random import Random
from typing import Final

from carrom.ai.players import Player
from carrom.model.position import Position
from carrom.model.stroke import Stroke
from carrom.rules.sets import rule_set_of

_MOST_SIDEWAYS: Final = 89.99


def lawful(stroke: Stroke, position: Position) -> Stroke:
    """The stroke rounded, and turned forward if the rules ask. Its offset must be legal."""
    stroke = stroke.rounded()
    if rule_set_of(position).forward_only and abs(stroke.angle) > _MOST_SIDEWAYS:
        return stroke._replace(angle=_MOST_SIDEWAYS if stroke.angle > 0 else -_MOST_SIDEWAYS)
    return stroke


def erring(stroke: Stroke, player: Player, position: Position, aim: float, weight: float) -> Stroke:
    """The stroke with errors of that many of the player's standard deviations."""
    angle = stroke.angle + aim * player.aim
    return lawful(
        Stroke(stroke.offset, angle, stroke.power * (1 + weight * player.weight)), position
    )


def wobbled(stroke: Stroke, player: Player, position: Position, dice: Random) -> Stroke:
    """The stroke as the player's hand plays it, with normal errors."""
    return erring(stroke, player, position, dice.gauss(0.0, 1.0), dice.gauss(0.0, 1.0))


def spread(count: int, dice: Random) -> list[tuple[float, float]]:
    """Pairs of near-normal errors, one from each of `count` equally likely bands.

    They estimate a stroke's worth with far less scatter than as many independent errors.
    """
    aims, weights = (
        [_normal((band + dice.uniform(0.1, 0.9)) / count) for band in range(count)]
        for _ in range(2)
    )
    dice.shuffle(weights)
    return list(zip(aims, weights, strict=True))


def _normal(share: float) -> float:
    """Tukey's approximation to the inverse of the normal distribution."""
    return float(4.91 * (share**0.14 - (1.0 - share) ** 0.14))
