"""A name that is typed at a seat never hands one child another's medals unasked."""

import pytest

from war import Rules
from war.core.setup import Setup


def type_at_the_first_seat(start, name, first="Ann"):
    game = start(name=first)
    game.app.household.add(name="Bo")
    game.deal(Setup(Rules(), 2))
    game.in_play.rush(None, float("inf"))
    game.navigator.home()
    game.press("computer", "edit:0")
    game.key("ctrl+backspace")
    game.type(name)
    return game


def seated_and_wins(game):
    wins = {each.name: game.store.records(each.id).wins for each in game.store.players()}
    return game.scene.plan.seating.players[0].name, wins


@pytest.mark.parametrize("first", ["Ann", ""])
def test_the_name_of_another_child_seats_that_child(start, first):
    game = type_at_the_first_seat(start, "bo", first)
    assert "Let Bo play" in game.words and f"Rename {first or 'Knight'}" in game.words
    game.key("enter")
    assert seated_and_wins(game) == ("Bo", {first: 1, "Bo": 0})


@pytest.mark.parametrize(
    ("button", "expected"),
    [
        ("done", ("Cy", {"Cy": 1, "Bo": 0})),
        ("another", ("Cy", {"Ann": 1, "Bo": 0, "Cy": 0})),
        ("back", ("Ann", {"Ann": 1, "Bo": 0})),
    ],
)
def test_a_new_name_for_a_player_with_records_asks_which_is_meant(start, button, expected):
    game = type_at_the_first_seat(start, "Cy")
    assert "Is this still Ann?" in game.words
    game.press(button)
    assert seated_and_wins(game) == expected


def test_enter_names_a_player_who_has_had_no_name(start):
    game = type_at_the_first_seat(start, "Cy", first="")
    game.key("enter")
    assert seated_and_wins(game) == ("Cy", {"Cy": 1, "Bo": 0})
