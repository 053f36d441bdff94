"""The title screen. Its top half matches index.html, which shows until Python arrives."""

from carrom.app.browser_actions import FullScreen
from carrom.app.dialogs import Help, Preferences, Sharing, Show
from carrom.app.menus import Resume
from carrom.app.modes import MODES, ChooseMode
from carrom.app.preferences import Toggle
from carrom.app.sharing import MakeLink
from carrom.game.setup import Mode
from carrom.view.context import Context
from carrom.view.icons import icon
from carrom.view.nodes import Child, Node, flag, node
from carrom.view.widgets import button, tool


def title(context: Context) -> Node:
    """Play, the other modes, and any game to resume."""
    words, (first, *others) = context.words, MODES
    modes = (tool(name, words(f"mode.{name}"), ChooseMode(name)) for name in others)
    menu = node(
        "div.title-menu",
        button(words("play"), ChooseMode(first), look="primary.large"),
        _resumes(context),
        node("div.row.modes", *modes),
        node("div.row", *extras(context), *_outward(context)),
    )
    return node(
        "section.screen.title",
        node(
            "h1.name",
            node("span", "Carrom", lang="en"),
            " ",
            node("span.in-nepali", "क्यारम", lang="ne"),
            node("span.in-hindi", "कैरम", lang="hi"),
            tabindex=-1,
        ),
        node("p.tagline", words("tagline")),
        node("img.title-board", src=context.board_picture, alt="", draggable="false"),
        menu,
        key="title",
    )


def extras(context: Context) -> list[Child]:
    """Help, settings, sound and full screen."""
    words, muted = context.words, context.app.services.settings.muted
    roomy = context.can_fullscreen and not context.embedded
    return [
        tool("help", words("help"), Show(Help)),
        tool("settings", words("settings"), Show(Preferences)),
        tool(
            "muted" if muted else "sound",
            words("mute"),
            Toggle("muted"),
            aria_pressed=flag(muted),
        ),
        tool("fullscreen", words("fullscreen"), FullScreen()) if roomy else None,
    ]


def _outward(context: Context) -> list[Child]:
    if context.embedded:
        return []
    words, label = context.words, context.words("all-games")
    home = node(
        "a.tool", icon("games"), node("span.caption", label), href=context.home, target="_top"
    )
    return [
        tool("share", words("share.game"), MakeLink(Sharing.GAME)),
        home if context.home else None,
    ]


def _resumes(context: Context) -> Node | None:
    saved = [context.app.store.game(mode) for mode in Mode]
    buttons = [
        button(
            context.words(f"resume.{game.setup.mode}", table=game.setup.table),
            Resume(game.setup.mode),
        )
        for game in saved
        if game is not None and game.resumable
    ]
    return node("div.row.resumes", *buttons) if buttons else None
