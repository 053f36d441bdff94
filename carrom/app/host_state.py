"""The answer to an embedding page's `get-state`, less the board's place on the screen."""

from carrom.app.app import App
from carrom.app.stages.phases import (
    Aiming,
    Arranging,
    Clearing,
    Lining,
    Over,
    Phase,
    Placing,
    Rolling,
    Thinking,
)
from carrom.app.stages.replay import ReplayStage
from carrom.app.stages.stage import Stage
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
    if isinstance(stage, ReplayStage) and len(app.stages) > 1:
        # To a host, a replay is only a pause in the game that it interrupts.
        stage = app.stages[-2]
    return {
        "carrom": "state",
        "phase": _phase(app, stage),
        "position": None if stage is None else position_to_json(stage.position),
        "strokes": None if stage is None else stage.strokes,
    }


def _phase(app: App, stage: Stage | None) -> str:
    if stage is None:
        return "menu"
    if isinstance(stage.phase, Over):
        return "over"
    if app.live_stage is not stage:
        return "paused"
    if isinstance(stage, ReplayStage):
        return "rolling" if stage.running else "paused" if stage.step else "over"
    return _NAMES[type(stage.phase)]
