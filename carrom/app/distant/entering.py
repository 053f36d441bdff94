"""The ways in to a game with a distant friend: starting one, resuming one, and opening a link."""

import os
from dataclasses import replace
from functools import partial
from typing import Literal

from carrom.app.actions import Action, Command, With
from carrom.app.address import Address
from carrom.app.dialogs import Ask, BrokenLink, Dialog, Question
from carrom.app.distant.room import new_member
from carrom.app.navigation import Menu
from carrom.app.services import Services
from carrom.app.stages.link import series_of, show_link_game
from carrom.app.stages.live import show_room
from carrom.formats.links.envelope import BadLink
from carrom.formats.links.version_3 import (
    SECRET_BYTES,
    Invitation,
    Letter,
    distant_fragment,
    from_distant_fragment,
)
from carrom.formats.saves.distant import MOST_DISTANT_GAMES, DistantGame
from carrom.game.series import Relation, Series
from carrom.game.setup import Mode, Setup, tidy_name
from carrom.game.sitters import Remote
from carrom.model.seat import Seat
from carrom.model.sides import SINGLES


class Refused(Dialog):
    """Why a game cannot be started or joined here."""

    drawn_by = "distant"

    def __init__(self, why: Literal["no-relay", "too-many"]) -> None:
        self.why = why


class RenameFriend(Action):
    """The text of the field for a friend's name."""

    text = ""

    def given(self, text: str) -> Action:
        typed = RenameFriend()
        typed.text = text
        return typed


class ForgetGame(Action):
    """Ask, and then take it off the list."""


class GameDialog(Dialog):
    """One saved game's name, and the way to be rid of it."""

    drawn_by = "distant"

    def __init__(self, key: str) -> None:
        self.key = key

    def perform(self, services: Services, action: Action) -> bool:
        store, navigation = services.store, services.navigation
        if isinstance(action, RenameFriend) and (kept := store.distant().get(self.key)):
            store.save_distant(self.key, kept._replace(name=tidy_name(action.text)))
            for stage in navigation.stages:
                stage.refresh()
        elif isinstance(action, ForgetGame):
            navigation.show(Ask(Question.FORGET, partial(self._forget, services)))
        return isinstance(action, RenameFriend | ForgetGame)

    def _forget(self, services: Services) -> None:
        services.navigation.go(Menu.DISTANT)
        services.store.save_distant(self.key, None)


class EditGame(With[str], Command):
    """Name the friend, or forget the game."""

    def run(self, services: Services) -> None:
        services.navigation.show(GameDialog(self.value))


class StartDistant(With[Mode], Command):
    """Begin the game that the menu shows."""

    def run(self, services: Services) -> None:
        _start(services, self.value, services.settings.distant)


def choose_link(services: Services) -> None:
    """From the title."""
    services.navigation.go(Menu.DISTANT)


def open_link(services: Services, address: Address) -> None:
    """A new game, ready to break."""
    _start(services, Mode.LINK, address.setup(Mode.FRIENDS, 1, ()))


def open_live(services: Services, address: Address) -> None:
    """A new room."""
    _start(services, Mode.LIVE, address.setup(Mode.FRIENDS, 1, ()))


def _start(services: Services, mode: Mode, chosen: Setup) -> None:
    seating = SINGLES if mode is Mode.LINK else chosen.seating
    setup = replace(
        chosen, mode=mode, seating=seating, sitters=(Remote(),) * seating.players, names=("",) * 4
    )
    series = Series(services.seeds(), setup)
    if mode is Mode.LIVE:
        member = new_member()
        _join(services, Invitation(series, os.urandom(SECRET_BYTES), member), member)
    elif _has_room(services):
        show_link_game(
            services, DistantGame(distant_fragment(Letter(series, Seat.SOUTH)), Seat.SOUTH)
        )


def _has_room(services: Services) -> bool:
    """For one more game. The oldest that is over, or else the oldest room, makes way."""
    games = services.store.distant()
    if len(games) < MOST_DISTANT_GAMES:
        return True
    spare = [key for key in games if games[key].state == "over"] or [
        key for key in games if games[key].room
    ]
    if spare:
        services.store.save_distant(spare[0], None)
    else:
        services.navigation.show(Refused("too-many"))
    return bool(spare)


def _join(services: Services, invitation: Invitation, member: int) -> None:
    key = f"{invitation.series.id:x}"
    if not services.has_relay:
        services.navigation.show(Refused("no-relay"))
    elif key in services.store.distant():
        resume_distant(services, key)
    elif _has_room(services):
        link, room = (
            distant_fragment(Letter(invitation.series, Seat.SOUTH)),
            distant_fragment(invitation),
        )
        show_room(services, DistantGame(link, None, state="theirs", room=room, member=member))


def resume_distant(services: Services, key: str) -> None:
    """A saved game."""
    kept = services.store.distant().get(key)
    try:
        if kept is not None:
            (show_room if kept.room else show_link_game)(services, kept)
    except BadLink as bad:
        services.navigation.show(BrokenLink(bad.code))


def open_fragment(services: Services, fragment: str) -> None:
    """A friend's turn, or an invitation."""
    try:
        sent = from_distant_fragment(fragment)
        if isinstance(sent, Invitation):
            _join(services, sent, new_member())
        else:
            _open_letter(services, sent)
    except BadLink as bad:
        services.navigation.show(BrokenLink(bad.code))


def _open_letter(services: Services, letter: Letter) -> None:
    """Only a link that carries on from all that has been seen here replaces it."""
    link, kept = distant_fragment(letter), services.store.distant().get(f"{letter.series.id:x}")
    if kept is None or kept.seat is None:
        if kept is not None or _has_room(services):
            show_link_game(services, DistantGame(link, letter.sender.opposite))
        return
    known, resume = series_of(kept), show_room if kept.room else show_link_game
    same_game = (known.setup, known.versions) == (letter.series.setup, letter.series.versions)
    match known.relation_of(letter.series) if same_game else Relation.CONFLICTING:
        case Relation.NEWER:
            show_link_game(services, kept._replace(link=link))
        case Relation.SAME:
            show_link_game(
                services,
                kept,
                None if kept.room else "news.own" if letter.sender is kept.seat else "news.again",
            )
        case Relation.OLDER:
            resume(services, kept, "news.old")
        case Relation.CONFLICTING:
            resume(services, kept, "news.conflict")
