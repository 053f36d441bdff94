"""Bytes to a fragment and back, in letters and digits that chat apps leave alone."""

import re
from binascii import crc32
from enum import StrEnum
from itertools import accumulate
from typing import Final

MOST_BYTES: Final = 5500
"""Enough for a thousand moves, in a fragment of under 8,000 characters."""

_PREFIX: Final = "carrom-"
_ALPHABET: Final = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_BYTES: Final = 5
_LETTERS: Final = 7
"""Five bytes are written as seven letters."""
_LENGTH_BYTES: Final = 2
_CHECK_BYTES: Final = 4
_MOST_CHARACTERS: Final = 24_000
"""The longest fragment with every character percent-encoded."""
_MOST_ENCODINGS: Final = 3


class LinkFault(StrEnum):
    """Why a link cannot be opened or made."""

    CUT_OFF = "cut-off"
    ALTERED = "altered"
    TOO_LONG = "too-long"
    NEWER = "newer"
    RUNAWAY = "runaway"


class BadLink(ValueError):
    """A link of ours that cannot be used. It never holds any of the link's text."""

    def __init__(self, code: LinkFault) -> None:
        super().__init__(code)
        self.code = code


def seal(version: int, payload: bytes) -> str:
    """The fragment, without its `#`. Raises BadLink if the payload is too long."""
    if len(payload) > MOST_BYTES:
        raise BadLink(LinkFault.TOO_LONG)
    data = len(payload).to_bytes(_LENGTH_BYTES) + payload
    data += crc32(data).to_bytes(_CHECK_BYTES)
    data += bytes(-len(data) % _BYTES)
    groups = (_spelt(data[start : start + _BYTES]) for start in range(0, len(data), _BYTES))
    return f"{_PREFIX}{version}-{''.join(groups)}"


def unseal(fragment: str, newest: int) -> tuple[int, bytes] | None:
    """The version and the payload, or None if the fragment is not ours. Raises BadLink."""
    # Mail breaks a long line, and may mark the break with = or quote what follows with >.
    runs = re.split(r"[\s>=]+", _unescaped(fragment[:_MOST_CHARACTERS]).lstrip("# "))
    pattern = rf"{_PREFIX}(?:([0-9]{{1,6}})(?:-([0-9A-Za-z]*))?|(?![A-Za-z]))"
    found = re.match(pattern, "".join(runs), re.IGNORECASE | re.ASCII)
    if found is None:
        return None
    if len(fragment) > _MOST_CHARACTERS:
        raise BadLink(LinkFault.TOO_LONG)
    version = int(found[1] or 1)
    if not 1 <= version <= newest:
        raise BadLink(LinkFault.NEWER if version else LinkFault.ALTERED)
    letters = found[2] or ""
    if not found[0].startswith(_PREFIX) or _was_recased(letters):
        raise BadLink(LinkFault.ALTERED)
    if len(letters) < _LETTERS:
        raise BadLink(LinkFault.CUT_OFF)
    length = int.from_bytes(_read(letters[:_LETTERS])[:_LENGTH_BYTES])
    if length > MOST_BYTES:
        raise BadLink(LinkFault.ALTERED)
    if len(letters) < _letters_for(length):
        raise BadLink(LinkFault.CUT_OFF)
    if found.start(2) + _letters_for(length) in accumulate(map(len, runs)):
        letters = letters[: _letters_for(length)]  # What follows a break is the rest of a message.
    if len(letters) > _letters_for(MOST_BYTES):
        raise BadLink(LinkFault.TOO_LONG)
    data = b"".join(_read(letters[at : at + _LETTERS]) for at in range(0, len(letters), _LETTERS))
    payload = data[_LENGTH_BYTES : _LENGTH_BYTES + length]
    # Sealing it again checks the checksum, the padding and the length at once.
    if seal(version, payload).rpartition("-")[2] != letters:
        raise BadLink(LinkFault.ALTERED)
    return version, payload


def _was_recased(letters: str) -> bool:
    """No real link of any length is all in one case."""
    start = letters[:80]
    return len(start) >= 4 * _LETTERS and start in (start.lower(), start.upper())


def _letters_for(length: int) -> int:
    return (_LENGTH_BYTES + length + _CHECK_BYTES + _BYTES - 1) // _BYTES * _LETTERS


def _spelt(group: bytes) -> str:
    number, letters = int.from_bytes(group), ""
    for _ in range(_LETTERS):
        number, digit = divmod(number, len(_ALPHABET))
        letters = _ALPHABET[digit] + letters
    return letters


def _read(letters: str) -> bytes:
    number = 0
    for letter in letters:
        number = number * len(_ALPHABET) + _ALPHABET.index(letter)
    if number >> 8 * _BYTES:
        raise BadLink(LinkFault.ALTERED)
    return number.to_bytes(_BYTES)


def _unescaped(text: str) -> str:
    # Only ASCII matters, so this spares the page from importing urllib.
    for _ in range(_MOST_ENCODINGS):
        text = re.sub(r"%([0-7][0-9A-Fa-f])", lambda escape: chr(int(escape[1], 16)), text)
    return text
