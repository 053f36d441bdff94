"""Everything that a screen is drawn from."""

from dataclasses import dataclass

from carrom.app.app import App
from carrom.view.words import Words


@dataclass
class Context:
    """The app, its language, and what the page and the browser offer."""

    app: App
    words: Words
    languages: tuple[str, ...] = ("en",)
    board_picture: str = ""
    address: str = ""
    """Where links and the QR code point."""
    home: str | None = None
    """The host site's list of games."""
    embedded: bool = False
    """No outward link, QR code or full screen is offered."""
    can_fullscreen: bool = False
    can_send: bool = False
    qr: tuple[bytes, ...] | None = None
    """The rows of the address's QR code, once it has been made."""
