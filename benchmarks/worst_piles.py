"""The most events that a stroke can be made to take: `python -m benchmarks.worst_piles`.

Piles of touching coins are struck softly, and the worst strokes found are varied further.
"""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random
from time import perf_counter

from carrom.model.board import COINS_A_SIDE, GAP, STRIKER_LINE
from carrom.model.pieces import Kind, Layout, rack
from carrom.model.position import Position, Rules
from carrom.model.spots import COIN_REACH, distance, free_spot
from carrom.model.stroke import Stroke, angle_towards
from carrom.model.versions import LATEST
from carrom.physics.feel import FEELS
from carrom.physics.simulation import simulate
from carrom.rules.baseline import refusal
from carrom.rules.referee import opening

Shot = tuple[Position, Stroke]


def pile(dice: Random) -> Layout:
    """Nineteen pieces packed round a spot, which is often in a corner or on a rail."""
    x, y = (dice.choice([-COIN_REACH, COIN_REACH, dice.uniform(-300, 300)]) for _ in "xy")
    gap, scatter = dice.choice([0.0, 1e-9, GAP, -0.005]), dice.choice([0.0, 1.0, 30.0])
    layout = Layout()
    for kind in [Kind.QUEEN, *[Kind.WHITE, Kind.BLACK] * COINS_A_SIDE]:
        wanted = (x + dice.gauss(0, scatter), y + dice.gauss(0, scatter))
        layout = layout.adding(kind, free_spot(layout, wanted, gap=gap))
    return layout


def soft_shot(dice: Random) -> Shot:
    """A legal stroke that only just reaches a pile, or the rack."""
    while True:
        position = replace(
            opening(Rules.CLUB), layout=pile(dice) if dice.random() < 0.9 else rack()
        )
        offset, mark = dice.uniform(-219, 219), dice.choice(position.layout.points())
        least = math.sqrt(1000 * distance((offset, -STRIKER_LINE), mark)) / 4000
        stroke = Stroke(offset, angle_towards(offset, mark), least * dice.uniform(0.85, 2.0))
        if refusal(position, stroke.rounded()) is None:
            return position, stroke.rounded()


def search(seed: int, tries: int) -> list[int]:
    """The events of each stroke tried. Half of the tries vary one of the worst so far."""
    dice, counts = Random(seed), []
    worst: list[tuple[int, Shot]] = []
    for _ in range(tries):
        position, stroke = (
            dice.choice(worst)[1] if worst and dice.random() < 0.5 else soft_shot(dice)
        )
        angle, power = stroke.angle + dice.gauss(0, 0.2), stroke.power + dice.gauss(0, 0.002)
        stroke = Stroke(stroke.offset, angle, power).rounded()
        counts.append(len(simulate(position, stroke).events))
        worst = sorted([*worst, (counts[-1], (position, stroke))], key=lambda each: -each[0])[:12]
    return counts


def main() -> None:
    """Print how many strokes were eased, and how many had to be stopped."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=400, help="in each of eight searches")
    feel, began = FEELS[LATEST.physics], perf_counter()
    with ProcessPoolExecutor() as pool:
        searches = pool.map(search, range(8), [parser.parse_args().tries] * 8)
        counts = [count for each in searches for count in each]
    eased = sum(count > (feel.eased_after or 0) for count in counts)
    print(
        f"{len(counts)} strokes in {perf_counter() - began:.0f} s: {eased} eased, "
        f"{counts.count(feel.most_events)} stopped, and the most events {max(counts)}"
    )


if __name__ == "__main__":
    main()
