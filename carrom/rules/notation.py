"""The public JSON forms of a position and a stroke, and the checks that a position is possible."""

from collections.abc import Sequence
from typing import Final

from carrom.model.board import COIN_RADIUS, COINS_A_SIDE, POCKET_RADIUS, POCKETS, SQUEEZE, Point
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
from carrom.model.position import AWAITED, Cover, Position, Rules
from carrom.model.seat import Seat
from carrom.model.sides import SOUTH_SIDE, BySide, Seating, Side
from carrom.model.spots import COIN_REACH, distance
from carrom.model.stroke import Stroke
from carrom.model.versions import Versions
from carrom.rules.baseline import can_shoot
from carrom.rules.ruling import RuleSet
from carrom.rules.sets import rule_set_named, rule_set_of
from carrom.rules.tournament import BREAK_TRIES
from carrom.rules.verdict import Due, Result

_BRINK: Final = 1e-5
_AWAITED: Final = "awaited"


def layout_to_json(layout: Layout) -> Json:
    """The fields `white`, `black` and `queen`."""
    return {
        "white": [list(at) for at in layout.white],
        "black": [list(at) for at in layout.black],
        "queen": None if layout.queen is None else list(layout.queen),
    }


def position_to_json(position: Position) -> Json:
    """Plain lists, strings and numbers, ready for `json.dumps`."""
    cover, owners = position.cover, {colour.value: position.owner(colour) for colour in Colour}
    data: Json = {
        "rules": position.rules.value,
        "players": position.seating.players,
        "seat": position.seat.value,
        "turn": side_to_json(position, position.side),
        **layout_to_json(position.layout),
        "cover": _AWAITED if cover is AWAITED else _side_or_null(position, cover),
        "owed": {name: position.owed[side] for name, side in owners.items()},
        "score": {name: position.score[side] for name, side in owners.items()},
        "entitled": [name for name, side in owners.items() if side in position.entitled],
    }
    if position.break_tries is not None:
        data["break_tries"] = position.break_tries
    return data


def side_to_json(position: Position, side: Side) -> str:
    """A side's public name: its colour or, in a game with no colours, its first seat."""
    return (position.colours[side] if position.colours else position.seating.seats[side]).value


def side_from_json(position: Position, value: object, name: str) -> Side:
    """The side of that public name. Raises BadData."""
    names = [side_to_json(position, side) for side in position.seating.sides]
    if not isinstance(value, str) or value not in names:
        raise mistyped(name, f"one of {', '.join(names)}", value)
    return Side(names.index(value))


def _side_or_null(position: Position, side: Side | None) -> str | None:
    return None if side is None else side_to_json(position, side)


def result_to_json(position: Position, result: Result) -> Json:
    """Who won the board that ended in this position, and by how much."""
    return {"winner": side_to_json(position, result.winners[0]), "points": result.points}


def stroke_to_json(stroke: Stroke) -> Json:
    """The fields `offset`, `angle` and `power`."""
    return {"offset": stroke.offset, "angle": stroke.angle, "power": stroke.power}


def stroke_from_json(value: object) -> Stroke:
    """Three finite numbers. Whether the rules allow them is `refusal`'s business."""
    data = as_object(value, "stroke")
    return Stroke(*(as_number(required(data, name), name) for name in Stroke._fields))


def seating_from_json(players: object, rule_set: RuleSet) -> Seating:
    """The seating for a count of players that the rules allow."""
    count = as_whole(players, "players", None)
    for seating in rule_set.seatings:
        if seating.players == count:
            return seating
    raise mistyped("players", " or ".join(str(each.players) for each in rule_set.seatings), players)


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


def position_from_json(value: object, versions: Versions, dues: Sequence[Due] = ()) -> Position:
    """A possible position, with these dues still to be placed. It may be over. Raises BadData."""
    data = as_object(value, "position")
    rules = as_choice(required(data, "rules"), "rules", Rules)
    layout = layout_from_json(data)
    cover, tries = data.get("cover"), data.get("break_tries")
    with_coin_down = [colour for colour in Colour if len(layout.coins(colour)) < COINS_A_SIDE]
    entitled = as_list(optional(data, "entitled", with_coin_down), "entitled")
    seat = as_choice(required(data, "seat"), "seat", Seat)
    turn = as_choice(required(data, "turn"), "turn", Colour)
    seating = seating_from_json(optional(data, "players", 2), rule_set_named(rules, versions))
    if not {seat, *(due.placer for due in dues)} <= set(seating.seats):
        message = "two players sit south and north: set players to 4 for the other seats"
        raise BadData(Fault.CONTRADICTION, message)
    colours = colours_when(seating, seat, turn)
    position = Position(
        rules,
        layout,
        seat,
        seating,
        colours,
        _cover(cover, colours),
        _by_colour(data, "owed", colours),
        _by_colour(data, "score", colours),
        frozenset(Side(colours.index(as_choice(each, "entitled", Colour))) for each in entitled),
        None if tries is None else as_whole(tries, "break_tries", 0, BREAK_TRIES - 1),
        versions=versions,
    )
    if contradiction := _contradiction(position, dues):
        raise BadData(Fault.CONTRADICTION, contradiction)
    return position


def colours_when(seating: Seating, seat: Seat, turn: Colour) -> tuple[Colour, ...]:
    """Each of two sides' colours, given the one played from a seat."""
    return (turn, turn.other) if seating.side_at(seat) == SOUTH_SIDE else (turn.other, turn)


def check_layout(layout: Layout) -> None:
    """Raise BadData unless pieces could rest like this."""
    for colour in Colour:
        if (count := len(layout.coins(colour))) > COINS_A_SIDE:
            raise BadData(Fault.TOO_MANY_COINS, f"{colour} has {count} coins, more than nine")
    placed = layout.pieces()
    for index, (piece, at) in enumerate(placed):
        if not (abs(at[0]) <= COIN_REACH + SQUEEZE and abs(at[1]) <= COIN_REACH + SQUEEZE):
            raise BadData(Fault.OFF_BOARD, f"{piece} lies off the board, beyond {COIN_REACH:.1f}")
        if any(distance(at, pocket) < POCKET_RADIUS - _BRINK for pocket in POCKETS):
            raise BadData(Fault.OVER_POCKET, f"{piece} lies over a pocket")
        for other, other_at in placed[:index]:
            if distance(at, other_at) < 2 * COIN_RADIUS - SQUEEZE:
                raise BadData(Fault.OVERLAP, f"{other} and {piece} overlap")


def check_not_over(position: Position) -> None:
    """Raise BadData if a side has cleared its coins."""
    for colour in Colour:
        if not position.layout.coins(colour):
            raise BadData(Fault.BOARD_OVER, f"the board is already over: {colour} has no coins")


def check_room(position: Position) -> None:
    """Raise BadData if the seat to play cannot put the striker down."""
    if not can_shoot(position):
        raise BadData(Fault.NO_ROOM, f"{position.seat} has no room for the striker")


def _coins(data: Json, colour: Colour) -> tuple[Point, ...]:
    coins = as_list(required(data, colour), colour)
    return tuple(as_point(at, f"{colour}:{number}") for number, at in enumerate(coins))


def _cover(value: object, colours: tuple[Colour, ...]) -> Cover:
    if value is None or value == _AWAITED:
        return None if value is None else AWAITED
    for side, colour in enumerate(colours):
        if value == colour:
            return Side(side)
    raise mistyped("cover", "one of awaited, white, black", value)


def _by_colour(data: Json, name: str, colours: tuple[Colour, ...]) -> BySide:
    counts = as_object(optional(data, name, {}), name)
    return tuple(as_whole(optional(counts, colour, 0), f"{name}.{colour}") for colour in colours)


def _contradiction(position: Position, dues: Sequence[Due]) -> str | None:
    if position.layout.queen is not None and position.cover is not None:
        return "cover must be null while the queen is on the board"
    if position.layout.queen is None and position.cover is None:
        return "the queen is down, so cover must be awaited, white or black"
    for colour in Colour:
        side = position.owner(colour)
        down = position.down(side) - sum(due.colour is colour for due in dues)
        if down < 0:
            return f"{colour} has more dues to place than coins down"
        if position.owed[side] and not rule_set_of(position).keeps_debts:
            return f"{colour} has a debt, but nothing is ever owed in {position.rules}"
        if position.owed[side] and down:
            return f"{colour} has a debt and a coin down, which would have paid it"
        if down and side not in position.entitled:
            return f"{colour} has a coin down, so entitled must list {colour}"
    return None
