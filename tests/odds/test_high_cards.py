from dataclasses import replace
from math import inf

import pytest

from war import Card, Rules, new_game
from war.core.rules import deck_of
from war.odds.chance import Chance
from war.odds.high_cards import Edge, EdgeSearch

SHORT = Rules(ranks=(7, 14), face_down=1)


def position(rules, first_pile):
    """The other seats share the rest."""
    rest = [card for card in deck_of(rules) if card not in first_pile]
    others = rules.seats - 1
    return new_game(rules, hands=[first_pile, *(rest[n::others] for n in range(others))])


def cards(*ranks):
    return [Card(rank, suit) for rank in ranks for suit in "CDHS"]


def searched(state, seen, seconds=inf):
    chance = Chance(state, frozenset(seen))
    chance.work(inf)
    search = EdgeSearch(state, frozenset(seen), chance)
    while not search.done:
        search.work(seconds)
    return chance.wins, search.edge


@pytest.mark.parametrize("seconds", [0, inf])
def test_four_aces_explain_a_favourite_with_fewer_cards(seconds):
    state = position(SHORT, cards(14, 10, 9))
    wins, edge = searched(state, cards(14), seconds)
    assert state.counts == (12, 20) and wins[0] > 0.55
    assert edge == Edge(0, (14, 14), (4, 0))


def test_cards_that_have_not_been_shown_are_never_counted():
    state = position(SHORT, cards(14, 10, 9))
    assert searched(state, [])[1] is None
    assert searched(state, cards(14)[:3])[1] == Edge(0, (14, 14), (3, 0))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "pile", "expected"),
    [
        (replace(SHORT, ranks=(1, 8)), cards(8, 4, 3), Edge(0, (8, 8), (4, 0))),
        (replace(SHORT, seats=4), cards(14), Edge(0, (14, 14), (4, 0, 0, 0))),
        (SHORT, [*cards(14)[:2], *cards(13, 12)], Edge(0, (13, 14), (6, 2))),
    ],
)
def test_the_high_cards_are_those_of_the_deck_and_every_seat_is_told(rules, pile, expected):
    assert searched(position(rules, pile), deck_of(rules))[1] == expected


def test_wars_already_won_are_not_put_down_to_high_cards():
    state = position(replace(SHORT, wars_to_win=5), cards(14, 10, 9))
    wins, edge = searched(replace(state, wars_won=(4, 0)), cards(14))
    assert wins[0] > 0.8 and edge is None


def test_a_lead_near_the_limit_is_not_put_down_to_high_cards():
    wins, edge = searched(position(replace(SHORT, limit=1), cards(14, 11, 10, 9, 8)), cards(14))
    assert wins[0] > 0.8 and edge is None


def test_a_chance_that_agrees_with_the_counts_needs_no_reason():
    pile = [card for card in deck_of(SHORT) if card.suit in "CD"]
    assert searched(position(SHORT, pile), deck_of(SHORT))[1] is None
