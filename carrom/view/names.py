"""What the players and their games are called."""

from carrom.game.setup import Setup
from carrom.game.sitters import Computer
from carrom.model.seat import Seat
from carrom.view.words import Words


def is_you(setup: Setup, seat: Seat) -> bool:
    """Whether a seat is addressed as "you": the only one played at this screen."""
    return setup.local == (seat,)


def seat_name(words: Words, setup: Setup, seat: Seat) -> str:
    """Who sits there."""
    sitter = setup.sitter(seat)
    if not isinstance(sitter, Computer):
        return setup.name_at(seat) or words("you" if is_you(setup, seat) else f"seat.{seat}")
    if setup.table is not None:
        return words(f"table.{setup.table}.rival")
    return words("computer" if setup.seating.players == 2 else f"level.{sitter.level}")


def side_name(words: Words, setup: Setup, seats: tuple[Seat, ...]) -> str:
    """A player, or a pair."""
    first, *partner = (seat_name(words, setup, seat) for seat in seats)
    return words("pair", first=first, second=partner[0]) if partner else first


def game_name(words: Words, setup: Setup) -> tuple[str, str]:
    """A title for a game, and a line about it."""
    rules = words(f"rules.{setup.rules}")
    if setup.table is not None:
        number = words("table.number", table=setup.table)
        return words(f"table.{setup.table}.name"), f"{number} · {rules}"
    level = [] if setup.level is None else [words(f"level.{setup.level}")]
    return words(f"mode.{setup.mode}"), " · ".join([*level, rules, words(f"match.{setup.format}")])
