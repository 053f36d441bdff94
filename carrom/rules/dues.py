"""Where a due may be placed (laws 84 to 89), and placing it."""

from dataclasses import replace
from enum import StrEnum
from typing import Final

from carrom.model.board import CENTRE_CIRCLE_RADIUS, COIN_RADIUS, GAP, OUTER_CIRCLE_RADIUS, Point
from carrom.model.pieces import Layout
from carrom.model.position import Position
from carrom.model.spots import CENTRE, Zone, around_pieces, distance, free_spot, nearest_spot
from carrom.rules.verdict import Due, Returned, Verdict

DUE_INNER: Final = CENTRE_CIRCLE_RADIUS + COIN_RADIUS
DUE_OUTER: Final = OUTER_CIRCLE_RADIUS - COIN_RADIUS
"""A due's centre lies between these two distances from the board's."""

DUE_STEPS: Final = 10
"""Steps to the millimetre in the grid of spots that a link can carry exactly."""

_ROUNDING: Final = 1e-6
_GRID_SLACK: Final = 0.075
"""More than a point can move by being rounded to the grid."""


class DueFault(StrEnum):
    """Why a due may not lie on a spot."""

    OUTSIDE = "outside"
    ON_CENTRE = "on-centre"
    ON_PIECE = "on-piece"


def due_fault(layout: Layout, at: Point) -> DueFault | None:
    """What is wrong with a spot, if anything."""
    if _in_circle_and_clear(layout, at, 0.0):
        return None
    if distance(at, CENTRE) > DUE_OUTER:
        return DueFault.OUTSIDE
    return DueFault.ON_CENTRE if distance(at, CENTRE) < DUE_INNER else DueFault.ON_PIECE


def is_due_spot(position: Position, due: Due, at: Point) -> bool:
    """Whether the due may go there. With no room in the outer circle, one spot outside it may."""
    if _in_circle_and_clear(position.layout, at, 0.0):
        return True
    return circle_is_full(position, due) and at == _overflow(position.layout, due)


def circle_is_full(position: Position, due: Due) -> bool:
    """Whether the due must go to the free spot nearest the centre, so that there is no choice."""
    return _in_circle(position.layout, due, CENTRE, _GRID_SLACK) is None


def nearest_due_spot(position: Position, due: Due, wanted: Point = CENTRE) -> Point:
    """The legal spot on the 0.1 mm grid that is nearest `wanted`, to within a step or two."""
    layout = position.layout
    if _in_circle_and_clear(layout, on_grid(wanted), GAP):
        return on_grid(wanted)
    spot = _in_circle(layout, due, wanted, _GRID_SLACK)
    return _overflow(layout, due) if spot is None else on_grid(spot)


def central_due_spot(position: Position, due: Due) -> Point:
    """The legal spot nearest the centre, off the grid: where a due goes if nobody chooses."""
    spot = _in_circle(position.layout, due, CENTRE, 0.0)
    return _overflow(position.layout, due) if spot is None else spot


def place_due(verdict: Verdict, at: Point | None = None) -> Verdict:
    """The verdict with its first due placed, at the central spot if none is given.

    Raises ValueError if the spot is not legal.
    """
    position, due = verdict.position, verdict.dues[0]
    if at is None:
        at = central_due_spot(position, due)
    elif not is_due_spot(position, due, at):
        raise ValueError(f"a due may not be placed at {at}")
    return verdict._replace(
        position=replace(position, layout=position.layout.adding(due.colour.kind, at)),
        returned=(*verdict.returned, Returned(due.colour.kind, at)),
        dues=verdict.dues[1:],
    )


def settled(verdict: Verdict) -> Verdict:
    """The verdict with every due placed at the central spot."""
    while verdict.dues:
        verdict = place_due(verdict)
    return verdict


def _in_circle_and_clear(layout: Layout, at: Point, gap: float) -> bool:
    return DUE_INNER - _ROUNDING <= distance(at, CENTRE) <= DUE_OUTER + _ROUNDING and all(
        distance(at, piece) >= 2 * COIN_RADIUS + gap - _ROUNDING for piece in layout.points()
    )


def _in_circle(layout: Layout, due: Due, wanted: Point, slack: float) -> Point | None:
    # The gap round the centre circle leaves the queen room to return to her spot.
    barred = [Zone(CENTRE, DUE_INNER + GAP + slack), *around_pieces(layout, GAP + slack)]
    return nearest_spot(wanted, barred, due.shooter, Zone(CENTRE, DUE_OUTER - slack))


def _overflow(layout: Layout, due: Due) -> Point:
    return on_grid(free_spot(layout, CENTRE, due.shooter, GAP + _GRID_SLACK))


def on_grid(at: Point) -> Point:
    """The nearest point that a link can carry exactly."""
    return (round(at[0] * DUE_STEPS) / DUE_STEPS, round(at[1] * DUE_STEPS) / DUE_STEPS)
