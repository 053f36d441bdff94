"""The slider under the board, and the panel of controls for the phase."""

from carrom.app.input.gestures import SOFTEST
from carrom.app.stages.phases import Arranging, Over, Placing, Rolling
from carrom.app.stages.practice import PracticeStage
from carrom.app.stages.replay import ReplayStage
from carrom.app.stages.shooting import ShootingStage
from carrom.app.stages.stage import Stage
from carrom.model.pieces import Kind
from carrom.model.stroke import Stroke
from carrom.rules.sets import RULE_SETS
from carrom.view.nodes import Child, Node, flag, node
from carrom.view.scene import EXTENT
from carrom.view.widgets import button, coin, tool
from carrom.view.words import Words

_DIAL_PIXELS = 20.0
"""How far the dial's ticks travel for a degree."""


def _shown_stroke(stage: ShootingStage) -> Stroke:
    if stage.hand is not None:
        return stage.hand.stroke
    if isinstance(stage.phase, Rolling):
        return stage.phase.film.stroke
    return Stroke(0.0, 0.0, 0.0)


def slider(words: Words, stage: Stage) -> Node:
    """Moves the striker, or in a replay the moment."""
    if isinstance(stage, ReplayStage):
        moment = node(
            "input",
            type="range",
            max=len(stage.steps),
            value=stage.index,
            aria_label=words("replay.moment"),
            data_do="moment",
        )
        return node("div.slider", moment, key="moment", style={"--span": "0.8"})
    assert isinstance(stage, ShootingStage)
    limit, offset = RULE_SETS[stage.position.rules].offset_limit, _shown_stroke(stage).offset
    place = node(
        "input",
        type="range",
        min=-limit,
        max=limit,
        step=0.1,
        value=offset,
        disabled=stage.hand is None,
        aria_label=words("game.striker"),
        aria_valuetext=words("game.striker.at", offset=round(offset)),
        data_do="slide",
        data_keys="nudge-slide",
        data_sign=1,
    )
    look = (".flipped" if stage.flipped else "") + (".idle" if stage.hand is None else "")
    return node(
        f"div.slider{look}", place, key="striker", style={"--span": f"{limit / EXTENT:.4f}"}
    )


def controls(words: Words, stage: Stage) -> Node:
    """What can be done now."""
    phase = stage.phase
    if isinstance(stage, ReplayStage):
        return node("div.controls", *_replay(words, stage), key="replay")
    assert isinstance(stage, ShootingStage)
    panel: list[Child]
    if isinstance(stage, PracticeStage) and isinstance(phase, Arranging):
        name, panel = "arrange", _arrange(words, stage, phase)
    elif isinstance(phase, Placing):
        name, panel = "place", [button(words("game.place"), "place", look="primary")]
    elif isinstance(phase, Over):
        name, panel = "over", [button(words("game.result"), "show", "result", look="primary")]
    else:
        name, panel = "stroke", [_stroke(words, stage)]
    keys = words(f"keys.{stage.services.settings.style if name in ('stroke', 'over') else name}")
    return node("div.controls", node("p.note.keys", keys, id="keys"), *panel, key=name)


def _stroke(words: Words, stage: ShootingStage) -> Node:
    stroke, idle = _shown_stroke(stage), stage.hand is None
    angle, percent = f"{stroke.angle:.1f}°".replace("-", "−"), round(stroke.power * 100)

    def stepper(picture: str, label: str, action: str, direction: int) -> Node:
        return tool(picture, words(label), action, direction, data_repeat=True, disabled=idle)

    dial = node(
        "div.dial",
        node("span.reading", angle),
        role="slider",
        tabindex=None if idle else 0,
        aria_disabled=flag(idle),
        aria_label=words("game.aim"),
        aria_valuemin=-180,
        aria_valuemax=180,
        aria_valuenow=stroke.angle,
        aria_valuetext=angle,
        data_keys="nudge-aim",
        data_sign=-1,
        style={"--turn": f"{-stroke.angle * _DIAL_PIXELS % 50:.1f}px"},
    )
    bar = node(
        "div.power",
        node(
            "input",
            type="range",
            min=round(SOFTEST * 100),
            max=100,
            value=percent,
            disabled=idle,
            aria_label=words("game.power"),
            data_do="power",
        ),
        node("span.reading", words("game.power.at", percent=percent), aria_hidden="true"),
        style={"--power": f"{stroke.power:.3f}"},
        aria_disabled=flag(idle),
    )
    return node(
        "div.stroke.slingshot" if stage.slingshot else "div.stroke",
        node(
            "div.line",
            stepper("left", "game.aim.left", "nudge-aim", 1),
            dial,
            stepper("right", "game.aim.right", "nudge-aim", -1),
        ),
        node(
            "div.line",
            stepper("minus", "game.power.less", "nudge-power", -1),
            bar,
            stepper("plus", "game.power.more", "nudge-power", 1),
        ),
        button(
            words("game.flick" if stage.slingshot else "game.strike"),
            "strike",
            look="" if stage.slingshot else "primary",
            disabled=idle,
        ),
    )


def _arrange(words: Words, stage: PracticeStage, phase: Arranging) -> list[Child]:
    adders = [
        node(
            "button.button",
            "+\u00a0",
            coin(kind),
            type="button",
            data_do="add",
            data_with=kind,
            disabled=not stage.practice.can_add(kind),
            aria_label=words("arrange.add", piece=words(f"piece.{kind}")),
        )
        for kind in (Kind.WHITE, Kind.BLACK, Kind.QUEEN)
    ]
    remove = tool("remove", words("arrange.remove"), "remove", disabled=phase.chosen is None)
    return [
        node("div.line", *adders, remove),
        node(
            "div.line",
            button(words("arrange.rack"), "rack"),
            button(words("arrange.clear"), "clear"),
            button(words("done"), "arrange", look="primary"),
        ),
    ]


def _replay(words: Words, stage: ReplayStage) -> list[Child]:
    run = ("pause", words("replay.stop")) if stage.running else ("play", words("replay.play"))
    return [
        node(
            "div.line.even",
            tool("previous", words("replay.previous"), "previous"),
            tool(*run, "run", look="primary"),
            tool("next", words("replay.next"), "next"),
            tool("slow", words("replay.slow"), "slow", look="named", aria_pressed=flag(stage.slow)),
        ),
        button(words("replay.practise"), "practise-this") if stage.may_practise else None,
    ]
