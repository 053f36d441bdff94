"""The board with its panels, for a game, practice or a replay."""

import math

from carrom.app.actions import last_stroke
from carrom.app.dialogs import Sharing
from carrom.app.stages.match import HURRY_SECONDS, MatchStage
from carrom.app.stages.phases import Aiming, Arranging
from carrom.app.stages.practice import PracticeStage
from carrom.app.stages.replay import ReplayStage
from carrom.app.stages.shooting import ShootingStage
from carrom.app.stages.stage import Stage
from carrom.game.match import Side
from carrom.rules.sets import RULE_SETS
from carrom.view.context import Context
from carrom.view.names import game_name
from carrom.view.nodes import Child, Node, flag, node
from carrom.view.scene import EXTENT
from carrom.view.screens.cards import card
from carrom.view.screens.controls import controls, slider
from carrom.view.status import Status, lesson_step
from carrom.view.widgets import button, tool
from carrom.view.words import Words

_LONG, _LONGEST = 56, 96
"""Calls of more letters than these are set smaller, so that they never outgrow their panel."""


def game(context: Context, said: Status | None) -> Node:
    """Hidden, and holding only the canvases, while a menu shows."""
    words, stage = context.words, context.app.stage
    board = node(
        "div",
        node("canvas", id="surface"),
        node("canvas", id="pieces"),
        _finger(stage),
        id="board",
        role="application",
        tabindex=0,
        aria_label=words("game.board"),
        aria_describedby="keys" if isinstance(stage, ShootingStage) else None,
    )
    if stage is None or said is None:
        return node("section.game", None, None, None, board, id="game", hidden=True)
    return node(
        "section.game",
        node("h1.unseen", words("game.board")),
        _header(context, stage),
        _status(words, stage, said),
        board,
        slider(words, stage),
        controls(words, stage),
        _clock(words, stage) if isinstance(stage, MatchStage) else None,
        id="game",
    )


def _finger(stage: Stage | None) -> Node | None:
    """Acts out the drag that the lesson asks for."""
    if not isinstance(stage, ShootingStage) or not stage.teaching or stage.hand is None:
        return None
    step = lesson_step(stage, stage.hand)
    if stage.hand.gesture is not None or step not in ("slide", "pull"):
        return None
    x, y = stage.nearest.from_board(stage.hand.stroke.start(stage.position.seat))
    place = {"--x": f"{0.5 + x / (2 * EXTENT):.3f}", "--y": f"{0.5 - y / (2 * EXTENT):.3f}"}
    return node(f"span.finger.{step}", key=step, style=place)


def _header(context: Context, stage: Stage) -> Node:
    words = context.words
    menu = tool("pause", words("game.menu"), "show", "pause")
    if isinstance(stage, MatchStage):
        name, about = game_name(words, stage.shown.setup)
        place = node("p.place", node("b", name), node("span.note", about))
        return node("div.header", menu, *(card(words, stage, side) for side in Side), place)
    if isinstance(stage, PracticeStage):
        practice, paths = stage.practice, stage.services.settings.whole_paths
        arranging = isinstance(stage.phase, Arranging)
        return node(
            "div.header.tools",
            menu,
            tool("undo", words("practice.undo"), "undo", disabled=not practice.can_undo),
            tool("redo", words("practice.redo"), "redo", disabled=not practice.can_redo),
            tool("retry", words("practice.retry"), "retry", disabled=practice.last_stroke is None),
            tool("arrange", words("practice.arrange"), "arrange", aria_pressed=flag(arranging)),
            tool(
                "paths", words("practice.paths"), "toggle", "whole_paths", aria_pressed=flag(paths)
            ),
            key="practice",
        )
    back = tool("back", words("back"), "leave")
    shares: list[Child] = []
    if isinstance(stage, ReplayStage) and not context.embedded:
        shares = [tool("share", words("share.stroke"), "share", Sharing.STROKE, look="named")]
        if len(stage.steps) > 1:
            shares.append(tool("share", words("share.board"), "share", Sharing.BOARD, look="named"))
    return node("div.header.tools.replay", back, menu, *shares, key="replay")


def _status(words: Words, stage: Stage, said: Status) -> Node:
    length = ".longest" if len(said.text) > _LONGEST else ".long" if len(said.text) > _LONG else ""
    tools: list[Child] = [None if said.button is None else button(*said.button), None, None]
    if isinstance(stage, ShootingStage) and (said.button is None or said.look == "lesson"):
        tools[1] = _helper(words, stage)
        if said.button is None and last_stroke(stage) is not None:
            tools[2] = tool("watch", words("game.watch"), "watch", look="watch")
    return node(
        "div.status",
        node(f"p.call.{said.look}{length}", said.text, aria_hidden="true"),
        *tools,
    )


def _helper(words: Words, stage: ShootingStage) -> Node | None:
    """Hint on a person's turn, and Faster on the rival's."""
    if isinstance(stage, MatchStage) and stage.rivals_turn:
        fast = flag(stage.services.settings.fast_rival)
        return tool(
            "faster", words("game.faster"), "toggle", "fast_rival", aria_pressed=fast, key="faster"
        )
    if not stage.coached:
        return None
    may_ask = isinstance(stage.phase, Aiming) and stage.can_hint
    return tool("hint", words("game.hint"), "hint", disabled=not may_ask, key="hint")


def _clock(words: Words, stage: MatchStage) -> Node | None:
    left, whole = stage.seconds_left, RULE_SETS[stage.position.rules].clock
    if left is None or whole is None:
        return None
    seconds = math.ceil(left)
    return node(
        "span.clock.late" if seconds <= HURRY_SECONDS else "span.clock",
        str(seconds),
        role="timer",
        aria_label=words("game.clock", seconds=seconds),
        style={"--left-over": f"{seconds / whole:.3f}"},
    )
