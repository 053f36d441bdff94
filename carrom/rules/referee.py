"""The one referee. What differs between rule sets is in their records, never here."""

from collections.abc import Iterable
from dataclasses import replace

from carrom.model.board import BEHIND_LINE
from carrom.model.events import Event, EventKind, Outcome
from carrom.model.house import NO_HOUSE, House
from carrom.model.pieces import STRIKER, Colour, Kind, Piece
from carrom.model.position import WHITE_SOUTH, Position, Rules, Tally
from carrom.model.seat import Seat
from carrom.model.sides import ALONE, SINGLES, BySide, Seating, Side
from carrom.model.spots import CENTRE, free_spot
from carrom.model.versions import LATEST, Versions
from carrom.rules.baseline import has_room
from carrom.rules.ruling import Facts, RuleStep, Ruling
from carrom.rules.sets import rule_set_named, rule_set_of
from carrom.rules.verdict import Call, Due, Returned, Verdict


def opening(
    rules: Rules,
    seating: Seating = SINGLES,
    breaker: Seat = Seat.SOUTH,
    colours: tuple[Colour, ...] = WHITE_SOUTH,
    score: BySide | None = None,
    versions: Versions = LATEST,
    house: House = NO_HOUSE,
) -> Position:
    """The rack, with `breaker` to play. The colours are ignored in a game that has none."""
    rule_set = rule_set_named(rules, versions)
    layout = rule_set.rack(breaker)
    return Position(
        rules,
        layout,
        breaker,
        seating,
        colours if rule_set.coloured else (),
        owed=seating.zeros,
        score=score or seating.zeros,
        break_tries=0,
        piles=() if rule_set.coloured else (Tally(),) * len(seating.sides),
        racked=len(layout.white),
        versions=versions,
        house=house,
    )


def with_head_start(start: Position, coins: BySide) -> Position:
    """An opening position, with so many of each side's coins already down."""
    if not any(coins):
        return start
    layout = start.layout.short_of(*(coins[start.owner(colour)] for colour in Colour))
    ahead = frozenset(side for side in start.seating.sides if coins[side])
    return replace(start, layout=layout, entitled=ahead)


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
    return _verdict(Ruling(position, facts), rule_set_of(position).steps)


def judge_pocketed(
    position: Position, pocketed: Iterable[Piece], *, behind: bool = False, touched: bool = True
) -> Verdict:
    """Judge a stroke on which these pieces fell and no other moved."""
    fallen, behind = tuple(pocketed), behind and rule_set_of(position).behind_is_foul
    facts = Facts(position.layout.without(fallen), STRIKER in fallen, behind, touched)
    return _verdict(Ruling(position, facts), rule_set_of(position).steps)


def time_out(position: Position) -> Verdict:
    """Judge a shooter who is out of time, under rules that do not play a stroke instead."""
    steps = rule_set_of(position).time_out_steps
    if not steps:
        raise ValueError(f"{position.rules} has no penalty for a time-out")
    return _verdict(Ruling(position, Facts(position.layout, touched=False)), steps)


def concede(position: Position, loser: Side) -> Verdict:
    """Judge a board that a side has given up."""
    return Verdict(position, (Call.CONCEDED,), rule_set_of(position).conceded(position, loser))


def is_behind_foul(position: Position, first: Event | None) -> bool:
    """Whether a stroke that began with this event fouls by striking behind the baseline."""
    if first is None or first.other is None or not rule_set_of(position).behind_is_foul:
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
    seat, skipped = (
        (before.seat, ()) if ruling.result or before.seating == ALONE else _next_seat(ruling)
    )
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
        before.seating,
        before.colours,
        ruling.cover,
        ruling.owed,
        before.score,
        _entitled(ruling),
        ruling.break_tries,
        ruling.piles,
        before.racked,
        before.versions,
        before.house,
    )
    calls = (*ruling.calls, ruling.last_call)
    return Verdict(after, calls, ruling.result, tuple(returned), dues, skipped)


def _next_seat(ruling: Ruling) -> tuple[Seat | None, tuple[Seat, ...]]:
    """The seat to play, or None for a replay, and the seats passed over for want of room.

    Returns are not yet placed, but they land too near the centre to reach a baseline.
    """
    before = ruling.before
    rule_set, seating = rule_set_of(before), before.seating
    seat = before.seat if ruling.again else seating.after(before.seat)
    skipped: tuple[Seat, ...] = ()
    while not has_room(rule_set, ruling.facts.layout, seat):
        skipped += (seat,)
        if rule_set.replays_at_once or len(skipped) == seating.players:
            return None, skipped
        seat = seating.after(seat)
    return seat, skipped


def _returns(ruling: Ruling) -> tuple[list[Kind], tuple[Due, ...]]:
    """What goes to the centre, in order, and what waits to be placed."""
    kinds = [Kind.QUEEN] if ruling.queen_returns else []
    dues: tuple[Due, ...] = ()
    before, shooter = ruling.before, ruling.before.seat
    for colour, count in ruling.returning.items():
        if not count:
            continue
        if rule_set_of(before).opponent_places:
            own = before.owner(colour) == ruling.own
            placer = before.seating.after(shooter) if own else shooter
            dues += (Due(colour, placer, shooter),) * count
        else:
            kinds += [colour.kind] * count
    return kinds, dues


def _entitled(ruling: Ruling) -> frozenset[Side]:
    before, after = ruling.before, ruling.facts.layout
    entitled = before.entitled
    if len(entitled) < len(before.colours):
        for colour in before.colours:
            if len(after.coins(colour)) < len(before.layout.coins(colour)):
                entitled |= {before.owner(colour)}
    return entitled


def _racked_again(position: Position) -> Position:
    """A position does not say who broke, so the first seat that plays white does, or south."""
    seating, colours = position.seating, position.colours
    breaker = seating.seats_of(position.owner(Colour.WHITE))[0] if colours else Seat.SOUTH
    return opening(
        position.rules, seating, breaker, colours, position.score, position.versions, position.house
    )
