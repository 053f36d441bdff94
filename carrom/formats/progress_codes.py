"""Progress as a short code, which is also the whole of an exported file."""

import re
from binascii import crc32
from enum import StrEnum
from typing import Final

from carrom.game.ladder import MOST_STARS, TABLES, Best, Progress
from carrom.rules.verdict import MOST_POINTS

FILE_NAME: Final = "carrom-progress.txt"
MOST_BYTES: Final = 64 * 1024
"""A larger file is refused, and need not be read."""

_VERSION: Final = 1
_DIGITS: Final = 2 * len(TABLES)


class CodeFault(StrEnum):
    """Why progress could not be imported."""

    EMPTY = "empty"
    TOO_LARGE = "too-large"
    NOT_A_CODE = "not-a-code"
    DAMAGED = "damaged"
    NEWER = "newer"


class BadCode(ValueError):
    """Text that holds no usable progress."""

    def __init__(self, code: CodeFault) -> None:
        super().__init__(code)
        self.code = code


def to_code(progress: Progress) -> str:
    """One line of letters, digits and hyphens."""
    digits = "".join(f"{best.stars:x}{best.points:x}" for best in progress.tables)
    return f"carrom-progress-{_VERSION:02}-{digits}-{_checksum(digits)}"


def from_code(text: str) -> Progress:
    """The best of all the codes in some text. Raises BadCode."""
    if len(text) > MOST_BYTES:
        raise BadCode(CodeFault.TOO_LARGE)
    if not text.replace("\ufeff", "").strip():
        raise BadCode(CodeFault.EMPTY)
    # Only letters and digits count, so wrapping, quoting, case and UTF-16's zeros do no harm.
    named = re.sub(r"[^a-z0-9]", "", text.lower()).split("carromprogress")[1:]
    # The same words can stand in a heading or a file's name, where no long number follows.
    codes = [code for code in named if re.match(rf"\d\d[0-9a-f]{{{_DIGITS}}}", code)]
    if not codes:
        begun = any(code.startswith(f"{_VERSION:02}") for code in named)
        raise BadCode(CodeFault.DAMAGED if begun else CodeFault.NOT_A_CODE)
    progress = Progress()
    for code in codes:
        progress = progress.merged(_progress(code))
    return progress


def _progress(code: str) -> Progress:
    if re.match(r"\d\d", code) and int(code[:2]) > _VERSION:
        raise BadCode(CodeFault.NEWER)
    found = re.match(rf"{_VERSION:02}([0-9a-f]{{{_DIGITS}}})([0-9a-f]{{8}})", code)
    if found is None or found[2] != _checksum(found[1]):
        raise BadCode(CodeFault.DAMAGED)
    tables = tuple(Best(*divmod(byte, 16)) for byte in bytes.fromhex(found[1]))
    for stars, points in tables:
        if stars > MOST_STARS or points > MOST_POINTS or bool(stars) != bool(points):
            raise BadCode(CodeFault.DAMAGED)
    return Progress(tables)


def _checksum(digits: str) -> str:
    return f"{crc32(digits.encode()):08x}"
