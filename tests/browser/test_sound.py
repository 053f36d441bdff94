"""The sounds, rendered offline and measured."""

import numpy as np
import pytest
from playwright.sync_api import Error

from benchmarks.studio import studio
from tests.browser.driver import Driver

RATE = 48000
# The game's own graph, on a context that renders to memory and not to a speaker.
RECORDER = f"""() => {{
    window.AudioContext = class extends OfflineAudioContext {{
        constructor() {{ super(1, 2 * {RATE}, {RATE}); window.tape = this; window.sources = 0; }}
        get state() {{ return window.asleep ? "suspended" : "running"; }}
        resume() {{ return Promise.reject(new Error("Not allowed")); }}
        createBufferSource() {{ window.sources++; return super.createBufferSource(); }}
    }};
}}"""
BLOWS = """
WHITE = Piece(Kind.WHITE)
def coin(speed): return Event(0, EventKind.CONTACT, WHITE, (0, 0), speed)
def striker(speed): return Event(0, EventKind.CONTACT, STRIKER, (0, 0), speed)
def rail(speed): return Event(0, EventKind.RAIL, STRIKER, (0, 0), speed)
def pocket(speed): return Event(0, EventKind.POCKET, WHITE, (0, 0), speed)
"""
CUES = ("place", "tick", "foul", "queen", "win", "lose", "star")


@pytest.fixture(scope="module")
def audio(browser):
    with studio(browser) as opened:
        opened.page.evaluate(RECORDER)
        opened.run(BLOWS)
        yield opened


def record(audio, code):
    audio.run("js.asleep = False; sound = Sound(); sound.unlock(); await sound._rendering")
    audio.run(code)
    played = audio.run("(await js.tape.startRendering()).getChannelData(0).to_bytes().hex()")
    return np.frombuffer(bytes.fromhex(played), dtype=np.float32)


def peak(samples):
    return np.abs(samples).max()


def brightness(samples):
    """The spectrum's centre of power, in hertz."""
    power = np.abs(np.fft.rfft(samples)) ** 2
    return np.average(np.fft.rfftfreq(len(samples), 1 / RATE), weights=power)


@pytest.mark.parametrize("blow", ["coin", "striker", "rail"])
def test_a_harder_blow_is_louder_and_brighter(audio, blow):
    soft, firm, hard = (record(audio, f"sound.impact({blow}({s}), 0)") for s in (60, 600, 4000))
    assert 0.01 < peak(soft) < peak(firm) / 2 < peak(hard) / 4
    assert peak(hard) > 0.4
    assert brightness(soft) < brightness(firm) < brightness(hard)


def test_coin_striker_rail_and_pocket_fall_in_pitch(audio):
    coin, striker, rail, pocket = (
        brightness(record(audio, f"sound.impact({blow}(2000), 0)"))
        for blow in ("coin", "striker", "rail", "pocket")
    )
    assert 4000 > coin > 1.2 * striker > 2 * rail > 2.4 * pocket > 600


def test_a_click_is_on_time_and_short(audio):
    heard = np.flatnonzero(np.abs(record(audio, "sound.impact(coin(2000), 0.25)")) > 0.005) / RATE
    assert 0.25 <= heard[0] < 0.251
    assert heard[-1] < 0.29


def test_a_graze_is_silent_but_a_slow_fall_is_not(audio):
    assert peak(record(audio, "sound.impact(coin(3), 0)")) == 0
    assert peak(record(audio, "sound.impact(pocket(3), 0)")) > 0.1


def test_a_crowd_of_blows_is_merged_and_never_clips(audio):
    samples = record(
        audio,
        "for n in range(200): sound.impact((coin, striker, rail, pocket)[n % 4](4000), n / 10000)",
    )
    assert 0.7 < peak(samples) < 0.96
    assert audio.run("js.sources") == 12


@pytest.mark.parametrize("call", [*(f"cue({name!r})" for name in CUES), "flick(0.5)"])
def test_each_cue_is_heard_and_dies_away(audio, call):
    samples = record(audio, f"sound.{call}")
    assert 0.04 < peak(samples) < 0.7
    assert peak(samples[-RATE // 10 :]) < peak(samples) / 50


def test_an_unknown_cue_is_refused(audio):
    with pytest.raises(Error, match="There is no cue 'fanfare'"):
        audio.run("Sound().cue('fanfare')")


def test_muting_drops_what_was_scheduled_and_unmuting_brings_none_of_it_back(audio):
    samples = record(
        audio,
        "sound.cue('win'); sound.set_silent(True); sound.impact(coin(4000), 0.5)\n"
        "sound.set_silent(False); sound.impact(coin(4000), 1)",
    )
    assert peak(samples[: RATE - 10]) == 0
    assert peak(samples[RATE:]) > 0.3


def test_nothing_piles_up_while_the_browser_refuses_to_play(audio):
    errors = []
    audio.page.on("pageerror", lambda error: errors.append(error.message))
    audio.page.on("console", lambda message: errors.append(message.text))
    assert peak(record(audio, "js.asleep = True; sound.unlock(); sound.cue('win')")) == 0
    audio.run("import gc; gc.collect()")
    assert errors == []


def test_calls_are_harmless_without_web_audio(audio):
    audio.page.evaluate("() => { delete window.AudioContext; window.sources = 0; }")
    try:
        audio.run("s = Sound(); s.unlock(); s.flick(1); s.impact(coin(900), 0); s.cue('win')")
        assert audio.run("s.set_silent(True); js.sources") == 0
    finally:
        audio.page.evaluate(RECORDER)


@pytest.mark.parametrize(("touched", "buzzes"), [(False, []), (True, [14])])
def test_vibration_waits_for_a_gesture(audio, touched, buzzes):
    audio.page.evaluate(
        """hasBeenActive => {
            window.buzzes = [];
            navigator.vibrate = length => buzzes.push(length);
            const activation = { value: { hasBeenActive }, configurable: true };
            Object.defineProperty(navigator, "userActivation", activation);
        }""",
        touched,
    )
    audio.run("Sound().vibrate(14)")
    assert audio.page.evaluate("() => (delete navigator.userActivation, buzzes)") == buzzes


def test_a_break_in_the_built_game_is_heard(open_page):
    count_sounds = """{
        const start = AudioBufferSourceNode.prototype.start;
        window.played = 0;
        AudioBufferSourceNode.prototype.start = function (...args) {
            played += this.context instanceof AudioContext;
            start.apply(this, args);
        };
    }"""
    page = open_page(before=lambda page: page.add_init_script(count_sounds))
    game = Driver(page)
    game.press("Play")
    game.press("Break")
    game.until("aiming")
    game.press("Dial")
    page.locator("[data-do=play-stroke]").click()
    game.until("aiming", "thinking", "rolling", strokes=1)
    assert page.evaluate("() => played") >= 8
