"""Where a reload comes back to: the mode, and any replays and practice that lay over it."""

import json
from contextlib import suppress
from typing import Final, NamedTuple

from carrom.app.navigation import Navigation
from carrom.app.services import Services
from carrom.app.stages.practice import PracticeStage
from carrom.app.stages.replay import ReplayStage
from carrom.formats.links.envelope import BadLink
from carrom.model.fields import BadData, as_list, as_object, parse


class Bookmarks(NamedTuple):
    """Kept in the page's history entry."""

    place: str
    stages: str = ""
    """JSON: the `bookmark` of each stage that no save brings back."""


def bookmarks_of(navigation: Navigation) -> Bookmarks:
    """Where the player is now."""
    marks = [
        {"stage": each.name, **mark} for each in navigation.stages if (mark := each.bookmark())
    ]
    return Bookmarks(navigation.place, json.dumps(marks))


def restore(services: Services, stages: str) -> None:
    """Put those stages back on the board, as far as they can be read."""
    with suppress(BadData, BadLink):
        for mark in as_list(parse(stages), "stages"):
            data = as_object(mark, "a stage")
            if (kind := _KINDS.get(str(data.get("stage")))) is not None:
                services.navigation.push(kind.from_bookmark(services, data))


_KINDS: Final[dict[str, type[ReplayStage | PracticeStage]]] = {
    kind.name: kind for kind in (ReplayStage, PracticeStage)
}
