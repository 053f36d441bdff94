"""The answer to an embedding page's `get-state`, less the board's place on the screen."""

from carrom.play.app import App
from carrom.play.phases import (
    Aiming,
    Arranging,
    Clearing,
    Lining,
    Over,
    Phase,
    Placing,
    Rolling,
    Still,
    Thinking,
)
from carrom.play.reviewing import Reviewing
from carrom.rules.notation import position_to_json

_NAMES: dict[type[Phase], str] = {
    Aiming: "aiming",
    Thinking: "thinking",
    Lining: "thinking",
    Rolling: "rolling",
    Clearing: "rolling",
    Placing: "placing",
    Arranging: "placing",
    Over: "over",
}


def state(app: App) -> dict[str, object]:
    """The fields are public: see docs/interfaces.md."""
    stage = app.stage
    return {
        "carrom": "state",
        "phase": _phase(app),
        "position": None if stage is None else position_to_json(stage.position),
        "strokes": None if stage is None else stage.strokes,
    }


def _phase(app: App) -> str:
    stage = app.stage
    if stage is None:
        return "menu"
    if isinstance(stage.phase, Over):
        return "over"
    if app.live_stage is None:
        return "paused"
    if isinstance(stage, Reviewing) and isinstance(stage.phase, Still):
        return "rolling" if stage.running else "paused" if stage.step else "over"
    return _NAMES[type(stage.phase)]
