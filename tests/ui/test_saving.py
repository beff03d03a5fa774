import csv
import os
import sqlite3
import subprocess
from contextlib import closing
from functools import partial
from itertools import count

import pygame
import pytest

from tests.storage.filling import fill
from tests.storage.helpers import begin_level, moved_aside, spoil_index, tried
from tests.ui.driver import key_event, typed_game
from tests.ui.real import ROOT, WAR
from tests.ui.tour_odds import run
from tests.xserver import PATIENCE, wait_for
from war import PRESETS, Phase, Rules
from war.core.history import History
from war.core.seating import Player, Seating, seated
from war.core.setup import Setup
from war.desktop.exports import export_folder
from war.desktop.identity import APP_ID
from war.storage import Plan, Store, files
from war.storage.paths import STORE_NAME
from war.ui.actions import Command
from war.ui.classroom.class_page import ClassScene
from war.ui.scenes.player import PlayerScene
from war.ui.shell import rescue_screen
from war.ui.shell.rescue_screen import RescueScreen
from war.words import saving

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
    assert start().screen == "Title"


@pytest.mark.slow
def test_a_very_long_game_opens_without_freezing_the_window(start):
    setup = Setup(Rules(pickup="player-first", limit=1_000_000), 3)
    game = start()
    game.store.save(game.store.begin(Plan.of(setup, seated(2))), History(setup, 12_000))
    game = start()
    assert game.screen == "Loading"
    game.until(lambda: game.screen == "Table")
    assert game.history.steps == 12_000


@pytest.mark.slow
def test_settings_last(start):
    game = start()
    game.press("computer", "more-games", "preset:short")
    game.key("escape", "escape", "escape", "s")
    game.press("volume:down", "sound", "tab:table", "back:forest", "felt:wine")
    game.press(
        "tab:screen", "reduced_motion", "four_colour", "back", "back", "computer", "edit:0", "name"
    )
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
    assert game.scene.about.setup.rules == PRESETS["short"]


@pytest.mark.slow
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
    assert (game.screen, [each.id for each in game.store.games(0, 9)]) == ("Title", [second])


def test_history_pages_through_many_games(start):
    game = start((640, 480))
    for deal in range(1, 15):
        game.store.begin(Plan.of(Setup(Rules(), deal), seated(2)))
    game.key("escape", "h")
    assert "1–4 of 14" in game.words
    game.key("pagedown", "pagedown", "pagedown")
    assert "11–14 of 14" in game.words
    (oldest,) = game.store.games(13, 1)
    assert oldest.setup.deal == 1 and game.middle_of(f"resume:{oldest.id}")


@pytest.mark.slow
def test_a_game_counts_once_and_erasing_asks_first(start):
    game = start(setup=Setup(Rules(), 2))
    game.finish()
    game.key("c", "left", "end", "escape", "d")
    game.finish()
    assert game.store.records(1).wins == 1
    game.key("escape", "h", "e", "enter")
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
    assert game.screen == "Title"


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


def test_a_notice_from_the_launch_is_in_the_windows_language(start, data_dir):
    data_dir.mkdir()
    (data_dir / STORE_NAME).write_bytes(b"not a database" * 500)
    game = start(language="de")
    (aside,) = moved_aside(data_dir)
    assert saving.rescued(str(aside)) in game.scene.prompt.message
    assert "damaged," not in game.scene.prompt.message


@pytest.fixture
def slow(monkeypatch):
    """Each look at the clock finds that a second has passed."""
    monkeypatch.setattr(rescue_screen, "monotonic", count().__next__)


@pytest.mark.slow
@pytest.mark.parametrize("in_play", [False, True])
def test_a_long_rescue_is_shown_and_spoken_and_presses_meanwhile_do_nothing(
    start, voice, slow, tmp_path, in_play
):
    fill(tmp_path / "damaged", 100)
    spoil_index(tmp_path / "damaged")
    game = start(setup=LONG, speech=True)
    table = pygame.image.tobytes(game.surface, "RGB")
    screen = RescueScreen(game.app.window, game.settings)
    screen.app = game.app if in_play else None
    voice.take()
    pygame.event.post(key_event("enter"))
    with closing(Store(tmp_path / "damaged", screen.waiting)) as store:
        assert store.count() == 100
    assert saving.rescuing() in voice.take()
    assert pygame.image.tobytes(game.surface, "RGB") != table
    game.send(*pygame.event.get(), seconds=0)
    assert (game.history.steps, pygame.image.tobytes(game.surface, "RGB") == table) == (0, True)


@pytest.mark.slow
def test_a_real_window_waits_for_anothers_rescue_and_can_be_closed(display, data_dir, tmp_path):
    fill(data_dir, 100)
    env = {**os.environ, **display, "PYTHONPATH": str(ROOT)}
    with files.turn(data_dir / STORE_NAME, lambda: None, alone=True):
        closed, kept = (subprocess.Popen([*WAR, "--size", "640x480"], env=env) for _ in range(2))
        try:
            for process in (closed, kept):
                wait_for(partial(titled, env, process, saving.rescuing()), "the rescue's screen")
            closed.terminate()  # SDL turns that into the close button's event.
            assert closed.wait(PATIENCE) == 0
        except BaseException:
            closed.kill(), kept.kill()
            raise
    with kept:
        try:
            wait_for(partial(titled, env, kept, "Round"), "the game last played")
        finally:
            kept.terminate()


def titled(env, process, part):
    search = ["search", "--all", "--onlyvisible", "--pid", str(process.pid), "--class", APP_ID]
    found = subprocess.run(["xdotool", *search, "getwindowname"], env=env, capture_output=True)
    return part.encode() in found.stdout


def shown_or_said(game):
    about = (f"{control.label} {control.about}" for control in game.app.compose().controls)
    return " ".join([game.words, *about])


@pytest.fixture
def family(start):
    """A game between the first player and Eva, Eva, and the store of a second window."""
    with closing(Store()) as other:
        eva = other.add_player("bard")._replace(name="Eva")
        other.save_player(eva)
        other.save_seating(Seating((eva, other.players()[0])))
        game = start(setup=LONG, people=2)
        game.wait(1)
        assert "Eva" in game.words
        yield game, eva, other


@pytest.mark.slow
@pytest.mark.parametrize("page", [None, "SetUp", "Records", "Class", "replay", "result"])
@pytest.mark.parametrize("removed", [False, True])
def test_every_screen_follows_a_player_changed_in_another_window(family, page, removed):
    game, eva, other = family
    game.key("enter", "enter")
    if page == "result":
        game.finish()
    elif page == "replay":
        game.key("left")
    elif page is not None:
        game.open(page)
    screen = game.screen
    assert "Eva" in shown_or_said(game)
    other.remove_player(eva.id) if removed else other.save_player(eva._replace(name="Ida"))
    game.wait(1)
    words = shown_or_said(game)
    assert (game.screen, "Eva" in words, "Ida" in words) == (screen, False, not removed)


@pytest.mark.slow
def test_a_player_removed_in_another_window_plays_on_as_a_guest(family):
    game, eva, other = family
    other.remove_player(eva.id)
    game.wait(1)
    assert game.in_play.seating.players[0] == Player("bard")
    game.finish()
    assert (game.app.household.players, other.records(eva.id)[:3]) == (other.players(), (0, 0, 0))


def test_a_players_own_page_follows_another_window(family):
    game, eva, other = family
    game.navigator.open(PlayerScene, eva, pytest.fail)
    other.save_player(eva._replace(name="Ida"))
    game.wait(1)
    game.press("portrait:queen")
    assert other.players()[1] == Player("queen", eva.id, "Ida")
    other.remove_player(eva.id)
    game.wait(1)
    assert game.screen == "Table"


def test_the_seats_and_named_rules_follow_another_window(family):
    game, _eva, other = family
    other.save_seating(seated(4, 2, other.players()))
    game.wait(1)
    game.open_set_up()
    assert "Cog" in game.words
    other.save_seating(seated(2, 1, other.players()))
    game.wait(1)
    assert "Cog" not in game.words
    other.keep_rules("Sunday", Rules(jokers=2))
    game.wait(1)
    assert "Sunday" in game.words


def test_every_csv_from_the_window_has_the_regions_separator(start, monkeypatch):
    monkeypatch.setattr("war.desktop.language._region", lambda: (";", ","))
    game = start(name="Eva; B, C")
    tried(game.store, begin_level(game.store), 1)
    game.navigator.open(ClassScene)
    game.key("s", "escape", "escape")
    game.show(Command.SHOW_ODDS)
    game.key("1")
    run(game)
    game.key("g")
    progress, games = (
        list(csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=";"))
        for path in sorted(export_folder().iterdir())
    )
    assert (len(games), {len(row) for row in games}) == (11, {6})
    assert len(progress[1]) == len(progress[0]) > 6 and {"Eva; B, C", "sum"} < set(progress[1])
