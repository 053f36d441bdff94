"""The whole game as a state. Input and time come in here, and go to whatever is on top."""

from collections.abc import Callable

from carrom.app import menus, preferences, sharing
from carrom.app.actions import Action, Control, UnhandledAction
from carrom.app.dialogs import Close, Show
from carrom.app.modes import MODES, ChooseMode
from carrom.app.services import Brains, Services
from carrom.app.stages.stage import Stage


class DismissNotice(Action):
    """The player has read what was said about the saves."""


class App:
    """Only the top stage is given time and input, and only while nothing holds it still."""

    def __init__(self, services: Services) -> None:
        self.services, self.store, self.navigation = services, services.store, services.navigation
        self.hidden = self.host_paused = self.host_muted = False

    @property
    def stage(self) -> Stage | None:
        """What is on the board."""
        return self.navigation.stage

    @property
    def live_stage(self) -> Stage | None:
        """The stage, unless something holds it still."""
        return None if self.navigation.dialogs or self.hidden or self.host_paused else self.stage

    @property
    def silent(self) -> bool:
        """Whether sound is off, for any reason."""
        return self.services.settings.muted or self.host_muted or self.host_paused or self.hidden

    def perform(self, action: Action) -> None:
        """Do what a control asks. Raises UnhandledAction if nothing on the screen knows how."""
        navigation, services = self.navigation, self.services
        navigation.note = None
        match action:
            case Show(dialog):
                navigation.show(dialog())
            case Close():
                navigation.escape()
            case DismissNotice():
                self.store.dismiss_notice()
            case ChooseMode(name):
                MODES[name].choose(services)
            case Control() if self.stage is not None and self.live_stage is None:
                pass
            case _:
                handlers: list[Callable[[Services, Action], bool]]
                handlers = [dialog.perform for dialog in navigation.dialogs[-1:]]
                handlers += [menus.perform, preferences.perform, sharing.perform]
                if any(handle(services, action) for handle in handlers):
                    return
                if self.stage is None or not self.stage.perform(action):
                    raise UnhandledAction(repr(action))

    def hold(
        self,
        *,
        hidden: bool | None = None,
        host_paused: bool | None = None,
        host_muted: bool | None = None,
    ) -> None:
        """Note what the browser or the embedding page imposes."""
        self.hidden = self.hidden if hidden is None else hidden
        self.host_paused = self.host_paused if host_paused is None else host_paused
        self.host_muted = self.host_muted if host_muted is None else host_muted
        if self.hidden or self.host_paused:
            self.navigation.interrupt()

    def refresh(self) -> None:
        """Another tab has saved something."""
        self.store.refresh()
        for stage in self.navigation.stages[:1]:
            stage.refresh()

    def hand_over(self, brains: Brains) -> None:
        """The search has loaded."""
        self.services.brains = brains
        for stage in self.navigation.stages:
            stage.think()

    def tick(self, seconds: float) -> None:
        """Let time pass."""
        if (stage := self.live_stage) is not None:
            stage.tick(seconds)

    def wake(self) -> float | None:
        """Seconds until time next changes something: 0 for every frame, None for never."""
        return None if (stage := self.live_stage) is None else stage.wake()

    @property
    def has_work(self) -> bool:
        """Whether `work` has anything to do."""
        return (stage := self.live_stage) is not None and stage.job is not None

    def work(self) -> None:
        """Do a slice of thinking."""
        if self.stage is not None:
            self.stage.work()
