"""Firefox and WebKitGTK play as Chromium does. Run by `make test-browsers`."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.harness import PLAYABLE
from tests.browser import install
from tests.browser.driver import UNTIL, Driver

pytestmark = pytest.mark.other_browsers

ADDRESS = "?play=computer&level=easy&rules=club"
# By keys and the power bar, so that the stroke is the same whatever the size of the window.
KEYS = "aaa"
FULL_POWER = """() => {
    const bar = document.querySelector("[data-do=set-power]");
    bar.value = bar.max;
    bar.dispatchEvent(new Event("input", { bubbles: true }));
}"""
FLICK = "[data-do=play-stroke]"
ANY_PHASE = ["aiming", "thinking", "rolling"]


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = install.firefox()
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(install.geckodriver())) as browser:
        yield browser


@contextmanager
def webkit():
    xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


def until(browser, phases, strokes=0):
    # As text, since geckodriver rounds the last digit of a number that passes through it.
    script = f"return ({UNTIL})(arguments[0]).then(JSON.stringify)"
    return json.loads(browser.execute_script(script, [phases, strokes, 120]))


def pull_and_let_go(browser):
    board = browser.find_element(By.ID, "board")
    offset = float(
        browser.find_element(By.CSS_SELECTOR, "[data-do=slide-striker]").get_property("value")
    )
    scale = until(browser, ["aiming"])["board"]["size"] / 740
    hand = ActionChains(browser)
    hand.move_to_element_with_offset(board, round(offset * scale), round(252.6 * scale))
    hand.click_and_hold().move_by_offset(0, 30).move_by_offset(5, 40).release().perform()


@pytest.fixture
def in_chromium(open_page, browser):
    page = open_page(ADDRESS)
    page.evaluate(FULL_POWER)
    for key in KEYS:
        page.keyboard.press(key)
    page.locator(FLICK).click()
    print(f"Chromium {browser.version}")
    position = Driver(page).until(*ANY_PHASE, strokes=1)["position"]
    page.close()
    return position


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_few_strokes_against_the_computer(launch, in_chromium, site_url, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with launch() as browser:
        print(browser.capabilities["browserName"], browser.capabilities["browserVersion"])
        browser.set_script_timeout(150)
        browser.get(site_url + ADDRESS)
        outcome = f"return {PLAYABLE} || document.querySelector('#boot-error').textContent"
        started = WebDriverWait(browser, 180).until(lambda _: browser.execute_script(outcome))
        assert not isinstance(started, str), started
        rack = until(browser, ["aiming"])["position"]
        browser.execute_script(f"({FULL_POWER})()")
        ActionChains(browser).send_keys(KEYS).perform()
        browser.find_element(By.CSS_SELECTOR, FLICK).click()
        after_break = until(browser, ANY_PHASE, 1)
        assert after_break["position"] == in_chromium != rack

        strokes = mine = 1
        while mine < 3 or strokes == mine:
            strokes = until(browser, ["aiming"], strokes)["strokes"]
            pull_and_let_go(browser)
            strokes, mine = until(browser, ANY_PHASE, strokes + 1)["strokes"], mine + 1
        assert not browser.find_element(By.ID, "boot-error").is_displayed()
