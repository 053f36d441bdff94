"""The game's few sounds, as samples. A struck solid rings in modes that each die away."""

import math
from array import array
from enum import Enum, auto
from itertools import accumulate, repeat
from operator import add, mul
from random import Random
from typing import Final, NamedTuple, TypeVar

_Sample = TypeVar("_Sample", float, complex)


class Voice(Enum):
    """A thing that sounds."""

    COIN = auto()
    STRIKER = auto()
    RAIL = auto()
    POCKET = auto()
    FLICK = auto()
    CHIME = auto()


class _Mode(NamedTuple):
    hertz: float
    strength: float
    decay: float
    """Milliseconds to fall to 1/e."""


class _Timbre(NamedTuple):
    rate: int
    modes: tuple[tuple[float, float, float], ...]
    rasp: tuple[float, float] = (0.0, 1.0)
    """The strength and decay of the noise of the blow itself."""
    bounces: tuple[tuple[float, float], ...] = ()
    """Echoes of the blow: milliseconds later, and strength."""


CHIME_HERTZ: Final = 523.25

_LIFETIMES: Final = 6
"""A mode is cut off after this many decays, 52 dB down."""

_TIMBRES: Final = {
    # Small hardwood discs ring high and briefly, and the plywood under them adds a little body.
    Voice.COIN: _Timbre(
        44100,
        ((2350, 0.8, 3.6), (3420, 1, 3), (4980, 0.6, 2), (7100, 0.3, 1.2), (1180, 0.3, 4),
         (430, 0.16, 7)),
        rasp=(0.7, 1.1),
    ),
    # Acrylic is heavier and rings longer: a clack, not a click.
    Voice.STRIKER: _Timbre(
        44100,
        ((1620, 0.9, 5.5), (2540, 1, 4.2), (3890, 0.6, 3), (5900, 0.35, 1.6), (820, 0.4, 5),
         (310, 0.25, 9)),
        rasp=(0.8, 1.4),
    ),
    # The frame drives the whole board. Its upper modes are all that a phone's speaker can play.
    Voice.RAIL: _Timbre(
        32000,
        ((185, 0.5, 16), (395, 0.8, 11), (690, 1, 8), (1130, 0.7, 5), (1960, 0.45, 2.6)),
        rasp=(0.4, 1.5),
    ),
    # A knock on the pocket's wall, then smaller ones as the piece settles in the net.
    Voice.POCKET: _Timbre(
        22050,
        ((150, 0.6, 22), (305, 1, 15), (560, 0.8, 10), (1240, 0.4, 4), (2300, 0.25, 2.5)),
        rasp=(0.16, 9),
        bounces=((62, 0.62), (109, 0.3), (141, 0.13)),
    ),
    # A fingernail, and the hiss of powder as the striker leaves.
    Voice.FLICK: _Timbre(32000, ((340, 0.6, 6), (910, 1, 3.5), (1900, 0.5, 2)), rasp=(0.16, 16)),
    # A tuned wooden bar, whose overtones are near 4 and 10 times its note.
    Voice.CHIME: _Timbre(
        22050,
        ((CHIME_HERTZ, 1, 105), (CHIME_HERTZ * 3.98, 0.3, 26), (CHIME_HERTZ * 9.9, 0.08, 7)),
    ),
}  # fmt: skip


def rate_of(voice: Voice) -> int:
    """Samples a second."""
    return _TIMBRES[voice].rate


def samples_of(voice: Voice) -> "array[float]":
    """One blow, as 32-bit samples whose peak is 1."""
    timbre = _TIMBRES[voice]
    per_millisecond = timbre.rate / 1000
    ringing: list[complex] = []
    for mode in timbre.modes:
        _mix(ringing, _ring(_Mode(*mode), per_millisecond), 0)
    blow = [value.imag for value in ringing]
    _mix(blow, _rasp(*timbre.rasp, per_millisecond), 0)
    sound = blow.copy()
    for later, strength in timbre.bounces:
        _mix(sound, [value * strength for value in blow], round(later * per_millisecond))
    return array("f", map(mul, sound, repeat(1 / max(map(abs, sound)))))


def _ring(mode: _Mode, per_millisecond: float) -> list[complex]:
    """A decaying sine is the powers of one complex number, which `accumulate` finds at C speed."""
    turn = math.tau * mode.hertz / 1000 / per_millisecond
    lifetime = mode.decay * per_millisecond
    step = complex(math.cos(turn), math.sin(turn)) * math.exp(-1 / lifetime)
    count = round(_LIFETIMES * lifetime)
    return list(accumulate(repeat(step, count), mul, initial=complex(mode.strength)))


def _rasp(strength: float, decay: float, per_millisecond: float) -> list[float]:
    lifetime = decay * per_millisecond
    count = round(_LIFETIMES * lifetime)
    noise = array("b", Random(1).randbytes(count + 1))
    # Adding neighbours takes the fizz off white noise.
    softened = map(add, noise, noise[1:])
    fading = accumulate(repeat(math.exp(-1 / lifetime)), mul, initial=strength / 128)
    return list(map(mul, softened, fading))


def _mix(into: list[_Sample], sound: list[_Sample], start: int) -> None:
    end = start + len(sound)
    into.extend(repeat(0.0, end - len(into)))
    into[start:end] = map(add, into[start:end], sound)
