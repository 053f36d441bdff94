"""What the games share in which each of two sides clears its own colour."""

from carrom.model.pieces import Kind
from carrom.model.position import Position
from carrom.model.sides import Side
from carrom.rules.verdict import Count, Result


def own_targets(position: Position) -> frozenset[Kind]:
    """Own coins and the queen, but never the last coin before her, nor her too soon."""
    own = position.side
    kind = position.colours[own].kind
    if position.layout.queen is None or own not in position.entitled or position.owed[own]:
        return frozenset({kind})
    if len(position.coins(own)) == 1:
        return frozenset({Kind.QUEEN})
    return frozenset({kind, Kind.QUEEN})


def given_up(position: Position, loser: Side, queen: int) -> Result:
    """It costs the loser's coins, and the queen's points unless the loser covered her."""
    count = Count(len(position.coins(loser)), 0 if position.cover == loser else queen)
    return Result.cleared(position.seating.side_after(loser), count)


def check_queen(position: Position) -> str | None:
    """What is impossible about the queen's state, in a game that has a queen."""
    if position.layout.queen is not None and position.cover is not None:
        return "cover must be null while the queen is on the board"
    if position.layout.queen is None and position.cover is None:
        sides = "white or black" if position.colours else "or a side"
        return f"the queen is down, so cover must be awaited, {sides}"
    return None
