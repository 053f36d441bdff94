"""`carrom serve`: build the site if it is out of date, and serve it."""

import argparse
import contextlib
import errno
import sys
from pathlib import Path

from carrom.site.build import build_if_needed
from carrom.site.errors import BuildError
from carrom.site.server import Server

# Not a common port: the offline copy would answer for whatever was served there next.
_USUAL_PORT = 8740
_LAST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--port", type=_port, metavar="N", help="default: 8740, or a free one if that is taken")
    add("--host", default="127.0.0.1", metavar="H", help="default: 127.0.0.1, this machine only")


def run(args: argparse.Namespace) -> int:
    """Serve dist/ until interrupted."""
    folder = Path("dist")
    try:
        build_if_needed(folder)
        server = _listen(folder, args.host, args.port)
    except BuildError as error:
        print(f"carrom serve: {error}", file=sys.stderr)
        return 1
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Play at {server.url} (Ctrl+C stops the server)", flush=True)
        server.serve_forever()
    return 0


def _listen(folder: Path, host: str, port: int | None) -> Server:
    wanted = _USUAL_PORT if port is None else port
    try:
        return Server(folder, host, wanted)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return _listen(folder, host, 0)
        cause = f"Could not listen on {host}, port {wanted}: {error.strerror}"
        raise BuildError(cause, "Choose another --port or --host.") from error


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _LAST_PORT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to {_LAST_PORT}")
    return int(text)
