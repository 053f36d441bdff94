"""Write the course and the daily puzzles: `python -m benchmarks.make_puzzles`. It is seeded.

Released puzzles never change, and a test pins their digest: write to another folder to try ideas.
"""

import argparse
import json
import math
import re
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

from carrom.ai.players import PLAYERS
from carrom.ai.wobble import erring, spread
from carrom.game.puzzles import book
from carrom.game.puzzles.book import CHAPTER_LENGTH, puzzle_to_json
from carrom.game.puzzles.puzzle import Attempt, Puzzle, Theme
from carrom.game.puzzles.setting import setting
from carrom.model.jobs import finished

CANDIDATES = 60
WEEKS = 105
WOBBLES = 200
HARDEST = 0.08


def rate(puzzle: Puzzle, dice: Random) -> float:
    """How often `steady`'s hand makes every stroke of the solution, each from its own position."""
    attempt, chance = Attempt.at(puzzle), 1.0
    for stroke in puzzle.solution:
        position, exact = attempt.board.position, attempt.after(stroke)
        tries = (
            attempt.after(erring(stroke, PLAYERS["steady"], position, *errors))
            for errors in spread(WOBBLES, dice)
        )
        chance *= fmean(not each.failure and len(each.shots) >= len(exact.shots) for each in tries)
        attempt = exact
    return round(chance, 3)


def made(theme: Theme, seed: str, blockers: tuple[int, ...]) -> Puzzle:
    """One that is not too hard to be fair."""
    dice = Random(seed)
    while True:
        puzzle = finished(setting(theme, dice, dice.choice(blockers) * (theme is not Theme.TRICK)))
        if (chance := rate(puzzle, dice)) >= HARDEST:
            return puzzle._replace(rate=chance)


def _likeness(one: Puzzle, other: Puzzle) -> float:
    """Greater for two that would be played the same way, in a mirror or not."""
    (x, y), (other_x, other_y) = one.layout.white[0], other.layout.white[0]
    same = (one.shot, len(one.layout.points())) == (other.shot, len(other.layout.points()))
    return -math.hypot(abs(x) - abs(other_x), y - other_y) - 60 * (not same)


def graded(candidates: list[Puzzle]) -> list[Puzzle]:
    """An idea and a chapter: from each band of difficulty, the least like those before it."""
    ranked = sorted(candidates, key=lambda puzzle: (-puzzle.rate, len(puzzle.layout.points())))
    count, chosen = CHAPTER_LENGTH + 1, ranked[:1]
    for band in range(1, count):
        options = ranked[band * len(ranked) // count : (band + 1) * len(ranked) // count]
        chosen.append(min(options, key=lambda each: max(_likeness(each, had) for had in chosen)))
    return chosen


def by_weekday(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Monday has the easiest seventh, and Sunday the hardest."""
    ranked, dice = sorted(puzzles, key=lambda puzzle: -puzzle.rate), Random("weeks")
    days = [dice.sample(ranked[day * WEEKS : (day + 1) * WEEKS], WEEKS) for day in range(7)]
    return [puzzle for week in zip(*days, strict=True) for puzzle in week]


def write(path: Path, puzzles: Iterable[Puzzle]) -> None:
    """One puzzle a line."""
    lines = (json.dumps(puzzle_to_json(puzzle), separators=(",", ":")) for puzzle in puzzles)
    path.write_text("".join(re.sub(r"\.0\b", "", line) + "\n" for line in lines), encoding="utf-8")


def main() -> None:
    """Write the three files."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(book.__file__).parent)
    folder, themes = parser.parse_args().out, list(Theme)
    with ProcessPoolExecutor() as pool:
        chapters = []
        for theme in themes:
            seeds = [f"course {theme} {n}" for n in range(CANDIDATES)]
            chapters.append(
                graded(list(pool.map(partial(made, theme, blockers=(0, 0, 1, 2)), seeds)))
            )
            print(theme, [puzzle.rate for puzzle in chapters[-1]], flush=True)
        write(folder / "ideas.jsonl", (each[0] for each in chapters))
        write(folder / "course.jsonl", (puzzle for each in chapters for puzzle in each[1:]))
        days = range(7 * WEEKS)
        daily = pool.map(
            partial(made, blockers=(1, 1, 2)),
            [themes[day % len(themes)] for day in days],
            [f"daily {day}" for day in days],
        )
        write(folder / "daily.jsonl", by_weekday(list(daily)))


if __name__ == "__main__":
    main()
