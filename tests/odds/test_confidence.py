from fractions import Fraction
from math import comb, inf
from random import Random

import pytest

from war import Rules
from war.odds.confidence import Split, split
from war.ui.lab.survey import Survey


def exactly(first, second):
    tosses = first + second
    uneven = (n for n in range(tosses + 1) if abs(2 * n - tosses) >= abs(first - second))
    return Fraction(sum(comb(tosses, n) for n in uneven), 2**tosses)


@pytest.mark.parametrize("counts", [(0, 0), (5, 0), (0, 6), (7, 7), (8, 7), (40, 61), (900, 1010)])
def test_the_figure_is_the_exact_one(counts):
    assert Split(2000, *counts).by_chance == pytest.approx(float(exactly(*counts)))


def test_what_is_too_few_could_never_be_rare_and_huge_splits_are_no_trouble():
    assert (Split(9, 5, 0).too_few, Split(9, 5, 0).rarity) == (True, None)
    assert (Split(9, 6, 0).too_few, Split(9, 6, 0).rarity) == (False, 20)
    assert Split(100_000, 50_100, 49_900).rarity is None
    assert Split(100_000, 90_000, 10_000).rarity == 1000


def test_only_the_deals_that_both_played_count_and_two_endless_games_are_level():
    assert split([3, inf, inf, 1, 9], [2, inf, 7, 4]) == Split(4, 2, 1)


@pytest.mark.parametrize("deals", [10, 100, 1000])
def test_false_alarms_come_no_oftener_than_1_in_20_however_alike_the_pairs(deals):
    random, alarms = Random(deals).random, 0
    for _ in range(600):
        first = [random() < 0.3 for _ in range(deals)]
        second = [won if random() < 0.6 else random() < 0.3 for won in first]
        alarms += split(first, second).rarity is not None
    assert alarms / 600 < 0.065


@pytest.mark.slow
def test_two_fair_sets_of_rules_seldom_raise_an_alarm():
    # Neither set favours a seat or can be drawn in practice, so seat 1 wins half under each.
    surveys = [Survey(Rules(limit=limit), 1) for limit in (1, 3)]
    for survey in surveys:
        survey.work(20_000, inf)
    first, second = (list(survey.first_seat_won()) for survey in surveys)
    runs = [split(first[n : n + 100], second[n : n + 100]) for n in range(0, 20_000, 100)]
    assert 0 < sum(run.rarity is not None for run in runs) <= 0.075 * len(runs)
