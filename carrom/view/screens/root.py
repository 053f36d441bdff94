"""The whole page."""

from carrom.app.app import DismissNotice
from carrom.app.navigation import Menu
from carrom.view.context import Context
from carrom.view.nodes import Node, node
from carrom.view.screens.dialog import dialog
from carrom.view.screens.game import game, status
from carrom.view.screens.setup import setup
from carrom.view.screens.tables import tables
from carrom.view.screens.title import title
from carrom.view.stages.stage_screen import Spoken, Status, screen_of
from carrom.view.widgets import button

_MENUS = {Menu.TITLE: title, Menu.TABLES: tables, Menu.COMPUTER: setup, Menu.FRIENDS: setup}


def root(context: Context) -> Node:
    """The board's canvases, the dialog and the live regions are always in it, and never rebuilt."""
    app, words = context.app, context.words
    screen = screen_of(context)
    said, spoken = (status(screen), screen.spoken()) if screen else (Status(""), Spoken())
    return node(
        "div",
        None if screen else _MENUS[app.navigation.menu](context),
        game(words, screen, said),
        _toast(context) if screen is None and app.store.notices else None,
        dialog(context, screen),
        _live("live-call", "" if said.look == "pulling" else said.text),
        _live("live-score", spoken.score),
        _live("live-aim", spoken.aim),
        _live("live-clock", spoken.clock),
    )


def _live(name: str, text: str) -> Node:
    return node("p.unseen", text, id=name, role="status", aria_live="polite", aria_atomic="true")


def _toast(context: Context) -> Node:
    words = context.words
    text = words(f"notice.{context.app.store.notices[0]}")
    return node("div.toast", node("p", text, role="alert"), button(words("ok"), DismissNotice()))
