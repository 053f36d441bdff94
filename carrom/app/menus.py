"""The actions of the menus: choosing a table or a party, and starting or resuming its game."""

from dataclasses import replace

from carrom.app.actions import Action, With
from carrom.app.dialogs import Dialog
from carrom.app.navigation import Menu
from carrom.app.services import Services
from carrom.app.starting import resume_saved, start_match
from carrom.game.setup import Mode, Setup
from carrom.model.seat import Seat


class Go(With[Menu]):
    """Leave for a menu."""


class ChooseTable(With[int]):
    """Look at one of the eight tables."""


class ChooseSetup(With[Setup]):
    """Change what a menu will start."""

    def __init__(self, value: Setup, change: str) -> None:
        super().__init__(value)
        self._change = change

    @property
    def label(self) -> str:
        return self._change


class SeatDialog(Dialog):
    """Who sits in one seat of the party."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat


class ChooseSeat(With[Seat]):
    """Change who sits there."""


class HouseDialog(Dialog):
    """The house rules of the game that a menu will start."""


class Rename(With[Seat]):
    """The text of a seat's name field."""

    text = ""

    def given(self, text: str) -> Action:
        typed = Rename(self.value)
        typed.text = text
        return typed


class Start(With[Mode]):
    """Begin the game that a menu shows."""


class Resume(With[Mode]):
    """Put a mode's saved game on the board."""


def perform(services: Services, action: Action) -> bool:
    """False if the action is not one of these."""
    store, settings = services.store, services.settings
    match action:
        case Go(menu):
            go(services, menu)
        case ChooseTable(table):
            services.navigation.chosen_table = table
        case ChooseSetup(setup) if setup.mode is Mode.COMPUTER:
            store.save_settings(replace(settings, computer=setup))
        case ChooseSetup(setup) if services.navigation.menu is Menu.DISTANT:
            store.save_settings(replace(settings, distant=setup))
        case ChooseSetup(setup):
            names = settings.friends.names
            store.save_settings(replace(settings, friends=replace(setup, names=names)))
        case ChooseSeat(seat):
            services.navigation.show(SeatDialog(seat))
        case Rename(seat):
            friends = settings.friends.renamed(seat, action.text)
            store.save_settings(replace(settings, friends=friends))
        case Start(mode):
            _start(services, mode)
        case Resume(mode):
            resume_saved(services, mode)
        case _:
            return False
    return True


def go(services: Services, menu: Menu) -> None:
    """Leave for a menu. The tables open on the one being played, or else the highest."""
    services.navigation.go(menu)
    if menu is Menu.TABLES:
        saved = services.store.game(Mode.LADDER)
        under_way = saved.setup.rung if saved and saved.resumable else None
        services.navigation.chosen_table = under_way or services.store.progress.highest_open


def chosen_setup(services: Services) -> Setup:
    """What the menu on the screen will start."""
    settings = services.settings
    by_menu = {Menu.COMPUTER: settings.computer, Menu.DISTANT: settings.distant}
    return by_menu.get(services.navigation.menu, settings.friends)


def _start(services: Services, mode: Mode) -> None:
    table = services.navigation.chosen_table
    if mode is Mode.COMPUTER:
        start_match(services, services.settings.computer)
    elif mode is Mode.FRIENDS:
        start_match(services, services.settings.friends)
    elif services.store.progress.is_open(table):
        start_match(services, Setup.ladder(table))
