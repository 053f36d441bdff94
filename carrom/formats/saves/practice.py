"""The saved form of practice."""

from typing import Final

from carrom.formats.saves.form import Form
from carrom.formats.saves.game import saved_stroke
from carrom.game.practice import Practice, PracticeStep
from carrom.model.fields import Json, as_list, as_object
from carrom.rules.notation import layout_from_json, layout_to_json

PRACTICE_STEPS: Final = 20
"""Saved on either side of the present one. Undo has no limit, but saving must stay quick."""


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


PRACTICE: Final = Form(Practice(), _write_practice, _read_practice, _salvage_practice)
