"""How often each level pots: `python -m benchmarks.pot_rates`.

Each plays boards of club against `steady`, half of them as the breaker. Breaks are not counted. A
pot is on when `steady`'s hand has at least an even chance of it by the geometry alone, whoever is
to play.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from carrom.ai.players import PLAYERS
from carrom.ai.search.options import options
from carrom.ai.search.pots import listing
from carrom.game.self_play import turns
from carrom.model.jobs import finished
from carrom.model.position import Position, Rules
from carrom.model.sides import Side
from carrom.rules.referee import opening

LEVELS = ("easy", "medium", "hard")
STEADY = PLAYERS["steady"]


def _is_on(position: Position) -> bool:
    pots = finished(listing(options(position), STEADY, 4, (1.5,), 1.0))
    return any(pot.chance >= 0.5 for pot in pots)


def counted(level: str, board: int) -> Counter[str]:
    """What the level did in one board."""
    side = Side(board % 2)
    players = (STEADY, PLAYERS[level]) if board % 2 else (PLAYERS[level], STEADY)
    played = list(turns(opening(Rules.CLUB), players, f"pots {board}"))
    result = played[-1].verdict.result
    counts = Counter(wins=int(result is not None and side in result.winners))
    for turn in played[1:]:
        if turn.before.side == side:
            on = _is_on(turn.before)
            counts.update(strokes=1, pots=turn.potted, fouls=turn.fouled)
            counts.update(on=on, made=on and turn.potted)
    return counts


def main() -> None:
    """Print a row for each level."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=200)
    boards = parser.parse_args().boards
    print("| Level | Strokes | Pots | Pots when one is on | Fouls | Beats `steady` |")
    print("|---|---|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for level in LEVELS:
            n = sum(pool.map(counted, [level] * boards, range(boards)), Counter[str]())
            print(
                f"| {level} | {n['strokes']} | {n['pots'] / n['strokes']:.0%} "
                f"| {n['made'] / n['on']:.0%} | {n['fouls'] / n['strokes']:.1%} "
                f"| {n['wins'] / boards:.0%} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
