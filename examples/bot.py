"""A bot that plays one board of club as white against a computer player: `python bot.py easy`."""

import json
import random
import subprocess
import sys
from typing import Any

engine = subprocess.Popen(
    ["carrom", "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
)
dice = random.Random(1)


def ask(**request: Any) -> Any:
    """Send one request, and wait for its reply."""
    assert engine.stdin is not None
    assert engine.stdout is not None
    print(json.dumps(request), file=engine.stdin, flush=True)
    return json.loads(engine.stdout.readline())


def best_of_forty(position: Any) -> Any:
    """Play random strokes, and keep the reply that leaves white furthest ahead."""
    replies: list[Any] = []
    while len(replies) < 40:
        stroke = {"offset": dice.uniform(-219, 219), "angle": dice.uniform(-85, 85), "power": 0.8}
        reply = ask(op="play", position=position, stroke=stroke)
        if "error" not in reply:  # The striker may have been on a coin.
            replies.append(reply)
    return max(replies, key=lambda r: len(r["position"]["black"]) - len(r["position"]["white"]))


rival = sys.argv[1] if len(sys.argv) > 1 else "easy"
reply = ask(op="new", rules="club")
while not reply.get("result"):
    position = reply["position"]
    if position["turn"] == "white":
        reply = best_of_forty(position)
    else:
        choice = ask(op="choose", position=position, player=rival, seed=dice.randrange(10**9))
        if "error" in choice:
            sys.exit(choice["error"])
        reply = ask(op="play", position=position, stroke=choice["stroke"])
    print(position["turn"], *reply["calls"])
print("{winner} wins by {points}".format(**reply["result"]))
engine.communicate()
