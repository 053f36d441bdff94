"""Links of version 1, as bytes. Links already shared fix every order and size here."""

import struct
from typing import Any, Final

from carrom.formats.links.envelope import BadLink, LinkFault
from carrom.game.practice import Diagram, Shared
from carrom.game.record import Concession, Move, Placement, Record, Strike, TimeOut
from carrom.model.house import NO_HOUSE
from carrom.model.pieces import Colour, Layout, rack
from carrom.model.position import AWAITED, Position, Rules
from carrom.model.seat import Seat
from carrom.model.stroke import ANGLE_STEPS, OFFSET_STEPS, POWER_STEPS, Stroke
from carrom.model.versions import Versions
from carrom.physics.feel import FEELS
from carrom.rules.dues import DUE_STEPS
from carrom.rules.notation import layout_to_json, position_from_json
from carrom.rules.possible import check_layout

VERSION: Final = 1
_RECORD: Final = 0
_DIAGRAM: Final = 1
_RULES: Final = (Rules.CASUAL, Rules.CLUB, Rules.TOURNAMENT)
_SEATS: Final = (Seat.SOUTH, Seat.EAST, Seat.NORTH, Seat.WEST)
_COLOURS: Final = (Colour.WHITE, Colour.BLACK)
_COVERS: Final = (None, "awaited", "white", "black")
_BREAK_TRIES: Final = (None, 0, 1, 2)
_POSITION: Final = ">6B2?4H"
_RACK: Final = 0xF0
"""In place of the count of whites: the rack for the seat in the low bits."""

MOVE_BYTES: Final = 5
_STROKE, _AUTOMATIC, _DUE, _OTHER = range(4)
_MOST_OFFSET: Final = 2191
_MOST_ANGLE: Final = 18_000
_ANGLES: Final = 2 * _MOST_ANGLE + 1
_MOST_SPOT: Final = 3700
_SPOTS: Final = 2 * _MOST_SPOT + 1


class Reader:
    """Takes values from the front of some bytes. Nonsense raises BadLink or IndexError."""

    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    @property
    def done(self) -> bool:
        """Whether every byte has been taken."""
        return self._at == len(self._data)

    def number(self) -> int:
        """A count of any size, seven bits to a byte with the lowest first."""
        number: int = 0
        for shift in range(0, 63, 7):
            byte: int = self.take("B")[0]
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number
        raise BadLink(LinkFault.ALTERED)

    def take(self, form: str) -> tuple[Any, ...]:
        """The values of a `struct` format."""
        start, self._at = self._at, self._at + struct.calcsize(form)
        if self._at > len(self._data):
            raise BadLink(LinkFault.ALTERED)
        return struct.unpack_from(form, self._data, start)


def holds(shared: Shared) -> bool:
    """Whether it comes back the same."""
    if isinstance(shared, Diagram):
        return True
    start = shared.start
    plain = start.rules in _RULES and start.versions.rules == 1 and start.house == NO_HOUSE
    return plain and max(*start.owed, *start.score) <= 0xFFFF


def encode(shared: Shared) -> bytes:
    """The payload."""
    if isinstance(shared, Record):
        start = shared.start
        head = bytes([_RECORD, start.versions.physics]) + _pack_position(start)
        return head + b"".join(pack_move(move, start) for move in shared.moves)
    head = bytes([_DIAGRAM, shared.physics]) + pack_layout(shared.layout)
    if shared.stroke is None:
        return head
    return head + pack_move(Strike(shared.stroke), shared.position)


def decode(payload: bytes) -> Shared:
    """Raises BadLink, BadData or IndexError. No move is yet checked to be legal."""
    reader = Reader(payload)
    kind, physics = reader.take("2B")
    if kind > _DIAGRAM or physics > max(FEELS):
        raise BadLink(LinkFault.NEWER)
    if physics not in FEELS:
        raise BadLink(LinkFault.ALTERED)
    if kind == _RECORD:
        start = _take_position(reader, Versions(physics, 1))
        return Record(start, take_moves(reader, start))
    diagram = Diagram(take_layout(reader), None, physics)
    check_layout(diagram.layout)
    match take_moves(reader, diagram.position):
        case ():
            return diagram
        case (Strike(stroke),):
            return diagram._replace(stroke=stroke)
    raise BadLink(LinkFault.ALTERED)


def pack_layout(layout: Layout) -> bytes:
    """Exactly, since the last bit of a resting place can change a stroke."""
    for index, seat in enumerate(_SEATS):
        if layout == rack(seat):
            return bytes([_RACK + index])
    counts = bytes([len(layout.white), len(layout.black), layout.queen is not None])
    return counts + b"".join(struct.pack(">2d", *at) for at in layout.points())


def take_layout(reader: Reader) -> Layout:
    """Not yet checked to be possible."""
    (whites,) = reader.take("B")
    if whites >= _RACK:
        return rack(_SEATS[whites - _RACK])
    blacks, queen = reader.take("B?")
    white = tuple(reader.take(">2d") for _ in range(whites))
    black = tuple(reader.take(">2d") for _ in range(blacks))
    return Layout(white, black, reader.take(">2d") if queen else None)


def _pack_position(position: Position) -> bytes:
    """Sixteen bytes, and then the layout."""
    owners = [position.owner(colour) for colour in _COLOURS]
    return struct.pack(
        _POSITION,
        _RULES.index(position.rules),
        position.seating.players,
        _SEATS.index(position.seat),
        owners.index(position.side),
        (None, AWAITED, *owners).index(position.cover),
        _BREAK_TRIES.index(position.break_tries),
        *(side in position.entitled for side in owners),
        *(position.owed[side] for side in owners),
        *(position.score[side] for side in owners),
    ) + pack_layout(position.layout)


def _take_position(reader: Reader, versions: Versions) -> Position:
    """By way of its JSON, which is checked to be possible."""
    rules, players, seat, turn, cover, tries, *rest = reader.take(_POSITION)
    data = {
        "rules": _RULES[rules],
        "players": players,
        "seat": _SEATS[seat],
        "turn": _COLOURS[turn],
        **layout_to_json(take_layout(reader)),
        "cover": _COVERS[cover],
        "entitled": [colour for colour, has in zip(_COLOURS, rest, strict=False) if has],
        "owed": dict(zip(_COLOURS, rest[2:4], strict=True)),
        "score": dict(zip(_COLOURS, rest[4:6], strict=True)),
        "break_tries": _BREAK_TRIES[tries],
    }
    return position_from_json(data, versions)


def _others(start: Position) -> tuple[Move, ...]:
    losers = map(start.owner, _COLOURS) if start.colours else start.seating.sides
    return (TimeOut(), *map(Concession, losers))


def pack_move(move: Move, start: Position) -> bytes:
    """Five bytes. Raises ValueError for a move that they cannot hold exactly."""
    if isinstance(move, Strike):
        offset = round(move.stroke.offset * OFFSET_STEPS) + _MOST_OFFSET
        angle = round(move.stroke.angle * ANGLE_STEPS) + _MOST_ANGLE
        power = round(move.stroke.power * POWER_STEPS) - 1
        kind = _AUTOMATIC if move.timed_out else _STROKE
        value = (offset * _ANGLES + angle) * POWER_STEPS + power
    elif isinstance(move, Placement):
        x, y = (round(part * DUE_STEPS) + _MOST_SPOT for part in move.at)
        kind, value = _DUE, x * _SPOTS + y
    else:
        kind, value = _OTHER, _others(start).index(move)
    number = value * 4 + kind
    if not 0 <= number < 1 << 8 * MOVE_BYTES or _move(number, start) != move:
        raise ValueError(f"a link cannot carry {move} exactly")
    return number.to_bytes(MOVE_BYTES)


def take_moves(reader: Reader, start: Position) -> tuple[Move, ...]:
    """All that are left."""
    moves = []
    while not reader.done:
        moves.append(_move(int.from_bytes(reader.take(f"{MOVE_BYTES}s")[0]), start))
    return tuple(moves)


def _move(number: int, start: Position) -> Move:
    value, kind = divmod(number, 4)
    if kind == _OTHER:
        return _others(start)[value]
    if kind == _DUE:
        x, y = divmod(value, _SPOTS)
        return Placement(((x - _MOST_SPOT) / DUE_STEPS, (y - _MOST_SPOT) / DUE_STEPS))
    aim, power = divmod(value, POWER_STEPS)
    offset, angle = divmod(aim, _ANGLES)
    stroke = Stroke(
        (offset - _MOST_OFFSET) / OFFSET_STEPS,
        (angle - _MOST_ANGLE) / ANGLE_STEPS,
        (power + 1) / POWER_STEPS,
    )
    return Strike(stroke, kind == _AUTOMATIC)
