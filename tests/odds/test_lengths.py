import pytest

from war import PRESETS, Pickup, Rules, Short
from war.core.history import History
from war.core.setup import Setup
from war.core.skills import Skill, choice_of
from war.odds.games import play_deals
from war.odds.lengths import DEALS, MOST_ROUNDS, Length


def measured(rules):
    length = Length(rules)
    length.work(float("inf"))
    assert length.done
    return length


def usual(values):
    """Of 75, with 15 left out at each end."""
    ordered = sorted(values)
    return ordered[15], ordered[59]


def finished(rules, deal):
    history = History(Setup(rules, deal))
    while history.state.outcome is None:
        history.advance(choice_of(Skill.THRIFTY, history.state, frozenset()))
    return history


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        PRESETS["three-rounds"],
        PRESETS["short"],
        PRESETS["quick"],
        PRESETS["pick-a-card"],
        Rules(seats=4, ranks=(1, 6), short=Short.LOSE, pickup=Pickup.SIDE_PILE),
        Rules(seats=3, jokers=2, underdog=True, wars_to_win=2),
        Rules(ranks=(2, 5), face_down=1, pickup=Pickup.PLAYER_FIRST, limit=None),
    ],
)
def test_the_usual_lengths_are_those_of_the_real_games(rules):
    games = [finished(rules, deal) for deal in DEALS]
    length = measured(rules)
    assert length.steps == usual(game.steps for game in games)
    assert length.rounds == usual(game.state.rounds for game in games)
    assert not length.capped


def test_games_that_mostly_run_to_a_far_limit_are_capped():
    options = {"pickup": Pickup.PLAYER_FIRST, "face_down": 0}
    length = measured(Rules(limit=1_000_000, **options))
    assert length.capped
    assert MOST_ROUNDS < length.rounds[1] < 1.1 * MOST_ROUNDS
    assert length.rounds <= length.steps
    at_the_usual_limit = measured(Rules(**options))
    assert (at_the_usual_limit.rounds[1], at_the_usual_limit.capped) == (1000, False)


def test_a_few_games_given_up_leave_the_lengths_exact():
    rules = Rules(pickup=Pickup.SHUFFLED, face_down=1, limit=None)
    rounds = [game[2][2] for game in play_deals(rules, DEALS) if game]
    length = measured(rules)
    assert max(rounds) > 1.1 * MOST_ROUNDS
    assert (length.rounds, length.capped) == (usual(rounds), False)


def test_slicing_changes_nothing():
    sliced, slices = Length(Rules()), 0
    while not sliced.done:
        assert sliced.steps == (0, 0)
        sliced.work(0)
        slices += 1
    sliced.work(1)
    whole = measured(Rules())
    assert slices > 2 * len(DEALS)
    assert (sliced.steps, sliced.rounds) == (whole.steps, whole.rounds)
