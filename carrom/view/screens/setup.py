"""The choices before a quick match or a game between friends."""

from carrom.app.app import Screen
from carrom.game.match import FORMATS
from carrom.game.setup import NAME_LENGTH, Level, Mode, Setup
from carrom.model.position import Rules
from carrom.model.seat import seats
from carrom.view.context import Context
from carrom.view.nodes import Node, node
from carrom.view.widgets import button, choice, tool
from carrom.view.words import Words


def setup(context: Context) -> Node:
    """The last choices made are offered again."""
    app, words = context.app, context.words
    settings = app.services.settings
    chosen = settings.computer if app.screen is Screen.COMPUTER else settings.friends
    if chosen.mode is Mode.COMPUTER:
        levels = [(level, words(f"level.{level}")) for level in Level]
        who = choice(words("setup.level"), "setup:level", chosen.level, levels)
    else:
        counts = [(count, words(f"setup.players.{count}")) for count in (2, 4)]
        who = choice(words("setup.players"), "setup:players", chosen.players, counts)
    rules = [(each, words(f"rules.{each}")) for each in Rules]
    formats = [(each, words(f"match.{each}")) for each in FORMATS[chosen.rules]]
    return node(
        f"section.screen.page.setup.{chosen.mode}",
        node(
            "div.bar",
            tool("back", words("back"), "go", Screen.TITLE),
            node("h1", words(f"mode.{chosen.mode}"), tabindex=-1),
        ),
        node(
            "div.panel",
            who,
            _names(words, chosen) if chosen.mode is Mode.FRIENDS else None,
            choice(words("setup.rules"), "setup:rules", chosen.rules, rules),
            node("p.note", words(f"rules.{chosen.rules}.about")),
            choice(words("setup.match"), "setup:match", chosen.format, formats),
        ),
        button(words("break"), "start", chosen.mode, look="primary.large"),
        key=chosen.mode,
    )


def _names(words: Words, chosen: Setup) -> Node:
    fields = [
        node(
            "input",
            key=seat,
            type="text",
            initial=chosen.name_at(seat),
            placeholder=words(f"seat.{seat}"),
            aria_label=words("setup.name", seat=words(f"seat.{seat}")),
            maxlength=NAME_LENGTH,
            autocomplete="off",
            spellcheck="false",
            data_do=f"setup:{seat}",
        )
        for seat in seats(chosen.players)
    ]
    return node("fieldset.choice", node("legend", words("setup.names")), node("div.names", *fields))
