"""The public JSON forms of a position and a stroke, and the checks that a position is possible."""

from collections.abc import Sequence
from typing import Final

from carrom.model.board import COIN_RADIUS, COINS_A_SIDE, POCKET_RADIUS, POCKETS, Point
from carrom.model.fields import (
    BadData,
    Fault,
    Json,
    as_choice,
    as_list,
    as_number,
    as_object,
    as_point,
    as_whole,
    mistyped,
    optional,
    required,
)
from carrom.model.pieces import Colour, Layout
from carrom.model.position import Cover, Position, Rules, Tally
from carrom.model.seat import Seat, seats
from carrom.model.spots import COIN_REACH, distance
from carrom.model.stroke import Stroke
from carrom.rules.baseline import has_room
from carrom.rules.sets import RULE_SETS
from carrom.rules.tournament import BREAK_TRIES
from carrom.rules.verdict import Due

_SQUEEZE: Final = 0.01
"""Millimetres by which a piece may press into another or a rail, as touching pieces do."""
_BRINK: Final = 1e-5


def layout_to_json(layout: Layout) -> Json:
    """The fields `white`, `black` and `queen`."""
    return {
        "white": [list(at) for at in layout.white],
        "black": [list(at) for at in layout.black],
        "queen": None if layout.queen is None else list(layout.queen),
    }


def position_to_json(position: Position) -> Json:
    """Plain lists, strings and numbers, ready for `json.dumps`."""
    data: Json = {
        "rules": position.rules.value,
        "players": position.players,
        "seat": position.seat.value,
        "turn": position.turn.value,
        **layout_to_json(position.layout),
        "cover": None if position.cover is None else position.cover.value,
        "owed": position.owed._asdict(),
        "score": position.score._asdict(),
        "entitled": [colour.value for colour in Colour if colour in position.entitled],
    }
    if position.break_tries is not None:
        data["break_tries"] = position.break_tries
    return data


def stroke_to_json(stroke: Stroke) -> Json:
    """The fields `offset`, `angle` and `power`."""
    return {"offset": stroke.offset, "angle": stroke.angle, "power": stroke.power}


def stroke_from_json(value: object) -> Stroke:
    """Three finite numbers. Whether the rules allow them is `refusal`'s business."""
    data = as_object(value, "stroke")
    return Stroke(*(as_number(required(data, name), name) for name in Stroke._fields))


def players_from_json(value: object) -> int:
    """Two or four."""
    players = as_whole(value, "players", None)
    if players not in (2, 4):
        raise mistyped("players", "2 or 4", value)
    return players


def layout_from_json(data: Json) -> Layout:
    """A possible layout. Raises BadData."""
    queen = required(data, "queen")
    layout = Layout(
        _coins(data, Colour.WHITE),
        _coins(data, Colour.BLACK),
        None if queen is None else as_point(queen, "queen"),
    )
    check_layout(layout)
    return layout


def position_from_json(value: object, dues: Sequence[Due] = ()) -> Position:
    """A possible position, with these dues still to be placed. It may be over. Raises BadData."""
    data = as_object(value, "position")
    rules = as_choice(required(data, "rules"), "rules", Rules)
    layout = layout_from_json(data)
    cover, tries = data.get("cover"), data.get("break_tries")
    with_coin_down = [colour for colour in Colour if len(layout.coins(colour)) < COINS_A_SIDE]
    entitled = as_list(optional(data, "entitled", with_coin_down), "entitled")
    position = Position(
        rules,
        layout,
        as_choice(required(data, "seat"), "seat", Seat),
        as_choice(required(data, "turn"), "turn", Colour),
        players_from_json(optional(data, "players", 2)),
        None if cover is None else as_choice(cover, "cover", Cover),
        _tally(data, "owed"),
        _tally(data, "score"),
        frozenset(as_choice(colour, "entitled", Colour) for colour in entitled),
        None if tries is None else as_whole(tries, "break_tries", 0, BREAK_TRIES - 1),
    )
    if contradiction := _contradiction(position, dues):
        raise BadData(Fault.CONTRADICTION, contradiction)
    return position


def check_layout(layout: Layout) -> None:
    """Raise BadData unless pieces could rest like this."""
    for colour in Colour:
        if (count := len(layout.coins(colour))) > COINS_A_SIDE:
            raise BadData(Fault.TOO_MANY_COINS, f"{colour} has {count} coins, more than nine")
    placed = layout.pieces()
    for index, (piece, at) in enumerate(placed):
        if not (abs(at[0]) <= COIN_REACH + _SQUEEZE and abs(at[1]) <= COIN_REACH + _SQUEEZE):
            raise BadData(Fault.OFF_BOARD, f"{piece} lies off the board, beyond {COIN_REACH:.1f}")
        if any(distance(at, pocket) < POCKET_RADIUS - _BRINK for pocket in POCKETS):
            raise BadData(Fault.OVER_POCKET, f"{piece} lies over a pocket")
        for other, other_at in placed[:index]:
            if distance(at, other_at) < 2 * COIN_RADIUS - _SQUEEZE:
                raise BadData(Fault.OVERLAP, f"{other} and {piece} overlap")


def check_not_over(position: Position) -> None:
    """Raise BadData if a side has cleared its coins."""
    for colour in Colour:
        if not position.layout.coins(colour):
            raise BadData(Fault.BOARD_OVER, f"the board is already over: {colour} has no coins")


def check_room(position: Position) -> None:
    """Raise BadData if the seat to play cannot put the striker down."""
    if not has_room(position.rules, position.layout, position.seat):
        raise BadData(Fault.NO_ROOM, f"{position.seat} has no room for the striker")


def _coins(data: Json, colour: Colour) -> tuple[Point, ...]:
    coins = as_list(required(data, colour), colour)
    return tuple(as_point(at, f"{colour}:{number}") for number, at in enumerate(coins))


def _tally(data: Json, name: str) -> Tally:
    counts = as_object(optional(data, name, {}), name)
    return Tally(*(as_whole(optional(counts, colour, 0), f"{name}.{colour}") for colour in Colour))


def _contradiction(position: Position, dues: Sequence[Due]) -> str | None:
    taken = seats(position.players)
    if any(seat not in taken for seat in (position.seat, *(due.placer for due in dues))):
        return "two players sit south and north: set players to 4 for the other seats"
    if position.layout.queen is not None and position.cover is not None:
        return "cover must be null while the queen is on the board"
    if position.layout.queen is None and position.cover is None:
        return "the queen is down, so cover must be awaited, white or black"
    for colour in Colour:
        down = position.down(colour) - sum(due.colour is colour for due in dues)
        if down < 0:
            return f"{colour} has more dues to place than coins down"
        if position.owed.of(colour) and not RULE_SETS[position.rules].keeps_debts:
            return f"{colour} has a debt, but nothing is ever owed in {position.rules}"
        if position.owed.of(colour) and down:
            return f"{colour} has a debt and a coin down, which would have paid it"
        if down and colour not in position.entitled:
            return f"{colour} has a coin down, so entitled must list {colour}"
    return None
