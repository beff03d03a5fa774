"""The puzzles' stars, and Pick a card's new rules for those who had chosen the old."""

import pytest

from tests.storage.helpers import sql
from tests.storage.test_versions import copy_fixture
from war import PRESETS, Rules
from war.core.history import History
from war.storage import Plan
from war.storage.puzzles import Star
from war.storage.values import read_rules

OLD = "face-down=1 pickup=score-pile short=last-card limit=1000 ranks=2-A choose=3"


def test_the_best_star_stays_and_is_each_player_s_own(launch):
    store = launch()
    other = store.add_player("bard")
    for star in (Star.SILVER, Star.GOLD, Star.SILVER):
        store.note_puzzle(1, "2-1", star)
    store.note_puzzle(other.id, "2-1", Star.SILVER)
    store.note_puzzle(None, "2-1", Star.GOLD)
    assert [store.puzzles(each).stars for each in (1, other.id, None)] == [
        {"2-1": Star.GOLD},
        {"2-1": Star.SILVER},
        {},
    ]
    store.remove_player(other.id)
    assert (store.puzzles(other.id).stars, store.puzzles(1).gold) == ({}, 1)
    store.erase_games()
    assert store.puzzles(1).stars == {}


def test_help_is_forgotten_after_three_other_puzzles(launch):
    store, left = launch(), []
    store.note_puzzle(1, "1-1", Star.GOLD)
    store.note_puzzle(1, "6-1", helped=True)
    for puzzle in ("6-1", "1-2", "1-2", "1-1", "1-3"):
        store.note_puzzle(1, puzzle, Star.SILVER)
        left.append(store.puzzles(1).before_gold.get("6-1"))
    assert left == [3, 2, 2, 1, None]


def test_a_damaged_row_costs_only_its_own_star(launch, data_dir):
    store = launch()
    for puzzle in ("1-1", "1-2"):
        store.note_puzzle(1, puzzle, Star.GOLD)
    sql(data_dir, "UPDATE puzzles SET star = 'x' WHERE puzzle = '1-1'")
    assert launch().puzzles(1).stars == {"1-2": Star.GOLD}


@pytest.mark.parametrize("rest", ["", " seats=3", " jokers=2", " underdog=on"])
def test_whoever_had_chosen_pick_a_card_gets_the_new_one(launch, data_dir, rest):
    copy_fixture(4, data_dir)
    for name, value in (("rules", OLD + rest), ("door together", f"knight bard|{OLD}{rest}|0")):
        sql(data_dir, f"INSERT OR REPLACE INTO settings VALUES ('{name}', '{value}')")
    new = " jokers=2 war-card=picked" if rest in ("", " seats=3") else ""
    store = launch()
    assert store.settings().rules == store.plan("together").rules == read_rules(OLD + rest + new)
    assert rest or store.settings().rules == PRESETS["pick-a-card"]


def test_a_game_with_the_old_rules_counts_as_pick_a_card(launch, data_dir):
    store = launch()
    plan = Plan(store.seating(), Rules(face_down=1, pickup="score-pile", choose=3), deal=1)
    game, history = store.begin(plan), History(plan.setup)
    while history.state.outcome is None:
        history.advance()
    store.save(game, history)
    assert sql(data_dir, "SELECT preset, rules FROM results") == [("pick-a-card", OLD)]
