import pytest
from hypothesis import given

from tests.strategies import rules
from war import PRESETS, InputError, Rules
from war.core.rules import (
    OPTIONS,
    as_options,
    changed_options,
    parse_preset,
    preset_of,
    with_options,
)


def test_the_presets():
    assert {name: " ".join(as_options(row).values()) for name, row in PRESETS.items()} == {
        "classic": "3 winner-first last-card 1000 2-A 2 tied 0 off none 1 rank blind",
        "three-rounds": "1 winner-first last-card 3 2-A 2 tied 0 off none 1 rank blind",
        "traditional": "1 winner-first lose none 2-A 2 tied 0 off none 1 rank blind",
        "short": "3 winner-first last-card 1000 9-A 2 tied 0 off none 1 rank blind",
        "quick": "1 score-pile last-card 1000 2-A 2 tied 0 off none 1 rank blind",
        "pick-a-card": "1 score-pile last-card 1000 2-A 2 tied 2 off none 3 rank picked",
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
        ("ranks", (0, 9), "lowest rank"),
        ("ranks", (1, 14), "highest rank must be a whole number from 2 to 13"),
        ("seats", 1, "seats must be a whole number from 2 to 4"),
        ("seats", 5, "seats"),
        ("fight", "some", "fight must be one of tied, all"),
        ("jokers", 1, "jokers must be 0 or 2, not '1'"),
        ("jokers", False, "jokers"),
        ("underdog", 1, "underdog must be off or on, not '1'"),
        ("wars_to_win", 0, "wars-to-win"),
        ("wars_to_win", 100, "from 1 to 99 or none"),
        ("war_card", "picked", "war-card picked needs choose above 1"),
        ("ranks", "9-A", "pair"),
        ("ranks", 9, "pair"),
        ("ranks", (2, 9, 14), "pair"),
    ],
)
def test_bad_rules_cannot_be_made(field, value, cause):
    with pytest.raises(InputError, match=cause):
        Rules(**{field: value})


@pytest.mark.parametrize(
    ("text", "ranks"), [("A-K", (1, 13)), ("a – 5", (1, 5)), ("A-2", (1, 2)), ("K-A", (13, 14))]
)
def test_an_ace_is_low_at_the_start_of_the_ranks_and_high_at_their_end(text, ranks):
    assert with_options(Rules(), {"ranks": text}).ranks == ranks


def test_a_preset_is_the_same_for_any_seats_and_for_nothing_else():
    assert preset_of(Rules(ranks=(9, 14), seats=4)) == "short"
    assert preset_of(Rules(jokers=2)) is None
    assert {preset.seats for preset in PRESETS.values()} == {2}


def test_only_what_differs_from_classic_has_changed():
    assert changed_options(Rules(seats=3, underdog="on")) == {"seats": "3", "underdog": "on"}


@pytest.mark.parametrize("name", OPTIONS)
def test_a_refusal_names_the_option_and_quotes_the_text(name):
    with pytest.raises(InputError, match=rf"^{name} must .*, not 'é\\x1b'$"):
        with_options(Rules(), {name: "é\x1b"})


@pytest.mark.parametrize("text", ["9-9", "K-2", "9-", "-9", "9"])
def test_ranks_need_two_ends_in_order(text):
    with pytest.raises(InputError, match="from a lower rank to a higher one"):
        with_options(Rules(), {"ranks": text})


def test_a_preset_is_found_in_any_case_or_refused_with_the_list():
    assert parse_preset(" Short") is PRESETS["short"]
    with pytest.raises(
        InputError,
        match="classic, three-rounds, traditional, short, quick, pick-a-card, not 'fast'",
    ):
        parse_preset("fast")
