"""What is chosen before a match: who plays, by which rules, and for how long."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Final

from carrom.game.sitters import Computer, Local, Sitter
from carrom.model.position import Rules
from carrom.model.seat import Seat
from carrom.model.sides import SINGLES, Seating
from carrom.rules.lengths import Format
from carrom.rules.sets import rule_set_named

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
    """Any seat may hold anyone. The three makers give the parties that the menus offer."""

    mode: Mode
    """Where it was set up, and so where it is saved."""
    rules: Rules
    format: Format
    seating: Seating
    sitters: tuple[Sitter, ...]
    """In the order of the seating's seats."""
    table: int | None = None
    names: tuple[str, ...] = ("", "", "", "")
    """For south, east, north and west. Empty where none was entered."""

    @staticmethod
    def ladder(table: int) -> "Setup":
        """One board of club at a table, numbered from 1."""
        sitters = (Local(), Computer(f"table-{table}"))
        return Setup(Mode.LADDER, Rules.CLUB, Format.ONE_BOARD, SINGLES, sitters, table)

    @staticmethod
    def computer(
        level: Level = Level.EASY, rules: Rules = Rules.CASUAL, length: Format | None = None
    ) -> "Setup":
        """A quick match. A format that the rules lack gives way to their default."""
        sitters = (Local(), Computer(level))
        return Setup(Mode.COMPUTER, rules, _format(rules, length), SINGLES, sitters)

    @staticmethod
    def friends(
        seating: Seating = SINGLES,
        rules: Rules = Rules.CASUAL,
        length: Format | None = None,
        names: Sequence[str] = (),
        sitters: Sequence[Sitter] = (),
    ) -> "Setup":
        """A party, all at this screen unless `sitters` says otherwise. Names are tidied."""
        tidy = tuple(tidy_name(name) for name in [*names, "", "", "", ""][:4])
        seated = tuple(sitters) or (Local(),) * seating.players
        return Setup(Mode.FRIENDS, rules, _format(rules, length), seating, seated, names=tidy)

    def sitter(self, seat: Seat) -> Sitter:
        """Who is in a taken seat."""
        return self.sitters[self.seating.seats.index(seat)]

    @property
    def local(self) -> tuple[Seat, ...]:
        """The seats played at this screen."""
        return tuple(seat for seat in self.seating.seats if self.sitter(seat) == Local())

    @property
    def level(self) -> Level | None:
        """The rival's, in a quick match."""
        rival = self.sitters[-1]
        if self.mode is Mode.COMPUTER and isinstance(rival, Computer):
            return Level(rival.level)
        return None

    def under(self, rules: Rules) -> "Setup":
        """The same party by other rules. A format that they lack gives way to their default."""
        return replace(self, rules=rules, format=_format(rules, self.format))

    def seated(self, seating: Seating) -> "Setup":
        """With other seats taken. Those who keep their seat stay, and the rest are people."""
        kept = dict(zip(self.seating.seats, self.sitters, strict=True))
        sitters = tuple(kept.get(seat, Local()) for seat in seating.seats)
        return replace(self, seating=seating, sitters=sitters)

    def renamed(self, seat: Seat, name: str) -> "Setup":
        """With another name, tidied, for one seat."""
        names = (tidy_name(name) if each is seat else self.name_at(each) for each in Seat)
        return replace(self, names=tuple(names))

    def name_at(self, seat: Seat) -> str:
        """The name entered for a seat, or an empty string."""
        return self.names[seat.quarter]


def tidy_name(name: str) -> str:
    """One short line, with no control characters. It is still plain text, never markup."""
    spaced = " ".join(name.split())
    shown = "".join(letter for letter in spaced if letter.isprintable() or letter in _JOINERS)
    return " ".join(shown[:NAME_LENGTH].split())


def _format(rules: Rules, wanted: Format | None) -> Format:
    lengths = rule_set_named(rules).lengths
    return wanted if wanted is not None and wanted in lengths else next(iter(lengths))
