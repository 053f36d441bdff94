"""What the page's address asks for. A value that is not understood is ignored."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from carrom.game.match import FORMATS, Format
from carrom.game.setup import Level, Mode, Setup
from carrom.model.position import Rules

PRACTICE = "practice"

_E = TypeVar("_E", bound=StrEnum)


class Address(NamedTuple):
    """None stands for what was left out."""

    mode: Mode | None = None
    practice: bool = False
    level: Level | None = None
    players: int | None = None
    rules: Rules | None = None
    format: Format | None = None
    embedded: bool = False

    @staticmethod
    def of(query: Mapping[str, str]) -> "Address":
        """Read the address's query."""
        values = {name: value.strip().lower() for name, value in query.items()}
        rules, length = _known(Rules, values.get("rules")), _known(Format, values.get("match"))
        return Address(
            _known(Mode, values.get("play")),
            values.get("play") == PRACTICE,
            _known(Level, values.get("level")),
            {"2": 2, "4": 4}.get(values.get("players", "")),
            rules,
            length if rules is None or length in FORMATS[rules] else None,
            values.get("embed") == "1",
        )

    def setup(self, table: int, names: tuple[str, ...]) -> Setup:
        """The game to start. A match that names no rules gets the first that play it."""
        rules = self.rules or next((r for r in Rules if self.format in FORMATS[r]), Rules.CASUAL)
        if self.mode is Mode.COMPUTER:
            return Setup.computer(self.level or Level.EASY, rules, self.format)
        if self.mode is Mode.FRIENDS:
            return Setup.friends(self.players or 2, rules, self.format, names)
        return Setup.ladder(table)

    def fits(self, setup: Setup) -> bool:
        """Whether a game of this address's mode agrees with all that the address names."""
        if setup.mode is Mode.LADDER:
            return True
        named: list[tuple[object, object]] = [
            (self.rules, setup.rules),
            (self.format, setup.format),
        ]
        if setup.mode is Mode.COMPUTER:
            named.append((self.level, setup.level))
        else:
            named.append((self.players, setup.players))
        return all(wanted is None or wanted == saved for wanted, saved in named)


def _known(kind: type[_E], value: str | None) -> _E | None:
    return next((member for member in kind if member == value), None)
