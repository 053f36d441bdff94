"""Live rooms, over a relay that cannot be trusted."""

import json
from pathlib import Path
from random import Random

import pytest

from benchmarks.rough_relay import Device, Network, board, seated
from carrom.app.distant.entering import open_fragment
from carrom.app.distant.presence import MOST_A_SECOND, Presence
from carrom.app.distant.room import Trouble
from carrom.app.stages.live import GoOnByLink, LiveStage
from carrom.formats.links.version_3 import Letter, distant_fragment, from_distant_fragment
from carrom.formats.messages import (
    MOST_MESSAGE_BYTES,
    Gone,
    Message,
    Reaction,
    Tidings,
    digest_of,
    pack_message,
    signed,
    topic_of,
    unpack_message,
)
from carrom.game.record import Concession, Strike, TimeOut
from carrom.game.series import Leg, unfolding
from carrom.model.position import Rules
from carrom.model.seat import Seat
from carrom.model.sides import OTHER_SIDE, SINGLES
from carrom.model.stroke import Stroke

STROKE = Stroke(0.0, 30.0, 0.1)


@pytest.mark.parametrize("seed", range(12))
def test_all_agree_and_no_move_is_lost_however_the_relay_behaves(seed):
    assert board(seed)[0]


@pytest.fixture
def pair(monkeypatch):
    """Two rooms at the break, the host's first, and what the host sends from now on."""
    monkeypatch.setattr(LiveStage, "play", lambda *_: None)
    network = Network(1, 0.0)
    seated(network, Rules.CASUAL, SINGLES, 2)
    network.step()
    host, guest = (device.room for device in network.devices)
    sent = []
    host.send = lambda packet: sent.append(packet.payload)
    return host, guest, sent


def heard(room, *payloads):
    for payload in payloads:
        room.hear(payload)
    while room.work():
        pass
    return room.series.reach[2], room.trouble


def claiming(room, member, moves, digests=None):
    """A truly signed message that says those moves were made."""
    series = room.series._replace(legs=(Leg(moves=tuple(moves)),))
    if digests is None:
        steps = [each for each in unfolding(series, None) if each and each.mover]
        digests = [digest_of(each.game.position) for each in steps]
    tidings = Tidings(room.roster, series, tuple(digests))
    return pack_message(room.invitation.secret, Message(member, 2**50, tidings))


def test_a_true_move_is_taken_once_and_a_forged_or_oversized_one_never(pair):
    host, guest, _ = pair
    true = claiming(host, host.member, [Strike(STROKE)])
    dice = Random(1)
    flipped = [
        true[:at] + bytes([true[at] ^ dice.randint(1, 255)]) + true[at + 1 :]
        for at in range(len(true))
    ]
    other_secret = signed(bytes(16), true[:-16])
    padded = signed(host.invitation.secret, true[:-16] + bytes(MOST_MESSAGE_BYTES))
    assert heard(guest, b"", true[:-1], other_secret, padded, *flipped) == (0, None)
    assert heard(guest, true, true, true) == (1, None)


def test_nobody_moves_for_another_seat(pair):
    host, guest, _ = pair
    assert heard(host, claiming(host, guest.member, [Strike(STROKE)])) == (0, None)
    assert heard(guest, claiming(host, 12345, [Strike(STROKE)])) == (0, None)
    assert heard(guest, claiming(host, host.member, [Strike(STROKE)] * 2)) == (1, None)


@pytest.mark.parametrize(
    "move", [Strike(STROKE), Strike(Stroke(0.0, 170.0, 0.5)), TimeOut(), Concession(OTHER_SIDE)]
)
def test_a_drifted_or_illegal_move_changes_nothing_and_is_explained(pair, move):
    host, guest, _ = pair
    assert heard(guest, claiming(host, host.member, [move], [b"abc"])) == (0, Trouble.MISMATCH)


def test_a_move_taken_back_or_another_version_is_explained(pair, monkeypatch):
    host, guest, _ = pair
    heard(guest, claiming(host, host.member, [Strike(STROKE)]))
    other = [Strike(STROKE._replace(angle=31.0))]
    assert heard(guest, claiming(host, host.member, other)) == (1, Trouble.MISMATCH)
    assert guest.series.legs[0].moves == (Strike(STROKE),)
    newer = signed(host.invitation.secret, b"\x02whatever")
    assert heard(guest, newer) == (1, Trouble.OTHER_VERSION)


def test_aim_reactions_and_absence_are_seen_and_a_replay_of_them_is_not(pair):
    host, guest, sent = pair
    host.aim(STROKE)
    host.react(2)
    heard(guest, *sent)
    assert (guest.glimpse.stroke, guest.reaction, guest.away) == (STROKE, (Seat.SOUTH, 2), ())
    guest.glimpse = guest.reaction = None
    heard(guest, *sent, host.will.payload)
    assert (guest.glimpse, guest.reaction, guest.away) == (None, None, (Seat.SOUTH,))


def test_a_will_counts_once():
    presence = Presence(lambda: 5.0)
    for stamp, content, here in ((1, Gone(), False), (2, Reaction(0), True), (1, Gone(), True)):
        presence.admit(Message(99, stamp, content))
        assert presence.is_here(99) == here


def test_a_flood_is_cut_to_the_stated_rate():
    presence = Presence(lambda: 5.0)
    admitted = [presence.admit(Message(99, stamp, Reaction(0))) for stamp in range(1, 200)]
    assert admitted.count(True) == MOST_A_SECOND


def test_any_bytes_under_a_true_signature_do_no_harm(pair):
    host, guest, sent = pair
    host.aim(STROKE)
    host.link(up=True)
    dice, seeds = Random(2), [*sent, claiming(host, host.member, [Strike(STROKE)], [b"abc"])]
    for _ in range(600):
        text = bytearray(dice.choice(seeds)[:-16]) + dice.randbytes(dice.choice([0, 0, 0, 8]))
        text[dice.randrange(1, len(text))] = dice.choice([0, 1, 2, 4, 127, 128, 255])
        guest.presence = Presence(lambda: 0.0)
        assert heard(guest, signed(host.invitation.secret, bytes(text)))[0] == 0


def test_a_late_arrival_watches_and_two_can_go_on_by_link():
    network = Network(3, 0.0)
    seated(network, Rules.CLUB, SINGLES, 2)
    first, second = network.devices
    late = Device(network, lambda services: open_fragment(services, first.stage.kept.room))
    while late.stage.strokes < 2:
        network.step()
    assert (late.room.seat, late.made) == (None, {})
    first.app.perform(GoOnByLink())
    open_fragment(second.app.services, first.app.stage.letter)
    assert (second.app.stage.name, second.app.stage.kept.seat) == ("link", Seat.NORTH)


@pytest.mark.parametrize(
    ("moves", "news"), [((), "news.old"), ((Strike(STROKE),), "news.conflict")]
)
def test_a_stale_link_to_a_live_game_goes_back_to_the_room_and_says_why(moves, news):
    network = Network(3, 0.0)
    seated(network, Rules.CLUB, SINGLES, 2)
    device = network.devices[1]
    while device.stage.strokes < 2:
        network.step()
    series = device.stage.series
    stale = Letter(series._replace(legs=(Leg(moves=moves),)), Seat.SOUTH)
    open_fragment(device.app.services, distant_fragment(stale))
    stage = device.app.stage
    assert (stage.name, stage.news, stage.series.legs) == ("live", news, series.legs)


def test_the_formats_are_pinned():
    pinned = json.loads((Path(__file__).parents[1] / "formats/links/version-3.json").read_bytes())
    invitation = from_distant_fragment(pinned["invitation"])
    assert (distant_fragment(invitation), topic_of(invitation.secret)) == (
        pinned["invitation"],
        pinned["topic"],
    )
    assert invitation.secret.hex() not in pinned["topic"]
    for text in pinned["messages"]:
        message = unpack_message(invitation, bytes.fromhex(text))
        assert pack_message(invitation.secret, message).hex() == text
    letter = from_distant_fragment(pinned["letter"])
    *_, last = unfolding(letter.series, None)
    assert (distant_fragment(letter), digest_of(last.game.position).hex()) == (
        pinned["letter"],
        pinned["digest"],
    )
