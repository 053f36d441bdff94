"""The dialog element, and the short dialogs."""

from carrom.app.app import Screen
from carrom.app.dialogs import (
    Ask,
    Backup,
    BrokenLink,
    Dialog,
    Ending,
    Help,
    Pause,
    Preferences,
    Question,
    Scoreboard,
    Share,
    Sharing,
)
from carrom.app.stages.match import MatchStage
from carrom.app.stages.practice import PracticeStage
from carrom.view.context import Context
from carrom.view.names import game_name, side_name
from carrom.view.nodes import Child, Node, node
from carrom.view.screens.help import help_sheet
from carrom.view.screens.preferences import backup, preferences
from carrom.view.screens.scores import ending, scoreboard
from carrom.view.screens.share import share
from carrom.view.screens.sheet import Sheet
from carrom.view.screens.title import extras
from carrom.view.widgets import button, tool

_PETALS = 44
_GOLDEN = 0.618034


def dialog(context: Context) -> Node:
    """The innermost open dialog. The page opens and closes the element itself."""
    app, words = context.app, context.words
    if not app.dialogs:
        return node("dialog", id="dialog")
    top = app.dialogs[-1]
    sheet, name = _sheet(context, top), type(top).__name__
    heading = node("h2", sheet.heading, id="dialog-heading", tabindex=-1)
    note = node("p.outcome", words(app.note) if app.note else "", role="status")
    return node(
        "dialog",
        node("div.bar", heading, tool("close", words("close"), "close")),
        node(
            "div.body.halves" if sheet.halves else "div.body",
            *sheet.body,
            key=name,
            tabindex=0,
            role="group",
            aria_labelledby="dialog-heading",
        ),
        note,
        node("div.row", *sheet.buttons, key=name) if sheet.buttons else None,
        _petals() if sheet.festive else None,
        id="dialog",
        aria_labelledby="dialog-heading",
    )


def _sheet(context: Context, top: Dialog) -> Sheet:
    stage, words = context.app.stage, context.words
    match top:
        case Pause():
            return _pause(context)
        case Scoreboard() | Ending():
            assert isinstance(stage, MatchStage)
            return (ending if isinstance(top, Ending) else scoreboard)(context, stage.shown)
        case Preferences():
            return preferences(context)
        case Backup():
            return backup(context, top)
        case Help():
            return help_sheet(context, top)
        case Ask():
            return _ask(context, top)
        case Share():
            return share(context, top)
        case BrokenLink():
            body = (node("p", words(f"link.{top.fault}")), node("p.note", words("link.safe")))
            return Sheet(
                words("link.problem"), body, (button(words("ok"), "close", look="primary"),)
            )


def _pause(context: Context) -> Sheet:
    words, stage = context.words, context.app.stage
    own: list[Child] = []
    about = words("mode.practice" if isinstance(stage, PracticeStage) else "result.review")
    if isinstance(stage, MatchStage):
        about = " · ".join(game_name(words, stage.game.setup))
        own = [
            button(words("score"), "show", "score"),
            button(words("pause.restart"), "restart"),
            button(words("pause.concede"), "concede", disabled=stage.game.result is not None),
        ]
    elif isinstance(stage, PracticeStage):
        own = [] if context.embedded else [button(words("share.layout"), "share", Sharing.LAYOUT)]
        if len(context.app.stages) > 1:
            own.append(button(words("back"), "leave"))
    body = (
        node("p.note", about),
        button(words("resume"), "close", look="primary.large", data_first=True),
        node("div.pairs", *own, button(words("main-menu"), "go", Screen.TITLE)),
        node("div.row.captioned", *extras(context)),
    )
    return Sheet(words("pause"), body)


def _ask(context: Context, ask: Ask) -> Sheet:
    words, stage, question = context.words, context.app.stage, ask.question
    name = game = ""
    keep = None
    if ask.seat is not None and isinstance(stage, MatchStage):
        losers = stage.game.seats_of(stage.position.colour_at(ask.seat))
        name = side_name(words, stage.game.setup, losers)
    if question is Question.REPLACE and ask.setup is not None:
        game = " · ".join(game_name(words, ask.setup))
        keep = button(
            words("ask.replace.keep"), "resume", ask.setup.mode, look="primary", data_first=True
        )
    yes: list[Child] = [button(words(f"ask.{question}.yes"), "yes", look="danger")]
    if question is Question.RESTART and isinstance(stage, MatchStage) and stage.game.earlier.boards:
        yes = [
            button(words("ask.restart.board"), "restart-board", look="danger"),
            button(words("ask.restart.match"), "yes", look="danger"),
        ]
    buttons = (
        keep or button(words("cancel"), "close", look="primary", data_first=True),
        *yes,
    )
    about = node("p", words(f"ask.{question}.about", name=name, game=game))
    return Sheet(words(f"ask.{question}"), (about,), buttons)


def _petals() -> Node:
    petals = [
        node(
            "i",
            style={
                "--x": f"{n * _GOLDEN % 1:.2f}",
                "--lag": f"{n * 0.37 % 1:.2f}",
                "--hue": f"{14 + n * 7 % 38}",
            },
        )
        for n in range(_PETALS)
    ]
    return node("div.petals", *petals, aria_hidden="true")
