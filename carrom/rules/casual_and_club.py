"""Casual and club: the two games played at home, which share most of their steps."""

from typing import Final

from carrom.model.board import BASE_CIRCLE_OFFSET, BETWEEN_CIRCLES
from carrom.model.pieces import rack
from carrom.model.position import AWAITED, Position
from carrom.model.sides import DOUBLES, SINGLES, Side
from carrom.rules.colours import check_queen, given_up, own_targets
from carrom.rules.lengths import GAME_POINTS, Format, Length
from carrom.rules.penalties import (
    behind_foul,
    pay_debts,
    penalty_or_forget,
    penalty_or_owe,
    striker_foul,
)
from carrom.rules.ruling import HouseSwitch, RuleSet, RuleStep, Ruling
from carrom.rules.verdict import QUEEN_POINTS, Call, Count, Result


def queen_worth(position: Position) -> int:
    """Her points, to the winner who covered her."""
    return position.house.queen or QUEEN_POINTS


def _queen(early_cover: int) -> RuleStep:
    """A shooter who was not free to take her must keep `early_cover` coins to cover at once."""

    def step(ruling: Ruling) -> None:
        if not (ruling.queen_fell or ruling.queen_was_awaited):
            return
        kept = min(ruling.own_fell, ruling.down(ruling.own))
        free_to_take = ruling.entitled and not ruling.owed_before
        if ruling.foul:
            ruling.return_queen(Call.QUEEN_RETURNS_FOUL)
        elif kept >= (1 if ruling.queen_was_awaited or free_to_take else early_cover):
            ruling.cover_queen()
        elif ruling.queen_was_awaited:
            ruling.return_queen(Call.QUEEN_RETURNS_UNCOVERED)
        elif free_to_take or kept:
            ruling.await_cover()
        elif ruling.owed_before:
            ruling.return_queen(Call.QUEEN_RETURNS_DEBT)
        else:
            ruling.return_queen(Call.QUEEN_RETURNS_NOT_ENTITLED)

    return step


def _own_last_coin(ruling: Ruling) -> None:
    if not ruling.on_board(ruling.own) and ruling.cover in (None, AWAITED):
        ruling.call_foul(Call.FOUL_LAST_COIN)


def their_last_returns(ruling: Ruling) -> None:
    """The other side's last coin cannot be pocketed for them."""
    if not ruling.on_board(ruling.theirs):
        ruling.give_back(ruling.theirs)
        ruling.calls.append(Call.THEIR_LAST_RETURNS)
        if ruling.queen_awaits:
            ruling.return_queen(Call.QUEEN_RETURNS_THEIR_LAST)


def _their_last_returns_if_early(ruling: Ruling) -> None:
    if not ruling.before.covered and ruling.on_board(ruling.own):
        their_last_returns(ruling)


def clearance_ending(ruling: Ruling) -> None:
    """A side wins when its coins are all down."""
    own, theirs = ruling.own, ruling.theirs
    for winner, loser, call in ((own, theirs, Call.WON), (theirs, own, Call.LOST_THEIR_LAST)):
        if not ruling.on_board(winner):
            queen = queen_worth(ruling.before) if ruling.cover == winner else 0
            ruling.end_board(Result.cleared(winner, Count(ruling.on_board(loser), queen)), call)
            return


def turn_unless_spoilt(ruling: Ruling) -> None:
    """A fair pot keeps the turn."""
    spoilt = ruling.foul or Call.THEIR_LAST_RETURNS in ruling.calls
    if not spoilt and (ruling.own_fell or ruling.queen_awaits):
        ruling.keep_turn()
    else:
        ruling.pass_turn()


def _conceded(position: Position, loser: Side) -> Result:
    return given_up(position, loser, queen_worth(position))


CASUAL: Final = RuleSet(
    seatings=(SINGLES, DOUBLES),
    lengths={
        Format.ONE_BOARD: Length(wins=1),
        Format.THREE_BOARDS: Length(boards=3, boards_break_ties=True),
        Format.FIRST_TO_25: Length(points=GAME_POINTS),
    },
    rack=rack,
    coloured=True,
    targets=own_targets,
    offsets=((-BETWEEN_CIRCLES, BETWEEN_CIRCLES),),
    forward_only=True,
    clock=30,
    steps=(
        behind_foul,
        striker_foul,
        _queen(early_cover=1),
        _own_last_coin,
        penalty_or_forget,
        their_last_returns,
        clearance_ending,
        turn_unless_spoilt,
    ),
    time_out_steps=(),
    behind_is_foul=False,
    keeps_debts=False,
    opponent_places=False,
    replays_at_once=False,
    breaker_is_white=False,
    conceded=_conceded,
    check=check_queen,
    switches=frozenset(HouseSwitch),
)

CLUB: Final = CASUAL._replace(
    offsets=((-BASE_CIRCLE_OFFSET, BASE_CIRCLE_OFFSET),),
    forward_only=False,
    clock=None,
    steps=(
        behind_foul,
        striker_foul,
        pay_debts,
        _queen(early_cover=2),
        _own_last_coin,
        penalty_or_owe,
        _their_last_returns_if_early,
        clearance_ending,
        turn_unless_spoilt,
    ),
    behind_is_foul=True,
    keeps_debts=True,
)
