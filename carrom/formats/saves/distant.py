"""The saved form of the games with distant friends."""

from contextlib import suppress
from typing import Final, NamedTuple

from carrom.formats.saves.form import Form
from carrom.game.setup import tidy_name
from carrom.model.fields import (
    BadData,
    Json,
    as_choice,
    as_list,
    as_object,
    as_text,
    as_whole,
    mistyped,
)
from carrom.model.seat import Seat

MOST_DISTANT_GAMES: Final = 30


class DistantGame(NamedTuple):
    """One game by link, or one room."""

    link: str
    """The fragment that holds all of it so far."""
    seat: Seat | None
    """None for someone who watches, or has no seat yet."""
    seen: tuple[int, ...] = (0, 0, 0)
    """How far it has been shown here: the match, the board and the move."""
    state: str = "yours"
    """`yours`, `theirs` or `over`."""
    name: str = ""
    room: str = ""
    """The invitation's fragment, while it is played live."""
    member: int = 0
    """Who this device is in that room."""
    roster: tuple[int, ...] = ()


def distant_from_json(value: object) -> DistantGame:
    """Raises BadData."""
    data = as_object(value, "a game")
    if data.get("state") not in ("yours", "theirs", "over"):
        raise mistyped("state", "yours, theirs or over", data.get("state"))
    return DistantGame(
        as_text(data.get("link"), "link"),
        None if data.get("seat") is None else as_choice(data["seat"], "seat", Seat),
        tuple(as_whole(each, "seen") for each in as_list(data.get("seen"), "seen", 3)),
        str(data["state"]),
        tidy_name(as_text(data.get("name"), "name")),
        as_text(data.get("room"), "room"),
        as_whole(data.get("member"), "member", 0, 2**32 - 1),
        tuple(as_whole(each, "roster") for each in as_list(data.get("roster"), "roster")),
    )


def _read(data: Json) -> dict[str, DistantGame]:
    return {
        key: distant_from_json(game) for key, game in as_object(data.get("games"), "games").items()
    }


def _salvage(data: Json) -> dict[str, DistantGame]:
    games = {}
    for key, game in as_object(data.get("games"), "games").items():
        with suppress(BadData):
            games[key] = distant_from_json(game)
    return games


def _write(games: dict[str, DistantGame]) -> Json:
    return {"games": {key: game._asdict() for key, game in games.items()}}


DISTANT: Final[Form[dict[str, DistantGame]]] = Form({}, _write, _read, _salvage)
