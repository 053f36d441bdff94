"""How one kind of value is saved."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from carrom.model.fields import Json

_T = TypeVar("_T")


class NewerSave(Exception):
    """The save was written by a later version of the game."""


@dataclass(frozen=True, slots=True)
class Form(Generic[_T]):
    """A value to a JSON object and back. The object's `version` is 1 unless `write` gives one."""

    empty: _T
    write: Callable[[_T], Json]
    read: Callable[[Json], _T]
    """Raises BadData or NewerSave."""
    salvage: Callable[[Json], _T]
    """What can be read of a save that `read` refused. Raises BadData if nothing can."""
    newest: int = 1
    """The highest version that it reads."""
