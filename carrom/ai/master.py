"""How Master chooses: screen many strokes exactly, then replay the best under its own wobble."""

from collections.abc import Generator, Sequence
from random import Random
from typing import Final

from carrom.ai.breaks import is_rack, searched_break
from carrom.ai.hand import erring, spread
from carrom.ai.odds import odds
from carrom.ai.openers import opening
from carrom.ai.options import Candidate, Options, options, wanted
from carrom.ai.players import Player
from carrom.ai.pots import listing
from carrom.ai.trial import Appraisal, Trials, verdict_on
from carrom.model.events import Outcome
from carrom.model.position import Position
from carrom.model.stroke import Stroke

_FIRMNESS: Final = (1.2, 1.7, 2.4, 3.4)
_SAMENESS: Final = 0.96
_ON: Final = 0.6
"""With no pot as likely as this, strokes that only move coins about get a larger share."""

_SCREENING: Final = 0.3
_ROUNDS: Final = ((0.2, 4), (0.2, 10), (0.16, 20), (0.14, 35))
"""Each round's share of the budget, and the wobbles that each survivor gets in it."""
_EVENTS_A_STROKE: Final = 20
"""A stroke costs more in a crowd, so the rounds shrink if strokes average more events."""
_SCREEN_WEIGHT: Final = 3.0
"""The screening's estimate counts as this many wobbles."""


def mastering(
    position: Position, player: Player, dice: Random
) -> Generator[None, None, tuple[Stroke, int]]:
    """The stroke most likely to win the board, and how many were played out."""
    if is_rack(position):
        return searched_break(position.turn, dice), 0

    def appraisal(outcomes: Sequence[Outcome]) -> list[float]:
        return odds([verdict_on(position, outcome) for outcome in outcomes], position.turn)

    return (yield from deliberating(options(position, wanted(position)), appraisal, player, dice))


def deliberating(
    view: Options, appraisal: Appraisal, player: Player, dice: Random
) -> Generator[None, None, tuple[Stroke, int]]:
    """The stroke with the best mean worth under the player's wobble, and how many were tried."""
    trials = Trials(view.position, appraisal)
    candidates = yield from _shortlist(view, player, dice)
    miss = trials.standing()
    exact: list[float] = []
    for start in range(0, len(candidates), 12):
        if trials.events < 1.5 * _SCREENING * player.budget * _EVENTS_A_STROKE:
            exact += yield from trials.weighing([c.stroke for c in candidates[start : start + 12]])
    screened = {
        stroke: miss + (worth - miss) * (chance if worth > miss else 1.0)
        for (stroke, chance), worth in zip(candidates, exact, strict=False)
    }
    thrift = min(1.0, _EVENTS_A_STROKE * trials.weighed / (trials.events + 1))

    worths: dict[Stroke, list[float]] = {stroke: [] for stroke in screened}

    def mean(stroke: Stroke) -> float:
        seen = worths[stroke]
        return (_SCREEN_WEIGHT * screened[stroke] + sum(seen)) / (_SCREEN_WEIGHT + len(seen))

    leaders = sorted(screened, key=mean, reverse=True)
    for share, wobbles in _ROUNDS:
        del leaders[round(thrift * share * player.budget / wobbles) or 1 :]
        if len(leaders) == 1:
            break
        # All meet the same wobbles, so that luck does not choose between them.
        errors = spread(wobbles, dice)
        for stroke in leaders:
            played = [erring(stroke, player, view.position.rules, *pair) for pair in errors]
            worths[stroke] += yield from trials.weighing(played)
        leaders.sort(key=mean, reverse=True)
    return leaders[0], trials.weighed


def _shortlist(
    view: Options, player: Player, dice: Random
) -> Generator[None, None, list[Candidate]]:
    """Pots, with strokes at own coins and at any others shuffled in among the less likely."""
    count = max(round(_SCREENING * player.budget), 1)
    pots = yield from listing(view, player, count - count // 10, _FIRMNESS, _SAMENESS)
    if all(pot.chance < _ON for pot in pots):
        del pots[count // 2 :]
    rest = count - len(pots)
    marks = view.targets * 3 + view.points
    others = yield from opening(view, marks, rest, (0.2, 1.0), dice)
    later = pots[count // 4 :] + others
    dice.shuffle(later)
    return pots[: count // 4] + later
