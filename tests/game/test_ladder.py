import pytest

from carrom.game.game import Game
from carrom.game.ladder import STAR_POINTS, TABLES, Progress, stars_for, won_in
from carrom.game.setup import Setup
from carrom.model.seat import Seat
from tests.game.games import conceded, ladder_win


@pytest.mark.parametrize("table", TABLES)
def test_stars_follow_the_points_that_the_table_shows(table):
    two, three = STAR_POINTS[table]
    assert [stars_for(table, points) for points in (two - 1, two, three - 1, three)] == [1, 2, 2, 3]


def test_a_win_opens_the_next_table_and_there_is_no_ninth():
    assert [table for table in range(10) if Progress().is_open(table)] == [1]
    assert Progress().with_win(1, 1).highest_open == 2
    assert Progress().with_win(8, 1).highest_open == 8


def test_a_smaller_win_takes_nothing_away():
    progress = Progress().with_win(1, 12).with_win(1, 1).merged(Progress().with_win(2, 1))
    assert (progress.at(1), progress.at(2), progress.stars) == ((3, 12), (1, 1), 4)


def test_only_the_players_win_at_a_table_is_progress():
    lost = conceded(Game.new(Setup.ladder(1), 1), Seat.SOUTH)
    elsewhere = conceded(Game.new(Setup.computer(), 1), Seat.NORTH)
    assert won_in(lost) == won_in(elsewhere) == Progress()
    assert won_in(ladder_win(2, 12)).tables == Progress().with_win(2, 12).tables
