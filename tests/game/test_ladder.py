import pytest

from carrom.ai.players import STAR_POINTS
from carrom.game.ladder import TABLES, Progress, stars_for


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
