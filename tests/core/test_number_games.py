from collections import Counter
from itertools import permutations

import pytest

from war import InputError, Rules, Value
from war.core.history import History
from war.core.number_games import CHOICES, Level, Question, practice
from war.core.rules import CLASSIC, deck_of
from war.core.setup import Setup
from war.core.showings import worth


@pytest.mark.slow
@pytest.mark.parametrize("level", [level for level in Level if level.kind is not Value.RANK])
def test_no_rule_of_thumb_finds_the_answer_more_than_three_times_in_ten(level):
    """Over every pair that the deck can give, twice."""
    dealt, right = list(permutations(deck_of(level.rules), 2)) * 2, Counter()
    for salt, cards in enumerate(dealt):
        question = Question(level, *(card.rank for card in cards))
        offered = question.choices(str(salt))
        assert len(offered) == CHOICES
        assert all(worth(level.kind, ranks) == number for number, ranks in offered.items())
        middle = sum(offered) / CHOICES
        orders = {
            "place": list(offered),
            "size": sorted(offered),
            "nearest the middle": sorted(offered, key=lambda each: abs(each - middle)),
            "even first": sorted(offered, key=lambda each: each % 2),
        }
        if level is Level.FRACTIONS:
            orders["parts"] = sorted(offered, key=lambda each: max(offered[each]))
        right.update((name, order.index(question.answer)) for name, order in orders.items())
    ((rule, times),) = right.most_common(1)
    assert times <= 0.3 * len(dealt), rule


def test_two_pairs_are_compared_by_what_they_come_to():
    cases = {Level.ADD_TO_20: 0, Level.TAKE_AWAY: 0, Level.TENS: 0, Level.TIMES: 1}
    for level, winner in {**cases, Level.FRACTIONS: 1}.items():
        assert Question(level, 2, 9, (6, 4)).winner == winner
    assert Question(Level.FRACTIONS, 1, 2, (4, 2)).winner is None


@pytest.mark.slow
@pytest.mark.parametrize("level", [Level.MORE_TO_5, Level.SUM])
def test_a_game_is_short_and_almost_never_a_draw(level):
    draws = 0
    for deal in range(1, 301):
        history = History(Setup(level.rules, deal))
        while history.state.outcome is None:
            history.advance()
        assert history.state.rounds <= 21
        draws += history.state.outcome.winner is None
    assert draws <= 6


def pairs(value, ranks=(1, 10), **options):
    return Rules(pickup="score-pile", value=value, ranks=ranks, **options)


@pytest.mark.parametrize(
    ("kind", "given", "level", "rules"),
    [
        ("more", {"ranks": "A-5"}, Level.MORE_TO_5, Rules(ranks=(1, 5))),
        ("more", {"ranks": "2-6"}, Level.MORE, Rules(ranks=(2, 6))),
        ("sum", {}, Level.ADD_TO_20, pairs("sum")),
        ("sum", {"ranks": "A-5"}, Level.ADD_TO_10, pairs("sum", (1, 5))),
        ("sum", {"value": "SUM", "pickup": "score-pile"}, Level.ADD_TO_20, pairs("sum")),
        ("difference", {}, Level.TAKE_AWAY, pairs("difference")),
        ("product", {"face-down": "0"}, Level.TIMES, pairs("product", face_down=0)),
        ("tens", {}, Level.TENS, pairs("tens", (1, 9))),
        ("fraction", {}, Level.FRACTIONS, pairs("fraction")),
    ],
)
def test_practice_brings_the_rules_of_its_game_under_those_given(kind, given, level, rules):
    assert practice(kind, CLASSIC, given) == (level, rules)


@pytest.mark.parametrize(
    ("kind", "given", "reason"),
    [
        ("more-to-5", {}, "one of more, difference, sum, product, tens, fraction, not 'more-to-5'"),
        ("more", {}, "within A-10, not 2-A"),
        ("sum", {"ranks": "A-J"}, "within A-10, not A-J"),
        ("tens", {"ranks": "A-10"}, "within A-9, not A-10"),
        ("sum", {"seats": "3"}, "2 seats, not 3"),
        ("sum", {"jokers": "2"}, "joker"),
        ("more", {"ranks": "A-10", "jokers": "2"}, "joker"),
        ("sum", {"pickup": "shuffled"}, "needs pickup score-pile, not shuffled"),
        ("sum", {"value": "product"}, "with --value product, --practice must be product too"),
        ("sum", {"value": "rank"}, "with --value rank, --practice must be more"),
    ],
)
def test_practice_is_refused_with_the_reason(kind, given, reason):
    with pytest.raises(InputError, match=reason):
        practice(kind, CLASSIC, given)
