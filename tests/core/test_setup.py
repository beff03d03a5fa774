import pytest

from war import Card, InputError, Rules, new_game, parse_hands, play, step

TWO, THREE = Card(2, "C"), Card(3, "C")
JOKER = Card(15, "H")


@pytest.mark.parametrize(
    ("arguments", "wanted"),
    [
        ({"hands": 3}, "hands must be two piles of Card objects, not the int '3'"),
        ({"hands": "2C\n3C"}, "not the str.*parse_hands"),
        ({"hands": [2, 3]}, "a pile must be a list of Card objects, not the int '2'"),
        ({"hands": [TWO, THREE]}, "a pile must be a list of Card objects, not the Card"),
        ({"hands": [["2C"], ["3C"]]}, r"the str '2C' is not a card: give a Card.*parse_hands"),
        ({"hands": [[Card(2, ["C"])], [THREE]]}, "not a card in this deck"),
        ({"hands": [[Card(99, "C")], [THREE]]}, "ranks 2 to 14 and the suits C, D, H, S"),
        ({"hands": [[TWO], []]}, "a card or more in each"),
        ({"hands": [[TWO], [THREE], [Card(4, "C")]]}, r"for three, give Rules\(seats=3\)"),
        ({"rules": Rules(seats=4), "hands": [[TWO]]}, "needs four piles"),
        ({"hands": [[TWO], [JOKER]]}, "and no jokers"),
        ({"rules": Rules(jokers=2), "hands": [[TWO], [Card(15, "C")]]}, "jokers Card.*'H'.*'S'"),
        ({"rules": Rules(jokers=2), "hands": [[JOKER], [JOKER]]}, r"'H'\) appears twice"),
        ({"rules": Rules(ranks=(1, 13)), "hands": [[TWO], [Card(14, "C")]]}, "ranks 1 to 13"),
        ({"rules": "short", "deal": 5}, r"PRESETS\['short'\], not the str 'short'"),
        ({"rules": None, "hands": [[TWO], [THREE]]}, "rules must be a Rules.*not None"),
        ({"deal": "5"}, "whole number"),
    ],
)
def test_a_wrong_argument_is_told_what_is_wanted(arguments, wanted):
    with pytest.raises(InputError, match=wanted):
        new_game(**arguments)


def test_parse_hands_checks_its_arguments_too(tmp_path):
    with pytest.raises(InputError, match="the text or bytes of a hand file"):
        parse_hands(tmp_path)
    with pytest.raises(InputError, match="rules must be a Rules"):
        parse_hands("2\n3", "short")


def test_any_iterables_will_do_for_piles():
    assert new_game(hands=(iter([card]) for card in (TWO, THREE))).piles == ((TWO,), (THREE,))


@pytest.mark.parametrize("function", [step, play])
def test_only_a_state_can_be_played(function):
    with pytest.raises(InputError, match="must be a State, as from new_game, not the int '5'"):
        function(5)
