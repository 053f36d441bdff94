"""Every puzzle is solved through the real physics, and none ever changes."""

import hashlib
import json
from datetime import date
from random import Random

import pytest

from benchmarks.make_puzzles import made
from benchmarks.thumb import pull
from carrom.app.input.gestures import SOFTEST
from carrom.app.input.hand import Hand
from carrom.coach.shots import Shot
from carrom.game.puzzles.book import (
    COURSE,
    chapter,
    course_puzzle,
    daily_puzzle,
    demonstration,
    puzzle_to_json,
)
from carrom.game.puzzles.puzzle import Attempt, Failure, Puzzle, Theme
from carrom.model.board import BASE_CIRCLE_OFFSET
from carrom.model.pieces import Layout
from carrom.model.stroke import Stroke
from carrom.physics.simulation import simulate

DAYS = range(20_800, 20_800 + 735)
BOOKS = {
    "course": [course_puzzle(name) for name in COURSE],
    "ideas": [demonstration(theme) for theme in Theme],
    "daily": [daily_puzzle(day) for day in DAYS],
}


@pytest.mark.parametrize("name", BOOKS)
def test_each_solution_solves_and_forgives_a_tenth_of_a_degree(name):
    for puzzle in BOOKS[name]:
        attempt = Attempt.at(puzzle)
        for stroke in puzzle.solution:
            tried = (stroke._replace(angle=stroke.angle + turn) for turn in (-0.1, 0.0, 0.1))
            assert len({simulate(attempt.board.position, each).pocketed for each in tried}) == 1
            assert stroke.power >= SOFTEST
            attempt = attempt.after(stroke)
        assert attempt.solved


def test_a_thumb_can_make_the_first_stroke_of_every_puzzle_of_the_course():
    dice = Random(1)

    def pots(puzzle):
        hand = Hand(Stroke(puzzle.solution[0].offset, 0.0, 0.45), BASE_CIRCLE_OFFSET)
        return pull(hand, puzzle.solution[0], dice) and Attempt.at(puzzle).after(hand.stroke).shots

    assert all(any(pots(puzzle) for _ in range(3)) for puzzle in BOOKS["course"])


def test_no_layout_comes_twice_and_the_days_never_run_out():
    layouts = [puzzle.layout for puzzles in BOOKS.values() for puzzle in puzzles]
    assert len(set(layouts)) == len(layouts) == 96 + 8 + 735
    assert daily_puzzle(DAYS[0] + 735 * 400) == daily_puzzle(DAYS[0])


def test_a_chapter_gets_harder_and_so_does_a_week():
    for theme in Theme:
        rates = [course_puzzle(name).rate for name in chapter(theme)]
        assert rates == sorted(rates, reverse=True)
        assert rates[0] - rates[-1] > 0.25
    monday = (date(2027, 3, 1) - date(1970, 1, 1)).days
    week = [daily_puzzle(monday + day).rate for day in range(7)]
    assert week == sorted(week, reverse=True)


def test_a_dates_puzzle_never_changes():
    lines = json.dumps([puzzle_to_json(puzzle) for puzzle in BOOKS["daily"]])
    assert hashlib.sha256(lines.encode()).hexdigest()[:24] == "e5ab5ef3c77f7da42170a527"


def test_the_tool_makes_what_was_committed():
    assert made(Theme.STRAIGHT, "daily 0", (1, 1, 2)) in BOOKS["daily"]


@pytest.mark.parametrize(
    ("layout", "shot", "stroke", "failure"),
    [
        (Layout(((0.0, 0.0),)), None, (0.0, 0.0, 0.1), Failure.OUT_OF_STROKES),
        (Layout(((0.0, 0.0),)), None, (-150.0, 18.2, 0.5), Failure.STRIKER),
        (Layout(((0.0, 0.0),), ((-320.0, 264.0),)), None, (-150.0, 18.2, 0.22), Failure.BLACK),
        (Layout(((-320.0, 264.0),)), Shot.DOUBLE, (-150.0, 18.2, 0.22), Failure.WRONG_SHOT),
    ],
)
def test_a_try_fails_for_a_reason(layout, shot, stroke, failure):
    puzzle = Puzzle(Theme.CUT, layout, shot, (Stroke(*stroke),))
    assert Attempt.at(puzzle).after(Stroke(*stroke)).failure is failure
