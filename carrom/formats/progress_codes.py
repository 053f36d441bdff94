"""Progress as a short code, which is also the whole of an exported file."""

import json
import re
import zlib
from binascii import crc32
from enum import StrEnum
from typing import Final

from carrom.formats.saves.marks import marks_from_json
from carrom.game.ladder import MOST_STARS, TABLES, Best, Progress
from carrom.model.fields import parse
from carrom.rules.verdict import MOST_POINTS

FILE_NAME: Final = "carrom-progress.txt"
MOST_BYTES: Final = 64 * 1024
"""A larger file is refused, and need not be read."""

_NEWEST: Final = 2
_MOST_INFLATED: Final = 256 * 1024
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
    if not progress.marks:
        return f"carrom-progress-01-{digits}-{_checksum(digits)}"
    packed = zlib.compress(json.dumps(progress.marks, sort_keys=True).encode(), 9).hex()
    rest = f"{len(packed):04x}{packed}"
    return f"carrom-progress-02-{digits}-{rest}-{_checksum(digits + rest)}"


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
        begun = any(code.startswith(("01", "02")) for code in named)
        raise BadCode(CodeFault.DAMAGED if begun else CodeFault.NOT_A_CODE)
    progress = Progress()
    for code in codes:
        progress = progress.merged(_progress(code))
    return progress


def _progress(code: str) -> Progress:
    version, digits, end = int(code[:2]), code[2 : 2 + _DIGITS], 2 + _DIGITS
    if version > _NEWEST:
        raise BadCode(CodeFault.NEWER)
    if version == 2 and (length := re.match("[0-9a-f]{4}", code[end:])):
        end += 4 + int(length[0], 16)
    if not version or code[end : end + 8] != _checksum(code[2:end]):
        raise BadCode(CodeFault.DAMAGED)
    tables = tuple(Best(*divmod(byte, 16)) for byte in bytes.fromhex(digits))
    for stars, points in tables:
        if stars > MOST_STARS or points > MOST_POINTS or bool(stars) != bool(points):
            raise BadCode(CodeFault.DAMAGED)
    return Progress(tables, _marks(code[2 + _DIGITS + 4 : end]) if version == 2 else {})


def _marks(packed: str) -> dict[str, int]:
    try:
        text = zlib.decompressobj().decompress(bytes.fromhex(packed), _MOST_INFLATED).decode()
        return marks_from_json(parse(text))
    except (ValueError, zlib.error) as error:
        raise BadCode(CodeFault.DAMAGED) from error


def _checksum(digits: str) -> str:
    return f"{crc32(digits.encode()):08x}"
