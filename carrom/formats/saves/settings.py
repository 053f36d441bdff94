"""The saved form of the settings."""

from contextlib import suppress
from dataclasses import fields
from enum import StrEnum
from typing import Any, Final

from carrom.formats.saves.form import Form
from carrom.formats.saves.version_1 import setup_from_json, setup_to_json
from carrom.game.settings import Settings
from carrom.game.setup import Setup
from carrom.model.fields import BadData, Json, as_choice, as_flag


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


SETTINGS: Final = Form(Settings(), _write_settings, _read_settings, _salvage_settings)
