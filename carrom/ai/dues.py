"""Where a computer player puts its opponent's returning coin."""

import math
from typing import Final

from carrom.model.board import COIN_RADIUS, GAP, POCKETS, STRIKER_LINE, Point
from carrom.model.pieces import Layout
from carrom.model.position import Position
from carrom.model.seat import Seat
from carrom.model.spots import distance
from carrom.model.sweep import to_discs
from carrom.rules.dues import DUE_INNER, DUE_OUTER, nearest_due_spot
from carrom.rules.verdict import Due

_RINGS: Final = (DUE_OUTER - 0.5, (DUE_INNER + DUE_OUTER) / 2, DUE_INNER + 0.5)
_SPOKES: Final = 16
_CLEAR: Final = 2 * COIN_RADIUS + GAP


def awkward_spot(position: Position, due: Due) -> Point:
    """A legal spot on the 0.1 mm grid from which the due is hardest for its owner to pot."""
    owners = position.seating.seats_of(position.owner(due.colour))
    turns = [2 * math.pi * spoke / _SPOKES for spoke in range(_SPOKES)]
    spots = [
        (round(ring * math.cos(turn), 1) + 0.0, round(ring * math.sin(turn), 1) + 0.0)
        for ring in _RINGS
        for turn in turns
    ]
    taken = position.layout.points()
    wanted = min(
        (spot for spot in spots if all(distance(spot, at) > _CLEAR for at in taken)),
        key=lambda spot: max(_ease(position.layout, seat, spot) for seat in owners),
        default=(0.0, 0.0),
    )
    return nearest_due_spot(position, due, wanted)


def _ease(layout: Layout, seat: Seat, spot: Point) -> float:
    """Greater for a short, straight, open line to one of the pockets ahead of that seat."""
    discs = [(*seat.from_board(at), COIN_RADIUS, 0) for at in layout.points()]
    x, y = seat.from_board(spot)
    best = 0.0
    for pocket in POCKETS[2:]:
        length = distance((x, y), pocket)
        ux, uy = (pocket[0] - x) / length, (pocket[1] - y) / length
        in_the_way = len(to_discs(x, y, ux, uy, COIN_RADIUS, discs))
        in_the_way += len(to_discs(x, y, -ux, -uy, COIN_RADIUS, discs))
        best = max(best, 1.0 / (length * (y + STRIKER_LINE) * (1 + 2 * in_the_way)))
    return best
