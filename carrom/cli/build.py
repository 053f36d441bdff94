"""`carrom build`: write the static site."""

import argparse
import sys
from pathlib import Path
from urllib.parse import urlsplit

from carrom.site.assemble import Options
from carrom.site.build import build
from carrom.site.errors import BuildError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--out", type=Path, default=Path("dist"), metavar="DIR", help="the folder (default: dist)")
    add("--zip", type=Path, metavar="FILE", help="also write a zip for a games portal")
    add("--home-url", type=_home, metavar="URL", help='where an "All games" link leads')
    add("--share-url", type=_share, metavar="URL", help="the page that QR codes and links open")


def run(args: argparse.Namespace) -> int:
    """Build, and say what was written."""
    try:
        files = build(args.out, Options(args.home_url, args.share_url), args.zip)
    except BuildError as error:
        print(f"carrom build: {error}", file=sys.stderr)
        return 1
    places = f"{args.out} and {args.zip}" if args.zip else args.out
    print(f"Wrote {len(files)} files to {places}")
    return 0


def _share(text: str) -> str:
    if not _scheme_and_host(text)[1]:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole address: start it with https://")
    return text


def _home(text: str) -> str:
    """A whole address, or a path on the site that hosts the game."""
    on_this_site = text.startswith(("/", "./", "../")) and _scheme_and_host(text) == ("", "")
    return text if on_this_site else _share(text)


def _scheme_and_host(text: str) -> tuple[str, str]:
    try:
        parts = urlsplit(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address: {error}") from error
    if not text.isprintable() or " " in text:
        raise argparse.ArgumentTypeError(f"{text!r} has a space or a control character in it")
    return parts.scheme, (parts.hostname or "") if parts.scheme in {"http", "https"} else ""
