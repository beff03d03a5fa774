"""Rules that no fast loop lists are played by `step`, wherever many games are played."""

import json
import statistics

import pytest
from hypothesis import given, settings

from tests import strategies
from war import Rules, new_game, parse_hands, play
from war.cli import main
from war.core import showings
from war.core.history import History
from war.core.rules import OPTIONS
from war.core.setup import Setup
from war.core.skills import Skill, choice_of
from war.odds import any_seats, two_seats
from war.odds.chance import Chance
from war.odds.games import ace_rank, play_deals
from war.odds.lengths import DEALS, Length
from war.odds.playout import counted_games, fast_playout
from war.ui.lab.survey import Survey

LOOPS = (two_seats, any_seats)
NEW = Rules(jokers=2, ranks=(10, 14), limit=40)


def by_step(rules, deal):
    history = History(Setup(rules, deal))
    while history.state.outcome is None:
        history.advance(choice_of(Skill.THRIFTY, history.state, frozenset()))
    end = history.state
    aces = [card.rank for card in history.dealt.piles[0]].count(ace_rank(rules))
    return (deal, aces, (end.outcome.winner, end.outcome.reason, end.rounds, end.wars)), history


@pytest.mark.slow
@settings(max_examples=200)
@given(strategies.rules, strategies.deals)
def test_under_any_rules_a_simulated_game_is_the_one_that_step_plays(rules, deal):
    deals = range(deal, deal + 1)
    played, history = by_step(rules, deal)
    assert list(filter(None, play_deals(rules, deals))) == [played]
    (game,) = counted_games(rules, deals)
    *_, ending = game.play()
    assert (ending, game.steps) == (played[2], history.steps)


@pytest.mark.slow
def test_the_strategies_draw_every_value_of_every_option():
    drawn = []
    settings(max_examples=300)(given(strategies.rules)(lambda rules: drawn.append(rules)))()
    for option in OPTIONS.values():
        values = {getattr(rules, option.field) for rules in drawn}
        few = option.kind.offered and None not in option.kind.offered
        assert values == set(option.kind.offered) if few else len(values) > 5, option.name


@pytest.mark.parametrize("loop", LOOPS)
def test_a_loop_lists_real_options_and_names_each_value_that_is_a_word(loop):
    for name, values in loop.PLAYS.items():
        offered = OPTIONS[name].kind.offered
        if values is None:
            assert not any(isinstance(value, str) for value in offered)
        else:
            assert all(value in offered for value in values)


@pytest.mark.parametrize("name", OPTIONS)
def test_an_option_that_is_not_listed_has_a_fast_loop_only_at_its_default(name, monkeypatch):
    option = OPTIONS[name]
    for loop in LOOPS:
        monkeypatch.delitem(loop.PLAYS, name, raising=False)
    assert fast_playout(Rules())
    for value in set(option.kind.offered or strategies.A_FEW_RANGES) - {option.default}:
        assert fast_playout(strategies.simplest_rules_with(option.field, value)) is None


@pytest.fixture(params=["option", "value"])
def new_rule(request, monkeypatch):
    """Jokers stand in for a rule that only the machine knows: with them, the lowest card wins."""
    before = [by_step(NEW, deal)[0] for deal in range(1, 9)]
    monkeypatch.setattr(showings, "best_value", lambda _rules, values: min(values))
    for loop in LOOPS:
        if request.param == "option":
            monkeypatch.delitem(loop.PLAYS, "jokers")
        else:
            monkeypatch.setitem(loop.PLAYS, "jokers", (0,))
    assert [by_step(NEW, deal)[0] for deal in range(1, 9)] != before


def test_simulate_plays_a_new_rule(new_rule, capsys):
    words = "simulate --jokers 2 --ranks 10-A --limit 40 --games 30 --jobs 1 --json"
    assert main(words.split()) == 0
    ends = [play(new_game(NEW, deal=deal)) for deal in range(1, 31)]
    summary = json.loads(capsys.readouterr().out)
    assert summary["wins"]["player"] == sum(end.outcome.winner == 0 for end in ends)
    assert summary["rounds"]["mean"] == pytest.approx(statistics.mean(end.rounds for end in ends))


def test_the_lab_plays_a_new_rule(new_rule):
    survey = Survey(NEW, 1)
    survey.work(30, float("inf"))
    assert list(survey.played()) == [by_step(NEW, deal)[0] for deal in range(1, 31)]


def test_a_length_is_estimated_under_a_new_rule(new_rule):
    length = Length(NEW)
    length.work(float("inf"))
    steps = sorted(by_step(NEW, deal)[1].steps for deal in DEALS)
    assert length.steps == (steps[15], steps[59])


def test_the_chance_to_win_follows_a_new_rule(new_rule):
    state = new_game(NEW, hands=parse_hands("A A K\n10 J J", NEW))
    chance = Chance(state, frozenset(state.piles[0]))
    chance.work(float("inf"))
    assert chance.wins[1] > 0.5
