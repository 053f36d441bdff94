"""How long the game takes to load, beside an empty stock PyScript page, and how much it weighs.

python -m benchmarks.load [--rounds N]
"""

import argparse
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from benchmarks.harness import PHONE, OtherHost, chromium, served_site, serving, wait_playable
from carrom.site import archives, downloads, output
from carrom.site.server import Server, gzipped

STOCK_PAGE = """<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.performance.mark("carrom:playable")
</script>
"""
# The browser's own "Fast 4G" preset, and a processor four times slower.
PHONE_4G = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 19e4,
}
PHONE_SLOWDOWN = 4
WATCH_TASKS = """window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({type: "longtask"})
"""
NUMPY = "performance.getEntriesByName('carrom:numpy')[0]"
TITLE_FILES = (".html", ".css", ".svg", ".woff2")


@dataclass(frozen=True)
class Visit:
    """Times in milliseconds, and the paths asked for before the page was playable."""

    painted: float
    playable: float
    paths: list[str]


@contextmanager
def served_stock() -> Iterator[Server]:
    """An empty page on PyScript and Pyodide just as they are published."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, modules = Path(scratch), downloads.node_modules()
        shutil.copytree(modules / "pyodide", folder / "pyodide")
        shutil.copytree(modules / "@pyscript" / "core" / "dist", folder / "pyscript")
        (folder / "index.html").write_text(STOCK_PAGE, encoding="utf-8")
        # The stock page needs inline styles, which our headers would refuse.
        with serving(folder, OtherHost) as server:
            yield server


@contextmanager
def first_visit(browser: Browser, url: str, *, phone: bool = False) -> Iterator[Page]:
    """A playable page in a profile with nothing cached."""
    with browser.new_context(viewport={"width": PHONE[0], "height": PHONE[1]}) as context:
        page = context.new_page()
        page.add_init_script(WATCH_TASKS)
        if phone:
            session = context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", PHONE_4G)
            session.send("Emulation.setCPUThrottlingRate", {"rate": PHONE_SLOWDOWN})
        page.goto(url, wait_until="commit")
        wait_playable(page, 180)
        yield page


def describe(page: Page) -> Visit:
    """What a playable page went through."""
    playable = wait_playable(page)
    timeline = "(type) => performance.getEntriesByType(type).map((e) => [e.name, e.startTime])"
    asked = [url for url, start in page.evaluate(timeline, "resource") if start < playable]
    paths = ["index.html", *(urlsplit(url).path.lstrip("/") for url in asked)]
    painted = dict(page.evaluate(timeline, "paint")).get("first-contentful-paint", 0.0)
    return Visit(painted, playable, paths)


def weight(folder: Path, paths: list[str]) -> int:
    """The bytes of these files, gzipped."""
    return sum(len(gzipped((folder / path).read_bytes())) for path in set(paths))


def title_paths(visit: Visit) -> list[str]:
    """The files behind the title, its picture and its progress bar."""
    return [path for path in visit.paths if path.endswith(TITLE_FILES) or "/loader." in path]


def compare(browser: Browser, urls: dict[str, str], rounds: int, *, phone: bool) -> None:
    """Visit each address in turn, and print its times and its ratio to the first."""
    visits: dict[str, list[Visit]] = {name: [] for name in urls}
    for _ in range(rounds):
        for name, url in urls.items():
            with first_visit(browser, url, phone=phone) as page:
                visits[name].append(describe(page))
    stock = statistics.median(visit.playable for visit in next(iter(visits.values())))
    for name, all_visits in visits.items():
        times = [visit.playable for visit in all_visits]
        painted = statistics.median(visit.painted for visit in all_visits)
        print(
            f"  {name:18} {statistics.median(times):6.0f} ms ({min(times):.0f} to {max(times):.0f})"
            f", ratio {statistics.median(times) / stock:.2f}"
            + (f", title at {painted:.0f} ms" if painted else "")
        )


def report_sizes(browser: Browser, game: Server) -> None:
    """Print what is downloaded by each point."""
    for language in ("en", "hi"):
        with first_visit(browser, f"{game.url}?lang={language}") as page:
            visit = describe(page)
        title, playable = weight(game.folder, title_paths(visit)), weight(game.folder, visit.paths)
        print(f"  {language}: title {title / 1e3:.0f} kB, first stroke {playable / 1e6:.2f} MB")
    everything = list(archives.contents(game.folder).keys() - {output.RECORD})
    print(f"  in all {weight(game.folder, everything) / 1e6:.2f} MB, {len(everything)} files")


def report_numpy(browser: Browser, game: Server, rounds: int) -> None:
    """Print how long numpy takes to follow, and the longest task meanwhile."""
    within = f"""() => {{
        const {{startTime, duration}} = {NUMPY};
        const during = (t) => t.startTime > startTime && t.startTime < startTime + duration;
        return [duration, Math.max(0, ...longTasks.filter(during).map((t) => t.duration))];
    }}"""
    for _ in range(rounds):
        with first_visit(browser, f"{game.url}?play=ladder") as page:
            page.wait_for_function(f"() => {NUMPY}", polling=500, timeout=90_000)
            total, longest = page.evaluate(within)
        print(f"  {total:.0f} ms; longest task {f'{longest:.0f}' if longest else 'under 50'} ms")


def main() -> None:
    """Print every figure."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="visits to each page, unthrottled")
    rounds = parser.parse_args().rounds
    with served_site() as game, served_stock() as stock, chromium() as browser:
        urls = {"empty stock page": stock.url, "title screen": game.url}
        urls["?play=ladder"] = f"{game.url}?play=ladder"
        print(f"Chromium {browser.version}\nGzipped sizes")
        report_sizes(browser, game)
        with first_visit(browser, stock.url):
            pass  # So that both servers have compressed their files before the clock runs.
        print(f"First line of Python, or playable: median of {rounds} first visits")
        compare(browser, urls, rounds, phone=False)
        print("numpy's arrival")
        report_numpy(browser, game, min(rounds, 3))
        print(f"The same on 4G (9 Mbit/s, 60 ms) with the processor slowed {PHONE_SLOWDOWN} times")
        compare(browser, urls, min(rounds, 3), phone=True)


if __name__ == "__main__":
    main()
