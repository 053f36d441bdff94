"""The dialogs that can lie over a screen. While one is open, nothing on the board moves."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from carrom.formats.links.envelope import LinkFault
from carrom.game.setup import Setup
from carrom.model.seat import Seat


class Topic(StrEnum):
    """A page of the help."""

    PLAY = "play"
    RULES = "rules"
    TIPS = "tips"
    QUESTIONS = "questions"


class Question(StrEnum):
    """Something that would lose play or progress."""

    RESTART = "restart"
    CONCEDE = "concede"
    REPLACE = "replace"
    RESET = "reset"


class Sharing(StrEnum):
    """What a link leads to."""

    GAME = "game"
    STROKE = "stroke"
    BOARD = "board"
    LAYOUT = "layout"


class Pause:
    """The menu over a game."""


class Scoreboard:
    """The match so far."""


class Ending:
    """The result of a board, and of the match if that is over."""


class Preferences:
    """The settings."""


@dataclass
class Help:
    """How to play."""

    topic: Topic = Topic.PLAY


@dataclass
class Backup:
    """Export, import and reset."""

    pasted: str = ""


@dataclass
class Ask:
    """Asks before `yes` is done."""

    question: Question
    yes: Callable[[], None]
    setup: Setup | None = None
    """The game that would be lost."""
    seat: Seat | None = None
    """Who would concede."""


@dataclass
class Share:
    """A link to copy, send or scan."""

    what: Sharing
    fragment: str = ""


@dataclass
class BrokenLink:
    """Why a link could not be opened or made."""

    fault: LinkFault


Dialog = Pause | Scoreboard | Ending | Preferences | Help | Backup | Ask | Share | BrokenLink
