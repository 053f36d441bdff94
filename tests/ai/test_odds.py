"""Master's sense of a position."""

from dataclasses import replace

from carrom.ai.ease import eases
from carrom.ai.odds import odds
from carrom.model.pieces import Colour, Layout
from carrom.model.position import Cover, Position, Rules
from carrom.model.seat import Seat
from carrom.rules.verdict import Call, Result, Verdict

WHITE = ((200.0, 200.0), (-100.0, 60.0), (60.0, -20.0))
BLACK = tuple((-x, -y) for x, y in WHITE)
LEVEL = Position(Rules.CLUB, Layout(WHITE, BLACK), cover=Cover.WHITE, entitled=frozenset(Colour))


def chance(position=LEVEL, **changes):
    layout = position.layout._replace(**changes)
    return odds([Verdict(replace(position, layout=layout), (Call.AGAIN,))], Colour.WHITE)[0]


def test_the_turn_a_nearly_clear_board_and_better_lies_all_help():
    waiting = replace(LEVEL, seat=Seat.NORTH, turn=Colour.BLACK)
    assert 0 < chance(waiting) < 0.5 < chance() < 1
    assert chance(white=WHITE[:1]) > chance() > chance(white=(*WHITE[:2], (0.0, -354.0)))
    assert chance(waiting, black=(*BLACK[:2], (0.0, 354.0))) > chance(waiting)


def test_a_result_outweighs_any_position():
    won, lost = (Verdict(LEVEL, (Call.WON,), Result(colour, 1)) for colour in Colour)
    best, worst = odds([won, lost], Colour.WHITE)
    assert worst <= 0 < chance(white=((320.0, 320.0),)) < best


def test_ease_is_the_same_from_either_seat_and_falls_when_a_line_is_blocked():
    white, black = eases([(LEVEL, Colour.WHITE), (LEVEL, Colour.BLACK)], 0.6)
    assert white == black
    lone, blocked = (
        replace(LEVEL, layout=Layout(WHITE[:1], (other,)))
        for other in ((-200.0, 200.0), (260.0, 260.0))
    )
    clear, spoilt = eases([(lone, Colour.WHITE), (blocked, Colour.WHITE)], 0.6)
    assert spoilt.coins[0] < 0.7 * clear.coins[0]
