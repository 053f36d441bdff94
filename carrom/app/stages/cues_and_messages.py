"""What a game's moments sound like, and what the embedding page is told of them."""

from carrom.app.effects import Cue, Effect, Tell
from carrom.game.game import Game
from carrom.game.ladder import stars_for
from carrom.model.seat import Seat
from carrom.rules.verdict import FOULS, Call


def stars_won(game: Game) -> int | None:
    """The stars that this board earned, or None off the ladder."""
    if game.setup.table is None:
        return None
    if game.result is None or Seat.SOUTH not in game.winners:
        return 0
    return stars_for(game.setup.table, game.result.points)


def person_won(game: Game) -> bool:
    """Whether the board is over and a person is among its winners."""
    return any(game.is_person(seat) for seat in game.winners)


def cue_for(before: Game, after: Game) -> Cue:
    """The sound of a verdict."""
    calls = after.verdict.calls
    if after.result is not None:
        return Cue("win" if person_won(after) else "lose")
    if before.dues:
        return Cue("place")
    if Call.TIME_OUT in calls or not FOULS.isdisjoint(calls):
        return Cue("foul")
    return Cue("queen" if Call.QUEEN_COVERED in calls else "place")


def board_started() -> Tell:
    """The message for a fresh rack."""
    return Tell({"carrom": "board-started"})


def board_ended(game: Game) -> list[Effect]:
    """The messages for a finished board, and for the match if that ends with it."""
    assert game.result is not None
    mode, match = game.setup.mode, game.match
    board = {
        "carrom": "board-over",
        "mode": mode,
        "winner": game.result.winner,
        "seats": game.winners,
        "points": game.result.points,
        "table": game.setup.table,
        "stars": stars_won(game),
    }
    told: list[Effect] = [Tell(dict(board))]
    if match.winner is not None:
        told.append(
            Tell({"carrom": "match-over", "mode": mode, "seats": match.seats_of(match.winner)})
        )
    return told
