"""What the players and their games are called."""

from carrom.game.setup import Mode, Setup
from carrom.model.seat import Seat
from carrom.view.words import Words


def is_you(setup: Setup, seat: Seat) -> bool:
    """Whether a seat is addressed as "you": the one person in a game against the computer."""
    return setup.mode is not Mode.FRIENDS and seat is Seat.SOUTH


def seat_name(words: Words, setup: Setup, seat: Seat) -> str:
    """Who sits there."""
    if setup.mode is Mode.FRIENDS:
        return setup.name_at(seat) or words(f"seat.{seat}")
    if seat is Seat.SOUTH:
        return words("you")
    return words("computer" if setup.table is None else f"table.{setup.table}.rival")


def side_name(words: Words, setup: Setup, seats: tuple[Seat, ...]) -> str:
    """A player, or a pair."""
    first, *partner = (seat_name(words, setup, seat) for seat in seats)
    return words("pair", first=first, second=partner[0]) if partner else first


def game_name(words: Words, setup: Setup) -> tuple[str, str]:
    """A title for a game, and a line about it."""
    rules = words(f"rules.{setup.rules}")
    if setup.table is not None:
        return words(
            f"table.{setup.table}.name"
        ), f"{words('table.number', table=setup.table)} · {rules}"
    level = [] if setup.level is None else [words(f"level.{setup.level}")]
    return words(f"mode.{setup.mode}"), " · ".join([*level, rules, words(f"match.{setup.format}")])
