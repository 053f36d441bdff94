import pytest

from carrom.game.match import Format, Match, Side
from carrom.model.pieces import Colour, rack
from carrom.model.position import Rules
from carrom.rules.verdict import Result


def played(length, *scores, players=2):
    """A positive score is a board won by south's side, and a negative one a board lost."""
    rules = Rules.TOURNAMENT if length in ("one-game", "best-of-three") else Rules.CLUB
    match = Match(rules, Format(length), players)
    for score in scores:
        match = match.scored(Side.SOUTH if score > 0 else Side.OTHER, abs(score))
    return match


@pytest.mark.parametrize(
    ("length", "scores", "winner"),
    [
        ("one-board", [], None),
        ("one-board", [-1], Side.OTHER),
        ("three-boards", [12, 12], None),
        ("three-boards", [1, 1, -3], Side.OTHER),
        ("three-boards", [1, -2, 1], Side.SOUTH),
        ("three-boards", [5, -2, -3], Side.OTHER),
        ("first-to-25", [12, 12, -1], None),
        ("first-to-25", [1] * 24, None),
        ("first-to-25", [12, 12, -12, 1], Side.SOUTH),
        ("one-game", [-12, -12, -1], Side.OTHER),
        ("one-game", [1] * 7, None),
        ("one-game", [1] * 7 + [-8], Side.OTHER),
        ("one-game", [1] * 7 + [-7], None),
        ("one-game", [1] * 7 + [-7, 1], Side.SOUTH),
        ("best-of-three", [9] * 3, None),
        ("best-of-three", [9] * 6, Side.SOUTH),
        ("best-of-three", [9] * 3 + [-9] * 3, None),
        ("best-of-three", [9] * 3 + [-9] * 6, Side.OTHER),
    ],
)
def test_who_has_won(length, scores, winner):
    assert played(length, *scores).winner is winner


def breaks(length, scores, players):
    openings = [played(length, *scores[:n], players=players).opening() for n in range(len(scores))]
    assert all(position.layout == rack(position.seat) for position in openings)
    return ", ".join(f"{position.seat} {position.turn}" for position in openings)


def test_in_club_the_break_moves_on_and_colours_stay():
    assert breaks("three-boards", [1] * 3, 2) == "south white, north black, south white"
    assert breaks("three-boards", [1] * 3, 4) == "south white, east black, north white"


def test_in_tournament_the_breaker_is_white_and_each_game_opens_one_seat_on():
    expected = "south, east, north, east, north, west, north".replace(",", " white,") + " white"
    assert breaks("best-of-three", [9] * 3 + [-9] * 3 + [1], 4) == expected


def test_in_tournament_points_follow_the_side():
    match = played("one-game", 7)
    assert match.opening().score == (0, 7)
    match = match.after(Result(Colour.BLACK, 2, 3))
    assert (match.points(0), match.opening().score) == ((12, 0), (12, 0))


def test_a_new_game_starts_from_nothing_and_a_finished_match_stays_on_its_last():
    assert played("best-of-three", 9, 9, 9).opening().score == (0, 0)
    match = played("best-of-three", *[9] * 6)
    assert (match.game, match.games_won) == (1, (2, 0))
    with pytest.raises(ValueError, match="over"):
        match.scored(Side.SOUTH, 1)


def test_partners_sit_opposite():
    match = played("one-board", players=4)
    assert [match.seats_of(side) for side in Side] == [("south", "north"), ("east", "west")]
