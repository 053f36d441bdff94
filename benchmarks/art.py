"""What painting and sound cost on a phone's screen: python -m benchmarks.art

Each figure is the main thread's processor time, so other work on the machine matters little.
"Calls" stubs out drawing. "With pixels" adds Chromium's drawing in software, which a
graphics chip takes over on a real phone.
"""

import statistics

from benchmarks.harness import PHONE, chromium
from benchmarks.studio import Studio, studio

_RATIO = 3
_ROUNDS = 5
_SETUP = f"""
import asyncio
from pyodide.ffi import create_proxy

def sized(pieces):
    painter = Painter(canvas(), pieces)
    painter.resize({PHONE[0]}, {_RATIO})
    return painter

pieces = canvas()
painter, rolling = sized(pieces), Scene(1, RACK)
# Reading a pixel makes the browser draw a frame that the next would otherwise wipe undrawn.
read = pieces.getContext("2d").getImageData
guide = Guide((0, -252.6), (0, -100), True, ((0, -64), (0, 30)))
aiming = Scene(1, RACK, 0, Seat.SOUTH, (guide,), Power((0, -252.6), 0.7, (0, -380)))
painter.draw(rolling)
sound, blow = Sound(), Event(0, EventKind.CONTACT, STRIKER, (0, 0), 2000)
sound.unlock()
await asyncio.sleep(1)
"""
_JOBS = (
    ("A frame of twenty pieces", "painter.draw(rolling); read(0, 0, 1, 1)", 100),
    ("A frame while aiming", "painter.draw(aiming); read(0, 0, 1, 1)", 100),
    ("A board and its sprites", "sized(canvas()).draw(Scene(n + 1, RACK))", 8),
    ("A backdrop", f"paint_backdrop(canvas(), n + 1, *{PHONE}, {_RATIO})", 8),
    ("A thumbnail of 100 px", f"paint_thumbnail(canvas(), n + 1, 100, {_RATIO})", 8),
    ("An impact", "sound.impact(blow, js.Math.random() * 60)", 100),
)
_STUBS = ("fill", "stroke", "fillRect", "drawImage", "clearRect", "getImageData")


def _cost(opened: Studio, statement: str, count: int) -> float:
    """Median milliseconds for one run of a statement, which may use its number `n`."""
    session = opened.page.context.new_cdp_session(opened.page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    opened.run(f"def job():\n for n in range({count}): {statement}\njs.job = create_proxy(job)")
    costs = []
    for _ in range(_ROUNDS):
        before = spent()
        opened.page.evaluate("() => job()")
        costs.append((spent() - before) / count)
    return statistics.median(costs)


def main() -> None:
    """Print the table."""
    columns = []
    with chromium("--autoplay-policy=no-user-gesture-required") as browser:
        for stubs in (_STUBS, ()):
            with studio(browser) as opened:
                opened.page.evaluate(
                    "names => names.forEach(n => CanvasRenderingContext2D.prototype[n] = () => {})",
                    list(stubs),
                )
                opened.run(_SETUP)
                columns.append([_cost(opened, statement, count) for _, statement, count in _JOBS])
    print(f"{'Milliseconds':28}{'Calls':>8}{'With pixels':>14}")
    for (name, _, _), calls, whole in zip(_JOBS, *columns, strict=True):
        print(f"{name:28}{calls:8.2f}{whole:14.2f}")


if __name__ == "__main__":
    main()
