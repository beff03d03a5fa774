"""Two cards a round."""

from fractions import Fraction
from itertools import product
from statistics import mean

import pytest

import war
from tests.core.games import summary, typed, written
from war import InputError, Rules, Value
from war.core.showings import worth

PAIRS = {"pickup": "score-pile", "ranks": (1, 9)}


@pytest.mark.parametrize(
    ("piles", "value", "winner", "wars", "final"),
    [
        ("2C 9C / 6D 4D", "sum", 0, 0, "2C 9C 6D 4D /"),
        ("2C 9C / 6D 4D", "difference", 0, 0, "2C 9C 6D 4D /"),
        ("2C 9C / 6D 4D", "tens", 0, 0, "2C 9C 6D 4D /"),
        ("2C 9C / 6D 4D", "product", 1, 0, "/ 6D 4D 2C 9C"),
        ("2C 9C / 6D 4D", "fraction", 1, 0, "/ 6D 4D 2C 9C"),
        ("AC 2C 5C 3C 4C / 2D 4D 9D AD 8D", "fraction", 0, 1, "AC 2C 5C 3C 4C 2D 4D 9D AD 8D /"),
        ("9C 2C 5C / 3D 4D 6D", "sum", 0, 0, "5C 9C 2C 3D 4D / 6D"),
    ],
)
def test_worked_examples(piles, value, winner, wars, final):
    end = war.play(typed(piles, value=value, **PAIRS))
    assert (summary(end), written(*end.piles)) == ((winner, "played-through", 1, wars), final)


def test_a_pair_is_worth_the_same_in_either_order():
    for ranks in ((2, 9), (9, 2)):
        assert [worth(kind, ranks) for kind in list(Value)[1:5]] == [11, 7, 18, 92]


def test_fractions_are_compared_exactly():
    pairs = list(product(range(1, 11), repeat=2))
    exact = {pair: Fraction(min(pair), max(pair)) for pair in pairs}
    assert len({worth(Value.FRACTION, pair) / exact[pair] for pair in pairs}) == 1


@pytest.mark.slow
def test_adding_lasts_as_long_as_an_independent_model_found():
    rules = Rules(pickup="score-pile", ranks=(1, 10), face_down=0, value="sum")
    ends = [war.play(war.new_game(rules, deal=deal)) for deal in range(1, 1001)]
    assert mean(end.rounds for end in ends) == pytest.approx(9.4, abs=0.1)
    assert mean(end.wars for end in ends) == pytest.approx(0.66, abs=0.08)


@pytest.mark.parametrize(
    ("options", "lack"),
    [
        ({"pickup": "shuffled"}, "pickup score-pile, not shuffled"),
        ({"choose": 2}, "choose 1, not 2"),
        ({"jokers": 2}, "no jokers"),
        ({"underdog": True}, "underdog off"),
        ({"ranks": (2, 14)}, "ranks within A-10, not 2-A"),
        ({"ranks": (1, 10), "value": "tens"}, "ranks within A-9, not A-10"),
    ],
)
def test_what_pairs_cannot_go_with_is_named(options, lack):
    with pytest.raises(InputError, match=lack):
        Rules(**PAIRS | {"value": "sum"} | options)


def test_a_pile_of_one_card_is_refused():
    with pytest.raises(InputError, match="two"):
        typed("2C / 3D 4D", value="sum", **PAIRS)
