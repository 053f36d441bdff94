"""Watching a stroke or a board again, and links: opening one, and making one."""

from carrom.app.actions import Action, With
from carrom.app.dialogs import BrokenLink, Share, Sharing
from carrom.app.services import Services
from carrom.app.stages.practice import PracticeStage
from carrom.app.stages.replay import ReplayStage
from carrom.formats.links.envelope import BadLink
from carrom.formats.links.fragment import from_fragment, to_fragment
from carrom.game.practice import Diagram, Practice, Shared


class WatchStroke(Action):
    """Replay the last stroke."""


class WatchBoard(Action):
    """Replay the whole board."""


class MakeLink(With[Sharing]):
    """Offer a link to the game, or to something on the board."""


def perform(services: Services, action: Action) -> bool:
    """False if the action is not one of these."""
    stage = services.navigation.stage
    match action:
        case WatchStroke() | WatchBoard() if stage is not None:
            what = Sharing.STROKE if isinstance(action, WatchStroke) else Sharing.BOARD
            if (shared := stage.shared(what)) is not None:
                watch(services, shared)
        case MakeLink(what):
            shared = None if stage is None or what is Sharing.GAME else stage.shared(what)
            try:
                services.navigation.show(Share(what, to_fragment(shared) if shared else ""))
            except BadLink as bad:
                services.navigation.show(BrokenLink(bad.code))
        case _:
            return False
    return True


def open_link(services: Services, fragment: str) -> bool:
    """Show what a fragment holds, over whatever is there. False if it is no link of ours."""
    try:
        shared = from_fragment(fragment)
    except BadLink as bad:
        services.navigation.show(BrokenLink(bad.code))
        return True
    if isinstance(shared, Diagram) and shared.stroke is None:
        services.navigation.push(PracticeStage(services, Practice.of(shared.layout), kept=False))
    elif shared is not None:
        watch(services, shared)
    return shared is not None


def watch(services: Services, shared: Shared) -> None:
    """Show a replay. A ladder board under way cannot be taken to the coach from it."""
    navigation = services.navigation
    under = navigation.stage
    replay = ReplayStage(
        services, shared, navigation.table, may_practise=under is None or not under.ranked
    )
    if under is not None:
        replay.nearest = under.nearest
    navigation.push(replay)
