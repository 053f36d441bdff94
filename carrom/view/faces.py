"""A rival's portrait, once the portraits have arrived."""

from carrom.app.packs import Pack
from carrom.game.sitters import Computer, Sitter
from carrom.view.context import Context
from carrom.view.nodes import Node


def face(context: Context, sitter: Sitter, mood: str = "calm") -> Node | None:
    """None for a person."""
    if not isinstance(sitter, Computer) or Pack.COMPANY not in context.app.services.packs:
        return None
    from carrom.view.portraits import portrait

    return portrait(sitter.level, mood)
