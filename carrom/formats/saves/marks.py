"""The saved form of the marks. The first release never touches their key."""

import re
from contextlib import suppress
from typing import Final, NamedTuple

from carrom.formats.saves.form import Form
from carrom.game.marks import Marks
from carrom.model.fields import (
    BadData,
    Fault,
    Json,
    as_object,
    as_text,
    as_whole,
    mistyped,
    optional,
)

MOST_MARKS: Final = 6000
_NAME: Final = re.compile(r"[a-z0-9.-]{1,60}")


class SavedMarks(NamedTuple):
    """They hold only while progress has been reset no more often than `resets`."""

    marks: Marks
    resets: int = 0
    device: str = ""


def marks_from_json(value: object) -> dict[str, int]:
    """Names that this page does not know are kept. Raises BadData."""
    marks = as_object(value, "marks")
    if len(marks) > MOST_MARKS or not all(map(_NAME.fullmatch, marks)):
        raise BadData(Fault.BAD_FIELD, "there are too many marks, or one is misnamed")
    return {name: as_whole(mark, name, 1, 10**9) for name, mark in marks.items()}


def _read(data: Json) -> SavedMarks:
    device = as_text(data.get("device"), "device")
    if not re.fullmatch("[0-9a-f]{0,8}", device):
        raise mistyped("device", "hexadecimal", device)
    return SavedMarks(
        marks_from_json(data.get("marks")), as_whole(data.get("resets"), "resets"), device
    )


def _salvage(data: Json) -> SavedMarks:
    marks: dict[str, int] = {}
    for name, mark in list(as_object(data.get("marks"), "marks").items())[:MOST_MARKS]:
        with suppress(BadData):
            marks |= marks_from_json({name: mark})
    return SavedMarks(marks, as_whole(optional(data, "resets", 0), "resets"))


def _write(saved: SavedMarks) -> Json:
    return {"resets": saved.resets, "device": saved.device, "marks": saved.marks}


MARKS: Final = Form(SavedMarks({}), _write, _read, _salvage)
