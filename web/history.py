"""The page's address and its history entry: where to start, and where a reload comes back to."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from carrom.app.address import Address
from carrom.app.app import App
from carrom.app.navigation import Menu
from carrom.app.sharing import open_link
from carrom.app.stages.stage import LINK
from web.bridge import plain


def address() -> Address:
    """What the query asks for."""
    return Address.of(js.Object.fromEntries(js.URLSearchParams.new(js.location.search)).to_py())


def own_address() -> str:
    """The page's address with no query or fragment."""
    return str(js.location.href).partition("#")[0].partition("?")[0]


def reloaded() -> str | None:
    """The app's place when this page was last left, if it has been reloaded or come back to."""
    entries = js.performance.getEntriesByType("navigation")
    if not entries.length or entries[0].type == "navigate":
        return None
    place = getattr(js.history.state, "carrom", None)
    return place if isinstance(place, str) else None


class History:
    """Notes each change of place, and takes up a waiting update between games."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._place: tuple[str, Menu] | None = None

    def follow(self) -> None:
        """Call after the app may have moved."""
        app = self._app
        if (app.navigation.place, app.navigation.menu) == self._place:
            return
        self._place = (app.navigation.place, app.navigation.menu)
        link = (
            js.location.href
            if app.navigation.place == LINK
            else str(js.location.href).partition("#")[0]
        )
        # A sandboxed frame may refuse, and then a reload simply follows the address.
        with suppress(JsException):
            js.history.replaceState(plain({"carrom": app.navigation.place}), "", link)
        resting = (
            app.stage is None and app.navigation.menu is Menu.TITLE and not app.navigation.dialogs
        )
        if resting and not app.store.notices and js.carromBoot.updateReady:
            js.location.reload()

    def link_changed(self, _event: Any) -> None:
        """A link was opened in a tab that already had the game."""
        open_link(self._app.services, js.location.hash)
        self._place = None
