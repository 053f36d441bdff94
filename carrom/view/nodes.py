"""The page as a tree of plain values. A string in it is always text, never markup."""

from typing import NamedTuple, TypeAlias

Value: TypeAlias = str | int | float | bool | dict[str, str] | None
Child: TypeAlias = "Node | str | None"


class Node(NamedTuple):
    """An element. A child of None keeps a place, so that its siblings are not rebuilt."""

    tag: str
    attributes: dict[str, Value]
    children: tuple[Child, ...]


def node(selector: str, /, *children: Child, **attributes: Value) -> Node:
    """An element from `tag.class.class`, with underscores in attribute names as hyphens.

    An attribute that is None or False is left out. `style` maps CSS properties to values. Two
    nodes with different `key`s are never the same element. `initial` is a field's text until it is
    typed in.
    """
    tag, _, classes = selector.partition(".")
    named = {name.replace("_", "-"): value for name, value in attributes.items()}
    if classes:
        named["class"] = classes.replace(".", " ").strip()
    return Node(tag, named, children)


def flag(on: bool) -> str:
    """A truth value as ARIA spells it."""
    return "true" if on else "false"
