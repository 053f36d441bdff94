"""What is picked up between two strokes, and from where."""

from carrom.app.stages.phases import Carry
from carrom.game.film import Film
from carrom.model.board import HALF, Point
from carrom.model.pieces import Kind, Layout
from carrom.model.seat import Seat
from carrom.rules.verdict import Returned


def carried_back(
    layout: Layout,
    returned: tuple[Returned, ...],
    seat: Seat,
    film: Film | None,
    next_striker: Point | None,
) -> tuple[Layout, tuple[Carry, ...]]:
    """The part of a layout that lies still, and the pieces on their way to it.

    A returned piece comes from the pocket that it has just fallen in, or else from `seat`'s edge.
    """
    falls = list(film.falls) if film else []
    carried = []
    for kind, at in returned:
        fall = next((event for event in falls if event.piece.kind is kind), None)
        if fall is not None:
            falls.remove(fall)
        carried.append(Carry(kind, fall.at if fall else seat.to_board((0.0, -HALF)), at))
    if film is not None and next_striker is not None:
        carried.append(Carry(Kind.STRIKER, film.striker, next_striker))
    spots = [at for _, at in returned]
    return Layout.of(each for each in layout.pieces() if each[1] not in spots), tuple(carried)
