"""`carrom build`: write the static site."""

import argparse
import re
import sys
from pathlib import Path

from carrom.site.assemble import Options
from carrom.site.build import build
from carrom.site.errors import BuildError

_WHOLE = r"(?i)https?://([^\s/?#:@\[\]\\]+|\[[0-9a-f:.]+\])(:\d+)?([/?#]\S*)?"
_PATH = r"\.{0,2}/(?![/\\])\S*"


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
    """A whole web address."""
    if not re.fullmatch(_WHOLE, text) or not text.isprintable():
        raise argparse.ArgumentTypeError(f"{text!r} is not an address like https://example.org/")
    return text


def _home(text: str) -> str:
    """A whole web address, or a path on the site that hosts the game."""
    return text if re.fullmatch(_PATH, text) and text.isprintable() else _share(text)
