"""Trouble with saved data reaches the adult on every screen, locked or not, and on closing."""

import sqlite3

import pygame
import pytest

from tests.storage.helpers import moved_aside
from tests.ui.driver import key_event
from war import Rules
from war.core.number_games import Level
from war.core.setup import Setup
from war.storage import Store, files
from war.storage.paths import STORE_NAME
from war.ui.menus.records import RecordsScene
from war.ui.scenes.player import PlayerScene

CROSS = [pygame.event.Event(pygame.WINDOWCLOSE), pygame.event.Event(pygame.QUIT)]


@pytest.fixture
def disk(monkeypatch):
    """Set `full` on it, and every write fails as SQLite's would."""
    usual = files.OpenFile.transaction

    def transaction(file, writes, wait):
        if writes and transaction.full:
            raise sqlite3.OperationalError("database or disk is full")
        return usual(file, writes, wait)

    transaction.full = False
    monkeypatch.setattr(files.OpenFile, "transaction", transaction)
    return transaction


def answer(game, questions):
    for _ in range(questions):
        while not game.scene.pacer.asking:
            game.key("enter")
            game.wait(0.5)
        game.wait(1)
        game.type(str(game.in_play.questions.asked.question.answer))
        game.key("enter")
        game.until(lambda: not game.scene.pacer.asking)


def locked_lesson(start, disk):
    game = start(child_lock=True, speech=True)
    game.deal(Setup(Level.MORE.rules, 1), level=Level.MORE, dealt=True)
    disk.full = True
    answer(game, 3)
    return game


def test_a_locked_lesson_shows_and_says_that_it_is_not_saved(start, disk, voice):
    game = locked_lesson(start, disk)
    assert game.screen == "Table" and "Not saving. Please tell an adult." in game.words
    assert "Not saving. Please tell an adult." in voice.take()
    game.send(*CROSS)
    assert game.navigator.running
    for told in (game.words, voice.take()):
        assert "lost if you close now: 3 answers, 1 game." in told and "is full" in told
    game.wait(0.5)
    game.send(*CROSS)
    assert not game.navigator.running


def test_keeping_it_open_saves_all_once_there_is_room(start, disk, voice):
    game = locked_lesson(start, disk)
    game.key("ctrl+q", "enter")
    assert (game.screen, game.navigator.running) == ("Table", True)
    disk.full = False
    game.key("ctrl+q")
    assert "lost if" not in game.words and "Not saving" not in game.words
    assert "is full" in game.words, "the adult still hears what happened"
    later = Store()
    assert len(later.classwork.answers(game.in_play.saved.id)) == 3
    later.close()


def test_the_strip_is_on_every_screen_and_covers_nothing(start, disk):
    game = start((640, 480), Setup(Rules(), 1))
    disk.full = True
    game.key("enter", "enter")
    for place in ("Menu", "Records", "Settings", "NumberGames", "Title", "SetUp"):
        game.open(place)
        game.send()
        canvas = game.app.compose()
        (strip,) = (label.room for label in canvas.labels if label.text == "Not saving")
        assert strip.bottom * canvas.scale == pytest.approx(480)
        assert all(control.box.bottom <= strip.y for control in canvas.controls)


def test_with_nothing_to_lose_it_closes_at_once(start):
    game = start(setup=Setup(Rules(), 1), child_lock=True)
    game.key("enter")
    game.send(key_event("ctrl+q"))
    assert not game.navigator.running


@pytest.fixture
def damaged(data_dir):
    data_dir.mkdir()
    (data_dir / STORE_NAME).write_bytes(b"not a database, with Eva in it" * 500)


def test_a_repair_under_the_lock_waits_in_view_for_an_adult(damaged, start):
    game = start(child_lock=True)
    assert game.screen == "Table" and "message about saved games" in game.words
    game.key("ctrl+q")
    assert "were damaged" in game.words and game.navigator.running


@pytest.mark.parametrize("erasing", [False, True])
def test_removing_offers_to_delete_the_damaged_copies(damaged, start, data_dir, erasing):
    game = start()
    game.key("enter")
    if erasing:
        game.navigator.open(RecordsScene)
        game.press("erase", "agree")
    else:
        game.navigator.open(PlayerScene, game.store.players()[0], print)
        game.press("remove", "agree")
    assert "Delete the damaged copy too?" in game.words and moved_aside(data_dir)
    game.press("agree")
    assert not any(b"Eva" in path.read_bytes() for path in data_dir.iterdir())
