"""The whole page."""

from carrom.app.app import Screen
from carrom.app.stages.match import HURRY_SECONDS, MatchStage
from carrom.view.context import Context
from carrom.view.nodes import Node, node
from carrom.view.screens.cards import score_in_words
from carrom.view.screens.dialog import dialog
from carrom.view.screens.game import game
from carrom.view.screens.setup import setup
from carrom.view.screens.tables import tables
from carrom.view.screens.title import title
from carrom.view.status import aimed_at, status
from carrom.view.widgets import button

_MENUS = {Screen.TITLE: title, Screen.TABLES: tables, Screen.COMPUTER: setup, Screen.FRIENDS: setup}


def root(context: Context) -> Node:
    """The board's canvases, the dialog and the live regions are always in it, and never rebuilt."""
    app, words = context.app, context.words
    stage = app.stage
    said = None if stage is None else status(words, app, stage)
    score = clock = ""
    if isinstance(stage, MatchStage):
        score = score_in_words(words, stage.shown)
        if stage.seconds_left is not None and stage.seconds_left <= HURRY_SECONDS:
            clock = words("game.hurry")
    return node(
        "div",
        _MENUS[app.screen](context) if stage is None else None,
        game(context, said),
        _toast(context) if stage is None and app.notices else None,
        dialog(context),
        _live("live-call", "" if said is None else said.text),
        _live("live-score", score),
        _live("live-aim", aimed_at(words, stage)),
        _live("live-clock", clock),
    )


def _live(name: str, text: str) -> Node:
    return node("p.unseen", text, id=name, role="status", aria_live="polite", aria_atomic="true")


def _toast(context: Context) -> Node:
    words = context.words
    text = words(f"notice.{context.app.notices[0]}")
    return node("div.toast", node("p", text, role="alert"), button(words("ok"), "dismiss"))
