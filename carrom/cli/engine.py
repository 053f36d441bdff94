"""`carrom engine`: one JSON request a line in, one reply a line out."""

import argparse
import json
import math
import os
import sys
from collections.abc import Iterator
from typing import BinaryIO, Final

from carrom.cli.operations import explained, perform
from carrom.game.board import RefusedStroke
from carrom.model.fields import BadData, Fault, Json, as_object, parse

MOST_BYTES: Final = 64 * 1024
"""In a line, without its ending."""

_CHUNK: Final = MOST_BYTES + len("\ufeff\r\n".encode())


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The engine has no options, but its help shows a request."""
    parser.epilog = 'Try the line {"op": "new", "rules": "club"}. The operations are new, play, '
    parser.epilog += "judge, choose, puzzles and puzzle."


def run(_args: argparse.Namespace) -> int:
    """Answer standard input until it ends, or until nobody reads the replies."""
    try:
        serve(sys.stdin.buffer, sys.stdout.buffer)
    except BrokenPipeError:
        # Otherwise Python complains when it flushes standard output on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    """Answer every line that is not blank, flushing each reply."""
    for line in _lines(requests):
        if line.strip() or len(line) > MOST_BYTES:
            replies.write(json.dumps(answer(line), allow_nan=False).encode() + b"\n")
            replies.flush()


def answer(line: bytes) -> Json:
    """The reply to one line, which has no ending or byte-order mark."""
    echo: Json = {}
    try:
        request = as_object(parse(_text(line)), "a request")
        if "id" in request:
            _check_finite(request["id"], "id")
            echo = {"id": request["id"]}
        _check_finite(request, "the request")
        return echo | perform(request)
    except RefusedStroke as refused:
        return echo | {"error": explained(refused), "code": refused.code}
    except BadData as error:
        return echo | {"error": str(error), "code": error.code}


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line that is too long only the start is kept, so memory is bounded."""
    while line := stream.readline(_CHUNK):
        rest = line
        while len(rest) == _CHUNK and not rest.endswith(b"\n"):
            rest = stream.readline(_CHUNK)
        yield line.removeprefix("\ufeff".encode()).removesuffix(b"\n").removesuffix(b"\r")


def _text(line: bytes) -> str:
    if len(line) > MOST_BYTES:
        raise BadData(Fault.TOO_LONG, "the line is over 64 KiB")
    if b"\0" in line:
        raise BadData(Fault.NOT_JSON, "not JSON: the line has zero bytes; send UTF-8, not UTF-16")
    try:
        return line.decode()
    except UnicodeDecodeError as error:
        raise BadData(Fault.NOT_JSON, f"not JSON: byte {error.start + 1} is not UTF-8") from error


def _check_finite(value: object, name: str) -> None:
    if isinstance(value, dict):
        for key, item in value.items():
            _check_finite(item, json.dumps(key[:40]))
    elif isinstance(value, list):
        for item in value:
            _check_finite(item, name)
    elif isinstance(value, float) and not math.isfinite(value):
        raise BadData(Fault.NOT_FINITE, f"{name} holds a number that is not finite")
