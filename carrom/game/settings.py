"""The player's choices that outlast a game. The language is kept apart, for the loader to read."""

from dataclasses import dataclass, field
from enum import StrEnum

from carrom.game.setup import Setup


class Style(StrEnum):
    """How a stroke is made."""

    SLINGSHOT = "slingshot"
    AIM = "aim"


class GuideLength(StrEnum):
    """How much of the aiming guide is drawn."""

    FULL = "full"
    SHORT = "short"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Settings:
    """The fields' names are those of the saves, so they may be added to but never changed."""

    style: Style = Style.SLINGSHOT
    guide: GuideLength = GuideLength.FULL
    muted: bool = False
    vibration: bool = True
    clocks: bool = True
    still_board: bool = False
    """The board does not turn between friends' turns."""
    fast_rival: bool = False
    dial: bool = False
    """The slingshot's dial and buttons are shown."""
    whole_paths: bool = False
    """Practice draws every piece's path before the stroke."""
    miss_reasons: bool = True
    """The coach says why a stroke missed."""
    tutorial_done: bool = False
    computer: Setup = field(default_factory=Setup.computer)
    """Last chosen in the menu for a quick match."""
    friends: Setup = field(default_factory=Setup.friends)
    """Last chosen in the menu for pass and play."""
    distant: Setup = field(default_factory=Setup.friends)
    """Last chosen for a game with a distant friend."""
    chatter: bool = True
    """The rivals speak."""
    striker: str = ""
    coins: str = ""
    table: str = ""
    """The looks chosen. One that has not been earned gives way to the first."""
    carry_told: bool = False
    """The player has been told that this browser may keep progress apart, or not for long."""
