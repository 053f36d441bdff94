"""The choices before a quick match or a game between friends."""

from collections.abc import Mapping
from dataclasses import replace

from carrom.app.menus import ChooseSetup, Go, Rename, Start
from carrom.app.navigation import Menu
from carrom.game.setup import NAME_LENGTH, Level, Mode, Setup
from carrom.model.position import Rules
from carrom.rules.sets import rule_set_named
from carrom.view.context import Context
from carrom.view.nodes import Node, node
from carrom.view.widgets import button, choice, tool
from carrom.view.words import Words


def setup(context: Context) -> Node:
    """The last choices made are offered again."""
    app, words = context.app, context.words
    settings = app.services.settings
    chosen = settings.computer if app.navigation.menu is Menu.COMPUTER else settings.friends

    def row(name: str, options: Mapping[str, Setup], prefix: str) -> Node:
        offered = [
            (ChooseSetup(each, f"{name}-{key}"), words(f"{prefix}.{key}"), each == chosen)
            for key, each in options.items()
        ]
        return choice(words(f"setup.{name}"), f"setup:{name}", offered)

    rule_set = rule_set_named(chosen.rules)
    if chosen.mode is Mode.COMPUTER:
        levels = {each.value: Setup.computer(each, chosen.rules, chosen.format) for each in Level}
        who = row("level", levels, "level")
    else:
        parties = {str(each.players): chosen.seated(each) for each in rule_set.seatings}
        who = row("players", parties, "setup.players")
    rules = {each.value: chosen.under(each) for each in Rules}
    formats = {each.value: replace(chosen, format=each) for each in rule_set.lengths}
    return node(
        f"section.screen.page.setup.{chosen.mode}",
        node(
            "div.bar",
            tool("back", words("back"), Go(Menu.TITLE)),
            node("h1", words(f"mode.{chosen.mode}"), tabindex=-1),
        ),
        node(
            "div.panel",
            who,
            _names(words, chosen) if chosen.mode is Mode.FRIENDS else None,
            row("rules", rules, "rules"),
            node("p.note", words(f"rules.{chosen.rules}.about")),
            row("match", formats, "match"),
        ),
        button(words("break"), Start(chosen.mode), look="primary.large"),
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
            do=Rename(seat),
        )
        for seat in chosen.seating.seats
    ]
    return node("fieldset.choice", node("legend", words("setup.names")), node("div.names", *fields))
