"""The saved form of the settings."""

from contextlib import suppress
from dataclasses import fields, replace
from enum import StrEnum
from typing import Any, Final

from carrom.formats.saves import version_1, version_2
from carrom.formats.saves.form import Form
from carrom.game.settings import Settings
from carrom.game.setup import Setup
from carrom.model.fields import BadData, Json, as_choice, as_flag, as_text
from carrom.model.versions import Versions

_WHOLE: Final = "_2"


def _write_settings(settings: Settings) -> Json:
    data: Json = {}
    for name in (field.name for field in fields(Settings)):
        data[name] = value = getattr(settings, name)
        if isinstance(value, Setup):
            # A page of the first release reads the first field, and passes over the second.
            if not version_1.holds(value, Versions(1, 1)):
                data[name + _WHOLE] = version_2.setup_to_json(value)
                value = replace(getattr(Settings(), name), names=value.names)
            data[name] = version_1.setup_to_json(value)
    return data


def _setting(data: Json, name: str, default: object) -> Any:
    if isinstance(default, Setup) and name + _WHOLE in data:
        return version_2.setup_from_json(data[name + _WHOLE], default.mode)
    if name not in data:
        return default
    if isinstance(default, Setup):
        return version_1.setup_from_json(data[name], default.mode)
    if isinstance(default, StrEnum):
        return as_choice(data[name], name, type(default))
    return (as_flag if isinstance(default, bool) else as_text)(data[name], name)


def _read_settings(data: Json) -> Settings:
    defaults, names = Settings(), [field.name for field in fields(Settings)]
    return Settings(**{name: _setting(data, name, getattr(defaults, name)) for name in names})


def _salvage_settings(data: Json) -> Settings:
    readable = {}
    for name, value in data.items():
        with suppress(BadData):
            _read_settings({name: value})
            readable[name] = value
    return _read_settings(readable)


SETTINGS: Final = Form(Settings(), _write_settings, _read_settings, _salvage_settings)
