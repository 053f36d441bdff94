"""What a link can hold, to a fragment and back. It holds numbers only: no names and no text."""

from dataclasses import dataclass
from typing import Final

from carrom.formats.links.envelope import BadLink, LinkFault, seal, unseal
from carrom.formats.links.version_1 import (
    Reader,
    pack_layout,
    pack_move,
    pack_position,
    take_layout,
    take_move,
    take_position,
)
from carrom.game.record import IllegalMove, Record, Strike, check_move
from carrom.model.fields import BadData
from carrom.model.pieces import Layout
from carrom.model.position import Position, Rules
from carrom.model.stroke import Stroke
from carrom.physics.feel import FEELS, PHYSICS_VERSION
from carrom.rules.notation import check_layout, check_not_over, position_from_json, position_to_json
from carrom.rules.verdict import Verdict

_RECORD: Final = 0
_DIAGRAM: Final = 1


@dataclass(frozen=True, slots=True)
class Diagram:
    """A practice layout, with or without a rounded stroke from the south."""

    layout: Layout
    stroke: Stroke | None = None
    version: int = PHYSICS_VERSION
    """Of the physics."""


Shared = Record | Diagram
"""A refereed stroke is a record of one move."""


def to_fragment(shared: Shared) -> str:
    """The fragment, without its `#`. Raises BadLink for a board of over a thousand moves or so."""
    if isinstance(shared, Record):
        head = bytes([_RECORD, shared.version]) + pack_position(shared.start)
        return seal(head + b"".join(pack_move(move) for move in shared.moves))
    head = bytes([_DIAGRAM, shared.version]) + pack_layout(shared.layout)
    return seal(head if shared.stroke is None else head + pack_move(Strike(shared.stroke)))


def from_fragment(fragment: str) -> Shared | None:
    """What a fragment holds, or None if it is not a link of ours. Raises BadLink.

    Nothing is simulated, so a record's moves after the first are checked only by its `moments`.
    """
    payload = unseal(fragment)
    if payload is None:
        return None
    reader = Reader(payload)
    kind, version = reader.take("2B")
    if kind > _DIAGRAM or version > PHYSICS_VERSION:
        raise BadLink(LinkFault.NEWER)
    if version not in FEELS:
        raise BadLink(LinkFault.ALTERED)
    try:
        return _record(reader, version) if kind == _RECORD else _diagram(reader, version)
    except (BadData, IllegalMove, IndexError) as error:
        raise BadLink(LinkFault.ALTERED) from error


def _record(reader: Reader, version: int) -> Record:
    start = position_from_json(position_to_json(take_position(reader)))
    check_not_over(start)
    moves = []
    while not reader.done:
        moves.append(take_move(reader))
    if moves:
        check_move(Verdict(start, ()), moves[0])
    return Record(start, tuple(moves), version)


def _diagram(reader: Reader, version: int) -> Diagram:
    layout = take_layout(reader)
    check_layout(layout)
    if reader.done:
        return Diagram(layout, None, version)
    move = take_move(reader)
    if not isinstance(move, Strike) or not reader.done:
        raise BadLink(LinkFault.ALTERED)
    check_move(Verdict(Position(Rules.CLUB, layout), ()), move)
    return Diagram(layout, move.stroke, version)
