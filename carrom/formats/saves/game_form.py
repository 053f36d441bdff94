"""A game's saved form. It holds the judged position too, so that loading simulates nothing."""

from contextlib import suppress
from dataclasses import replace
from typing import Final

from carrom.formats.saves.slot import Form, NewerSave
from carrom.game.game import Game
from carrom.game.ladder import TABLES
from carrom.game.match import Format, Match, Side
from carrom.game.record import (
    Concession,
    IllegalMove,
    Move,
    Placement,
    Record,
    Strike,
    TimeOut,
    check_move,
)
from carrom.game.setup import Level, Mode, Setup
from carrom.model.board import BASE_CIRCLE_OFFSET
from carrom.model.fields import (
    BadData,
    Fault,
    Json,
    as_choice,
    as_list,
    as_number,
    as_object,
    as_point,
    as_text,
    as_whole,
    mistyped,
    optional,
    required,
)
from carrom.model.pieces import Colour
from carrom.model.position import Position, Rules
from carrom.model.seat import Seat
from carrom.model.stroke import Stroke
from carrom.physics.feel import FEELS, PHYSICS_VERSION
from carrom.rules.notation import (
    check_not_over,
    check_room,
    players_from_json,
    position_from_json,
    position_to_json,
)
from carrom.rules.verdict import MOST_POINTS, Call, Due, Result, Verdict

_SIDES: Final = ("south", "other")


def game_form(mode: Mode) -> Form[Game | None]:
    """How the game of one mode is saved."""
    return Form(None, _write, lambda data: _read(data, mode), lambda data: _salvage(data, mode))


def setup_to_json(setup: Setup) -> Json:
    """Everything but the mode, which is told by where a setup is kept."""
    if setup.mode is Mode.LADDER:
        return {"table": setup.table}
    chosen: Json = {"rules": setup.rules, "match": setup.format}
    if setup.mode is Mode.COMPUTER:
        return {**chosen, "level": setup.level}
    return {**chosen, "players": setup.players, "names": setup.names}


def setup_from_json(value: object, mode: Mode) -> Setup:
    """Raises BadData."""
    data = as_object(value, "setup")
    if mode is Mode.LADDER:
        return Setup.ladder(as_whole(data.get("table"), "table", TABLES[0], TABLES[-1]))
    rules = as_choice(data.get("rules"), "rules", Rules)
    length = as_choice(data.get("match"), "match", Format)
    if mode is Mode.COMPUTER:
        return Setup.computer(as_choice(data.get("level"), "level", Level), rules, length)
    names = [as_text(name, "a name") for name in as_list(data.get("names"), "names")]
    return Setup.friends(players_from_json(data.get("players")), rules, length, names)


def _write(game: Game | None) -> Json:
    assert game is not None, "no game is saved by removing its key"
    # What a salvage needs comes first, in case the text is cut short.
    return {
        "setup": setup_to_json(game.setup),
        "seed": game.seed,
        "boards": [[_SIDES[board.winner], board.points] for board in game.earlier.boards],
        "physics": game.record.version,
        "moves": [_move_to_json(move) for move in game.record.moves],
        "position": position_to_json(game.position),
        "calls": game.verdict.calls,
        "dues": game.dues,
        "result": game.result,
        "seconds_left": game.seconds_left,
        "before_stroke": game.last_stroke and position_to_json(game.last_stroke.start),
    }


def _read(data: Json, mode: Mode) -> Game:
    game = _at_break(data, mode)
    moves = tuple(_move(move) for move in as_list(data.get("moves"), "moves"))
    record, last_stroke = replace(game.record, moves=moves), None
    if strikes := [move for move in moves if isinstance(move, Strike)]:
        before = _position(data.get("before_stroke"), game.setup, ())
        last_stroke = Record(before, (strikes[-1],), record.version)
        try:
            check_move(Verdict(before, ()), strikes[-1])
        except IllegalMove as error:
            raise BadData(Fault.CONTRADICTION, str(error)) from error
    game = replace(game, record=record, verdict=_verdict(data, game.setup), last_stroke=last_stroke)
    if game.position.colour_at(record.start.seat) is not record.start.turn:
        raise BadData(Fault.CONTRADICTION, "the sides have changed colours")
    return game.with_clock(as_number(optional(data, "seconds_left", 0), "seconds_left"))


def _salvage(data: Json, mode: Mode) -> Game:
    """The match's score, and as many of this board's moves as can be played again."""
    game, moves = _at_break(data, mode), []
    with suppress(BadData):
        for move in as_list(data.get("moves"), "moves"):
            moves.append(_move(move))
    with suppress(IllegalMove):
        for moment in replace(game.record, moves=tuple(moves)).moments():
            game = game.after(moment.move, moment.outcome)
    return game


def _at_break(data: Json, mode: Mode) -> Game:
    version = as_whole(optional(data, "physics", PHYSICS_VERSION), "physics", 1)
    if version not in FEELS:
        raise NewerSave
    setup = setup_from_json(data.get("setup"), mode)
    match = Match(setup.rules, setup.format, setup.players)
    for board in as_list(data.get("boards"), "boards"):
        side, points = as_list(board, "a board", 2)
        if side not in _SIDES:
            raise mistyped("a board's winner", " or ".join(_SIDES), side)
        winner = Side.SOUTH if side == _SIDES[0] else Side.OTHER
        match = match.scored(winner, as_whole(points, "points", 1, MOST_POINTS))
        if match.winner is not None:
            raise BadData(Fault.CONTRADICTION, "a board follows the end of the match")
    game = Game.new(setup, as_whole(data.get("seed"), "seed"), match)
    return replace(game, record=replace(game.record, version=version))


def _position(value: object, setup: Setup, dues: tuple[Due, ...]) -> Position:
    position = position_from_json(value, dues)
    if (position.rules, position.players) != (setup.rules, setup.players):
        raise BadData(Fault.CONTRADICTION, "the position is of another game")
    return position


def _verdict(data: Json, setup: Setup) -> Verdict:
    dues = tuple(_due(due) for due in as_list(data.get("dues"), "dues"))
    position = _position(data.get("position"), setup, dues)
    calls = tuple(as_choice(call, "a call", Call) for call in as_list(data.get("calls"), "calls"))
    if required(data, "result") is not None:
        winner, *parts = as_list(data["result"], "result", len(Result._fields))
        points = [as_whole(part, "points", 0, MOST_POINTS) for part in parts]
        return Verdict(position, calls, Result(as_choice(winner, "winner", Colour), *points))
    check_room(position)
    if not dues:
        check_not_over(position)
    return Verdict(position, calls, dues=dues)


def _due(value: object) -> Due:
    colour, placer, shooter = as_list(value, "a due", len(Due._fields))
    return Due(
        as_choice(colour, "colour", Colour),
        as_choice(placer, "placer", Seat),
        as_choice(shooter, "shooter", Seat),
    )


def _move_to_json(move: Move) -> list[object]:
    if isinstance(move, Strike):
        return ["automatic" if move.timed_out else "stroke", *move.stroke]
    if isinstance(move, Placement):
        return ["due", *move.at]
    if isinstance(move, Concession):
        return ["concede", move.loser]
    return ["time-out"]


def _move(value: object) -> Move:
    match value:
        case ["stroke" | "automatic" as kind, *numbers]:
            return Strike(saved_stroke(numbers), kind == "automatic")
        case ["due", *at]:
            return Placement(as_point(at, "a due"))
        case ["concede", loser]:
            return Concession(as_choice(loser, "loser", Colour))
        case ["time-out"]:
            return TimeOut()
    raise mistyped("a move", "a stroke, due, time-out or concession", value)


def saved_stroke(value: object) -> Stroke:
    """A rounded stroke from its offset, angle and power. Raises BadData."""
    stroke = Stroke(*(as_number(part, "a stroke") for part in as_list(value, "a stroke", 3)))
    in_range = abs(stroke.offset) <= BASE_CIRCLE_OFFSET and abs(stroke.angle) <= 180.0
    if not (in_range and 0.0 < stroke.power <= 1.0 and stroke == stroke.rounded()):
        raise mistyped("a stroke", "in range and rounded", value)
    return stroke
