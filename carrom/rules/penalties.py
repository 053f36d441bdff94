"""The steps about fouls and debts that more than one rule set takes."""

from carrom.model.sides import plus
from carrom.rules.ruling import Ruling
from carrom.rules.verdict import Call


def striker_foul(ruling: Ruling) -> None:
    """It is a foul to pocket the striker."""
    if ruling.facts.striker_fell:
        ruling.call_foul(Call.FOUL_STRIKER)


def behind_foul(ruling: Ruling) -> None:
    """It is a foul to strike behind the baseline, where the rules or the house say so."""
    if ruling.facts.behind:
        ruling.call_foul(Call.FOUL_BEHIND)


def pay_debts(ruling: Ruling) -> None:
    """Each side pays what it owes from the coins it has down, whoever pocketed them (law 78)."""
    for side, call in ((ruling.own, Call.DEBT_PAID), (ruling.theirs, Call.THEIR_DEBT_PAID)):
        owed = ruling.owed[side]
        if owed and (paid := min(owed, ruling.down(side))):
            ruling.give_back(side, paid)
            ruling.owed = plus(ruling.owed, side, -paid)
            ruling.calls.append(call)


def penalty_or_forget(ruling: Ruling) -> None:
    """A foul costs one coin, if one is down."""
    if ruling.foul and not _paid_penalty(ruling):
        ruling.calls.append(Call.PENALTY_FORGOTTEN)


def penalty_or_owe(ruling: Ruling) -> None:
    """A foul costs one coin, now or as soon as one is down (law 72c)."""
    if ruling.foul and not _paid_penalty(ruling):
        ruling.owed = plus(ruling.owed, ruling.own, 1)
        ruling.calls.append(Call.PENALTY_OWED)


def _paid_penalty(ruling: Ruling) -> bool:
    if not ruling.down(ruling.own):
        return False
    ruling.give_back(ruling.own)
    ruling.calls.append(Call.PENALTY_RETURNED)
    return True
