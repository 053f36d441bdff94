"""Packs that arrive after the game has become playable, without holding up a frame."""

import asyncio
import sys
from collections.abc import Callable, Iterable

import js
import pyodide_js
from pyodide.ffi import JsException

SLICE_SECONDS = 0.008
_WAIT_SECONDS = 0.05
_LIBRARIES = ("numpy", "segno")

_loads: dict[str, asyncio.Future[None]] = {}
_callers: dict[str, list[Callable[[], bool]]] = {}


class LoadError(Exception):
    """A pack could not be downloaded. Asking for it again tries again."""


async def load(name: str, may_block: Callable[[], bool]) -> None:
    """Download a pack, once however many callers ask, and import it if it is a library.

    The import runs in slices, some of them longer than a frame. A slice starts only while
    `may_block()` of some waiting caller is true.
    """
    if name not in _loads:
        _loads[name] = asyncio.ensure_future(_load(name))
    callers = _callers.setdefault(name, [])
    callers.append(may_block)
    try:
        await asyncio.shield(_loads[name])
    finally:
        callers.remove(may_block)


async def link(libraries: Iterable[str]) -> None:
    """Have the browser compile these off the main thread, which `import` would not.

    The call is private to Pyodide. Without it, `import` links them itself.
    """
    if load_library := getattr(pyodide_js._api, "loadDynlib", None):
        for library in libraries:
            await load_library(library)


async def _load(name: str) -> None:
    began = js.performance.mark(f"carrom:{name}-asked")
    try:
        libraries = await js.carromBoot.late(name)
    except JsException as error:
        del _loads[name]
        raise LoadError(str(error)) from error
    # importlib.invalidate_caches would do, but it imports much that is not shipped.
    for folder in [each for each in sys.path_importer_cache if ".zip" not in each]:
        del sys.path_importer_cache[folder]
    for library in libraries:
        await _turn(name)
        await link([library])
    if name in _LIBRARIES:
        from web.sliced_import import SlicedImport

        job = SlicedImport(name)
        await _turn(name)
        while not job.advance(SLICE_SECONDS):
            await _turn(name)
    js.performance.measure(f"carrom:{name}", began.name)


async def _turn(name: str) -> None:
    """Let the browser draw, then wait until a long task would not be noticed."""
    await asyncio.sleep(0)
    while not any(may_block() for may_block in _callers[name]):  # noqa: ASYNC110
        await asyncio.sleep(_WAIT_SECONDS)
