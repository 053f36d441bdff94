"""The controls that screens are made of. Each names the action that it asks the app for."""

from collections.abc import Iterable

from carrom.game.ladder import MOST_STARS
from carrom.view.icons import icon
from carrom.view.nodes import Child, Node, Value, node
from carrom.view.words import Words


def button(
    label: str, action: str, argument: object = None, /, look: str = "", **more: Value
) -> Node:
    """A button with a label. `look` adds classes."""
    return _button(f"button.{look}", action, argument, label, **more)


def tool(
    picture: str, label: str, action: str, argument: object = None, /, look: str = "", **more: Value
) -> Node:
    """A button with an icon, whose label shows where there is room."""
    caption = node("span.caption", label)
    more = {"aria_label": label, "title": label, **more}
    return _button(f"tool.{look}", action, argument, icon(picture), caption, **more)


def _button(classes: str, action: str, argument: object, *content: Child, **more: Value) -> Node:
    given = None if argument is None else str(argument)
    return node(
        f"button.{classes}", *content, type="button", data_do=action, data_with=given, **more
    )


def choice(legend: str, action: str, chosen: object, options: Iterable[tuple[object, str]]) -> Node:
    """One of a few, as a row of radio buttons."""
    radios = [
        node(
            "label",
            node(
                "input",
                type="radio",
                name=action,
                data_do=action,
                data_with=str(value),
                checked=value == chosen,
            ),
            node("span", label),
        )
        for value, label in options
    ]
    return node("fieldset.choice", node("legend", legend), node("div.options", *radios))


def switch(label: str, action: str, argument: str, *, on: bool) -> Node:
    """A setting that is on or off."""
    box = node(
        "input", type="checkbox", role="switch", data_do=action, data_with=argument, checked=on
    )
    return node("label.switch", node("span", label), box)


def stars(words: Words, earned: int) -> Node:
    """Three stars, of which some are filled."""
    marks = [node("span.earned" if n < earned else "span", icon("star")) for n in range(MOST_STARS)]
    label = words("table.stars", stars=earned, most=MOST_STARS)
    return node("span.stars", *marks, role="img", aria_label=label)


def coin(kind: str) -> Node:
    """A small decorative piece."""
    return node(f"span.coin.{kind}")
