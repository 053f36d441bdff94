"""A game for two that travels by links."""

from contextlib import suppress

from carrom.app.navigation import Menu
from carrom.app.services import Services
from carrom.app.stages.distant import DistantStage
from carrom.formats.links.envelope import BadLink, LinkFault
from carrom.formats.links.version_3 import Letter, from_distant_fragment
from carrom.formats.saves.distant import DistantGame, distant_from_json
from carrom.game.series import Series
from carrom.model.fields import Json
from carrom.model.sides import SINGLES


class LinkStage(DistantStage):
    """When its turn is over, it offers `letter` to send."""

    name = "link"

    def refresh(self) -> None:
        saved = self.services.store.distant().get(self.key)
        super().refresh()
        if saved is not None and saved.seen > self.kept.seen and not saved.room:
            with suppress(BadLink):
                show_link_game(self.services, saved)


def series_of(kept: DistantGame) -> Series:
    """Raises BadLink."""
    letter = from_distant_fragment(kept.link)
    if not isinstance(letter, Letter) or kept.seat not in (
        None,
        *letter.series.setup.seating.seats,
    ):
        raise BadLink(LinkFault.ALTERED)
    return letter.series


def show_link_game(services: Services, kept: DistantGame, news: str | None = None) -> None:
    """Put it on the board, in place of anything there. Raises BadLink."""
    series = series_of(kept)
    if series.setup.seating != SINGLES or kept.seat is None:
        raise BadLink(LinkFault.ALTERED)
    stage = LinkStage(services, kept._replace(room="", roster=(), member=0), series)
    stage.news = news
    services.navigation.go(Menu.TITLE)
    services.navigation.push(stage)


def latest(services: Services, data: Json) -> DistantGame:
    """A bookmark's game, or the saved one if that has got further. Raises BadData or BadLink."""
    marked = distant_from_json(data)
    series = series_of(marked)
    saved = services.store.distant().get(f"{series.id:x}")
    return saved if saved is not None and series_of(saved).reach >= series.reach else marked


def from_bookmark(services: Services, data: Json) -> None:
    """Raises BadData or BadLink."""
    show_link_game(services, latest(services, data))
