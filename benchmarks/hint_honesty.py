"""Are the coach's chances true? `python -m benchmarks.hint_honesty`.

Hints are asked for in boards that `steady` plays against itself under each rule set in turn. Each
hinted stroke is then played with that hand's wobble, from dice that the coach never saw.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from carrom.ai.players import PLAYERS
from carrom.ai.wobble import wobbled
from carrom.coach.hinting import achieves, hinting, pots_in
from carrom.coach.hints import Manner
from carrom.game.self_play import turns
from carrom.model.jobs import finished
from carrom.model.position import Position
from carrom.physics.simulation import simulate
from carrom.rules.referee import opening
from carrom.rules.sets import GAMES

STEADY = PLAYERS["steady"]
ATTEMPTS = 20
BANDS = ((0.0, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 0.95), (0.95, 1.01))


class Check(NamedTuple):
    """One hint's promise, and what came of it."""

    manner: Manner
    stated: float
    achieved: float


def checked(position: Position, seed: int) -> Check:
    """Ask for a hint, and try it."""
    hint = finished(hinting(position, seed))
    dice, pots = Random(f"fresh {seed}"), pots_in(position)
    strokes = [wobbled(hint.stroke, STEADY, position, dice) for _ in range(ATTEMPTS)]
    outcomes = [simulate(position, stroke) for stroke in strokes]
    made = [achieves(hint.piece, hint.pocket, pots(outcome)) for outcome in outcomes]
    return Check(hint.manner, hint.chance, fmean(made))


def _row(name: str, checks: list[Check]) -> str:
    stated, achieved = fmean(c.stated for c in checks), fmean(c.achieved for c in checks)
    return f"| {name} | {len(checks)} | {stated:.1%} | {achieved:.1%} |"


def main() -> None:
    """Print the stated and achieved rates, in all and by band."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=500)
    wanted = parser.parse_args().hints
    met = (
        turn.before
        for n in count()
        for turn in turns(opening(GAMES[n % len(GAMES)]), (STEADY, STEADY), f"hints {n}")
    )
    with ProcessPoolExecutor() as pool:
        checking = pool.map(checked, islice(met, wanted), range(wanted))
        checks = list(tqdm(checking, total=wanted, leave=False, disable=None))
    print("| Stated chance | Hints | Mean stated | Achieved |\n|---|---|---|---|")
    for low, high in BANDS:
        if band := [check for check in checks if low <= check.stated < high]:
            print(_row(f"{low:.0%} to {min(high, 1.0):.0%}", band))
    print(_row("All", checks))
    manners = Counter(check.manner for check in checks).most_common()
    print("\n" + ", ".join(f"{manner} {number}" for manner, number in manners))


if __name__ == "__main__":
    main()
