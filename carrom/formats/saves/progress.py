"""The saved form of progress."""

from contextlib import suppress
from typing import Final, NamedTuple

from carrom.formats.saves.form import Form
from carrom.game.ladder import MOST_STARS, TABLES, Best, Progress
from carrom.model.fields import BadData, Fault, Json, as_object, as_whole
from carrom.rules.verdict import MOST_POINTS


class Standing(NamedTuple):
    """Progress, and how often it has been reset: by that count a tab tells a reset from a loss."""

    progress: Progress = Progress()
    resets: int = 0


def _write_standing(standing: Standing) -> Json:
    won = {str(table): standing.progress.at(table) for table in TABLES}
    tables = {table: best._asdict() for table, best in won.items() if best.stars}
    return {"resets": standing.resets, "tables": tables}


def _read_standing(data: Json) -> Standing:
    tables = as_object(data.get("tables"), "tables")
    if not set(tables) <= {str(table) for table in TABLES}:
        raise BadData(Fault.BAD_FIELD, "there is no such table")
    progress = Progress(tuple(_best(tables, table) for table in TABLES))
    return Standing(progress, as_whole(data.get("resets"), "resets"))


def _best(tables: Json, table: int) -> Best:
    if str(table) not in tables:
        return Best()
    best = as_object(tables[str(table)], "a table")
    return Best(
        as_whole(best.get("stars"), "stars", 1, MOST_STARS),
        as_whole(best.get("points"), "points", 1, MOST_POINTS),
    )


def _salvage_standing(data: Json) -> Standing:
    tables, bests, resets = as_object(data.get("tables"), "tables"), [Best()] * len(TABLES), 0
    for index, table in enumerate(TABLES):
        with suppress(BadData):
            bests[index] = _best(tables, table)
    with suppress(BadData):
        resets = as_whole(data.get("resets"), "resets")
    return Standing(Progress(tuple(bests)), resets)


STANDING: Final = Form(Standing(), _write_standing, _read_standing, _salvage_standing)
