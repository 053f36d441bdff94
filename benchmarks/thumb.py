"""A modelled thumb against the dial: `python -m benchmarks.thumb`.

One scripted player meets the tables' rivals on a 360 x 740 screen. It takes the best pot that
geometry offers, plays nothing out, and reads the guide with an error of 0.3 degrees. It then makes
that stroke by the dial, or through the real gestures with a thumb that has a pixel of jitter, sees
the guide 0.2 s late, drifts as it draws back, and rolls as it lifts.
"""

import argparse
import math
from collections import deque
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

from benchmarks.harness import percentile
from carrom.ai.players import PLAYERS, Player
from carrom.ai.search.choice import choose
from carrom.app.input import gearing
from carrom.app.input.gearing import Gears
from carrom.app.input.gestures import SOFTEST
from carrom.app.input.hand import Hand
from carrom.app.input.touch import Touch
from carrom.game.board import Board
from carrom.game.record import Strike
from carrom.model.board import BASE_CIRCLE_OFFSET, STRIKER_LINE
from carrom.model.position import Position, Rules
from carrom.model.seat import Seat
from carrom.model.sides import SOUTH_SIDE
from carrom.model.stroke import Stroke, wrapped
from carrom.rules.baseline import automatic_stroke, refusal
from carrom.rules.referee import opening
from carrom.view.camera import Camera

CAMERA = Camera(0, 150, 360, 360, 740)
FRAME = 1 / 60
LAG_FRAMES = 12
EYE = Player(0.3, 0.03, 1)
DIRECT = Gears(slow=-2.0, fast=-1.0, play=0.0, locks=False)
WAYS = {
    "dial": None,
    "thumb": Gears(),
    "gearing alone": Gears(locks=False),
    "lock alone": Gears(slow=-1e9, play=0.0),
    "neither": DIRECT,
}


class Thumb:
    """Moves over the screen at 60 Hz. Its place is in pixels from the striker, x right, y ahead."""

    def __init__(self, hand: Hand, dice: Random) -> None:
        self.hand, self.dice, self.time = hand, dice, 0.0
        self.x, self.y = dice.gauss(0, 3), dice.gauss(0, 3)
        self.origin = hand.stroke.offset
        self.seen: deque[Stroke] = deque([hand.stroke], LAG_FRAMES)
        hand.press(self.touch(), slingshot=True)

    def touch(self) -> Touch:
        """Where the screen thinks that the thumb is."""
        blank = CAMERA.touch(1, 0, 0, self.time, (Seat.SOUTH, Seat.SOUTH))
        x, y = ((each + self.dice.gauss(0, 1)) * blank.viewport.pixel for each in (self.x, self.y))
        return blank._replace(at=(self.origin + x, y - STRIKER_LINE))

    def go(self, back: float, across: float, angle: float) -> None:
        """One frame, at these speeds in pixels a second about a line of aim."""
        sin, cos = math.sin(math.radians(angle)), math.cos(math.radians(angle))
        self.x += (back * sin + across * cos) * FRAME
        self.y += (across * sin - back * cos) * FRAME
        self.time += FRAME
        self.hand.move(self.touch())
        self.seen.append(self.hand.stroke)

    def steer(self, move: Callable[[Stroke], bool], seconds: float) -> None:
        """Go on until what is seen has been right for a moment, or patience runs out."""
        right, end = 0, self.time + seconds
        while right < LAG_FRAMES + 3 and self.time < end:
            right = right + 1 if move(self.seen[0]) else 0

    def lift(self) -> bool:
        """Roll a few pixels, and let go."""
        way = self.dice.uniform(0, 360)
        for _ in range(3):
            self.go(self.dice.uniform(0, 100), 0, way)
        return self.hand.lift(self.touch())


def _speed(error: float, near: float, gain: float, least: float, most: float) -> float:
    return 0.0 if abs(error) <= near else math.copysign(min(least + gain * abs(error), most), error)


def pull(hand: Hand, wanted: Stroke, dice: Random) -> float | None:
    """Draw back, fine the aim, weigh the stroke and let go. The seconds taken, if it was played."""
    thumb, first = Thumb(hand, dice), wanted.angle + dice.gauss(0, 4)
    if abs(math.cos(math.radians(first))) < 0.6:  # A sideways stroke is swung round to.
        start = math.copysign(40 if abs(first) < 90 else 140, first)
        for frame in range(36):
            turn = start + (first - start) * max(frame - 17, 0) / 18
            swing = math.radians(first - start) * 60 / 0.3
            thumb.go(200 if frame < 18 else 0, swing if frame >= 18 else 0, turn)
    else:
        for _ in range(18):
            thumb.go(200, 0, first)
    for _ in range(LAG_FRAMES):
        thumb.go(0, 0, first)
    drift = dice.gauss(0, 0.12)

    def aim(seen: Stroke) -> bool:
        speed = _speed(wrapped(wanted.angle - seen.angle), 0.1, 12, 3, 60)
        thumb.go(0, speed if gearing.GEARS.slow > 0 else speed / 8, seen.angle)
        return not speed

    def weigh(seen: Stroke) -> bool:
        speed = _speed(wanted.power - seen.power, 0.025, 180, 6, 120)
        thumb.go(speed, speed * drift, seen.angle)
        return not speed

    for move, seconds in ((aim, 4), (weigh, 3), (aim, 1.5)):
        thumb.steer(move, seconds)
    return thumb.time if thumb.lift() else None


def made(position: Position, way: str, dice: Random) -> tuple[Stroke, float, float]:
    """The stroke that comes of it, how far it is off in degrees, and the seconds taken."""
    wanted = choose(position, EYE, dice.getrandbits(48)).stroke
    wanted = wanted._replace(power=max(wanted.power, SOFTEST))
    hand, seconds = Hand(Stroke(wanted.offset, 0.0, 0.45), BASE_CIRCLE_OFFSET), None
    if (gears := WAYS[way]) is None:
        hand.turn_by(round(wanted.angle / 0.05) * 0.05)
        hand.weigh(round(wanted.power, 2))
    else:
        gearing.GEARS = gears
        for _ in range(3):
            seconds = seconds or pull(hand, wanted, dice)
    stroke = hand.stroke if refusal(position, hand.stroke) is None else automatic_stroke(position)
    return stroke, abs(wrapped(stroke.angle - wanted.angle)), seconds or 0.0


def board(way: str, table: int, number: int) -> tuple[bool, list[tuple[float, float]]]:
    """Whether the player won, and the error and time of each of its strokes."""
    dice, playing, strokes = Random(f"thumb {table} {number}"), Board.at(opening(Rules.CLUB)), []
    while (result := playing.verdict.result) is None and len(playing.record.moves) < 500:
        position = playing.position
        if position.side == SOUTH_SIDE:
            stroke, error, seconds = made(position, way, dice)
            strokes.append((error, seconds))
        else:
            stroke = choose(position, PLAYERS[f"table-{table}"], dice.getrandbits(48)).stroke
        playing = playing.play(Strike(stroke)).board
    return result is not None and SOUTH_SIDE in result.winners, strokes


def main() -> None:
    """Print the wins at three tables, and how true the aim was, for each way."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=list(WAYS))
    options = parser.parse_args()
    print("| Way | Table 1 | Table 4 | Table 8 | Median error | 90% within | Median time |")
    with ProcessPoolExecutor() as pool:
        for way in options.ways:
            tables = [
                list(pool.map(partial(board, way, table), range(options.boards), chunksize=10))
                for table in (1, 4, 8)
            ]
            wins = " | ".join(f"{fmean(won for won, _ in each):.0%}" for each in tables)
            errors, times = zip(
                *(s for each in tables for _, made in each for s in made), strict=True
            )
            print(
                f"| {way} | {wins} | {percentile(errors, 50):.2f}° | "
                f"{percentile(errors, 90):.2f}° | {percentile(times, 50):.1f} s |"
            )


if __name__ == "__main__":
    main()
