import json

import pytest

from carrom.model.fields import BadData, as_number, as_whole, parse


@pytest.mark.parametrize(
    "text", ["[" * 32 + "]" * 32, json.dumps(['\\"' + "[" * 99, "\\", "{" * 99])]
)
def test_brackets_count_as_nesting_only_outside_strings(text):
    assert parse(text) == json.loads(text)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[" * 33 + "]" * 33, "too-deep"),
        ('["\\\\",' + "[" * 100_000, "too-deep"),
        ("9" * 5000, "not-finite"),
        ("{'a': 1}", "not-json"),
    ],
    ids=["deep", "deep after a backslash", "digits", "quotes"],
)
def test_parsing_names_the_cause(text, code):
    with pytest.raises(BadData) as caught:
        parse(text)
    assert caught.value.code == code


@pytest.mark.parametrize("value", [True, "1", None, float("nan"), 10**400], ids=range(5))
def test_what_is_not_a_finite_number(value):
    with pytest.raises(BadData, match="power must be"):
        as_number(value, "power")


def test_whole_numbers_are_kept_exactly():
    assert [as_whole(value, "seed") for value in (2.0, 2**63 + 1)] == [2, 2**63 + 1]
