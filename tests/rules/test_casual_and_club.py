"""Scenario tables for casual and club."""

import pytest

from tests.rules.boards import board, stroke, summary

NINE = {"own": 9}
AWAITED = {"cover": "awaited"}

# fmt: off
BOTH = [
    ({}, "", "5v5, queen: passes"),
    ({}, "w", "4v5, queen: again"),
    ({}, "b", "5v4, queen: passes"),
    ({}, "wb", "4v4, queen: again"),
    ({}, "S", "6v5, queen: foul-striker penalty-returned passes"),
    ({}, "wwS", "4v5, queen: foul-striker penalty-returned passes"),
    (NINE, "wS", "9v5, queen: foul-striker penalty-returned passes"),
    ({}, "Q", "5v5, awaited: queen-awaits again"),
    ({}, "Qb", "5v4, awaited: queen-awaits again"),
    ({}, "Qw", "4v5, white: queen-covered again"),
    ({}, "QwS", "5v5, queen: foul-striker queen-returns-foul penalty-returned passes"),
    (NINE, "Q", "9v5, queen: queen-returns-not-entitled passes"),
    (NINE, "Qww", "7v5, white: queen-covered again"),
    (NINE | {"entitled": True}, "Q", "9v5, awaited: queen-awaits again"),
    (NINE | {"entitled": True}, "Qw", "8v5, white: queen-covered again"),
    (AWAITED, "w", "4v5, white: queen-covered again"),
    (AWAITED, "", "5v5, queen: queen-returns-uncovered passes"),
    (AWAITED, "b", "5v4, queen: queen-returns-uncovered passes"),
    (AWAITED, "wS", "5v5, queen: foul-striker queen-returns-foul penalty-returned passes"),
    ({"cover": "white"}, "S", "6v5, white: foul-striker penalty-returned passes"),
    ({"own": 1}, "w", "1v5, queen: foul-last-coin penalty-returned passes"),
    ({"own": 1}, "wS", "1v5, queen: foul-striker foul-last-coin penalty-returned passes"),
    ({"own": 1}, "wQ", "0v5, white, white by 8: queen-covered won"),
    ({"own": 1} | AWAITED, "w", "0v5, white, white by 8: queen-covered won"),
    ({"own": 1, "cover": "black"}, "w", "0v5, black, white by 5: won"),
    ({"own": 1, "cover": "white"}, "wS", "1v5, white: foul-striker penalty-returned passes"),
    ({"own": 1, "theirs": 9, "cover": "white", "score": (24, 0)}, "w",
     "0v9, white, white by 12: won"),
    ({"theirs": 1}, "b", "5v1, queen: their-last-returns passes"),
    ({"theirs": 1}, "wb", "4v1, queen: their-last-returns passes"),
    ({"theirs": 1}, "Qb", "5v1, queen: their-last-returns queen-returns-their-last passes"),
    ({"theirs": 1}, "Qwb", "4v1, white: queen-covered their-last-returns passes"),
    ({"own": 1, "theirs": 1}, "wb",
     "1v1, queen: foul-last-coin penalty-returned their-last-returns passes"),
]

CASUAL = [
    (NINE, "S", "9v5, queen: foul-striker penalty-forgotten passes"),
    ({}, "<w", "4v5, queen: again"),
    (NINE, "Qw", "8v5, white: queen-covered again"),
    ({"theirs": 1, "cover": "black"}, "b", "5v1, black: their-last-returns passes"),
    ({"own": 1, "theirs": 1, "cover": "white"}, "wb",
     "0v1, white, white by 4: their-last-returns won"),
]

CLUB = [
    (NINE, "S", "9v5, queen, owed 1v0: foul-striker penalty-owed passes"),
    ({}, "<w", "5v5, queen: foul-behind penalty-returned passes"),
    ({}, "<S", "6v5, queen: foul-behind foul-striker penalty-returned passes"),
    (AWAITED, "<w", "5v5, queen: foul-behind queen-returns-foul penalty-returned passes"),
    (NINE, "Qw", "8v5, awaited: queen-awaits again"),
    (NINE | {"owed": (1, 0)}, "w", "9v5, queen: debt-paid again"),
    (NINE | {"owed": (2, 0)}, "w", "9v5, queen, owed 1v0: debt-paid again"),
    (NINE | {"owed": (1, 0)}, "wS",
     "9v5, queen, owed 1v0: foul-striker debt-paid penalty-owed passes"),
    (NINE | {"owed": (1, 0), "entitled": True}, "Q",
     "9v5, queen, owed 1v0: queen-returns-debt passes"),
    (NINE | {"owed": (1, 0)}, "Qw", "9v5, queen: debt-paid queen-returns-debt again"),
    (NINE | {"owed": (1, 0)}, "Qww", "8v5, awaited: debt-paid queen-awaits again"),
    (NINE | {"owed": (1, 0)}, "Qwww", "7v5, white: debt-paid queen-covered again"),
    ({"theirs": 9, "owed": (0, 1)}, "b", "5v9, queen: their-debt-paid passes"),
    ({"theirs": 1, "cover": "black"}, "b", "5v0, black, black by 8: lost-their-last"),
    ({"theirs": 1, "cover": "white"}, "b", "5v0, white, black by 5: lost-their-last"),
    ({"theirs": 1, "cover": "white"}, "bS",
     "6v0, white, black by 6: foul-striker penalty-returned lost-their-last"),
    ({"own": 1, "theirs": 1, "cover": "black"}, "wb", "0v0, black, white by 1: won"),
    ({"own": 1, "theirs": 1}, "Qwb", "0v0, white, white by 3: queen-covered won"),
    ({"own": 1, "theirs": 1, "cover": "white"}, "wbS",
     "1v0, white, black by 1: foul-striker penalty-returned lost-their-last"),
]
# fmt: on


@pytest.mark.parametrize(("before", "letters", "expected"), BOTH + CASUAL)
def test_casual(before, letters, expected):
    assert summary(stroke(board("casual", **before), letters)) == expected


@pytest.mark.parametrize(("before", "letters", "expected"), BOTH + CLUB)
def test_club(before, letters, expected):
    assert summary(stroke(board("club", **before), letters)) == expected


def test_a_coin_that_came_back_still_entitles_its_side():
    after = stroke(board("club", own=9, theirs=9), "wbS").position
    assert (len(after.layout.white), sorted(after.entitled)) == (9, [0, 1])
