"""How long the rivals think in Chromium: `python -m benchmarks.thinking`.

Each meets the positions of its own boards against `steady`, half of them as the breaker. They are
chosen for in the built page's interpreter, in slices as long as the game's, one task a slice.
"""

import argparse
import json
from itertools import count, islice
from statistics import fmean
from typing import Any

from benchmarks.harness import chromium, percentile, served_site, wait_playable
from benchmarks.household import NEW_GAMES
from carrom.ai.players import PLAYERS
from carrom.game.self_play import turns
from carrom.model.position import Rules
from carrom.model.sides import SINGLES, Seating
from carrom.rules.notation import position_to_json
from carrom.rules.referee import opening

IN_THE_PAGE = """
import json, js
from pyodide.ffi import create_proxy
from web import late_packages
from web.loop import _SLICE_MS as SLICE_MS

await late_packages.load("numpy", lambda: True)
from carrom.ai.players import PLAYERS
from carrom.ai.search.choice import choosing
from carrom.model.versions import LATEST
from carrom.rules.notation import position_from_json

def begin(name, position, seed):
    global work
    work = choosing(position_from_json(json.loads(position), LATEST), PLAYERS[name], seed)

def advance():
    end = js.performance.now() + SLICE_MS
    while js.performance.now() < end:
        if next(work, work) is work:
            return False
    return True

js.window.thinker = js.Array.new(create_proxy(begin), create_proxy(advance))
"""

INSTALL = """(code) => {
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: code });
  document.body.append(script);
}"""

THINK = """([name, position, seed]) => new Promise((done) => {
  const [begin, advance] = window.thinker;
  const { port1, port2 } = new MessageChannel();
  const began = performance.now();
  let longest = 0;
  begin(name, position, seed);
  port1.onmessage = () => {
    const from = performance.now();
    const more = advance();
    longest = Math.max(longest, performance.now() - from);
    if (more) port2.postMessage(0);
    else done([performance.now() - began, longest]);
  };
  port2.postMessage(0);
})"""


def positions(name: str, wanted: int, rules: Rules, seating: Seating) -> list[dict[str, Any]]:
    """The first positions in which that player is to play."""
    player, steady = PLAYERS[name], PLAYERS["steady"]
    met = (
        position_to_json(turn.before)
        for n in count()
        for turn in turns(
            opening(rules, seating),
            ((steady, player, steady) if n % 2 else (player, steady, steady)),
            f"think {n}",
        )
        if turn.before.side == n % 2
    )
    return list(islice(met, wanted))


def main() -> None:
    """Print each player's decision times and longest task."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=100)
    wanted = parser.parse_args().turns
    games = {"club": (Rules.CLUB, SINGLES), **NEW_GAMES}
    met = {("table-8", "club"): positions("table-8", wanted, *games["club"])}
    met |= {
        (name, game): positions(name, wanted, *games[game])
        for name in ("hard", "master")
        for game in games
    }
    with served_site() as server, chromium() as browser:
        page = browser.new_page()
        page.goto(server.url + "?play=practice")
        wait_playable(page)
        page.evaluate(INSTALL, IN_THE_PAGE)
        page.wait_for_function("() => Boolean(window.thinker)", timeout=90_000)
        for (name, game), cases in met.items():
            timed = [page.evaluate(THINK, [name, json.dumps(at), n]) for n, at in enumerate(cases)]
            times, tasks = zip(*timed, strict=True)
            print(
                f"{name} in {game}, {len(times)} turns: mean {fmean(times):.0f} ms, "
                f"median {percentile(times, 50):.0f} ms, "
                f"95% within {percentile(times, 95):.0f} ms, slowest {max(times):.0f} ms; "
                f"longest task {max(tasks):.0f} ms"
            )


if __name__ == "__main__":
    main()
