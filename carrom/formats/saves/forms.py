"""The saved forms of progress, settings and practice."""

from contextlib import suppress
from dataclasses import fields
from enum import StrEnum
from typing import Any, Final, NamedTuple

from carrom.formats.saves.game_form import saved_stroke, setup_from_json, setup_to_json
from carrom.formats.saves.slot import Form
from carrom.game.ladder import MOST_STARS, TABLES, Best, Progress
from carrom.game.practice import Practice, PracticeStep
from carrom.game.settings import Settings
from carrom.game.setup import Setup
from carrom.model.fields import (
    BadData,
    Fault,
    Json,
    as_choice,
    as_flag,
    as_list,
    as_object,
    as_whole,
)
from carrom.rules.notation import layout_from_json, layout_to_json
from carrom.rules.verdict import MOST_POINTS

PRACTICE_STEPS: Final = 20
"""Saved on either side of the present one. Undo has no limit, but saving must stay quick."""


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


def _write_settings(settings: Settings) -> Json:
    values = {field.name: getattr(settings, field.name) for field in fields(Settings)}
    return {
        name: setup_to_json(value) if isinstance(value, Setup) else value
        for name, value in values.items()
    }


def _setting(name: str, value: object, default: object) -> Any:
    if isinstance(default, Setup):
        return setup_from_json(value, default.mode)
    if isinstance(default, StrEnum):
        return as_choice(value, name, type(default))
    return as_flag(value, name)


def _read_settings(data: Json) -> Settings:
    defaults = Settings()
    names = [field.name for field in fields(Settings) if field.name in data]
    return Settings(**{name: _setting(name, data[name], getattr(defaults, name)) for name in names})


def _salvage_settings(data: Json) -> Settings:
    readable = {}
    for name, value in data.items():
        with suppress(BadData):
            _read_settings({name: value})
            readable[name] = value
    return _read_settings(readable)


def _write_practice(practice: Practice) -> Json:
    index = practice.index
    return {
        "step": _step_to_json(practice.steps[index]),
        "undo": [_step_to_json(step) for step in practice.steps[:index][-PRACTICE_STEPS:]],
        "redo": [_step_to_json(step) for step in practice.steps[index + 1 :][:PRACTICE_STEPS]],
    }


def _step_to_json(step: PracticeStep) -> Json:
    return {**layout_to_json(step.layout), "stroke": step.stroke}


def _step(value: object) -> PracticeStep:
    data = as_object(value, "a step")
    stroke = data.get("stroke")
    return PracticeStep(layout_from_json(data), None if stroke is None else saved_stroke(stroke))


def _read_practice(data: Json) -> Practice:
    undo, redo = as_list(data.get("undo"), "undo"), as_list(data.get("redo"), "redo")
    return Practice(tuple(_step(step) for step in [*undo, data.get("step"), *redo]), len(undo))


def _salvage_practice(data: Json) -> Practice:
    return Practice((_step(data.get("step")),))


STANDING: Final = Form(Standing(), _write_standing, _read_standing, _salvage_standing)
SETTINGS: Final = Form(Settings(), _write_settings, _read_settings, _salvage_settings)
PRACTICE: Final = Form(Practice(), _write_practice, _read_practice, _salvage_practice)
