"""Every combination of coins left, queen, debts and pieces pocketed, against what must hold."""

from itertools import product

import pytest

from carrom.model.pieces import Kind
from carrom.model.position import AWAITED, Rules
from carrom.model.sides import SOUTH_SIDE
from carrom.model.versions import LATEST
from carrom.rules.baseline import nearest_offset
from carrom.rules.dues import settled
from carrom.rules.notation import position_from_json, position_to_json
from carrom.rules.possible import check_not_over
from carrom.rules.sets import GAMES, rule_set_named
from carrom.rules.verdict import FOULS, Call
from tests.rules.boards import board, stroke

AGAIN = {Call.AGAIN, Call.BREAK_RETAKEN}
PASSES = {Call.PASSES, Call.BREAK_PASSES}
ENDS = {Call.WON, Call.LOST_OWN_LAST, Call.LOST_THEIR_LAST}
PENALTIES = {Call.PENALTY_RETURNED, Call.PENALTY_OWED, Call.PENALTY_FORGOTTEN}


def cases(rules):
    """Three to seven coins left are all alike to the rules, so five stands for them."""
    debts = (0, 1, 2) if rule_set_named(rules).keeps_debts else (0,)
    own_states = [(1, 0, True), (2, 0, True), (5, 0, True), (8, 0, True)]
    own_states += product([9], debts, (False, True))
    their_states = [(1, 0), (2, 0), *product([9], debts[:2])]
    covers = (None, "awaited", "white", "black")
    behind = ("", "<") if rule_set_named(rules).behind_is_foul else ("",)
    for (own, owes, entitled), (theirs, they_owe), cover in product(
        own_states, their_states, covers
    ):
        position = board(rules, own, theirs, cover, (owes, they_owe), entitled=entitled)
        whites = ["w" * n for n in sorted({0, 1, 2, own}) if n <= own]
        blacks = ["b" * n for n in sorted({0, 1, theirs})]
        for parts in product(whites, blacks, ("",) if cover else ("", "Q"), ("", "S"), behind):
            yield position, "".join(parts)


def check_pieces(before, letters, verdict):
    after = verdict.position
    back = [piece.kind for piece in verdict.returned]
    for side, colour in enumerate(before.colours):
        fell = letters.count(colour[0])
        assert after.down(side) == before.down(side) + fell - back.count(colour.kind)
        assert 0 <= after.down(side) <= 9
    queen_was_down = before.layout.queen is None or "Q" in letters
    assert (after.layout.queen is None) + back.count(Kind.QUEEN) == queen_was_down
    if before.covered:
        assert after.cover == before.cover
    # Reading it back checks for overlaps, and for debts and covers that make no sense.
    assert position_from_json(position_to_json(after), LATEST) == after


def check_way_on(before, verdict):
    after, last = verdict.position, verdict.calls[-1]
    assert [call for call in verdict.calls if call in AGAIN | PASSES | ENDS] == [last]
    assert (verdict.result is not None) == (last in ENDS)
    if verdict.result:
        assert 1 <= verdict.result.points <= 12
        assert (verdict.result.winners == (before.side,)) == (last is Call.WON)
        assert after.cover is not AWAITED
        assert not (after.layout.white and after.layout.black)
        return
    check_not_over(after)
    assert nearest_offset(after, 0.0) is not None
    assert (after.seat is before.seat) == (after.side == before.side) == (last in AGAIN)
    assert after.cover is not AWAITED or last in AGAIN


def check_penalty(before, letters, verdict):
    """Coins on the board plus coins owed changes only by what fell and what a foul cost."""
    if verdict.result and before.rules is Rules.TOURNAMENT:
        return
    foul = bool(FOULS.intersection(verdict.calls))
    assert foul or not ("S" in letters or "<" in letters)
    assert len(PENALTIES.intersection(verdict.calls)) == foul
    fell = 0 if foul and before.rules is Rules.TOURNAMENT else letters.count("w")
    cost = foul and Call.PENALTY_FORGOTTEN not in verdict.calls
    after = verdict.position
    to_sink = len(before.layout.white) + before.owed[SOUTH_SIDE] - fell + cost
    assert len(after.layout.white) + after.owed[SOUTH_SIDE] == to_sink
    if Call.PENALTY_FORGOTTEN in verdict.calls:
        assert (before.rules, before.down(SOUTH_SIDE), fell) == ("casual", 0, 0)


@pytest.mark.parametrize("rules", GAMES[:3])
def test_every_combination(rules):
    count = 0
    for before, letters in cases(rules):
        verdict = settled(stroke(before, letters))
        try:
            check_pieces(before, letters, verdict)
            check_way_on(before, verdict)
            check_penalty(before, letters, verdict)
        except AssertionError as error:
            error.add_note(f"{letters!r} from {before}")
            raise
        count += 1
    assert count > 1500
