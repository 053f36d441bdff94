"""The controls that screens are made of. Each holds the action that it asks the app for."""

from collections.abc import Iterable

from carrom.app.actions import Action
from carrom.game.ladder import MOST_STARS
from carrom.view.icons import icon
from carrom.view.nodes import Child, Node, Value, node
from carrom.view.words import Words


def button(label: str, action: Action, /, look: str = "", **more: Value) -> Node:
    """A button with a label. `look` adds classes."""
    return _button(f"button.{look}", action, label, **more)


def tool(picture: str, label: str, action: Action, /, look: str = "", **more: Value) -> Node:
    """A button with an icon and a label."""
    caption = node("span.caption", label)
    return _button(f"tool.{look}", action, icon(picture), caption, **more)


def _button(classes: str, action: Action, *content: Child, **more: Value) -> Node:
    return node(f"button.{classes}", *content, type="button", do=action, **more)


def choice(legend: str, name: str, options: Iterable[tuple[Action, str, bool]]) -> Node:
    """One of a few, as a row of radio buttons: each an action, a label, and whether it is on."""
    radios = [
        node(
            "label",
            node("input", type="radio", name=name, do=action, checked=on),
            node("span", label),
        )
        for action, label, on in options
    ]
    return node("fieldset.choice", node("legend", legend), node("div.options", *radios))


def switch(label: str, action: Action, *, on: bool) -> Node:
    """A setting that is on or off."""
    box = node("input", type="checkbox", role="switch", do=action, checked=on)
    return node("label.switch", node("span", label), box)


def stars(words: Words, earned: int) -> Node:
    """Three stars, of which some are filled."""
    marks = [node("span.earned" if n < earned else "span", icon("star")) for n in range(MOST_STARS)]
    label = words("table.stars", stars=earned, most=MOST_STARS)
    return node("span.stars", *marks, role="img", aria_label=label)


def coin(kind: str) -> Node:
    """A small decorative piece."""
    return node(f"span.coin.{kind}")
