"""Scenario tables for tournament. Each row begins with its law."""

import pytest

from carrom.model.pieces import STRIKER, Colour
from carrom.model.position import Rules
from carrom.model.seat import Seat
from carrom.model.sides import DOUBLES
from carrom.rules.referee import judge_pocketed, opening, time_out
from carrom.rules.verdict import Count, Due
from tests.rules.boards import board, stroke, summary, turn

NINE = {"own": 9}
OWING = {"own": 9, "owed": (1, 0), "entitled": True}
AWAITED = {"cover": "awaited"}
ENDING = "52-55, 102-112"

# fmt: off
LAWS = [
    ("48", {}, "w", "4v5, queen: again"),
    ("48", {}, "", "5v5, queen: passes"),
    ("48", {}, "b", "5v4, queen: passes"),
    ("48", {}, "<w", "4v5, queen: again"),
    ("72", {}, "S", "6v5, queen: foul-striker penalty-returned passes"),
    ("72c", NINE, "S", "9v5, queen, owed 1v0: foul-striker penalty-owed passes"),
    ("73", {}, "wwS", "6v5, queen: foul-striker coins-return penalty-returned again"),
    ("73", NINE, "wS", "9v5, queen, owed 1v0: foul-striker coins-return penalty-owed again"),
    ("73", OWING, "wS", "9v5, queen, owed 2v0: foul-striker coins-return penalty-owed again"),
    ("73", {"own": 1, "cover": "white"}, "wS",
     "2v5, white: foul-striker coins-return penalty-returned again"),
    ("74", {}, "bS", "6v4, queen: foul-striker penalty-returned passes"),
    ("75", {}, "wbS", "6v4, queen: foul-striker coins-return penalty-returned again"),
    ("78", OWING, "w", "9v5, queen: debt-paid again"),
    ("78", {"theirs": 9, "owed": (0, 2)}, "b", "5v9, queen, owed 0v1: their-debt-paid passes"),
    ("95b", OWING, "Q", "9v5, queen, owed 1v0: queen-returns-debt passes"),
    ("95b", OWING, "Qww", "8v5, queen: queen-returns-debt debt-paid passes"),
    ("95b", OWING, "QwS",
     "9v5, queen, owed 2v0: foul-striker queen-returns-debt coins-return penalty-owed passes"),
    ("95a", NINE, "Q", "9v5, queen: queen-returns-not-entitled passes"),
    ("95c", NINE | {"entitled": True}, "Q", "9v5, awaited: queen-awaits again"),
    ("92", {}, "Q", "5v5, awaited: queen-awaits again"),
    ("97b", NINE, "Qw", "8v5, awaited: queen-awaits again"),
    ("97b", NINE | {"entitled": True}, "Qw", "8v5, awaited: queen-awaits again"),
    ("97", NINE, "Qww", "7v5, white: queen-covered again"),
    ("97", {}, "Qw", "4v5, white: queen-covered again"),
    ("15", AWAITED, "w", "4v5, white: queen-covered again"),
    ("15", OWING | AWAITED, "w", "9v5, white: queen-covered debt-paid again"),
    ("95d", NINE, "QS",
     "9v5, queen, owed 1v0: foul-striker queen-returns-foul penalty-owed passes"),
    ("98a", {}, "QwS",
     "6v5, queen: foul-striker queen-returns-foul coins-return penalty-returned again"),
    ("99a", {}, "QS", "6v5, queen: foul-striker queen-returns-foul penalty-returned again"),
    ("101a", AWAITED, "wS",
     "6v5, awaited: foul-striker queen-still-awaits coins-return penalty-returned again"),
    ("96", AWAITED, "b", "5v4, queen: queen-returns-uncovered passes"),
    ("100a", AWAITED, "S",
     "6v5, queen: foul-striker queen-returns-uncovered penalty-returned passes"),
    (ENDING, {"own": 1, "cover": "white"}, "w", "0v5, white, white by 8: won"),
    (ENDING, {"own": 1, "cover": "black"}, "w", "0v5, black, white by 5: won"),
    (ENDING, {"own": 1, "cover": "white", "score": (21, 0)}, "w", "0v5, white, white by 8: won"),
    (ENDING, {"own": 1, "cover": "white", "score": (22, 0)}, "w", "0v5, white, white by 5: won"),
    (ENDING, {"own": 1, "theirs": 1}, "Qwb", "0v0, white, white by 3: queen-covered won"),
    (ENDING, {"own": 1, "theirs": 1, "score": (22, 0)} | AWAITED, "wb",
     "0v0, white, white by 1: queen-covered won"),
    (ENDING, {"own": 1}, "w", "0v5, queen, black by 3: lost-own-last"),
    (ENDING, {"own": 1, "score": (0, 22)}, "w", "0v5, queen, black by 1: lost-own-last"),
    (ENDING, {"own": 1}, "wS", "0v5, queen, black by 4: foul-striker lost-own-last"),
    (ENDING, {"own": 1, "score": (0, 22)}, "wS",
     "0v5, queen, black by 2: foul-striker lost-own-last"),
    (ENDING, {"theirs": 1}, "b", "5v0, queen, black by 8: lost-their-last"),
    (ENDING, {"theirs": 1} | AWAITED, "wb", "4v0, black, black by 7: lost-their-last"),
    (ENDING, {"theirs": 1, "cover": "white"}, "b", "5v0, white, black by 5: lost-their-last"),
    (ENDING, {"own": 1, "theirs": 1, "cover": "white"}, "wbS",
     "0v0, white, black by 2: foul-striker lost-their-last"),
    (ENDING, OWING | {"theirs": 1}, "bS", "9v0, queen, black by 12: foul-striker lost-their-last"),
]
# fmt: on


@pytest.mark.parametrize(("law", "before", "letters", "expected"), LAWS)
def test_law(law, before, letters, expected):
    assert summary(stroke(board("tournament", **before), letters)) == expected, f"law {law}"


def test_a_result_shows_how_its_points_add_up():
    most, least = Count(9, 3, 1), Count(0, 0, 1)
    assert (most.raised, most.excess, most.points) == (0, 1, 12)
    assert (least.raised, least.excess, least.points) == (1, 0, 2)


def test_law_78_a_coin_is_placed_by_its_owners_opponent():
    verdict = stroke(board("tournament", theirs=9, owed=(0, 1), seating=DOUBLES), "bS")
    assert verdict.dues == (
        Due(Colour.WHITE, placer=Seat.EAST, shooter=Seat.SOUTH),
        Due(Colour.BLACK, placer=Seat.SOUTH, shooter=Seat.SOUTH),
    )
    assert verdict.returned == ()


def test_law_45_each_seat_has_three_tries_at_the_break():
    position, seen = opening(Rules.TOURNAMENT), []
    for _ in range(4):
        verdict = judge_pocketed(position, [], touched=False)
        position = verdict.position
        seen.append((*verdict.calls, position.seat, turn(position), position.break_tries))
    assert seen == [
        ("break-retaken", "south", "white", 1),
        ("break-retaken", "south", "white", 2),
        ("break-passes", "north", "black", 0),
        ("break-retaken", "north", "black", 1),
    ]


def test_law_45_a_striker_lost_on_a_missed_break_costs_nothing():
    missed = judge_pocketed(opening(Rules.TOURNAMENT), [STRIKER], touched=False)
    struck = judge_pocketed(opening(Rules.TOURNAMENT), [STRIKER])
    assert summary(missed) == "9v9, queen: break-passes"
    assert summary(struck) == "9v9, queen, owed 1v0: foul-striker penalty-owed passes"
    assert struck.position.break_tries is None


@pytest.mark.parametrize("rules", [Rules.CASUAL, Rules.CLUB])
def test_only_tournament_retakes_a_break(rules):
    assert judge_pocketed(opening(rules), [], touched=False).calls == ("passes",)


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        ({}, "6v5, queen: time-out penalty-returned passes"),
        (NINE, "9v5, queen, owed 1v0: time-out penalty-owed passes"),
        (AWAITED, "6v5, queen: time-out queen-returns-uncovered penalty-returned passes"),
    ],
)
def test_a_time_out_costs_a_due_and_the_turn(before, expected):
    assert summary(time_out(board("tournament", **before))) == expected


def test_a_time_out_on_the_break_leaves_it_to_the_next_seat():
    after = time_out(opening(Rules.TOURNAMENT)).position
    assert (after.seat, after.break_tries, after.owed) == ("north", 0, (1, 0))
