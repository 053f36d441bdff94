"""`carrom arena`."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from carrom.cli import arena
from carrom.cli.main import main
from carrom.game import self_play
from carrom.model.position import Rules

PAIR = ["arena", "--white", "blind", "--black", "table-1"]


def test_the_json_adds_up_and_does_not_depend_on_the_cores(capsys, monkeypatch):
    assert main([*PAIR, "--boards", "3", "--seed", "5", "--rules", "casual", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert list(report) == ["rules", "boards", "seed", "stalled", "white", "black"]
    assert (report["rules"], report["boards"], report["seed"]) == ("casual", 3, 5)
    black = report["black"]
    fields = ["player", "wins", "rate", "interval", "points", "strokes", "pots", "fouls"]
    assert list(black) == fields
    assert (black["player"], black["wins"], black["rate"]) == ("table-1", 3, 1.0)
    assert sum(black["points"].values()) == 3
    assert 0 < black["pots"] < black["strokes"]
    monkeypatch.setattr(arena, "_cores", lambda: 1)
    assert arena.contest("blind", "table-1", Rules.CASUAL, 3, 5) == report


def test_the_plain_report_names_both_players(capsys):
    assert main([*PAIR, "--boards", "1"]) == 0
    head, white, black = capsys.readouterr().out.splitlines()
    assert head == "club rules, seed 0: 1 played, 0 stalled"
    assert white.startswith("white blind    won 0 (0.0%; 95% interval 0.0% to 79.3%)")
    assert black.startswith("black table-1  won 1")


def test_a_board_that_goes_on_too_long_is_stalled(monkeypatch):
    monkeypatch.setattr(self_play, "STALLED_AFTER", 4)
    record = arena.play(arena.Fixture("blind", "blind", Rules.CLUB, 0, 0))
    assert record.result is None
    assert sum(n for (_, name), n in record.counts.items() if name == "strokes") == 4


def test_the_interval_is_wilson_s():
    assert arena.interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert arena.interval(0, 200) == pytest.approx((0.0, 0.0188), abs=1e-4)


@pytest.mark.parametrize(
    "words",
    [
        ["--boards", "0"],
        ["--boards", "1e3"],
        ["--boards", "9" * 9],
        ["--white", "x"],
        ["--rules", "x"],
    ],
)
def test_bad_options_are_refused_by_name(words, capsys):
    with pytest.raises(SystemExit) as exit_:
        main([*PAIR, *words])
    assert exit_.value.code == 2
    assert f"argument {words[0]}" in capsys.readouterr().err


def test_sigterm_takes_the_workers_with_it():
    command = [sys.executable, "-m", "carrom.cli.main", *PAIR, "--boards", "5000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        children = Path(f"/proc/{run.pid}/task/{run.pid}/children")
        if not children.exists():
            run.kill()
            pytest.skip("needs Linux's /proc")
        while not children.read_text():
            time.sleep(0.05)
        run.terminate()
        # The pipes close only when every process that holds them has gone.
        assert run.communicate(timeout=60) == (b"", b"")
    assert run.returncode == 128 + signal.SIGTERM
