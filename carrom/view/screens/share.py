"""A link to the game, a stroke, a layout or a board."""

from carrom.app.browser_actions import CopyText, SendLink
from carrom.app.dialogs import Share, Sharing
from carrom.view.context import Context
from carrom.view.nodes import Node, node
from carrom.view.screens.sheet import Sheet
from carrom.view.widgets import button

_QUIET_ZONE = 4


def share(context: Context, dialog: Share) -> Sheet:
    """The game's own address comes with a QR code."""
    words, whole_game = context.words, dialog.what is Sharing.GAME
    link = (
        context.address if whole_game else f"{context.address.partition('#')[0]}#{dialog.fragment}"
    )
    text = node(
        "div.stack",
        node("p.note", words("share.scan" if whole_game else "share.link.about")),
        node(
            "label.field",
            node("span", words("share.address")),
            node("textarea", value=link, readonly=True, rows=2 if whole_game else 4, id="to-copy"),
        ),
    )
    buttons = (
        button(words("copy"), CopyText(), look="primary", data_first=True),
        button(words("share"), SendLink()) if context.can_send else None,
    )
    code = _qr(context.qr, words("share.qr")) if whole_game and context.qr else None
    return Sheet(words(f"share.{dialog.what}"), (code, text), buttons, halves=code is not None)


def _qr(rows: tuple[bytes, ...], label: str) -> Node:
    side = len(rows) + 2 * _QUIET_ZONE
    squares = "".join(
        f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark
    )
    box = f"{-_QUIET_ZONE} {-_QUIET_ZONE} {side} {side}"
    return node("svg.qr", node("path", d=squares), viewBox=box, role="img", aria_label=label)
