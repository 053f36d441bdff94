"""The keyboard in play: what each key means in each control style."""

from enum import Enum, auto
from typing import NamedTuple


class Key(NamedTuple):
    """A key going down. `code` is its place on the keyboard, so any layout works."""

    code: str
    repeats: int = 0
    """How many times it has repeated while held."""
    shift: bool = False

    @property
    def steps(self) -> int:
        """One for a press, more the longer it is held, and ten times as many with Shift."""
        return min(1 + self.repeats // 3, 12) if not self.shift else 10 + min(self.repeats, 20)


class Control(Enum):
    """A thing that a pair of keys changes."""

    SLIDE = auto()
    TURN = auto()
    POWER = auto()


STEP = {Control.SLIDE: 2.0, Control.TURN: 0.1, Control.POWER: 0.01}
"""One step, in millimetres, degrees and fractions of full power."""

_EITHER = {
    "Minus": (Control.POWER, -1),
    "NumpadSubtract": (Control.POWER, -1),
    "Equal": (Control.POWER, 1),
    "NumpadAdd": (Control.POWER, 1),
}
SLINGSHOT = _EITHER | {
    "ArrowLeft": (Control.SLIDE, -1),
    "ArrowRight": (Control.SLIDE, 1),
    "KeyA": (Control.TURN, 1),
    "KeyD": (Control.TURN, -1),
    "ArrowUp": (Control.TURN, 1),
    "ArrowDown": (Control.TURN, -1),
}
AIM_AND_STRIKE = _EITHER | {
    "KeyA": (Control.SLIDE, -1),
    "KeyD": (Control.SLIDE, 1),
    "ArrowLeft": (Control.TURN, 1),
    "ArrowRight": (Control.TURN, -1),
    "ArrowUp": (Control.POWER, 1),
    "ArrowDown": (Control.POWER, -1),
}

ARROWS = {
    "ArrowLeft": (-1.0, 0.0),
    "ArrowRight": (1.0, 0.0),
    "ArrowUp": (0.0, 1.0),
    "ArrowDown": (0.0, -1.0),
}
"""Directions on the screen, for moving a coin."""


def dial_degrees(pixels: float) -> float:
    """How far one move of the dial turns the aim: 0.05° a pixel when slow, more when swept."""
    return -pixels * (0.05 + 0.025 * min(max(abs(pixels) - 3.0, 0.0), 14.0))
