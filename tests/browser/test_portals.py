"""A site owner's build, the portals' adapters against stand-ins, and an iPhone's user agent."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.harness import served_site, wait_playable
from carrom.site.branding import Options
from tests.browser.driver import Driver
from tests.browser.hosts import exchange_strokes
from tests.browser.stored import storing

EXAMPLES = Path(__file__).parents[2] / "examples"
NAME = "<b>Nani’s</b> & co"
NOTING = "window.calls = []; const note = (name) => async () => void calls.push(name);"
STAND_INS = {
    "poki": (
        "game-cdn.poki.com",
        """window.PokiSDK = new Proxy({}, { get: (_, name) => name !== "commercialBreak"
          ? note(name) : () => new Promise((done) => (window.endAdvert = done)) });""",
        ["init", "gameLoadingFinished"],
    ),
    "crazygames": (
        "sdk.crazygames.com",
        """window.CrazyGames = { SDK: { init: note("init"), environment: "local",
          game: new Proxy({}, { get: (_, name) => note(name) }),
          ad: { requestAd: (_, on) => (window.endAdvert = on.adFinished) } } };""",
        ["init", "loadingStart", "loadingStop"],
    ),
}
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.4 Mobile/15E148 Safari/604.1"
)
# The two helpers that use wasm-gc are the only modules that export these.
WATCH_GC = """window.usedGc = false;
const note = (module) => (usedGc ||= WebAssembly.Module.exports(module).some(
  ({ name }) => ["JsvError_Check", "trampoline_call"].includes(name)), module);
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(bytes).then(note);
WebAssembly.Module = new Proxy(Module, { construct: (_, given) => note(new Module(...given)) });"""


@pytest.mark.parametrize("portal", STAND_INS)
def test_an_adapter_hears_the_game_and_holds_it_for_an_advert(open_page, portal):
    host, script, loading = STAND_INS[portal]

    def before(page):
        storing()(page)
        page.route(
            f"https://{host}/**",
            lambda route: route.fulfill(body=NOTING + script, content_type="text/javascript"),
        )

    options = Options(
        embed=True,
        adapter=str(EXAMPLES / f"{portal}.js"),
        name=NAME,
        accent="#7fd4ff",
        language="en",
    )
    with served_site(options) as site:
        page = open_page(site.url, before=before, hosts=[f"https://{host}/"], locale="hi-IN")
        game, entries = Driver(page), page.evaluate("history.length")
        expect(page.get_by_role("heading", level=1)).to_have_text(NAME)
        assert (page.title(), page.locator("[data-do=full-screen], h1 b").count()) == (NAME, 0)
        for name in ("Play", "Break", "Aim left", "Pause", "Concede", "Concede", "Rematch"):
            game.press(name)
        game.until("paused")
        page.evaluate("endAdvert()")
        game.until("aiming")
        assert page.evaluate("calls") == [*loading, "gameplayStart", "gameplayStop"]
        assert page.evaluate("history.length") == entries


@pytest.mark.parametrize("iphone", [True, False])
def test_an_iphone_is_kept_off_wasm_gc_and_told_once_of_its_apps_storage(open_page, iphone):
    def before(page):
        page.add_init_script(WATCH_GC + "navigator.standalone = true;")

    page = open_page(before=before, **({"user_agent": IPHONE} if iphone else {}))
    assert page.evaluate("usedGc") != iphone
    expect(page.locator(".toast")).to_have_count(int(iphone))
    if iphone:
        page.goto(f"{page.url}?play=ladder")
        wait_playable(page)
        assert "Safari" not in Driver(page).call()
        assert exchange_strokes(page)["strokes"] >= 2
