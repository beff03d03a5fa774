import sqlite3
from contextlib import closing

import pytest

from tests.ui.driver import typed_game
from war import PRESETS, Phase, Rules
from war.core.history import History
from war.core.seating import seated
from war.core.setup import Setup
from war.storage.paths import STORE_NAME

LONG = Setup(Rules(), 1)


def test_a_plain_launch_goes_back_to_the_same_card_in_mid_war_and_paused(start):
    game = start(setup=typed_game("9C 2C 3C 4C KC", "9D 5C 6C 7C JC"))
    game.key("enter", "enter", "enter", "space")
    state = game.history.state
    game = start()
    game.wait(3)
    assert game.history.state == state
    assert state.phase is Phase.WAR
    assert "Face down: 2 of 3" in game.words


def test_a_finished_game_is_not_resumed(start):
    start(setup=LONG).finish()
    assert start().screen == "Welcome"


def test_a_very_long_game_opens_without_freezing_the_window(start):
    setup = Setup(Rules(pickup="player-first", limit=1_000_000), 3)
    game = start()
    game.store.save(game.store.begin(setup, seated(2)), History(setup, 12_000))
    game = start()
    assert game.screen == "Loading"
    game.until(lambda: game.screen == "Table")
    assert game.history.steps == 12_000


def test_settings_last(start):
    game = start()
    game.key("escape", "n")
    game.press("preset:short")
    game.key("escape", "s")
    game.press("volume:down", "sound", "tab:table", "back:forest", "felt:wine")
    game.press("tab:screen", "reduced_motion", "four_colour", "back", "players", "edit:0", "name")
    game.type("Zoë <b>%s{0}' Müller-Ångström")
    game.resize((700, 500))
    game.wait(1)
    game = start()
    assert game.settings == type(game.settings)(
        rules=PRESETS["short"],
        volume=60,
        muted=True,
        back="forest",
        felt="wine",
        four_colour=True,
        reduced_motion=True,
        window_size=(700, 500),
    )
    assert game.app.household.players[0].name == "Zoë <b>%s{0}' Müller"
    assert game.scene.setup.rules == PRESETS["short"]


def test_history_resumes_replays_and_deletes(start):
    game = start(setup=LONG)
    game.key("enter", "enter")
    first = game.in_play.saved.id
    game.deal(Setup(Rules(), 2))
    game.finish()
    second = game.in_play.saved.id
    game.key("escape", "h")
    game.press(f"replay:{second}")
    assert (game.screen, game.scene.history.setup.deal) == ("Replay", 2)
    game.key("escape")
    game.press(f"resume:{first}")
    assert (game.screen, game.history.setup, game.history.steps) == ("Table", LONG, 2)
    game.key("escape", "h")
    game.press(f"delete:{first}", "cancel")
    assert game.store.count() == 2
    game.press(f"delete:{first}", "agree")
    game.key("escape", "escape")
    assert (game.screen, [each.id for each in game.store.games(0, 9)]) == ("Welcome", [second])


def test_history_pages_through_many_games(start):
    game = start((640, 480))
    for deal in range(1, 15):
        game.store.begin(Setup(Rules(), deal), seated(2))
    game.key("escape", "h")
    assert "1–4 of 14" in game.words
    game.key("pagedown", "pagedown", "pagedown")
    assert "11–14 of 14" in game.words
    assert "Deal 1 " in game.words


def test_a_game_counts_once_and_erasing_asks_first(start):
    game = start(setup=Setup(Rules(), 2))
    game.finish()
    game.key("left", "end", "escape", "d")
    game.finish()
    assert game.store.records(1, "classic").wins == 1
    game.key("escape", "h", "r", "e", "enter")
    assert "38 rounds" in game.words
    game.key("e", "y")
    assert "38 rounds" not in game.words
    assert game.store.count() == 0


def test_the_player_is_told_where_a_damaged_store_went(start, data_dir):
    data_dir.mkdir()
    (data_dir / STORE_NAME).write_bytes(b"not a database" * 500)
    game = start()
    (aside,) = (path for path in data_dir.iterdir() if path.read_bytes().startswith(b"not a"))
    assert str(aside) in game.scene.prompt.message
    game.key("enter", "enter", "enter")
    assert game.history.steps == 1


def test_with_a_newer_store_the_game_plays_and_says_that_it_is_not_saving(start, data_dir):
    data_dir.mkdir()
    with closing(sqlite3.connect(data_dir / STORE_NAME)) as db:
        db.execute("PRAGMA user_version = 99")
    game = start(setup=LONG)
    assert "newer" in game.scene.prompt.message
    game.key("enter", "enter")
    assert game.history.steps == 1
    assert "Not saving" in game.words


def test_a_game_with_impossible_steps_is_set_aside(start, data_dir):
    start(setup=LONG).key("enter")
    with closing(sqlite3.connect(data_dir / STORE_NAME)) as db, db:
        db.execute("UPDATE games SET steps = 4000")
    game = start()
    assert "set aside" in game.scene.prompt.message
    game.key("enter")
    assert game.screen == "Welcome"


def test_an_unexpected_error_is_logged_and_the_game_survives_it(start, data_dir, monkeypatch):
    game = start(setup=LONG)
    game.key("enter", "enter")
    with monkeypatch.context() as patch:
        patch.setattr("war.ui.table.view.draw_cards", lambda *_: 1 / 0)
        game.loop.guarded_frame(0.016)
    assert "ZeroDivisionError" in (data_dir / "war.log").read_text(encoding="utf-8")
    assert str(data_dir) in game.scene.prompt.message
    game.key("enter", "enter")
    assert game.history.steps == 3


def test_an_error_that_keeps_coming_stops_the_window_but_not_the_game(start, monkeypatch):
    game = start(setup=LONG)
    game.key("enter")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("war.ui.table.view.draw_cards", lambda *_: 1 / 0)
        for _ in range(5):
            game.loop.guarded_frame(0.016)
    assert start().history.steps == 1
