from math import sqrt

import pytest

from war import PRESETS, InputError, Pickup, Rules, Seat, new_game, play, step
from war.core.shuffle import MAX_DEAL
from war.core.skills import Skill
from war.odds.games import play_deals
from war.ui.lab.survey import Survey


def surveyed(rules, games, first_deal=1):
    survey = Survey(rules, first_deal)
    survey.work(games, float("inf"))
    assert survey.games == games
    return survey.tally


def chance_error(share, games):
    """Three standard errors of the difference between two samples of that size."""
    return 3 * sqrt(2 * share * (1 - share) / games)


@pytest.mark.parametrize(
    "rules",
    [
        *PRESETS.values(),
        Rules(pickup=Pickup.SHUFFLED),
        Rules(seats=3, pickup=Pickup.SIDE_PILE),
        Rules(seats=4, jokers=2, ranks=(1, 13)),
        Rules(jokers=2, ranks=(1, 5)),
    ],
)
def test_game_n_is_the_game_of_deal_n(rules):
    deals = range(MAX_DEAL - 4, MAX_DEAL + 1)
    expected = []
    for deal in deals:
        dealt, _ = step(new_game(rules, deal=deal))
        aces = sum(str(card).startswith("A") for card in dealt.piles[Seat.PLAYER])
        end = play(dealt)
        result = end.outcome.winner, end.outcome.reason, end.rounds, end.wars
        expected.append((deal, aces, result))
    assert list(filter(None, play_deals(rules, deals, (Skill.FIRST,)))) == expected


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 4])
def test_slices_that_end_inside_games_add_up_to_the_same(seats):
    rules = Rules(seats=seats, pickup=Pickup.PLAYER_FIRST, limit=None)
    survey, slices = Survey(rules, 100), 0
    for goal in (10, 30):
        while survey.games < goal:
            survey.work(goal, 0)
            slices += 1
    survey.work(30, 1)
    assert slices > survey.games == survey.tally.games == 30
    assert vars(survey.tally) == vars(surveyed(rules, 30, 100))
    assert list(survey.played()) == list(filter(None, play_deals(rules, range(100, 130))))


def test_the_running_rate_is_that_of_the_games_so_far():
    survey = Survey(PRESETS["three-rounds"], 1)
    survey.work(1234, float("inf"))
    won = [winner == 0 for _, _, (winner, *_) in survey.played()]
    shares = survey.running_rate()
    assert [each.games for each in (*shares[:10], shares[-1])] == [*range(1, 11), 1234]
    assert all(each.wins == sum(won[: each.games]) for each in shares)


@pytest.mark.parametrize("first", [0, MAX_DEAL])
def test_deals_that_do_not_exist_are_refused(first):
    with pytest.raises(InputError):
        Survey(Rules(), first)


def test_a_deck_without_aces_fills_only_the_first_row():
    assert [row.games for row in surveyed(Rules(ranks=(2, 5)), 50).by_aces()] == [50, 0, 0, 0, 0]


@pytest.mark.slow
def test_classic_games_agree_with_the_known_figures():
    # The known figures come from another 100,000 deals. Lengths have a deviation of about 150.
    games = 100_000
    tally = surveyed(PRESETS["classic"], games)
    assert tally.wins[Seat.PLAYER] / games == pytest.approx(0.501, abs=chance_error(0.5, games))
    assert tally.wins[Seat.COMPUTER] / games == pytest.approx(0.499, abs=chance_error(0.5, games))
    assert tally.ended.mean == pytest.approx(191, abs=2)
    # Most games take an even number of rounds, so the median moves in twos.
    assert tally.ended.median == pytest.approx(146, abs=2)
    assert tally.mean_wars == pytest.approx(14.3, abs=0.2)
    at_limit = tally.ended.histogram(1000)[-1]
    assert at_limit[:2] == (1000, 1000)
    assert at_limit.games / games == pytest.approx(0.0016, abs=chance_error(0.0016, games))


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "mean", "median"), [(3, 214, 173), (4, 187, 142)])
def test_more_seats_agree_with_the_known_figures(seats, mean, median):
    # Over this many games, the standard error of either figure is about 3.5 rounds.
    games = 2000
    tally = surveyed(Rules(seats=seats), games)
    assert tally.ended.mean == pytest.approx(mean, abs=10)
    assert tally.ended.median == pytest.approx(median, abs=10)
    rates = [wins / games for wins in tally.wins]
    assert rates == pytest.approx([1 / seats] * seats, abs=0.03)


@pytest.mark.slow
def test_the_first_round_ties_in_one_game_of_17():
    games = 100_000
    first_rounds = play_deals(Rules(limit=1), range(1, games + 1))
    tied = sum(wars > 0 for _, _, (_, _, _, wars) in first_rounds)
    assert tied / games == pytest.approx(1 / 17, abs=3 * sqrt(16 / 17**2 / games))


@pytest.mark.slow
def test_player_first_games_agree_with_the_known_figures():
    tally = surveyed(Rules(pickup=Pickup.PLAYER_FIRST, limit=None), 1500)
    assert tally.endless / tally.games == pytest.approx(0.46, abs=chance_error(0.46, tally.games))
    won = tally.wins[Seat.PLAYER] / tally.ended.games
    assert won == pytest.approx(0.31, abs=chance_error(0.31, tally.ended.games))
