"""The scoreboard, and the result of a board or a match."""

from collections.abc import Sequence

from carrom.ai.players import STAR_POINTS
from carrom.app.app import Screen
from carrom.app.stages.cues_and_messages import person_won, stars_won
from carrom.game.game import Game
from carrom.game.ladder import MOST_STARS, TABLES
from carrom.game.match import Format, Side
from carrom.rules.verdict import Result
from carrom.view.calls import last_reasons
from carrom.view.context import Context
from carrom.view.names import game_name, is_you, seat_name
from carrom.view.nodes import Child, Node, node
from carrom.view.screens.cards import colour_of, name_of, queen_state
from carrom.view.screens.sheet import Sheet
from carrom.view.widgets import button, stars
from carrom.view.words import Words

_Row = Sequence[object]


def scoreboard(context: Context, game: Game) -> Sheet:
    """Each board's points and break, and how this board stands."""
    words, position = context.words, game.position
    colours = [colour_of(game, side) for side in Side]
    standing = _table(
        [words("score.now"), *(name_of(words, game, side) for side in Side)],
        [
            [words("score.colour"), *(words(f"colour.{colour}") for colour in colours)],
            [words("score.down"), *(position.down(colour) for colour in colours)],
            [words("score.owed"), *(position.owed.of(colour) for colour in colours)],
        ],
    )
    body = (
        node("div", node("p.note", " · ".join(game_name(words, game.setup))), *_match(words, game)),
        node("div", standing, node("p.note", queen_state(words, game))),
    )
    return Sheet(words("score"), body, halves=True)


def ending(context: Context, game: Game) -> Sheet:
    """Who won, how the points add up, and what to do next."""
    words, result, match = context.words, game.result, game.match
    assert result is not None
    several = game.setup.format is not Format.ONE_BOARD
    board_winner = match.boards[-1].winner
    decided = match.winner if several else None
    winner = board_winner if decided is None else decided
    who = "you" if is_you(game.setup, match.seats_of(winner)[0]) else "other"
    heading = words(
        f"result.{who}.{'board' if decided is None else 'match'}", name=name_of(words, game, winner)
    )
    said = " ".join(last_reasons(words, game))
    body = (
        _award(words, game),
        node("div", node("p.note", said) if said else None, _points(words, result)),
        node("div", *_match(words, game)) if several else None,
    )
    festive = person_won(game) if decided is None else game.is_person(match.seats_of(decided)[0])
    return Sheet(
        heading, body, _onward(words, game), halves=several or body[0] is not None, festive=festive
    )


def _award(words: Words, game: Game) -> Node | None:
    earned, table = stars_won(game), game.setup.table
    if not earned or table is None:
        return None
    lines = [words("result.champion")] if table == TABLES[-1] else []
    if earned < MOST_STARS:
        lines.append(words("result.next-star", points=STAR_POINTS[table][earned - 1]))
    return node("div.award", stars(words, earned), *(node("p", line) for line in lines))


def _points(words: Words, result: Result) -> Node:
    parts = {
        "queen": result.queen,
        "raised": result.raised,
        "striker": result.striker,
        "excess": -result.excess,
    }
    rows: list[_Row] = [[words("result.coins"), result.coins]]
    rows += [[words(f"result.{part}"), f"{points:+}"] for part, points in parts.items() if points]
    return _table(None, rows, [[words("result.points"), result.points]])


def _match(words: Words, game: Game) -> list[Node]:
    """A table for each game of the match so far."""
    match, names = game.match, [name_of(words, game, side) for side in Side]
    series = game.setup.format is Format.BEST_OF_THREE
    tables = []
    for number in range(game.earlier.game + 1):
        rows: list[_Row] = [
            [
                n,
                seat_name(words, game.setup, board.breaker),
                *(board.points if board.winner is side else "–" for side in Side),
            ]
            for n, board in enumerate(match.boards_of(number), 1)
        ]
        totals: list[_Row] = [[words("score.total"), "", *match.points(number)]]
        if number == game.earlier.game:
            if game.result is None:
                rows.append([len(rows) + 1, seat_name(words, game.setup, match.breaker), "…", "…"])
            if series:
                totals.append([words("score.games"), "", *match.games_won])
        first = words("score.game", game=number + 1) if series else words("score.board")
        tables.append(_table([first, words("score.break"), *names], rows, totals))
    return tables


def _table(head: _Row | None, rows: Sequence[_Row], foot: Sequence[_Row] = ()) -> Node:
    def line(row: _Row) -> Node:
        return node(
            "tr", node("th", str(row[0]), scope="row"), *(node("td", str(cell)) for cell in row[1:])
        )

    heads = [node("th", str(cell), scope="col") for cell in head or ()]
    return node(
        "table",
        node("thead", node("tr", *heads)) if heads else None,
        node("tbody", *map(line, rows)),
        node("tfoot", *map(line, foot)) if foot else None,
    )


def _onward(words: Words, game: Game) -> tuple[Child, ...]:
    table = game.setup.table
    again: Child = None
    if game.match.winner is None:
        label, action = "result.next-board", "next-board"
    elif table is not None and table < TABLES[-1] and stars_won(game):
        label, action = "result.next-table", "next-table"
        again = button(words("result.rematch"), "restart")
    else:
        label, action = "result.rematch", "restart"
    if table is None:
        leave = button(words("main-menu"), "go", Screen.TITLE)
    else:
        leave = button(words("result.tables"), "go", Screen.TABLES)
    return (
        button(words("result.review"), "review"),
        again or leave,
        button(words(label), action, look="primary", data_first=True),
    )
