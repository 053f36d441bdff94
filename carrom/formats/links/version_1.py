"""Layouts, positions and moves as bytes. Links already shared fix every order and size here."""

import struct
from typing import Any, Final

from carrom.formats.links.envelope import BadLink, LinkFault
from carrom.game.record import Concession, Move, Placement, Strike, TimeOut
from carrom.model.pieces import Colour, Layout, rack
from carrom.model.position import Cover, Position, Rules, Tally
from carrom.model.seat import Seat
from carrom.model.stroke import ANGLE_STEPS, OFFSET_STEPS, POWER_STEPS, Stroke
from carrom.rules.dues import DUE_STEPS

_RULES: Final = (Rules.CASUAL, Rules.CLUB, Rules.TOURNAMENT)
_SEATS: Final = (Seat.SOUTH, Seat.EAST, Seat.NORTH, Seat.WEST)
_COLOURS: Final = (Colour.WHITE, Colour.BLACK)
_COVERS: Final = (None, Cover.AWAITED, Cover.WHITE, Cover.BLACK)
_BREAK_TRIES: Final = (None, 0, 1, 2)
_POSITION: Final = ">6B2?4H"
_RACK: Final = 0xF0
"""In place of the count of whites: the rack for the seat in the low bits."""

_MOVE_BYTES: Final = 5
_STROKE, _AUTOMATIC, _DUE, _OTHER = range(4)
_OTHERS: Final[tuple[Move, ...]] = (TimeOut(), Concession(Colour.WHITE), Concession(Colour.BLACK))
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

    def take(self, form: str) -> tuple[Any, ...]:
        """The values of a `struct` format."""
        start, self._at = self._at, self._at + struct.calcsize(form)
        if self._at > len(self._data):
            raise BadLink(LinkFault.ALTERED)
        return struct.unpack_from(form, self._data, start)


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


def pack_position(position: Position) -> bytes:
    """Sixteen bytes, and then the layout."""
    return struct.pack(
        _POSITION,
        _RULES.index(position.rules),
        position.players,
        _SEATS.index(position.seat),
        _COLOURS.index(position.turn),
        _COVERS.index(position.cover),
        _BREAK_TRIES.index(position.break_tries),
        *(colour in position.entitled for colour in _COLOURS),
        *position.owed,
        *position.score,
    ) + pack_layout(position.layout)


def take_position(reader: Reader) -> Position:
    """Not yet checked to be possible."""
    rules, players, seat, turn, cover, tries, *rest = reader.take(_POSITION)
    return Position(
        _RULES[rules],
        take_layout(reader),
        _SEATS[seat],
        _COLOURS[turn],
        players,
        _COVERS[cover],
        Tally(*rest[2:4]),
        Tally(*rest[4:6]),
        frozenset(colour for colour, entitled in zip(_COLOURS, rest, strict=False) if entitled),
        _BREAK_TRIES[tries],
    )


def pack_move(move: Move) -> bytes:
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
        kind, value = _OTHER, _OTHERS.index(move)
    number = value * 4 + kind
    if not 0 <= number < 1 << 8 * _MOVE_BYTES or _move(number) != move:
        raise ValueError(f"a link cannot carry {move} exactly")
    return number.to_bytes(_MOVE_BYTES)


def take_move(reader: Reader) -> Move:
    """Not yet checked to be legal."""
    return _move(int.from_bytes(reader.take(f"{_MOVE_BYTES}s")[0]))


def _move(number: int) -> Move:
    value, kind = divmod(number, 4)
    if kind == _OTHER:
        return _OTHERS[value]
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
