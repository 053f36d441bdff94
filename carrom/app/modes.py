"""The one list of modes: what the title offers, `?play=` opens, and a reload comes back to."""

from collections.abc import Callable
from typing import Final, NamedTuple

from carrom.app.actions import With
from carrom.app.address import Address
from carrom.app.bookmarks import Bookmarks, restore
from carrom.app.menus import go
from carrom.app.navigation import Menu
from carrom.app.services import Services
from carrom.app.sharing import open_link
from carrom.app.stages.practice import PracticeStage, practise
from carrom.app.starting import open_match, resume_saved, show_unseen_result
from carrom.game.setup import Mode


class ModeEntry(NamedTuple):
    """The ways in to one mode."""

    name: str
    """Its `play=`, its stage's `place`, its icon, and the key `mode.NAME` of its title."""
    choose: Callable[[Services], None]
    """From the title screen."""
    open: Callable[[Services, Address], None]
    """From an address."""
    reopen: Callable[[Services], bool]
    """After a reload. False if there is nothing to come back to."""


def _refereed(mode: Mode) -> ModeEntry:
    return ModeEntry(
        mode,
        lambda services: go(services, Menu(mode)),
        lambda services, address: open_match(services, mode, address),
        lambda services: resume_saved(services, mode),
    )


def _direct(name: str, begin: Callable[[Services], None]) -> ModeEntry:
    """A mode with no menu of its own, which picks up where it was left."""

    def reopen(services: Services) -> bool:
        begin(services)
        return True

    return ModeEntry(name, begin, lambda services, _: begin(services), reopen)


MODES: Final = {
    entry.name: entry
    for entry in (
        _refereed(Mode.LADDER),
        _refereed(Mode.COMPUTER),
        _refereed(Mode.FRIENDS),
        _direct(PracticeStage.name, practise),
    )
}
"""In the title's order. The first is its Play button."""


class ChooseMode(With[str]):
    """Enter a mode from the title."""


def launch(
    services: Services, address: Address, fragment: str, reloaded: Bookmarks | None = None
) -> None:
    """Start where the page was before a reload, or else where the address says."""
    navigation = services.navigation
    if reloaded is not None:
        if reloaded.place in MODES:
            MODES[reloaded.place].reopen(services)
        restore(services, reloaded.stages)
        if navigation.stages or (reloaded.place == Menu.TITLE and not fragment):
            return
    if open_link(services, fragment):
        return
    if address.play in MODES:
        MODES[address.play].open(services, address)
    else:
        show_unseen_result(services)
