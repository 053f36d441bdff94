"""How the board plays. A version never changes once released: links replay with it."""

from typing import Final, NamedTuple


class Feel(NamedTuple):
    """The constants of one version of the physics."""

    top_speed: float
    """The striker's launch speed at full power, in mm/s."""
    deceleration: float
    """The board's friction on any sliding piece, in mm/s²."""
    piece_bounce: float
    """The share of the closing speed with which two pieces part."""
    rail_bounce: float
    """The share of the closing speed with which a piece leaves a rail."""


PHYSICS_VERSION: Final = 1
"""The version that new strokes are played with."""

FEELS: Final[dict[int, Feel]] = {
    1: Feel(top_speed=4000.0, deceleration=500.0, piece_bounce=0.9, rail_bounce=0.75),
}
