"""The one referee. What differs between rule sets is in their records, never here."""

from collections.abc import Iterable

from carrom.model.board import BEHIND_LINE
from carrom.model.events import Event, EventKind, Outcome
from carrom.model.pieces import STRIKER, Colour, Kind, Piece, rack
from carrom.model.position import Position, Rules, Tally
from carrom.model.seat import Seat, seats
from carrom.model.spots import CENTRE, free_spot
from carrom.rules.baseline import has_room
from carrom.rules.ruling import COVERED_BY, Facts, RuleStep, Ruling
from carrom.rules.sets import RULE_SETS
from carrom.rules.verdict import Call, Due, Result, Returned, Verdict


def opening(
    rules: Rules,
    players: int = 2,
    breaker: Seat = Seat.SOUTH,
    turn: Colour = Colour.WHITE,
    score: Tally | None = None,
) -> Position:
    """The rack, with `breaker` to play the colour `turn`."""
    return Position(
        rules, rack(breaker), breaker, turn, players, score=score or Tally(), break_tries=0
    )


def judge(position: Position, outcome: Outcome) -> Verdict:
    """Judge a stroke that physics played out from this position."""
    first = None
    touched = striker_fell = False
    for event in outcome.events:
        if event.piece.kind is Kind.STRIKER:
            first = first or event
            touched = touched or event.kind is EventKind.CONTACT
            striker_fell = striker_fell or event.kind is EventKind.POCKET
    facts = Facts(outcome.layout, striker_fell, is_behind_foul(position, first), touched)
    return _verdict(Ruling(position, facts), RULE_SETS[position.rules].steps)


def judge_pocketed(
    position: Position, pocketed: Iterable[Piece], *, behind: bool = False, touched: bool = True
) -> Verdict:
    """Judge a stroke on which these pieces fell and no other moved."""
    fallen = tuple(pocketed)
    facts = Facts(position.layout.without(fallen), STRIKER in fallen, behind, touched)
    return _verdict(Ruling(position, facts), RULE_SETS[position.rules].steps)


def time_out(position: Position) -> Verdict:
    """Judge a shooter who is out of time, under rules that do not play a stroke instead."""
    steps = RULE_SETS[position.rules].time_out_steps
    if not steps:
        raise ValueError(f"{position.rules} has no penalty for a time-out")
    return _verdict(Ruling(position, Facts(position.layout, touched=False)), steps)


def concede(position: Position, loser: Colour) -> Verdict:
    """Give up the board: it costs the loser's coins, and the queen unless the loser covered her."""
    winner = loser.other
    queen = RULE_SETS[position.rules].queen_points(position, winner)
    if position.cover is COVERED_BY[loser]:
        queen = 0
    result = Result(winner, len(position.layout.coins(loser)), queen)
    return Verdict(position, (Call.CONCEDED,), result)


def is_behind_foul(position: Position, first: Event | None) -> bool:
    """Whether a stroke that began with this event fouls by striking behind the baseline."""
    if first is None or first.other is None or not RULE_SETS[position.rules].behind_is_foul:
        return False
    layout, (kind, number) = position.layout, first.other
    if kind is Kind.QUEEN:
        at = layout.queen
    else:
        at = (layout.white if kind is Kind.WHITE else layout.black)[number]
    return at is not None and position.seat.from_board(at)[1] < -BEHIND_LINE


def _verdict(ruling: Ruling, steps: tuple[RuleStep, ...]) -> Verdict:
    for step in steps:
        step(ruling)
        if ruling.last_call is not None:
            break
    assert ruling.last_call is not None, "a rule set's last step decides the turn"
    before = ruling.before
    seat, skipped = (before.seat, ()) if ruling.result else _next_seat(ruling)
    if seat is None:
        return Verdict(_racked_again(before), (Call.NO_ROOM, Call.REPLAY), skipped=skipped)
    if skipped:
        if ruling.queen_awaits:
            ruling.return_queen(Call.QUEEN_RETURNS_NO_ROOM)
        ruling.calls.append(Call.NO_ROOM)
        ruling.last_call = Call.AGAIN if seat is before.seat else Call.PASSES

    layout = ruling.facts.layout
    kinds, dues = _returns(ruling)
    returned = []
    for kind in kinds:
        at = free_spot(layout, CENTRE, before.seat)
        layout = layout.adding(kind, at)
        returned.append(Returned(kind, at))
    after = Position(
        before.rules,
        layout,
        seat,
        before.turn if seat is before.seat else before.colour_at(seat),
        before.players,
        ruling.cover,
        ruling.owed,
        before.score,
        _entitled(ruling),
        ruling.break_tries,
    )
    calls = (*ruling.calls, ruling.last_call)
    return Verdict(after, calls, ruling.result, tuple(returned), dues, skipped)


def _next_seat(ruling: Ruling) -> tuple[Seat | None, tuple[Seat, ...]]:
    """The seat to play, or None for a replay, and the seats passed over for want of room.

    Returns are not yet placed, but they land too near the centre to reach a baseline.
    """
    before = ruling.before
    seat = before.seat if ruling.again else before.seat.next(before.players)
    skipped: tuple[Seat, ...] = ()
    while not has_room(before.rules, ruling.facts.layout, seat):
        skipped += (seat,)
        if RULE_SETS[before.rules].replays_at_once or len(skipped) == before.players:
            return None, skipped
        seat = seat.next(before.players)
    return seat, skipped


def _returns(ruling: Ruling) -> tuple[list[Kind], tuple[Due, ...]]:
    """What goes to the centre, in order, and what waits to be placed."""
    kinds = [Kind.QUEEN] if ruling.queen_returns else []
    dues: tuple[Due, ...] = ()
    shooter = ruling.before.seat
    for colour, count in ruling.returning.items():
        if not count:
            continue
        if RULE_SETS[ruling.before.rules].opponent_places:
            placer = shooter.next(ruling.before.players) if colour is ruling.own else shooter
            dues += (Due(colour, placer, shooter),) * count
        else:
            kinds += [colour.kind] * count
    return kinds, dues


def _entitled(ruling: Ruling) -> frozenset[Colour]:
    before, after = ruling.before, ruling.facts.layout
    entitled = before.entitled
    if len(after.white) < len(before.layout.white):
        entitled |= {Colour.WHITE}
    if len(after.black) < len(before.layout.black):
        entitled |= {Colour.BLACK}
    return entitled


def _racked_again(position: Position) -> Position:
    """A position does not say who broke, so the first seat that plays white does."""
    taken = seats(position.players)
    breaker = taken[0] if position.colour_at(taken[0]) is Colour.WHITE else taken[1]
    return opening(position.rules, position.players, breaker, Colour.WHITE, position.score)
