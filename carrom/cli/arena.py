"""`carrom arena`: computer players against each other, on every core."""

import argparse
import json
import math
import os
import signal
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import Any, Final, NamedTuple

from tqdm import tqdm

from carrom.ai.players import PLAYERS
from carrom.model.pieces import Colour
from carrom.model.position import Rules
from carrom.model.sides import OTHER_SIDE, SOUTH_SIDE, Side
from carrom.rules.referee import opening
from carrom.rules.verdict import Result

MOST_BOARDS: Final = 100_000
_Z95: Final = 1.96


class Fixture(NamedTuple):
    """One board to play. White sits south and breaks."""

    white: str
    black: str
    rules: Rules
    seed: int
    number: int


class BoardReport(NamedTuple):
    """How a board went."""

    result: Result | None
    """None if it stalled."""
    counts: Counter[tuple[Side, str]]
    """Each side's strokes, pots and fouls."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command's options."""
    names = ", ".join(PLAYERS)
    for colour, role in (("white", "breaks every board"), ("black", "plays second")):
        parser.add_argument(
            f"--{colour}",
            required=True,
            choices=PLAYERS,
            metavar="PLAYER",
            help=f"who {role}: {names}",
        )
    parser.add_argument(
        "--rules", choices=[rules.value for rules in Rules], default="club", help="default: club"
    )
    parser.add_argument("--boards", type=_boards, default=100, metavar="N", help="default: 100")
    parser.add_argument(
        "--seed", type=int, default=0, help="the same seed plays the same boards (default: 0)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    """Play the boards and print the report."""
    report = contest(args.white, args.black, Rules(args.rules), args.boards, args.seed)
    print(json.dumps(report) if args.json else _in_words(report))
    return 0


def contest(white: str, black: str, rules: Rules, boards: int, seed: int) -> dict[str, Any]:
    """The arena's JSON. It does not depend on the number of cores."""
    fixtures = [Fixture(white, black, rules, seed, number) for number in range(boards)]
    # Ctrl-C is left to this process, which drops the boards not yet begun.
    pool = ProcessPoolExecutor(
        min(_cores(), boards), initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        playing = pool.map(play, fixtures)
        reports = list(tqdm(playing, total=boards, unit="board", leave=False, disable=None))
    finally:
        pool.shutdown(cancel_futures=True)
    return {
        "rules": rules.value,
        "boards": boards,
        "seed": seed,
        "stalled": sum(report.result is None for report in reports),
        "white": _side(white, SOUTH_SIDE, reports),
        "black": _side(black, OTHER_SIDE, reports),
    }


def play(fixture: Fixture) -> BoardReport:
    """Play one board."""
    # Imported here so that the other commands start without numpy.
    from carrom.game.self_play import turns

    players = PLAYERS[fixture.white], PLAYERS[fixture.black]
    counts: Counter[tuple[Side, str]] = Counter()
    result = None
    for turn in turns(opening(fixture.rules), players, f"{fixture.seed} {fixture.number}"):
        own, result = turn.before.side, turn.verdict.result
        counts[own, "strokes"] += 1
        counts[own, "pots"] += turn.potted
        counts[own, "fouls"] += turn.fouled
    return BoardReport(result, counts)


def interval(wins: int, boards: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a rate."""
    squared = _Z95 * _Z95
    middle = (wins + squared / 2) / (boards + squared)
    half = _Z95 * math.sqrt(wins * (boards - wins) / boards + squared / 4) / (boards + squared)
    return max(middle - half, 0.0), min(middle + half, 1.0)


def _side(player: str, side: Side, reports: list[BoardReport]) -> dict[str, Any]:
    won = [result.points for result, _ in reports if result and side in result.winners]
    return {
        "player": player,
        "wins": len(won),
        "rate": round(len(won) / len(reports), 4),
        "interval": [round(end, 4) for end in interval(len(won), len(reports))],
        "points": {str(points): count for points, count in sorted(Counter(won).items())},
        **{
            name: sum(report.counts[side, name] for report in reports)
            for name in ("strokes", "pots", "fouls")
        },
    }


def _in_words(report: dict[str, Any]) -> str:
    lines = ["{rules} rules, seed {seed}: {boards} played, {stalled} stalled".format_map(report)]
    for colour in Colour:
        side = report[colour.value]
        low, high = side["interval"]
        lines.append(
            f"{colour} {side['player']:<8} won {side['wins']} "
            f"({side['rate']:.1%}; 95% interval {low:.1%} to {high:.1%}), "
            f"potted on {side['pots']} and fouled on {side['fouls']} of {side['strokes']} strokes"
        )
    return "\n".join(lines)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _boards(text: str) -> int:
    try:
        count = int(text)
    except ValueError:
        count = 0
    if not 1 <= count <= MOST_BOARDS:
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {MOST_BOARDS}")
    return count
