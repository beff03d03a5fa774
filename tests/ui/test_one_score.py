"""A game has one score, wherever it is drawn or spoken."""

import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from war import PRESETS, Rules
from war.core.history import History
from war.core.seating import seated
from war.core.setup import Setup
from war.storage import Plan, Settings, Store
from war.ui.finale.facts import facts_of
from war.ui.menus.records import RecordsScene
from war.ui.motion.flights import Route
from war.ui.play.game import Game
from war.ui.table.charts import series_of
from war.ui.table.pacing import Pacer
from war.words import chance

RULES = (
    Rules(ranks=(11, 14), limit=25),
    Rules(ranks=(10, 14), limit=25, face_down=1, pickup="side-pile", fight="all"),
    replace(PRESETS["quick"], ranks=(9, 14)),
    replace(PRESETS["quick"], ranks=(9, 14), limit=3),
    replace(PRESETS["pick-a-card"], ranks=(9, 14)),
)


def numbers_in(text):
    return tuple(map(int, re.findall(r"\d+", text)))


def tap_through(game, rhythm, call_after, chance):
    """Everyone taps at about that rhythm. Returns the pacer, and checks each frame on the way."""
    pacer, usual = Pacer(game, Settings()), Settings()
    people = game.seating.people
    due = dict.fromkeys(people, 0.0)
    while not pacer.finished:
        before = pacer.playback
        for seat in people:
            due[seat] -= 0.1
            if due[seat] <= 0:
                due[seat] = rhythm * chance.uniform(0.5, 1.5)
                pacer.pick(usual, 0)
                pacer.click(usual, seat if len(people) > 1 else None)
        if len(game.history.rounds) == call_after and not pacer.under_way:
            game.call_time()
        pacer.update(0.1, usual)
        playback = pacer.playback
        assert min(playback.scores) >= 0
        if playback is not before:
            paid = [move.end for move in before.timeline.moves if move.route is Route.STREAM]
            assert before.time >= max(paid, default=0) - 1e-9, "a war's payout was cut short"
        if playback.done and not playback.chips and not pacer.under_way:
            assert playback.scores == game.history.state.scores == game.saved.scores
    return pacer


@pytest.mark.slow
@settings(max_examples=60)
@given(
    rules=st.sampled_from(RULES),
    seats=st.integers(2, 4),
    people=st.integers(1, 4),
    deal=st.integers(1, 10**6),
    rhythm=st.sampled_from((0.1, 0.3, 0.6, 1, 2.5)),
    call_after=st.sampled_from((None, None, 1, 2, 4)),
)
def test_no_count_is_below_zero_and_none_disagrees(
    tmp_path_factory, rules, seats, people, deal, rhythm, call_after
):
    store = Store(tmp_path_factory.mktemp("store"))
    seating = seated(seats, min(people, seats))
    plan = Plan(seating, rules, deal=deal)
    game = Game(store, store.begin(plan), History(plan.setup))
    playback = tap_through(game, rhythm, call_after, Random(deal)).playback
    playback.advance(5)
    score, history = playback.scores, game.history
    assert facts_of(game).counts == store.last_played().scores == score
    assert playback.readout.scores == score
    for seat, line in series_of(history, len(history.rounds), seating).lines.items():
        assert line[-1][1] == score[seat]
    spoken = chance.cards_over_time(history, len(history.rounds), seating)
    assert numbers_in(spoken)[1:-1] == score
    assert game.winner is None or score[game.winner] == max(score)
    store.close()


def test_the_cards_won_are_the_score_on_every_screen(start, voice):
    game = start(setup=Setup(PRESETS["quick"], 3), speech=True)
    game.key("enter", "enter")
    game.wait(3)
    assert sorted(score := game.history.state.scores) == [0, 4]
    assert numbers_in(game.title) == (2, *score)
    assert 0.5 < max(game.scene.view._shares) < 0.6
    game.navigator.open(RecordsScene)
    assert "round 2, {} cards to {}".format(*score) in game.words
    game.key("escape", "escape", "e", "c")
    game.watch_finale()
    assert "You {}, Tock {}".format(*score) in voice.take()
    assert not {"26", "28", "24"} & set(game.words.split())
    game.press("more")
    assert [line[0] for line in game.scene.story._series.lines.values()] == [(0, 0), (0, 0)]


def test_in_a_war_the_counts_that_are_said_are_those_on_the_table(start, voice):
    game = start(setup=Setup(Rules(), 77), speech=True)
    game.key("enter", "enter")
    game.wait(3)
    voice.take()
    game.key("c")
    assert game.scene.pacer.playback.scores == (24, 24)
    assert "You have 24 cards. Tock has 24 cards. 4 cards at stake." in voice.take()
