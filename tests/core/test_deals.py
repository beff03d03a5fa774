from collections import Counter

import pytest

import war
from war import Card, InputError, Rules
from war.core.shuffle import parse_deal, shuffle_deck, shuffle_pickup


@pytest.mark.parametrize(
    ("deal", "top", "winner", "rounds", "wars"),
    [
        (1, "QC 9H QS 6D KH QD KC 3H", 1, 188, 14),
        (2, "3D 8S 5H QD 9S JC 8H 2S", 0, 38, 7),
        (4_294_967_295, "JC AC QH 3D 4H 6C 3S KC", 0, 131, 9),
    ],
)
def test_a_deal_number_keeps_its_game(deal, top, winner, rounds, wars):
    state = war.new_game(deal=deal)
    assert " ".join(map(str, state.deck[:8])) == top
    end = war.play(state)
    assert (end.outcome.winner, end.rounds, end.wars) == (winner, rounds, wars)


@pytest.mark.parametrize(
    ("rules", "deal", "result"),
    [
        (Rules(pickup="shuffled"), 7, (0, 264, 18)),
        (war.PRESETS["short"], 5, (0, 9, 2)),
        (Rules(pickup="side-pile"), 1, (1, 109, 4)),
        (Rules(pickup="side-pile", seats=4, jokers=2), 2, (3, 262, 14)),
        (Rules(jokers=2), 3, (0, 116, 7)),
        (Rules(seats=3), 1, (2, 57, 8)),
        (Rules(seats=4), 1, (3, 141, 14)),
        (Rules(seats=3, fight="all", pickup="shuffled", short="lose"), 4, (1, 140, 12)),
        (Rules(ranks=(1, 13), underdog=True), 5, (0, 138, 11)),
        (Rules(seats=4, wars_to_win=3), 6, (1, 65, 3)),
    ],
)
def test_other_rules_keep_their_games_too(rules, deal, result):
    end = war.play(war.new_game(rules, deal=deal))
    assert (end.outcome.winner, end.rounds, end.wars) == result


@pytest.mark.parametrize(
    "shuffle", [shuffle_deck, lambda cards, number: shuffle_pickup(cards, 1, number)]
)
def test_every_order_is_equally_likely(shuffle):
    orders = Counter(tuple(shuffle("abcd", number)) for number in range(1, 24_001))
    chi_square = sum((count - 1000) ** 2 / 1000 for count in orders.values())
    assert len(orders) == 24
    assert chi_square < 49.7  # The 99.9th percentile at 23 degrees of freedom.


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "either a deal number or hands"),
        ({"deal": 1, "hands": [[Card(2, "C")], [Card(3, "C")]]}, "not both"),
        ({"deal": 0}, "deal number"),
        ({"deal": 2**32}, "deal number"),
        ({"deal": True}, "deal number"),
        ({"hands": [[Card(2, "C")], []]}, "two piles"),
        ({"hands": [[Card(2, "C")], [Card(2, "C")]]}, "2C appears twice"),
        ({"hands": [[Card(2, "C")], [Card(15, "C")]]}, "not a card"),
        ({"hands": [["AS"], ["KS"]]}, "not a card"),
    ],
)
def test_a_bad_start_is_refused(arguments, cause):
    with pytest.raises(InputError, match=cause):
        war.new_game(**arguments)


@pytest.mark.parametrize(("deal", "rounds"), [(46, 8), (151, 18), (206, 34)])
def test_a_repeat_is_called_in_the_same_round_unless_its_wars_can_win(deal, rounds):
    options = {"pickup": "player-first", "limit": None, "face_down": 1, "ranks": (2, 4)}
    end = war.play(war.new_game(Rules(**options), deal=deal))
    assert (end.outcome.reason, end.rounds) == ("endless", rounds)
    race = war.play(war.new_game(Rules(**options, wars_to_win=30), deal=deal))
    assert (race.outcome.reason, sorted(race.wars_won)) == ("wars-won", [29, 30])


def test_a_typed_deal_number_may_have_commas_and_covers_the_whole_range():
    assert (parse_deal("1"), parse_deal(" 4,294,967,295")) == (1, 2**32 - 1)
    for text in ("0", "4294967296", "1,23", "five"):
        with pytest.raises(InputError, match=f"^the deal number .* 4,294,967,295, not '{text}'"):
            parse_deal(text)
