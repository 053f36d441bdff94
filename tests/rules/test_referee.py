"""What the referee does alike under all rules: reading events, returns, room and conceding."""

import math
from dataclasses import replace

import pytest

from carrom.model.pieces import Kind, Layout, rack
from carrom.model.position import BLACK_SOUTH, Position, Rules
from carrom.model.seat import Seat
from carrom.model.sides import DOUBLES, OTHER_SIDE, SINGLES, SOUTH_SIDE
from carrom.model.stroke import Stroke, angle_towards
from carrom.physics.simulation import simulate
from carrom.rules.referee import concede, judge, opening, time_out
from tests.physics.strokes import on
from tests.rules.boards import board, stroke, summary, turn, wall


def calls_on_striking(rules, seat, seen, angle=None):
    layout = Layout(((0.0, 0.0),), (seat.to_board(seen),), (100.0, 0.0))
    position = Position(Rules(rules), layout, seat, seating=DOUBLES)
    shot = Stroke(0.0, angle_towards(0.0, seen) if angle is None else angle, 0.2)
    outcome = simulate(on(layout, seat), shot)
    assert any(event.other for event in outcome.events)
    return judge(position, outcome).calls


@pytest.mark.parametrize("seat", Seat)
def test_club_fouls_a_first_touch_wholly_behind_the_baseline(seat):
    assert "foul-behind" in calls_on_striking("club", seat, (300.0, -284.5))
    assert "foul-behind" not in calls_on_striking("club", seat, (300.0, -284.4))
    assert "foul-behind" not in calls_on_striking("tournament", seat, (300.0, -284.5))


def test_a_rail_first_makes_it_lawful():
    assert "foul-behind" not in calls_on_striking("club", Seat.SOUTH, (130.0, -310.0), -135.0)


def test_a_pocketed_striker_and_a_missed_break_are_read_from_the_events():
    shot = Stroke(0.0, angle_towards(0.0, (347.75, 347.75)), 0.5)
    outcome = simulate(on(rack()), shot)
    assert judge(opening(Rules.CLUB), outcome).calls == ("foul-striker", "penalty-owed", "passes")
    assert judge(opening(Rules.TOURNAMENT), outcome).calls == ("break-passes",)


def test_the_queen_is_placed_first_then_own_coins_then_theirs():
    verdict = stroke(board("club", theirs=1), "QbS")
    assert [piece.kind for piece in verdict.returned] == [Kind.QUEEN, Kind.WHITE, Kind.BLACK]
    queen, white, black = (piece.at for piece in verdict.returned)
    assert (queen, white) == ((0.0, 0.0), pytest.approx((0.0, 31.85)))
    assert black == pytest.approx((-31.85 * math.sqrt(3) / 2, 31.85 / 2))


@pytest.mark.parametrize("seat", Seat)
def test_of_equal_spots_a_return_takes_the_farthest_from_the_shooter(seat):
    verdict = stroke(board("club", seat=seat, seating=DOUBLES), "QS")
    assert seat.from_board(verdict.returned[1].at) == pytest.approx((0.0, 31.85))


def test_four_seats_play_in_order_and_partners_share_a_colour():
    position, order = opening(Rules.CLUB, DOUBLES), []
    for _ in range(4):
        position = stroke(position, "").position
        order.append(f"{position.seat} {turn(position)}")
    assert order == ["east black", "north white", "west black", "south white"]


def walled(position, *seats):
    """The first seat's baseline is filled with blacks, and the second's with whites."""
    layout = position.layout._replace(black=wall(seats[0]))
    if len(seats) > 1:
        layout = layout._replace(white=wall(seats[1]))
    return replace(position, layout=layout)


@pytest.mark.parametrize("rules", ["casual", "club"])
def test_a_seat_with_no_room_loses_the_turn(rules):
    two = stroke(walled(board(rules), Seat.NORTH), "")
    assert (two.calls, two.position.seat, two.skipped) == (
        ("no-room", "again"),
        "south",
        ("north",),
    )
    four = stroke(walled(board(rules, seating=DOUBLES), Seat.EAST), "").position
    assert (four.seat, turn(four)) == ("north", "white")


def test_a_queen_awaiting_cover_returns_when_the_shooter_has_no_room():
    verdict = stroke(walled(board("club"), Seat.SOUTH), "Q")
    assert summary(verdict) == "5v7, queen: queen-returns-no-room no-room passes"
    assert verdict.position.seat == "north"


def test_with_no_room_anywhere_the_board_is_replayed():
    verdict = stroke(walled(board("club"), Seat.NORTH, Seat.SOUTH), "")
    assert verdict[:3] == (opening(Rules.CLUB), ("no-room", "replay"), None)


def test_law_142_tournament_replays_at_once_with_the_colours_and_score_kept():
    before = board("tournament", score=(3, 7), colours=BLACK_SOUTH)
    verdict = stroke(walled(before, Seat.NORTH), "S")
    assert verdict.position == opening(
        Rules.TOURNAMENT, SINGLES, Seat.NORTH, BLACK_SOUTH, before.score
    )
    assert (verdict.calls, verdict.dues) == (("no-room", "replay"), ())


@pytest.mark.parametrize(
    ("rules", "before", "points"),
    [
        ("club", {}, 8),
        ("club", {"cover": "black"}, 8),
        ("club", {"cover": "white"}, 5),
        ("club", {"score": (0, 22)}, 8),
        ("tournament", {"score": (0, 22)}, 5),
    ],
)
def test_conceding_costs_the_coins_left_and_the_queen(rules, before, points):
    result = concede(board(rules, **before), SOUTH_SIDE).result
    assert (result.winners, result.points) == ((OTHER_SIDE,), points)


def test_only_tournament_penalises_a_time_out():
    with pytest.raises(ValueError, match="no penalty"):
        time_out(board("casual"))
