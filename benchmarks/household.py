"""The levels in points and race: `python -m benchmarks.household PART`.

`levels` and `master`: each against the one below. `fairness`: race between equals.
`stalls`: boards of every new game between the weaker players.
"""

import argparse
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product

from carrom.ai.players import PLAYERS
from carrom.cli.arena import interval
from carrom.game.self_play import turns
from carrom.model.position import Rules
from carrom.model.sides import DOUBLES, SINGLES, Seating
from carrom.rules.referee import opening
from carrom.rules.verdict import Result

NEW_GAMES = {
    "points for two": (Rules.POINTS, SINGLES),
    "points for three": (Rules.POINTS, Seating(3)),
    "points in pairs": (Rules.POINTS, DOUBLES),
    "race": (Rules.RACE, SINGLES),
}


def played(game: str, south: str, others: str, number: int) -> tuple[Result | None, int]:
    """A board's result and its length. The break moves on a seat each board."""
    rules, seating = NEW_GAMES[game]
    start = opening(rules, seating, seating.seats[number % seating.players])
    players = [PLAYERS[south], *[PLAYERS[others]] * 2]
    strokes = list(turns(start, players, f"{game} {south} {others} {number}"))
    return strokes[-1].verdict.result, len(strokes)


def main() -> None:
    """Print one part's figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("levels", "master", "fairness", "stalls"))
    parser.add_argument("--boards", type=int, default=200)
    options = parser.parse_args()
    pairings = {
        "levels": [("hard", "easy"), ("medium", "easy"), ("hard", "medium")],
        "master": [("master", "hard")],
        "fairness": [("steady", "steady")],
        "stalls": [("easy", "easy")],
    }[options.part]
    with ProcessPoolExecutor() as pool:
        for game, pairing in product(
            ["race"] if options.part == "fairness" else NEW_GAMES, pairings
        ):
            boards = list(pool.map(partial(played, game, *pairing), range(options.boards)))
            wins = sum(result is not None and result.winners == (0,) for result, _ in boards)
            stalled = sum(result is None for result, _ in boards)
            low, high = interval(wins, len(boards))
            print(
                f"{game}: {pairing[0]} beats {pairing[1]} in {wins} of {len(boards)} "
                f"({low:.0%} to {high:.0%}); {stalled} stalled; "
                f"median {statistics.median(length for _, length in boards):.0f} strokes",
                flush=True,
            )


if __name__ == "__main__":
    main()
