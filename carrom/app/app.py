"""The whole game as a state: which screen, what is on the board, and what lies over it."""

from collections.abc import Callable
from enum import StrEnum

from carrom.app.address import PRACTICE, Address
from carrom.app.dialogs import Ask, BrokenLink, Dialog, Ending, Pause, Question
from carrom.app.effects import Cue, Effect
from carrom.app.services import Brains, Services
from carrom.app.stages.cues_and_messages import stars_won
from carrom.app.stages.match import MatchStage
from carrom.app.stages.phases import Over
from carrom.app.stages.practice import PracticeStage
from carrom.app.stages.replay import ReplayStage
from carrom.app.stages.shooting import ShootingStage
from carrom.app.stages.stage import Stage
from carrom.formats.links.envelope import BadLink, LinkFault
from carrom.formats.links.fragment import Diagram, Shared, from_fragment
from carrom.formats.saves.slot import Notice
from carrom.game.game import Game
from carrom.game.practice import Practice
from carrom.game.setup import Mode, Setup

LINK = "link"


class Screen(StrEnum):
    """The menu that shows when nothing is on the board."""

    TITLE = "title"
    TABLES = "ladder"
    COMPUTER = "computer"
    FRIENDS = "friends"


class App:
    """Stages and dialogs are stacks: a replay lies over the game that it interrupts."""

    def __init__(self, services: Services, seeds: Callable[[], int]) -> None:
        self.services, self.store, self.seeds = services, services.store, seeds
        self.screen = Screen.TITLE
        self.chosen_table = self.store.progress.highest_open
        self.stages: list[Stage] = []
        self.dialogs: list[Dialog] = []
        self.note: str | None = None
        """The key of a sentence about the last thing done in a dialog."""
        self.hidden = self.host_paused = self.host_muted = False
        self._notices: tuple[Notice, ...] = ()

    @property
    def stage(self) -> Stage | None:
        """What is on the board."""
        return self.stages[-1] if self.stages else None

    @property
    def live_stage(self) -> Stage | None:
        """The stage, unless something holds it still."""
        return None if self.dialogs or self.hidden or self.host_paused else self.stage

    @property
    def table(self) -> int:
        """Whose surroundings to show."""
        if self.stage is not None:
            return self.stage.table
        return self.chosen_table if self.screen is Screen.TABLES else 1

    @property
    def silent(self) -> bool:
        """Whether sound is off, for any reason."""
        return self.services.settings.muted or self.host_muted or self.host_paused or self.hidden

    @property
    def notices(self) -> tuple[Notice, ...]:
        """What the player is being told about the saves."""
        self._notices += self.store.take_notices()
        return self._notices

    def dismiss_notices(self) -> None:
        """The player has seen the first notice."""
        self._notices = self._notices[1:]

    @property
    def place(self) -> str:
        """Where a reload should come back to."""
        bottom = self.stages[0] if self.stages else None
        if isinstance(bottom, MatchStage):
            return bottom.game.setup.mode
        if isinstance(bottom, PracticeStage) and bottom.kept:
            return PRACTICE
        return Screen.TITLE if bottom is None else LINK

    def open(self, address: Address, fragment: str, reloaded: str | None = None) -> None:
        """Start where the page was before a reload, or else where the address says."""
        saved = self.store.game(Mode(reloaded)) if reloaded in tuple(Mode) else None
        if saved is not None:
            self.resume(saved)
        elif reloaded == Screen.TITLE or (reloaded != PRACTICE and self.open_link(fragment)):
            return
        elif reloaded == PRACTICE or address.practice:
            self.practise()
        elif address.mode is not None:
            saved = self.store.game(address.mode)
            if saved is not None and saved.under_way and address.fits(saved.setup):
                self.resume(saved)
            else:
                self.start(address.setup(self.chosen_table, self.services.settings.friends.names))

    def open_link(self, fragment: str) -> bool:
        """Show what a fragment holds, over whatever is there. False if it is no link of ours."""
        try:
            shared = from_fragment(fragment)
        except BadLink as bad:
            self.show(BrokenLink(bad.code))
            return True
        if isinstance(shared, Diagram) and shared.stroke is None:
            self.push(PracticeStage(self.services, Practice.of(shared.layout), kept=False))
        elif shared is not None:
            self.review(shared)
        return shared is not None

    def leave(self) -> None:
        """The board will not be seen again, so a stroke that still rolls counts as finished."""
        self.save()
        for stage in self.stages:
            if isinstance(stage, MatchStage):
                stage.catch_up()

    def go(self, screen: Screen) -> None:
        """Leave the board for a menu."""
        self.leave()
        self.stages, self.dialogs, self.screen = [], [], screen
        if screen is Screen.TABLES:
            saved = self.store.game(Mode.LADDER)
            under_way = saved.setup.table if saved and saved.under_way else None
            self.chosen_table = under_way or self.store.progress.highest_open

    def start(self, setup: Setup) -> None:
        """Begin a game, asking first if that would end one under way."""
        saved = self.store.game(setup.mode)
        if saved is not None and saved.under_way:
            self.show(
                Ask(
                    Question.REPLACE, lambda: self.begin(Game.new(setup, self.seeds())), saved.setup
                )
            )
        else:
            self.begin(Game.new(setup, self.seeds()))

    def begin(self, game: Game) -> None:
        """Put a fresh board in its mode's place."""
        self.go(Screen.TITLE)
        self.store.save_game(game)
        self.resume(game)

    def resume(self, game: Game) -> None:
        """Put a saved game on the board."""
        self.stages = []
        self.push(MatchStage(self.services, game, self._ended))

    def _ended(self) -> None:
        self.dialogs = [Ending()]
        if isinstance(self.stage, MatchStage) and stars_won(self.stage.game):
            self.services.effects.append(Cue("star"))

    def practise(self) -> None:
        """Put the saved practice on the board."""
        self.push(PracticeStage(self.services, self.store.practice(), kept=True))

    def review(self, shared: Shared) -> None:
        """Show a replay. A ladder board under way cannot be taken to the coach from it."""
        under = self.stage
        ranked = isinstance(under, MatchStage) and under.game.setup.table and under.game.under_way
        replay = ReplayStage(
            self.services, shared, self._forged, table=self.table, may_practise=not ranked
        )
        if under is not None:
            replay.nearest = under.nearest
        self.push(replay)

    def _forged(self) -> None:
        self.pop()
        self.show(BrokenLink(LinkFault.ALTERED))

    def push(self, stage: Stage) -> None:
        """Put a stage on the board, over any that is there."""
        self._interrupt()
        self.stages.append(stage)
        self.dialogs = []
        stage.settle()

    def pop(self) -> None:
        """Go back to what the top stage interrupted."""
        self.stages.pop()
        self.dialogs = [Ending()] if self.stage and isinstance(self.stage.phase, Over) else []

    def show(self, dialog: Dialog) -> None:
        """Open a dialog."""
        self._interrupt()
        self.dialogs.append(dialog)

    def escape(self) -> None:
        """Back out of the innermost thing: a dialog, a gesture, a replay, the game or a menu."""
        self.note = None
        if self.dialogs:
            self.dialogs.pop()
        elif self.stage is None:
            self.go(Screen.TITLE)
        elif isinstance(self.stage, ReplayStage):
            self.pop()
        elif not self.stage.cancel():
            self.show(Pause())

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
            self._interrupt()

    def _interrupt(self) -> None:
        if self.stage is not None:
            self.stage.cancel()
        self.save()

    def save(self) -> None:
        """Store the clock. Everything else is stored as it happens."""
        for stage in self.stages:
            stage.save()

    def refresh(self) -> None:
        """Another tab has saved something. If it moved in this game, follow it."""
        self.store.refresh()
        bottom = self.stages[0] if self.stages else None
        if isinstance(bottom, MatchStage) and (newer := bottom.overtaken()) is not None:
            self.resume(newer)

    def hand_over(self, brains: Brains) -> None:
        """The search has loaded."""
        self.services.brains = brains
        for stage in self.stages:
            if isinstance(stage, ShootingStage):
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

    def signature(self) -> object:
        """The stage's signature, if there is a stage."""
        return None if self.stage is None else self.stage.signature()

    def take_effects(self) -> list[Effect]:
        """What the page has yet to carry out."""
        effects, self.services.effects = self.services.effects, []
        return effects
