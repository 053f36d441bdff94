import pytest

from carrom.app.storage.storage import MemoryStorage
from carrom.app.storage.store import Store
from carrom.formats.progress_codes import BadCode, from_code, to_code
from carrom.game.ladder import Best, Progress
from tests.game.games import keep, ladder_win

PROGRESS = Progress((Best(3, 12), Best(1, 2), Best(2, 7), *[Best()] * 5))
CODE = "carrom-progress-01-3c12270000000000-2c7f8efc"


def test_the_code_of_version_1():
    assert (to_code(PROGRESS), from_code(CODE)) == (CODE, PROGRESS)


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff  {CODE}\r\n",
        "\r\n".join(CODE[at : at + 7] for at in range(0, len(CODE), 7)),
        CODE.upper().replace("-", "\u00a0\u2013\u200b"),
        f"My carrom progress (carrom-progress.txt): “{CODE}”. Sent from a phone",
        CODE.encode("utf-16").decode(errors="replace"),
        f"{CODE}\n{to_code(Progress())}",
    ],
    ids=["bom", "wrapped", "autocorrected", "in a message", "utf-16", "two codes"],
)
def test_what_happens_to_text_on_the_way_does_no_harm(text):
    assert from_code(text) == PROGRESS


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("\ufeff \n", "empty"),
        ("\x89PNG\0\0", "not-a-code"),
        ('{"version": 1}', "not-a-code"),
        (CODE + " " * 70_000, "too-large"),
        (CODE[:-1], "damaged"),
        (CODE.replace("3c12", "3c32"), "damaged"),
        (to_code(Progress((Best(4, 1),) * 8)), "damaged"),
        (CODE.replace("-01-", "-03-"), "newer"),
    ],
    ids=range(8),
)
def test_a_wrong_file_is_named_and_changes_nothing(text, fault):
    storage = MemoryStorage()
    with pytest.raises(BadCode) as caught:
        Store(storage).import_progress(text)
    assert (caught.value.code, storage.items) == (fault, {})


def test_an_import_adds_to_progress_and_is_saved():
    storage = MemoryStorage()
    keep(Store(storage), ladder_win(2, 12))
    Store(storage).import_progress(CODE)
    assert from_code(Store(storage).export_progress()).tables[:3] == ((3, 12), (3, 12), (2, 7))


@pytest.mark.parametrize(
    "around",
    ["My carrom progress 2025: {}", "carrom-progress (1).txt\n{}", "{} carrom progress 01 May"],
)
def test_a_code_is_found_among_words_like_its_own(around):
    progress = Progress().with_win(2, 9)
    assert from_code(around.format(to_code(progress))) == progress
