import pytest
from hypothesis import given

from tests.strategies import rules
from war import PRESETS, InputError, Rules
from war.core.rules import as_options, with_options


def test_the_presets():
    assert {name: " ".join(as_options(row).values()) for name, row in PRESETS.items()} == {
        "classic": "3 winner-first last-card 1000 2-A",
        "three-rounds": "1 winner-first last-card 3 2-A",
        "traditional": "1 winner-first lose none 2-A",
        "short": "3 winner-first last-card 1000 9-A",
    }


@given(rules)
def test_rules_survive_being_written_in_any_case(chosen):
    written = as_options(chosen)
    assert with_options(Rules(), written) == chosen
    assert with_options(Rules(), {key: text.swapcase() for key, text in written.items()}) == chosen


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("face_down", 5, "face-down"),
        ("face_down", 1.0, "face-down"),
        ("limit", 0, "limit"),
        ("limit", 1_000_001, "limit"),
        ("pickup", "mine", "pickup"),
        ("short", None, "short"),
        ("ranks", (9, 9), "highest rank"),
        ("ranks", (1, 9), "lowest rank"),
        ("ranks", "9-A", "pair"),
    ],
)
def test_bad_rules_cannot_be_made(field, value, cause):
    with pytest.raises(InputError, match=cause):
        Rules(**{field: value})
