"""Packages that arrive after the game has become playable, without holding up a frame."""

import asyncio
import io
import sys
import time
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

import js
import pyodide_js
from pyodide.ffi import JsException

from web.sliced_import import SlicedImport

SLICE_SECONDS = 0.008
_WAIT_SECONDS = 0.05

_loads: dict[str, asyncio.Future[None]] = {}
_callers: dict[str, list[Callable[[], bool]]] = {}


class LoadError(Exception):
    """A package could not be downloaded. Asking for it again tries again."""


async def load(name: str, may_block: Callable[[], bool]) -> None:
    """Download and import "numpy" or "segno", once however many callers ask.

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


def shared_libraries(folder: str) -> list[Path]:
    """The compiled modules in a folder and in the packages directly inside it."""
    return [*Path(folder).glob("*.so"), *Path(folder).glob("*/*.so")]


async def link(libraries: Iterable[Path]) -> None:
    """Have the browser compile these off the main thread, which `import` would not."""
    for library in libraries:
        await pyodide_js._api.loadDynlib(str(library.resolve()))


async def _load(name: str) -> None:
    began = js.performance.mark(f"carrom:{name}-asked")
    try:
        archive = await js.carromBoot.late(name)
    except JsException as error:
        del _loads[name]
        raise LoadError(str(error)) from error
    folder = Path("/late", name)
    await _turn(name)
    files = await _extract(archive.to_bytes(), folder)
    for library in (file for file in files if file.suffix == ".so"):
        await _turn(name)
        await link([library])
    sys.path.append(str(folder))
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


async def _extract(data: bytes, folder: Path) -> list[Path]:
    files = []
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        began = 0.0
        for member in archive.infolist():
            if time.perf_counter() - began > SLICE_SECONDS / 2:
                await asyncio.sleep(0)
                began = time.perf_counter()
            files.append(Path(archive.extract(member, folder)))
    return files
