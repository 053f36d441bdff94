"""What is chosen before a match: who plays, by which rules, and for how long."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from carrom.game.match import FORMATS, Format
from carrom.model.position import Rules
from carrom.model.seat import Seat, seats

NAME_LENGTH: Final = 20
_JOINERS: Final = "\u200c\u200d"
"""Invisible, but part of Devanagari's spelling and of some emoji."""


class Mode(StrEnum):
    """The ways to play a refereed game. The values are public: they are the page's `play=`."""

    LADDER = "ladder"
    COMPUTER = "computer"
    FRIENDS = "friends"


class Level(StrEnum):
    """The rivals of a quick match. The values are public: they are the page's `level=`."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


@dataclass(frozen=True, slots=True)
class Setup:
    """Made by `ladder`, `computer` or `friends`, which keep its fields in agreement."""

    mode: Mode
    rules: Rules
    format: Format
    players: int = 2
    table: int | None = None
    level: Level | None = None
    names: tuple[str, ...] = ("", "", "", "")
    """For south, east, north and west. Empty where none was entered."""

    @staticmethod
    def ladder(table: int) -> "Setup":
        """One board of club at a table, numbered from 1."""
        return Setup(Mode.LADDER, Rules.CLUB, Format.ONE_BOARD, table=table)

    @staticmethod
    def computer(
        level: Level = Level.EASY, rules: Rules = Rules.CASUAL, length: Format | None = None
    ) -> "Setup":
        """A quick match. A format that the rules lack gives way to their default."""
        return Setup(Mode.COMPUTER, rules, _format(rules, length), level=level)

    @staticmethod
    def friends(
        players: int = 2,
        rules: Rules = Rules.CASUAL,
        length: Format | None = None,
        names: Sequence[str] = (),
    ) -> "Setup":
        """Pass and play. Names are for south, east, north and west, and are tidied."""
        tidy = tuple(tidy_name(name) for name in [*names, "", "", "", ""][:4])
        return Setup(Mode.FRIENDS, rules, _format(rules, length), players, names=tidy)

    @property
    def people(self) -> tuple[Seat, ...]:
        """The seats that the computer does not play."""
        return seats(self.players) if self.mode is Mode.FRIENDS else (Seat.SOUTH,)

    @property
    def rival(self) -> str | None:
        """The computer player's name among `PLAYERS`, or None between friends."""
        return self.level if self.table is None else f"table-{self.table}"

    def name_at(self, seat: Seat) -> str:
        """The name entered for a seat, or an empty string."""
        return self.names[seat.quarter]


def tidy_name(name: str) -> str:
    """One short line, with no control characters. It is still plain text, never markup."""
    spaced = " ".join(name.split())
    shown = "".join(letter for letter in spaced if letter.isprintable() or letter in _JOINERS)
    return " ".join(shown[:NAME_LENGTH].split())


def _format(rules: Rules, wanted: Format | None) -> Format:
    return wanted if wanted is not None and wanted in FORMATS[rules] else FORMATS[rules][0]
