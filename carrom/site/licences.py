"""The notices of everything that the site ships and we did not write."""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

from carrom.site import cffi_backend, downloads, pins

# Installed for the build or for Node, and no part of any shipped file.
_NOT_SHIPPED = ("esbuild", "@esbuild/", "@types/", "ws")
_PYODIDE_SOURCE = "Its source and the licence's text: https://github.com/pyodide/pyodide"


def notices() -> bytes:
    """One text file with each notice under its package's name."""
    compiled = cffi_backend.compiled()
    parts = [
        ("Python", _text(compiled / "python.txt")),
        (f"cffi {pins.CFFI.version}", _text(compiled / "cffi.txt")),
        *_of_wheels(),
        *_of_npm_packages(),
    ]
    rule = "=" * 72
    return "".join(f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n\n" for name, text in parts).encode()


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _of_wheels() -> Iterator[tuple[str, str]]:
    for pin in pins.WHEELS:
        with zipfile.ZipFile(downloads.release(pin)) as wheel:
            for name in sorted(wheel.namelist()):
                part = name.partition(".dist-info/licenses/")[2]
                if part and not part.endswith("/"):
                    yield f"{pin.name} {pin.version}: {part}", wheel.read(name).decode()


def _of_npm_packages() -> Iterator[tuple[str, str]]:
    modules = downloads.node_modules()
    for manifest in sorted([*modules.glob("*/package.json"), *modules.glob("@*/*/package.json")]):
        package = json.loads(manifest.read_bytes())
        if package["name"].startswith(_NOT_SHIPPED):
            continue
        files = sorted(manifest.parent.glob("[Ll][Ii][Cc][Ee][Nn]*"))
        text = "\n".join(map(_text, files)) or f"Under the {package.get('license')} licence."
        if package["name"] == "pyodide":
            text += f"\n{_PYODIDE_SOURCE}"
        yield f"{package['name']} {package['version']}", text
