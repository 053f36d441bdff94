"""Points, race, solo and the house rules."""

from dataclasses import replace
from random import Random

import pytest

from carrom.game.game import Game
from carrom.game.setup import Setup
from carrom.model.house import Back, House
from carrom.model.pieces import rack
from carrom.model.position import AWAITED, Rules, Tally
from carrom.model.seat import Seat
from carrom.model.sides import DOUBLES, OTHER_SIDE, SOUTH_SIDE, Seating
from carrom.model.stroke import Stroke
from carrom.model.versions import LATEST
from carrom.rules.baseline import refusal
from carrom.rules.lengths import Format
from carrom.rules.notation import position_from_json, position_to_json
from carrom.rules.points import on_board, points_left, scores
from carrom.rules.possible import check_layout
from carrom.rules.referee import concede, opening
from carrom.rules.sets import rule_set_named
from carrom.rules.solo import solo
from carrom.rules.verdict import Call, Result
from tests.game.games import conceded, random_move
from tests.rules.boards import board, stroke

THREE, FOUR = Seating(3), Seating(4)


def points(piles, cover=None, seating=None, **more):
    """South to play. Each pile is (whites, blacks), and the rest lie in two rows."""
    white, black = (9 - sum(counts) for counts in zip(*piles, strict=True))
    layout = board("casual", white, black, cover=None if cover is None else "white").layout
    start = opening(Rules.POINTS, seating or Seating(len(piles)), **more)
    piles = tuple(Tally(*pile) for pile in piles)
    return replace(start, layout=layout, piles=piles, cover=cover, break_tries=None)


def told(verdict):
    after = verdict.position
    queen = "up" if after.layout.queen else position_to_json(after)["cover"]
    won = "".join(f" {side}" for side in verdict.result.winners) if verdict.result else ""
    score = "-".join(map(str, scores(after.piles, after.cover)))
    left = f"{len(after.layout.white)}w{len(after.layout.black)}b {queen}"
    return f"{score}, {left}: {' '.join(verdict.calls)}{won}"


SOME, NONE = [(2, 1), (1, 1)], [(0, 0), (1, 1)]
RULINGS = [
    (1, SOME, None, "S", "40-30, 6w8b up: foul-striker penalty-returned passes"),
    (1, [(2, 0), (1, 1)], None, "S", "20-30, 7w8b up: foul-striker penalty-returned passes"),
    (1, NONE, None, "Sb", "0-30, 8w8b up: foul-striker coins-return penalty-forgotten passes"),
    (
        1,
        NONE,
        None,
        "SQ",
        "0-30, 8w8b up: foul-striker queen-returns-foul penalty-forgotten passes",
    ),
    (
        1,
        NONE,
        AWAITED,
        "S",
        "0-30, 8w8b up: foul-striker queen-returns-foul penalty-forgotten passes",
    ),
    (1, NONE, 0, "S", "50-30, 8w8b south: foul-striker penalty-forgotten passes"),
    (2, SOME, None, "wb", "80-30, 5w6b up: again"),
    (2, NONE, None, "Qb", "60-30, 8w7b south: queen-covered again"),
    (2, NONE, None, "Q", "0-30, 8w8b awaited: queen-awaits again"),
    (2, NONE, AWAITED, "b", "60-30, 8w7b south: queen-covered again"),
    (2, NONE, AWAITED, "", "0-30, 8w8b up: queen-returns-uncovered passes"),
    (3, [(4, 4), (4, 4)], None, "wb", "140-120, 0w1b up: last-coin-returns passes"),
    (3, [(4, 5), (4, 4)], None, "w", "130-120, 1w0b up: last-coin-returns passes"),
    (4, [(4, 5), (4, 4)], None, "wQ", "200-120, 0w0b south: queen-covered won 0"),
    (4, [(9, 1), (0, 0)], None, "", "190-0, 0w8b up: out-of-reach won 0"),
    (4, [(7, 1), (0, 0)], None, "b", "160-0, 2w7b up: again"),
    (4, [(7, 2), (0, 0)], None, "b", "170-0, 2w6b up: out-of-reach won 0"),
    (4, [(3, 4), (6, 4)], 0, "b", "160-160, 0w0b south: won 0"),
    (4, [(6, 3), (3, 5)], 1, "b", "160-160, 0w0b north: lost-on-points 1"),
    (4, [(4, 3), (4, 4), (1, 1)], 2, "b", "120-120-80, 0w0b west: shared 0 1"),
    (4, [(0, 0), (7, 0), (0, 0)], 1, "w", "20-190-0, 1w9b east: out-of-reach lost-on-points 1"),
    (5, SOME, None, "", "50-30, 6w7b up: passes"),
]


@pytest.mark.parametrize(("rule", "piles", "cover", "letters", "ruled"), RULINGS)
def test_a_ruling_of_points(rule, piles, cover, letters, ruled):
    assert told(stroke(points(piles, cover), letters)) == ruled


def test_three_sit_south_east_and_west_and_pairs_share_a_pile():
    position, order = points([(0, 0)] * 3), []
    for _ in range(4):
        order.append((position := stroke(position, "").position).seat)
    assert order == ["east", "west", "south", "east"]
    north = replace(points(NONE, seating=DOUBLES), seat=Seat.NORTH)
    assert stroke(north, "w").position.piles == ((1, 0), (1, 1))


def test_whoever_concedes_points_cannot_win_it():
    assert concede(points([(5, 0), (1, 0), (2, 0)]), SOUTH_SIDE).result.winners == (2,)


@pytest.mark.parametrize("seating", rule_set_named(Rules.POINTS).seatings)
def test_coins_are_conserved_scores_add_up_and_every_board_ends(seating):
    for seed in range(40):
        game, dice = Game.new(Setup.friends(seating, Rules.POINTS), seed), Random(seed)
        while game.result is None:
            assert len(game.record.moves) < 200
            game = random_move(game, dice, physics=False)
            at = game.position
            assert position_from_json(position_to_json(at), LATEST) == at
            assert (
                sum(scores(at.piles, at.cover)) + points_left(on_board(at.layout), at.cover) == 320
            )
        assert game.result.points == max(game.result.scores)


def test_races_rack_is_each_colour_in_the_others_mirror():
    layout = opening(Rules.RACE).layout
    check_layout(layout)
    assert (len(layout.white), layout.queen) == (6, None)
    assert {(-x, y) for x, y in layout.white} == set(layout.black)


@pytest.mark.parametrize(
    ("own", "theirs", "letters", "calls", "won"),
    [
        (1, 4, "w", "won", 4),
        (1, 4, "wS", "foul-striker penalty-returned passes", None),
        (3, 1, "b", "their-last-returns passes", None),
        (6, 6, "S", "foul-striker penalty-forgotten passes", None),
    ],
)
def test_a_ruling_of_race(own, theirs, letters, calls, won):
    position = replace(board("race", own, theirs, "white"), cover=None, racked=6)
    verdict = stroke(position, letters)
    assert (" ".join(verdict.calls), verdict.result and verdict.result.points) == (calls, won)


def test_in_solo_what_falls_stays_down():
    verdict = stroke(solo(rack()), "wwbQS")
    assert (len(verdict.position.layout.points()), verdict.result) == (15, None)


@pytest.mark.parametrize("rules", ["casual", "club", "race", "points"])
@pytest.mark.parametrize("back", Back)
def test_the_house_says_what_a_back_stroke_is(rules, back):
    position = opening(Rules(rules), house=House(back))
    assert (refusal(position, Stroke(0.0, 170.0, 0.3)) is not None) == (back is Back.FORWARD)
    assert (Call.FOUL_BEHIND in stroke(position, "<").calls) == (back is Back.FOUL)


def test_a_queen_of_five_makes_a_board_of_14_and_a_game_of_29():
    house = House(queen=5)
    assert stroke(board("club", 1, 9, "white", house=house), "w").result.points == 14
    match = replace(Setup.friends(length=Format.FIRST_TO_25), house=house).match()
    for points, winners in ((14, ()), (14, ()), (1, (0,))):
        match = match.after(Result((SOUTH_SIDE,), (points, 0)))
        assert match.winners == winners


def test_a_head_start_is_down_in_every_board_and_the_toss_is_fair():
    setup = replace(Setup.friends(length=Format.THREE_BOARDS), head_start=(0, 3), toss=True)
    games = [Game.new(setup, seed) for seed in range(60)]
    assert 20 <= sum(game.to_move is Seat.SOUTH for game in games) <= 40
    second = conceded(games[0], Seat.SOUTH).next_board()
    assert (second.position.down(OTHER_SIDE), second.position.entitled) == (3, {OTHER_SIDE})
    assert second.to_move is games[0].to_move.opposite
