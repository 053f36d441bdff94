"""Code, words and data that arrive after the game is playable."""

from enum import StrEnum
from typing import NamedTuple


class Pack(StrEnum):
    """The values are also the names of their folders of words."""

    LEARNING = "learning"
    COMPANY = "company"
    DISTANT = "distant"


class Fetch(NamedTuple):
    """Ask the page for a pack."""

    pack: Pack
