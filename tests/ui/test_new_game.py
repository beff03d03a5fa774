import os

import pytest

from war import PRESETS, Rules
from war.core.rules import OPTIONS, changed_options
from war.core.setup import Setup


@pytest.fixture
def game(start):
    game = start()
    game.key("c")
    return game


def test_a_typed_deal_number_is_dealt_and_shown(game):
    game.press("more-games", "preset:traditional")
    game.type("482139")
    game.key("backspace", "enter")
    assert game.history.setup == Setup(PRESETS["traditional"], 48213)
    assert "Traditional" in game.words
    game.finish()
    game.press("more")
    assert "48213" in game.words


@pytest.mark.slow
@pytest.mark.parametrize("text", ["48213", " 48,213\r\n", "Deal 48213", "۴۸۲۱۳", "#48213"])
def test_a_pasted_deal_number(game, text, monkeypatch):
    monkeypatch.setattr(game.app.window, "clipboard", lambda: text)
    game.key("g", "ctrl+v", "enter")
    assert game.history.setup.deal == 48213


@pytest.mark.slow
@pytest.mark.parametrize("text", ["0", "4294967296", "12x"])
def test_a_bad_deal_number_is_explained_and_kept(game, text, monkeypatch):
    monkeypatch.setattr(game.app.window, "clipboard", lambda: text)
    game.key("g", "ctrl+v", "enter")
    assert f"from 1 to 4,294,967,295, not '{text}'" in game.words
    assert game.scene.number.text == text


def test_every_option_can_be_changed_and_the_rules_page_follows(game):
    game.press("house-rules", "lowest:up", "highest:down", "jokers:2", "underdog:True")
    game.press("section:wars", "face-down:2", "short:draw", "fight:all")
    game.press("section:rounds", "pickup:player-first")
    assert "Unfair" in game.words
    game.press("pickup:side-pile")
    assert "Unfair" not in game.words
    game.press("section:winning", "wars-to-win:5", "limit")
    game.type("77")
    game.key("enter", "escape")
    game.press("add-seat", "deal")
    rules = game.history.setup.rules
    assert changed_options(rules) == {
        "face-down": "2",
        "pickup": "side-pile",
        "short": "draw",
        "limit": "77",
        "ranks": "3-K",
        "seats": "3",
        "fight": "all",
        "jokers": "2",
        "underdog": "on",
        "wars-to-win": "5",
    }
    # A choice of card needs a pick-up of its own, and two cards a round are for number games.
    assert changed_options(rules).keys() == OPTIONS.keys() - {"choose", "war-card", "value"}
    game.key("r")
    assert {"3S", "KD", "JOKER-red"} <= game.faces and not {"2H", "AH"} & game.faces
    for fact in (
        "46 cards",
        "A joker beats",
        "3 beats King",
        "2 cards face down",
        "everyone joins",
    ):
        assert fact in game.words
    game.key("right")
    for fact in ("side pile", "is a draw", "round 77", "win 5 wars"):
        assert fact in game.words


def test_aces_go_low_and_high_again(game):
    game.press("house-rules", "aces-low")
    assert game.settings.rules.ranks == (1, 13)
    game.press("aces-low")
    assert game.settings.rules == Rules()


def test_a_dropped_hand_file_is_played(game, tmp_path):
    path = tmp_path / "la partie d'été.txt"
    path.write_text("You: A K\nMe: 2", encoding="utf-8")
    game.drop(path)
    assert game.title == "War - Round 0 - You 2, Computer 1"


def test_a_bad_dropped_file_is_explained_and_the_game_goes_on(start, tmp_path):
    game = start(setup=Setup(Rules(), 1))
    (tmp_path / "bad.txt").write_text("A K\n2 1x")
    game.drop(tmp_path / "bad.txt")
    assert game.scene.prompt.message.startswith("bad.txt: There is an unknown card '1x' on line 2")
    game.drop(tmp_path)
    assert "cannot be read" in game.scene.prompt.message
    game.key("enter", "enter", "enter")
    assert (game.history.setup.deal, game.history.steps) == (1, 1)


@pytest.mark.slow
@pytest.mark.parametrize("leave", ["escape", "enter", "tab"])
@pytest.mark.parametrize(
    ("keys", "limit"),
    [("2000000", 1000), ([*"500", *["backspace"] * 3], 1000), ("0", 1000), ("500", 500)],
)
def test_only_a_finished_and_valid_limit_is_saved(game, keys, limit, leave):
    game.press("house-rules", "section:winning", "limit")
    game.key(*keys)
    assert game.store.settings().rules.limit == 1000
    game.key(leave)
    assert game.store.settings().rules.limit == (1000 if leave == "escape" else limit)


def test_the_deck_is_dealt_under_the_rules_just_chosen(game):
    game.press("more-games", "preset:short")
    game.key("escape", "escape")
    assert "Deal Short" in game.words
    game.press("deal")
    assert game.history.setup.rules == game.store.settings().rules == PRESETS["short"]


def test_files_dropped_together_get_one_answer(game, tmp_path):
    paths = [tmp_path / f"{number}.txt" for number in range(40)]
    for path in paths:
        path.write_text("A K\n2 1x")
    game.drop(*paths)
    assert "None of those files can be played 0.txt: There is an unknown" in game.words
    game.key("escape")
    assert game.screen == "SetUp"
    paths[20].write_text("A K\n2")
    game.drop(*paths)
    assert (game.screen, game.history.state.counts) == ("Table", (2, 1))


def test_a_dropped_file_with_two_readings_says_which_was_taken(game, tmp_path):
    (tmp_path / "counts.txt").write_text("3 KH 10S 3D\n3 QS 7H AC")
    game.drop(tmp_path / "counts.txt")
    assert "How the file was read counts.txt: " in game.words
    assert game.history.state.counts == (4, 4)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_dropped_pipe_is_refused_without_waiting_for_it(game, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    game.drop(tmp_path / "pipe")
    assert "That file cannot be played pipe: " in game.words
