"""Saves of version 1: two sides with colours, the first rules, and the parties of the menus."""

from typing import Final

from carrom.game.ladder import TABLES
from carrom.game.match import BoardScore, Match
from carrom.game.setup import Level, Mode, Setup
from carrom.model.fields import (
    BadData,
    Json,
    as_choice,
    as_list,
    as_object,
    as_text,
    as_whole,
    mistyped,
)
from carrom.model.position import Position, Rules
from carrom.model.sides import OTHER_SIDE, SOUTH_SIDE, Seating, plus
from carrom.model.versions import Versions
from carrom.rules.lengths import Format
from carrom.rules.notation import seating_from_json, side_from_json, side_to_json
from carrom.rules.verdict import MOST_POINTS, Count, Result

VERSION: Final = 1
_RULES: Final = (Rules.CASUAL, Rules.CLUB, Rules.TOURNAMENT)
_SIDES: Final = ("south", "other")


def holds(setup: Setup, versions: Versions) -> bool:
    """Whether such a game comes back the same."""
    try:
        kept = setup_from_json(setup_to_json(setup), setup.mode)
    except BadData:
        return False
    return kept == setup and versions.rules == 1


def setup_to_json(setup: Setup) -> Json:
    """Everything but the mode, which is told by where a setup is kept."""
    if setup.mode is Mode.LADDER:
        return {"table": setup.table}
    chosen: Json = {"rules": setup.rules, "match": setup.format}
    if setup.mode is Mode.COMPUTER:
        return {**chosen, "level": setup.level}
    return {**chosen, "players": setup.seating.players, "names": list(setup.names)}


def setup_from_json(value: object, mode: Mode) -> Setup:
    """Raises BadData."""
    data = as_object(value, "setup")
    if mode is Mode.LADDER:
        return Setup.ladder(as_whole(data.get("table"), "table", TABLES[0], TABLES[-1]))
    rules = as_choice(data.get("rules"), "rules", Rules)
    if rules not in _RULES:
        raise mistyped("rules", " or ".join(_RULES), rules)
    length = as_choice(data.get("match"), "match", Format)
    if mode is Mode.COMPUTER:
        return Setup.computer(as_choice(data.get("level"), "level", Level), rules, length)
    names = [as_text(name, "a name") for name in as_list(data.get("names"), "names")]
    seating = seating_from_json({"players": as_whole(data.get("players"), "players")}, rules)
    return Setup.friends(seating, rules, length, names)


def start_to_json(versions: Versions, _match: Match) -> Json:
    """The rules are always the first, and south always breaks first."""
    return {"physics": versions.physics}


def board_to_json(board: BoardScore) -> object:
    """The winner and the points."""
    return [_SIDES[board.winners[0]], board.scores[board.winners[0]]]


def board_from_json(value: object, _seating: Seating) -> Result:
    """Raises BadData."""
    name, points = as_list(value, "a board", 2)
    if name not in _SIDES:
        raise mistyped("a board's winner", " or ".join(_SIDES), name)
    winner = SOUTH_SIDE if name == _SIDES[0] else OTHER_SIDE
    return Result((winner,), plus((0, 0), winner, as_whole(points, "points", 1, MOST_POINTS)))


def result_to_json(result: Result, position: Position) -> object:
    """The winner's colour, and the parts of the count."""
    return [side_to_json(position, result.winners[0]), *(result.parts or ())]


def result_from_json(value: object, position: Position) -> Result:
    """Raises BadData."""
    winner, *parts = as_list(value, "result", 1 + len(Count._fields))
    count = Count(*(as_whole(part, "points", 0, MOST_POINTS) for part in parts))
    return Result.cleared(side_from_json(position, winner, "winner"), count)
