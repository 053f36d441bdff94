import json
import math
import random
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest

from carrom.formats.links.envelope import BadLink, seal, unseal
from carrom.formats.links.fragment import from_fragment, to_fragment
from carrom.game.board import IllegalMove, moments
from carrom.game.practice import Diagram
from carrom.game.record import Concession, Placement, Record, Strike, TimeOut
from carrom.game.setup import Setup
from carrom.model.pieces import Layout, rack
from carrom.model.position import Rules
from carrom.model.seat import Seat
from carrom.model.sides import DOUBLES, SINGLES, Seating
from carrom.model.stroke import Stroke
from carrom.physics.simulation import simulate
from carrom.rules.notation import layout_to_json, position_to_json
from carrom.rules.referee import opening
from carrom.rules.sets import GAMES
from tests.game.games import random_game

# Made by format 1 and physics 1. They must play so for ever, so the file is never edited.
PINNED = json.loads((Path(__file__).parent / "version-1.json").read_text(encoding="utf-8"))
BOARD, STROKE = PINNED["tournament"]["fragment"], PINNED["stroke"]["fragment"]
CLUB = opening(Rules.CLUB)


def fault(fragment):
    with pytest.raises(BadLink) as caught:
        from_fragment(fragment)
    return caught.value.code


@pytest.mark.parametrize("name", ["casual", "club", "tournament", "stroke"])
def test_a_link_of_version_1_plays_as_it_did(name):
    pinned = PINNED[name]
    record = from_fragment(pinned["fragment"])
    played = list(moments(record))
    assert [" ".join(each.verdict.calls) for each in played] == pinned["calls"]
    assert position_to_json(played[-1].verdict.position) == pinned["position"]
    assert to_fragment(record) == pinned["fragment"]
    assert len(pinned["fragment"]) < 1000


def test_the_pinned_boards_hold_every_kind_of_move():
    boards = [from_fragment(PINNED[name]["fragment"]) for name in ("casual", "club", "tournament")]
    moves = [move for board in boards for move in board.moves]
    assert {type(move) for move in moves} == {Strike, TimeOut, Placement, Concession}
    assert any(move.timed_out for move in moves if isinstance(move, Strike))


def test_a_practice_link_of_version_1_plays_as_it_did():
    diagram = from_fragment(PINNED["practice"]["fragment"])
    outcome = simulate(diagram.position, diagram.stroke)
    assert layout_to_json(outcome.layout) == PINNED["practice"]["layout"]


@pytest.mark.parametrize("rules", GAMES)
def test_boards_strokes_and_layouts_survive_exactly(rules):
    game = random_game(Setup.friends(DOUBLES, rules), 25)
    shared = [game.record, game.board.last_stroke, Diagram(game.position.layout), Diagram(Layout())]
    shared += [Record(opening(rules, DOUBLES, seat)) for seat in Seat]
    assert [from_fragment("#" + to_fragment(each)) for each in shared] == shared


@pytest.mark.parametrize("stroke", [(-219.1, -180.0, 0.001), (219.1, 180.0, 1.0)])
def test_the_extreme_strokes_survive(stroke):
    assert from_fragment(to_fragment(Diagram(rack(), Stroke(*stroke)))).stroke == stroke


def test_a_stroke_that_would_not_survive_is_refused():
    with pytest.raises(ValueError, match="exactly"):
        to_fragment(Diagram(rack(), Stroke(0.01, 0.0, 0.5)))


@pytest.mark.parametrize("ending", [".", ").", "!?", "_", "-", "*", "…", "।", "/", " \n", "?x=1"])
def test_what_a_chat_app_adds_does_no_harm(ending):
    expected = from_fragment(STROKE)
    for dressed in (STROKE + ending, quote(quote(f"#{STROKE}{ending}", safe=""))):
        assert from_fragment(dressed) == expected


def test_every_character_may_be_percent_encoded():
    assert from_fragment("".join(f"%{ord(c):02x}" for c in STROKE)) == from_fragment(STROKE)


@pytest.mark.parametrize(
    "fragment", ["", "#", "#top", "#carrom", "#carrom-rules", "%" * 99_999], ids=range(6)
)
def test_another_fragment_is_not_a_link(fragment):
    assert from_fragment(fragment) is None


def test_a_link_cut_anywhere_is_cut_off():
    assert {fault(STROKE[:end]) for end in range(len("carrom-"), len(STROKE))} == {"cut-off"}


def test_any_alteration_is_noticed():
    dice = random.Random(5)
    for _ in range(400):
        at = dice.randrange(len("carrom-1-"), len(BOARD))
        letter = dice.choice([each for each in "09azAZ<%é" if each != BOARD[at]])
        altered = BOARD[:at] + dice.choice(["", letter, letter + BOARD[at]]) + BOARD[at + 1 :]
        assert fault(altered) in ("altered", "cut-off")
    assert fault(BOARD + "0") == "altered"


def test_oversized_links_are_refused_both_ways():
    assert fault(BOARD + "0" * 9000) == fault(BOARD + "%30" * 1_000_000) == "too-long"
    longest = Record(opening(Rules.TOURNAMENT), (TimeOut(),) * 1000)
    assert from_fragment(to_fragment(longest)) == longest
    with pytest.raises(BadLink, match="too-long"):
        to_fragment(replace(longest, moves=longest.moves * 2))


def test_a_later_format_or_physics_is_told_apart_from_damage():
    assert fault(STROKE.replace("carrom-1-", "carrom-99-")) == "newer"
    assert fault(to_fragment(Diagram(rack(), physics=200))) == "newer"


@pytest.mark.parametrize(
    "impossible",
    [
        Diagram(Layout(((0.0, 0.0), (1.0, 0.0)))),
        Diagram(Layout(queen=(math.nan, 0.0))),
        Diagram(Layout(queen=(0.0, -250.0)), Stroke(0.0, 0.0, 1.0)),
        Record(replace(CLUB, seating=Seating(3))),
        Record(replace(CLUB, layout=rack()._replace(white=()), entitled=frozenset(SINGLES.sides))),
        Record(CLUB, (TimeOut(),)),
    ],
)
def test_a_good_checksum_does_not_let_the_impossible_in(impossible):
    assert fault(to_fragment(impossible)) == "altered"


def test_any_bytes_under_a_good_checksum_play_or_are_refused():
    dice, played = random.Random(6), 0
    for _ in range(300):
        payload = bytearray(unseal(STROKE, 1)[1]) + dice.randbytes(dice.choice([0, 0, 5, 7]))
        payload[dice.randrange(dice.choice([22, len(payload)]))] = dice.choice([0, 1, 3, 127, 255])
        try:
            shared = from_fragment(seal(1, bytes(payload)))
            played += bool(list(moments(shared)))
        except (BadLink, IllegalMove):
            continue
    assert 20 < played < 280


@pytest.mark.parametrize("joint", ["\n", "\r\n> ", "%20", "%0D%0A", "=\n", " "])
@pytest.mark.parametrize("width", [5, 72])
def test_a_link_that_mail_has_wrapped_opens(joint, width):
    wrapped = joint.join(BOARD[at : at + width] for at in range(0, len(BOARD), width))
    assert from_fragment(f"#{wrapped}\nSee you soon") == from_fragment(BOARD)


@pytest.mark.parametrize("change", [str.lower, str.upper, str.swapcase, str.capitalize])
def test_a_link_whose_case_was_changed_is_called_altered(change):
    assert {fault(change(each["fragment"])) for each in PINNED.values()} == {"altered"}
