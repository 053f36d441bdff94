"""Opens and closes the dialog, and keeps the keyboard's focus somewhere useful."""

from typing import Any

import js

from carrom.play.app import App
from web.bridge import plain


class Focus:
    """Never takes the focus from a page that embeds the game, nor scrolls that page."""

    def __init__(self, app: App, dialog: Any, board: Any) -> None:
        self._app, self._dialog, self._board = app, dialog, board
        self._place: object = None
        self._quietly = plain({"preventScroll": True, "focusVisible": False})
        self._visibly = plain({"preventScroll": True})
        self._framed = js.parent != js.window

    def follow(self) -> None:
        """Call after the DOM has changed."""
        app, dialog = self._app, self._dialog
        if app.dialogs and not dialog.open:
            dialog.showModal()
        elif dialog.open and not app.dialogs:
            dialog.close()
        place = (app.screen, app.stage, type(app.dialogs[-1]) if app.dialogs else None)
        moved, self._place = place != self._place, place
        active = js.document.activeElement
        lost = not active or active == js.document.body or getattr(active, "disabled", False)
        if not (moved or lost) or (self._framed and not js.document.hasFocus()):
            return
        if app.dialogs:
            first = dialog.querySelector("[data-first]") or dialog.querySelector("h2")
            first.focus(self._visibly)
        elif app.stage is not None:
            self._board.focus(self._quietly)
        else:
            js.document.querySelector("#app .screen h1").focus(self._quietly)
