"""The keyboard: plays the board, leaves a focused control its own keys, and scrolls no host."""

from typing import Any

import js

from carrom.app.actions import Stepped
from carrom.app.app import App
from carrom.app.input.keys import ARROWS, Key
from web.loop import Loop
from web.page import Page

_SCROLLING = frozenset({*ARROWS, "Space", "PageUp", "PageDown", "Home", "End"})


class Keyboard:
    """Counts a held key's repeats, which make its steps grow."""

    def __init__(self, app: App, page: Page, loop: Loop) -> None:
        self._app, self._page = app, page
        self._repeats = 0
        loop.listen(js.window, "keydown", self._down)
        loop.listen(js.window, "keyup", self._up)

    def _down(self, event: Any) -> None:
        # Autofill sends a keydown that has no key.
        code = getattr(event, "code", "")
        if not code or event.ctrlKey or event.metaKey or event.altKey:
            return
        self._repeats = self._repeats + 1 if event.repeat else 0
        key, target, stage = (
            Key(code, self._repeats, event.shiftKey),
            event.target,
            self._app.live_stage,
        )
        if code == "Escape":
            event.preventDefault()
            if not event.repeat:
                self._app.navigation.escape()
        elif code in ARROWS and isinstance(nudge := self._page.action_of(target, "keys"), Stepped):
            event.preventDefault()
            self._page.perform(nudge.times(sum(ARROWS[code]) * key.steps))
        elif _keeps(target, code):
            return
        elif (stage is not None and stage.key_down(key)) or (
            code in _SCROLLING and not _can_scroll(target)
        ):
            event.preventDefault()

    def _up(self, event: Any) -> None:
        if (stage := self._app.live_stage) is not None:
            stage.key_up(getattr(event, "code", ""))


def _keeps(target: Any, code: str) -> bool:
    """Whether the focused control has its own use for a key."""
    if target.matches("textarea, input:not([type=range])"):
        return True
    if target.matches("button, a"):
        return code in ("Space", "Enter", "NumpadEnter")
    return bool(target.matches("input")) and code in _SCROLLING and code != "Space"


def _can_scroll(target: Any) -> bool:
    pane = target.closest(".body, .screen")
    return bool(pane) and pane.scrollHeight > pane.clientHeight
