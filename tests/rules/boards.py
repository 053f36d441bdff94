"""Positions and strokes described by counts, with south to play white."""

from carrom.model.pieces import QUEEN, STRIKER, Kind, Layout, Piece
from carrom.model.position import AWAITED, Position, Rules
from carrom.model.seat import Seat
from carrom.model.sides import OTHER_SIDE, SINGLES, SOUTH_SIDE
from carrom.rules.dues import settled
from carrom.rules.notation import position_to_json
from carrom.rules.referee import judge_pocketed

COVERS = {None: None, "awaited": AWAITED, "white": SOUTH_SIDE, "black": OTHER_SIDE}


def turn(position):
    return position.colours[position.side]


def board(rules, own=5, theirs=5, cover=None, owed=(0, 0), score=(0, 0), entitled=False, **more):
    """Coins lie in two rows, clear of the centre and of every baseline."""
    layout = Layout(
        tuple((40.0 * n - 160, -150.0) for n in range(own)),
        tuple((40.0 * n - 160, 150.0) for n in range(theirs)),
        None if cover else (150.0, 0.0),
    )
    have_pocketed = (own < 9 or entitled, theirs < 9)
    return Position(
        Rules(rules),
        layout,
        cover=COVERS[cover],
        owed=owed,
        score=score,
        entitled=frozenset(side for side in SINGLES.sides if have_pocketed[side]),
        **more,
    )


def stroke(position, letters):
    """Judge a stroke: w and b pocket a coin, Q the queen, S the striker, and < strikes behind."""
    pieces = [Piece(Kind.WHITE, n) for n in range(letters.count("w"))]
    pieces += [Piece(Kind.BLACK, n) for n in range(letters.count("b"))]
    pieces += [QUEEN] * letters.count("Q") + [STRIKER] * letters.count("S")
    return judge_pocketed(position, pieces, behind="<" in letters)


def summary(verdict):
    """Coins on the board, the queen, debts, and the calls, once every due is placed."""
    after = settled(verdict).position
    parts = [
        f"{len(after.layout.white)}v{len(after.layout.black)}",
        position_to_json(after)["cover"] or "queen",
    ]
    if any(after.owed):
        parts.append(f"owed {after.owed[0]}v{after.owed[1]}")
    if verdict.result:
        parts.append(f"{after.colours[verdict.result.winners[0]]} by {verdict.result.points}")
    return f"{', '.join(parts)}: {' '.join(verdict.calls)}"


def wall(seat: Seat):
    """Seven coins that leave a seat no room for the striker under any rules."""
    return tuple(seat.to_board((65.0 * n, -260.0)) for n in range(-3, 4))
