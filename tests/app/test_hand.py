import math

import pytest

from carrom.app.input.hand import Hand
from carrom.app.input.keys import dial_degrees
from carrom.app.input.touch import Touch, Viewport
from carrom.model.board import BASE_CIRCLE_OFFSET, STRIKER_LINE
from carrom.model.seat import Seat
from carrom.model.stroke import Stroke
from carrom.view.camera import Camera

LINE = -STRIKER_LINE
SCREEN = Viewport(-406, 406, -800, 800, 2.0)
START = Stroke(0.0, 5.0, 0.45)


def touch(x, y, time=0.0, pointer=1):
    return Touch(pointer, (x, y), time, SCREEN)


def dragged(*points, slingshot=True, stroke=START):
    hand = Hand(stroke, BASE_CIRCLE_OFFSET)
    hand.press(touch(*points[0]), slingshot=slingshot)
    for point in points[1:]:
        hand.move(touch(*point))
    return hand


def line(start, end, steps=40):
    return [
        tuple(a + (b - a) * n / steps for a, b in zip(start, end, strict=True))
        for n in range(steps + 1)
    ]


def test_a_pull_fires_the_opposite_way():
    hand = dragged(*line((0, LINE), (100, LINE - 100)))
    assert hand.lift(touch(100, LINE - 100))
    assert hand.stroke.angle == 45.0


@pytest.mark.parametrize("angle", [-60, -30, 0, 30, 60])
def test_a_slanting_pull_leaves_the_striker_where_it_was(angle):
    end = (200 * math.sin(math.radians(angle)), LINE - 200 * math.cos(math.radians(angle)))
    hand = dragged(*line((0, LINE), end, 200))
    assert hand.stroke[:2] == (0.0, angle)


def test_a_pull_may_swing_back_through_the_band_to_any_angle():
    hand = dragged((0, LINE), (0, LINE - 100), (150, LINE), (0, LINE + 150))
    assert (hand.stroke.offset, abs(hand.stroke.angle)) == (0.0, 180.0)


@pytest.mark.parametrize(
    "points",
    [
        pytest.param([(0, LINE)], id="a tap on the striker"),
        pytest.param([(0, LINE - 50), (1, LINE - 52)], id="a tap just behind it"),
        pytest.param([(90, 40)], id="a tap on the board"),
        pytest.param(line((0, LINE), (150, LINE - 30)), id="a wandering slide"),
        pytest.param(line((0, LINE), (200, LINE - 55)), id="a slide that arcs like a thumb"),
        pytest.param([*line((0, LINE), (390, LINE)), (395, LINE - 90)], id="a slide off the end"),
        pytest.param([(0, LINE), (0, LINE - 200), (3, LINE - 10)], id="a return to the striker"),
        pytest.param([(0, LINE), (0, LINE - 200), (0, -900)], id="a finger out of the frame"),
    ],
)
def test_nothing_fires_by(points):
    assert not dragged(*points).lift(touch(*points[-1]))


def test_sliding_moves_only_the_striker():
    assert dragged(*line((10, LINE), (160, LINE - 20))).stroke == START._replace(offset=150.0)


def test_a_second_finger_cancels_a_pull_and_restores_the_aim():
    hand = dragged((0, LINE), (40, LINE - 200))
    hand.press(touch(100, 100, pointer=2), slingshot=True)
    assert not hand.lift(touch(100, 100, pointer=2))
    assert not hand.lift(touch(40, LINE - 200))
    assert hand.stroke == START


def test_aim_and_strike_never_fires_from_the_board():
    hand = dragged((0, LINE), (0, LINE + 100), (-100, LINE + 100), slingshot=False)
    assert not hand.lift(touch(-100, LINE + 100))
    assert hand.stroke == START._replace(angle=45.0)


@pytest.mark.parametrize("slingshot", [True, False])
def test_the_roll_of_a_lifting_finger_does_not_move_the_aim(slingshot):
    hand = dragged((0, LINE, 0.0), (20, LINE - 150, 0.2), slingshot=slingshot)
    held = hand.stroke
    hand.move(touch(30, LINE - 146, 0.98))
    assert hand.stroke != held
    hand.lift(touch(38, LINE - 140, 1.0))
    assert hand.stroke == held


def test_a_correction_that_is_held_counts():
    hand = dragged((0, LINE, 0.0), (20, LINE - 150, 0.2), (22, LINE - 150, 0.8))
    corrected = hand.stroke
    assert hand.lift(touch(22, LINE - 150, 1.0))
    assert hand.stroke == corrected


CAMERAS = [
    Camera(0, 104, 320, 320, 568),
    Camera(0, 0, 316, 640, 360),
    Camera(442, 0, 1036, 1920, 1080),
]


@pytest.mark.parametrize("camera", CAMERAS)
@pytest.mark.parametrize("shooter", Seat)
@pytest.mark.parametrize("offset", [-BASE_CIRCLE_OFFSET, 0.0, BASE_CIRCLE_OFFSET])
def test_full_power_is_on_the_screen_in_every_direction(camera, shooter, offset):
    viewport = camera.touch(1, 0, 0, 0.0, (Seat.SOUTH, shooter)).viewport
    for degrees in range(0, 360, 15):
        way = (math.sin(math.radians(degrees)), math.cos(math.radians(degrees)))
        reach = viewport.room((offset, LINE), way) - 10 * viewport.pixel
        end = Touch(1, (offset + way[0] * reach, LINE + way[1] * reach), 0.0, viewport)
        hand = Hand(Stroke(offset, 0.0, 0.5), BASE_CIRCLE_OFFSET)
        hand.press(end._replace(at=(offset, LINE)), slingshot=True)
        hand.move(end._replace(at=(offset, LINE + math.copysign(100, way[1]))))
        hand.move(end)
        assert hand.lift(end)
        assert hand.stroke.power == 1.0


def test_soft_strokes_get_half_of_the_pull():
    powers = [dragged((0, LINE), (0, LINE - length)).stroke.power for length in range(44, 301, 2)]
    assert powers == sorted(powers)
    assert powers[-1] == 1.0
    assert sum(power <= 0.35 for power in powers) >= 0.49 * len(powers)


def test_the_dial_turns_a_tenth_of_a_degree_in_two_pixels_and_faster_when_swept():
    assert dial_degrees(2) == pytest.approx(-0.1)
    assert dial_degrees(-30) > 10


def test_a_tap_of_the_key_plays_nothing_and_a_hold_builds_power():
    hand = Hand(START, BASE_CIRCLE_OFFSET)
    hand.charge()
    hand.tick(0.05)
    assert not hand.discharge()
    assert hand.stroke == START
    hand.charge()
    hand.tick(5.0)
    assert hand.discharge()
    assert hand.stroke.power == 1.0


def test_the_striker_snaps_on_to_a_base_circle_and_a_key_takes_it_off():
    hand = Hand(START, BASE_CIRCLE_OFFSET, snaps=True)
    hand.slide_to(-210)
    assert hand.stroke.offset == -BASE_CIRCLE_OFFSET
    hand.slide_by(2)
    assert -BASE_CIRCLE_OFFSET < hand.stroke.offset < -182.5
