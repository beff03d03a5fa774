"""The odds with score piles, and with seats that pick."""

import itertools
from collections import Counter
from dataclasses import replace
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import strategies
from tests.core.games import with_choice
from war import PRESETS, Rules, parse_hands, play
from war.core.history import History
from war.core.setup import Setup
from war.core.skills import Skill, choice_of
from war.odds import choosers, lengths
from war.odds.chance import Chance
from war.odds.high_cards import EdgeSearch
from war.odds.playout import SteppedGame, dealt
from war.odds.turning import turning_point

QUICK, PICK = PRESETS["quick"], PRESETS["pick-a-card"]


def typed(piles, steps):
    rules = replace(QUICK, seats=piles.count("/") + 1)
    return History(Setup(rules, hands=parse_hands(piles, rules)), steps)


def settled(history):
    chance = Chance(history.state, history.seen(history.steps, spoils_shown=True))
    chance.work(inf)
    return chance


@settings(max_examples=30)
@given(strategies.setups, st.integers(2, 5), st.sampled_from(Skill))
def test_choosers_have_seen_what_a_person_at_the_table_has(setup, choose, other):
    history = History(with_choice(setup, choose))

    def checked(skill, state, seen):
        assert seen == history.seen(history.steps, spoils_shown=False)
        assert skill is (other if state.chooser else Skill.SHARP)
        made.append(choice_of(skill, state, seen))
        return made[-1]

    table = choosers.Choosers(history.setup.rules, [Skill.SHARP, other])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(choosers, "choice_of", checked)
        while history.state.outcome is None:
            made = [0]
            after, _events = table.step(history.state)
            assert history.advance(made[-1]).after == after


def test_a_game_with_a_sharp_seat_pauses_after_every_step():
    game = SteppedGame(dealt(PICK, 1), (Skill.FIRST, Skill.SHARP))
    assert len(list(game.play())) == game.steps


@pytest.mark.slow
@pytest.mark.parametrize(
    ("piles", "steps"),
    [
        ("AC 2C 5C 9C / KD 3D 5D QD", 1),
        ("AC 2C 5C 9C / KD 3D 5D QD", 2),
        ("AC 7C 5C 9C 2C / KD 7D 5D QD 3D", 2),
        ("AC 2C 5C / KD 3D 5D / 4H QH 9H", 1),
    ],
    ids=["ahead", "level", "in a war", "three seats"],
)
def test_the_chance_is_the_share_of_all_orders_of_the_cards_still_in_hand(piles, steps):
    history = typed(piles, steps)
    state, winners = history.state, Counter()
    hands = [state.hand(seat) for seat in state.seats]
    for order in itertools.permutations(itertools.chain(*hands)):
        cards = iter(order)
        dealt_again = tuple(
            (*itertools.islice(cards, len(hand)), *pile[len(hand) :])
            for hand, pile in zip(hands, state.piles, strict=True)
        )
        winners[play(replace(state, piles=dealt_again)).outcome.winner] += 1
    shares = [winners[seat] / winners.total() for seat in state.seats]
    assert settled(history).wins == pytest.approx(shares, abs=0.05)


def test_aces_on_a_score_pile_win_nothing_more():
    history = typed("2C 3C 4C AC AS 5C / 6D 7D 8D KD KS 9D", 5)
    chance = settled(history)
    assert chance.wins[0] == pytest.approx(0.5, abs=0.05)
    search = EdgeSearch(history.state, history.seen(5, spoils_shown=True), chance)
    assert (search.done, search.edge) == (True, None)


def test_a_lead_that_cannot_be_caught_is_not_put_down_to_high_cards():
    history = typed("AC AS AH 2C 3C / 4D 5D 6D 7D 8D", 3)
    chance = settled(history)
    assert chance.wins == (1, 0)
    assert EdgeSearch(history.state, history.seen(3, spoils_shown=True), chance).done


@pytest.mark.parametrize(("piles", "number"), [("2C KC AC / 3D 4D 5D", 3), ("KC 2C / 3D 9D", None)])
def test_a_game_won_by_taking_the_last_round_of_a_level_one_has_no_turning_point(piles, number):
    history = typed(piles, piles.count("C"))
    turn = turning_point(history, history.state.outcome.winner)
    assert (turn and turn.number) == number


def test_each_person_who_picks_makes_a_game_longer():
    def minutes(rules):
        lengths.work_on([rules], inf)
        return [lengths.duration(rules, people).longest for people in (1, 2)]

    assert minutes(QUICK) == [26 * lengths.SECONDS_A_CLICK / 60] * 2
    assert len(set(minutes(Rules(limit=3)))) == 1
    one, two = minutes(PICK)
    assert 2 < one < 3 < two < 4
