import pytest

from carrom.game.match import Match
from carrom.model.pieces import Colour, rack
from carrom.model.position import Rules
from carrom.model.sides import DOUBLES, OTHER_SIDE, SINGLES, SOUTH_SIDE, Seating, Side
from carrom.model.versions import LATEST
from carrom.rules.lengths import Format
from carrom.rules.notation import position_to_json
from carrom.rules.verdict import Count, Result


def played(length, *scores, players=2):
    """A positive score is a board won by south's side, and a negative one a board lost."""
    rules = Rules.TOURNAMENT if length in ("one-game", "best-of-three") else Rules.CLUB
    match = Match(rules, Format(length), SINGLES if players == 2 else DOUBLES)
    for score in scores:
        match = match.after(
            Result.cleared(SOUTH_SIDE if score > 0 else OTHER_SIDE, Count(abs(score)))
        )
    return match


@pytest.mark.parametrize(
    ("length", "scores", "winner"),
    [
        ("one-board", [], None),
        ("one-board", [-1], OTHER_SIDE),
        ("three-boards", [12, 12], None),
        ("three-boards", [1, 1, -3], OTHER_SIDE),
        ("three-boards", [1, -2, 1], SOUTH_SIDE),
        ("three-boards", [5, -2, -3], OTHER_SIDE),
        ("first-to-25", [12, 12, -1], None),
        ("first-to-25", [1] * 24, None),
        ("first-to-25", [12, 12, -12, 1], SOUTH_SIDE),
        ("one-game", [-12, -12, -1], OTHER_SIDE),
        ("one-game", [1] * 7, None),
        ("one-game", [1] * 7 + [-8], OTHER_SIDE),
        ("one-game", [1] * 7 + [-7], None),
        ("one-game", [1] * 7 + [-7, 1], SOUTH_SIDE),
        ("best-of-three", [9] * 3, None),
        ("best-of-three", [9] * 6, SOUTH_SIDE),
        ("best-of-three", [9] * 3 + [-9] * 3, None),
        ("best-of-three", [9] * 3 + [-9] * 6, OTHER_SIDE),
    ],
)
def test_who_has_won(length, scores, winner):
    assert played(length, *scores).winners == (() if winner is None else (winner,))


def breaks(length, scores, players):
    openings = [
        played(length, *scores[:n], players=players).opening(LATEST) for n in range(len(scores))
    ]
    assert all(position.layout == rack(position.seat) for position in openings)
    return ", ".join(f"{position.seat} {position.colours[position.side]}" for position in openings)


def test_in_club_the_break_moves_on_and_colours_stay():
    assert breaks("three-boards", [1] * 3, 2) == "south white, north black, south white"
    assert breaks("three-boards", [1] * 3, 4) == "south white, east black, north white"


def test_in_tournament_the_breaker_is_white_and_each_game_opens_one_seat_on():
    expected = "south, east, north, east, north, west, north".replace(",", " white,") + " white"
    assert breaks("best-of-three", [9] * 3 + [-9] * 3 + [1], 4) == expected


def test_in_tournament_points_follow_the_side():
    match = played("one-game", 7)
    assert position_to_json(match.opening(LATEST))["score"] == {"white": 0, "black": 7}
    match = match.after(Result.cleared(match.opening(LATEST).owner(Colour.BLACK), Count(2, 3)))
    assert (match.points(0), match.opening(LATEST).score) == ((12, 0), (12, 0))


def test_a_new_game_starts_from_nothing_and_a_finished_match_stays_on_its_last():
    assert played("best-of-three", 9, 9, 9).opening(LATEST).score == (0, 0)
    match = played("best-of-three", *[9] * 6)
    assert (match.game, match.games_won) == (1, (2, 0))
    with pytest.raises(ValueError, match="over"):
        match.after(Result.cleared(SOUTH_SIDE, Count(1)))


def test_a_board_may_be_shared_among_any_number_of_sides():
    shared = Result((Side(0), Side(2)), (90, 40, 90))
    match = Match(Rules.CLUB, Format.ONE_BOARD, Seating(3)).after(shared)
    assert (match.winners, match.points(0)) == shared[:2]
