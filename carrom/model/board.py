"""The board's measurements: millimetres, origin at the centre, x east, y north."""

from typing import Final

Point = tuple[float, float]

HALF: Final = 370.0
"""From the centre to a rail."""

POCKET_RADIUS: Final = 22.25
POCKET_OFFSET: Final = 347.75
POCKETS: Final[tuple[Point, ...]] = (
    (-POCKET_OFFSET, -POCKET_OFFSET),
    (POCKET_OFFSET, -POCKET_OFFSET),
    (POCKET_OFFSET, POCKET_OFFSET),
    (-POCKET_OFFSET, POCKET_OFFSET),
)

COIN_RADIUS: Final = 15.9
COIN_MASS: Final = 5.5
STRIKER_RADIUS: Final = 20.65
STRIKER_MASS: Final = 15.0
COINS_A_SIDE: Final = 9

REAR_BASELINE: Final = 268.5
FRONT_BASELINE: Final = 236.7
STRIKER_LINE: Final = 252.6
"""From the centre to the line that the striker's centre sits on."""

BEHIND_LINE: Final = 284.4
"""A coin whose centre is farther back than this lies wholly behind the rear baseline."""

BASE_CIRCLE_OFFSET: Final = 219.1
BASE_CIRCLE_RADIUS: Final = 15.9
BASE_CIRCLE_FILL_RADIUS: Final = 12.7
BETWEEN_CIRCLES: Final = 182.5
"""The largest offset at which the striker is clear of a base circle."""

CENTRE_CIRCLE_RADIUS: Final = 15.9
OUTER_CIRCLE_RADIUS: Final = 85.0
ARROW_INNER: Final = 153.0
ARROW_OUTER: Final = 420.0

GAP: Final = 0.05
"""Left between racked or returned coins, because coins that overlap move off as one lump."""


SQUEEZE: Final = 0.01
"""How far a piece may press into another or a rail, as touching pieces do."""
