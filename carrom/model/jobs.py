"""Long work is a generator that yields between slices, so that the page can breathe."""

from collections.abc import Generator
from typing import TypeVar

_T = TypeVar("_T")


def finished(work: Generator[None, None, _T]) -> _T:
    """Run sliced work to its end."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: _T = stop.value
            return result
