"""Something on the board: a game, practice or a replay. This part shows the strokes."""

from collections.abc import Callable, Generator

from carrom.app.effects import Flick, Impact
from carrom.app.input.keys import Key
from carrom.app.input.touch import Touch
from carrom.app.services import Services
from carrom.app.stages.phases import SINK_SECONDS, Carry, Clearing, Over, Phase, Rolling
from carrom.game.film import Film
from carrom.model.pieces import Layout, Piece
from carrom.model.position import Position
from carrom.model.seat import Seat

Job = Generator[None, None, None]
"""Long work, which yields every millisecond or so."""

_SOUND_AHEAD = 0.04
"""Events are sounded this early, with a delay, so that they can fall between frames."""


class Stage:
    """Subclasses say what follows a stroke, and what the player's input does."""

    position: Position
    """As shown: it changes when the pieces stop, not when the stroke is judged."""
    refereed = False
    """Whether fouls are called, and so worth a warning."""
    strokes = 0
    """How many have been shown to their end."""

    def __init__(self, services: Services, table: int = 1) -> None:
        self.services = services
        self.table = table
        self.phase: Phase = Over()
        self.nearest = Seat.SOUTH
        """The seat at the bottom of the screen."""
        self.job: Job | None = None

    @property
    def pace(self) -> float:
        """Seconds shown for each second that passes."""
        return 1.0

    def settle(self) -> None:
        """Enter the phase that follows from the position, now that nothing moves."""
        raise NotImplementedError

    def wake(self) -> float | None:
        """Seconds until time next changes something: 0 for every frame, None for never."""
        return 0.0 if isinstance(self.phase, Rolling | Clearing) else None

    def signature(self) -> object:
        """A value that differs whenever time or work has changed the panels, but for `fallen`."""
        return self.phase

    @property
    def fallen(self) -> tuple[Piece, ...]:
        """The pieces that have dropped out of sight in the stroke that is rolling."""
        return self.phase.fallen if isinstance(self.phase, Rolling) else ()

    def tick(self, seconds: float) -> None:
        """Let time pass."""
        phase = self.phase
        if isinstance(phase, Rolling):
            self._roll_on(phase, seconds * self.pace)
        elif isinstance(phase, Clearing):
            phase.time += seconds * self.pace
            if phase.time >= phase.seconds:
                self.settle()

    def work(self) -> None:
        """Do a slice of the job."""
        job = self.job
        if job is not None and next(job, job) is job and self.job is job:
            self.job = None

    def roll(self, film: Film, then: Callable[[], None]) -> None:
        """Show a stroke, and call `then` when the last piece has stopped."""
        self.job = None
        self.phase = Rolling(film, then)
        self.services.effects.append(Flick(film.stroke.power))

    def _roll_on(self, rolling: Rolling, seconds: float) -> None:
        rolling.time += seconds
        outcome, pace = rolling.film.outcome, self.pace
        for event in outcome.events[rolling.heard :]:
            delay = (event.time - rolling.time) / pace
            if delay > _SOUND_AHEAD:
                break
            rolling.heard += 1
            self.services.effects.append(Impact(event, max(delay, 0.0)))
        rolling.fallen = tuple(
            event.piece for event in rolling.film.falls if event.time + SINK_SECONDS <= rolling.time
        )
        if rolling.time >= outcome.duration + SINK_SECONDS:
            rolling.then()

    def clear(self, layout: Layout, carried: tuple[Carry, ...], nearest: Seat) -> None:
        """Carry pieces over a still layout and turn the board to a seat, then settle."""
        turned_from, self.nearest = self.nearest, nearest
        if self.services.calm or (not carried and turned_from is nearest):
            self.settle()
            return
        only_striker = turned_from is nearest and all(carry.is_striker for carry in carried)
        self.phase = Clearing(layout, carried, turned_from, 0.3 if only_striker else 0.8)

    def press(self, touch: Touch) -> None:
        """A pointer went down on the board."""

    def move(self, touch: Touch) -> None:
        """A pointer that went down on the board moved."""

    def lift(self, touch: Touch) -> None:
        """A pointer that went down on the board was lifted."""

    def cancel(self) -> bool:
        """Drop any gesture without playing it. False if there was none."""
        return False

    def key_down(self, key: Key) -> bool:
        """A key went down. False if it means nothing here."""
        return False

    def key_up(self, code: str) -> None:
        """A key came up."""

    def do(self, action: str, argument: str) -> None:
        """A control was used. One that does not fit the phase does nothing."""

    def save(self) -> None:
        """Store whatever changes without a move being made."""
