"""The page's Python as bytecode: the game, and the libraries cut to what it imports."""

import json
import shutil
import zipfile
from pathlib import Path

from carrom.site import archives, cache, imports, interpreter, sources, tools

LATE = ("numpy", "segno")
_STDLIB = "/lib/python314.zip/"
_PACKAGES = "/packages/"

# Imported by PyScript's own Python, or from C, where no scan can see it.
_UNSEEN = (
    *("asyncio", "base64", "html", "inspect", "json", "pathlib"),  # PyScript
    *("traceback", "copyreg", "_py_warnings", "pyodide._run_js"),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig", "utf_16_le")),
    *(f"encodings.{name}" for name in ("utf_16", "unicode_escape", "raw_unicode_escape")),
    *(f"numpy._core.{name}" for name in ("_dtype", "_exceptions", "_internal", "_methods")),
    "encodings.shift_jis",  # segno tries it on an address that is not Latin-1.
    "numpy.ma",  # numpy.unique looks at it.
)
# Library functions import these only to serve tools, networks and formats that a game has no use
# for. They are still shipped if the game's own source imports them.
_NEVER_FOLLOWED = """
    _aix_support _android_support _apple_support _ios_support _osx_support _pyrepl _strptime
    argparse bz2 code compression.bz2 compression.lzma compression.zstd concurrent.futures.process
    concurrent.futures.interpreter concurrent.interpreters ctypes decimal difflib doctest email
    fractions getopt gzip http importlib.metadata importlib.readers importlib.resources lzma
    multiprocessing optparse pdb pickle pkgutil plistlib pprint py_compile pydoc readline
    rlcompleter statistics sysconfig tarfile tracemalloc unittest urllib webbrowser xml
    pyodide._nodesock_transport pyodide.console pyodide.http
    numpy._core._multiarray_tests numpy.char numpy.core numpy.ctypeslib numpy.fft numpy.matlib
    numpy.polynomial numpy.random numpy.rec numpy.strings numpy.typing numpy.ma.mrecords
""".split()  # noqa: SIM905


def game() -> bytes:
    """The game's own modules."""
    modules = {name: path.read_bytes() for name, path in sources.game_modules().items()}
    stdlib = interpreter.library() / "stdlib.zip"

    def make(into: Path) -> None:
        work = into / "work"
        for name, source in modules.items():
            (work / "game" / name).parent.mkdir(parents=True, exist_ok=True)
            (work / "game" / name).write_bytes(source)
        interpreter.to_bytecode(work, stdlib)
        (into / "pack").write_bytes(archives.pack(archives.contents(work / "game")))
        shutil.rmtree(work)

    inputs: list[str | bytes | Path] = [str(stdlib), Path(archives.__file__), *modules]
    return (cache.stage("game", [*inputs, *modules.values()], make) / "pack").read_bytes()


def libraries() -> dict[str, bytes]:
    """The packs "stdlib" and "libraries", needed at the start, and one for each of LATE."""
    names = [*_UNSEEN, *imports.libraries_used(sources.game_modules().values())]
    groups: dict[str, list[str]] = {"start": ["pymunk"], **{name: [name] for name in LATE}}
    for name in names:
        groups.get(name.partition(".")[0], groups["start"]).append(name)
    job = json.dumps({"groups": groups, "never": _NEVER_FOLLOWED})
    library = interpreter.library()
    tracer = interpreter.GUEST / "trace_imports.py"

    def trace(into: Path) -> None:
        mounts = {_PACKAGES.rstrip("/"): library / "packages"}
        command = interpreter.command(tracer, [job], mounts, library / "stdlib.zip", list(mounts))
        (into / "needed").write_text(tools.check(command, "trace the imports"), encoding="utf-8")

    needed = cache.stage("imports", [job, str(library), tracer], trace) / "needed"

    def cut(into: Path) -> None:
        for name, files in _sorted_into_packs(json.loads(needed.read_bytes()), library).items():
            (into / name).write_bytes(archives.pack(files))

    recipe = [Path(__file__), Path(archives.__file__)]
    return archives.contents(cache.stage("packs", [needed, str(library), *recipe], cut))


def _sorted_into_packs(needed: dict[str, list[str]], library: Path) -> dict[str, dict[str, bytes]]:
    packs: dict[str, dict[str, bytes]] = {name: {} for name in ("stdlib", "libraries", *LATE)}
    with zipfile.ZipFile(library / "stdlib.zip") as stdlib:
        for group, paths in needed.items():
            for path in paths:
                if path.startswith(_PACKAGES):
                    name = path.removeprefix(_PACKAGES)
                    pack = group if group in LATE else "libraries"
                    packs[pack][name] = (library / "packages" / name).read_bytes()
                else:
                    name = path.removeprefix(_STDLIB)
                    # A package cannot be split between two packs.
                    package = f"{name.partition('/')[0]}/__init__.pyc"
                    early = group not in LATE or package in packs["stdlib"]
                    packs["stdlib" if early else group][name] = stdlib.read(name)
    return packs
