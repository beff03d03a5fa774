"""What has become of the sums that were asked about one card a seat."""

import csv

import pytest

from tests.storage.helpers import copy_fixture
from war.cli.window import _flags
from war.core.history import History
from war.core.number_games import Level
from war.core.setup import Setup
from war.storage.progress import Marks
from war.ui.classroom.class_page import ClassScene


@pytest.mark.parametrize(
    ("version", "steps", "marks", "rows"),
    [
        (
            2,
            3,
            Marks(2, 1),
            [("Zoë", "2", "6", "0"), ("Zoë", "4", "8", "1"), ("李雷", "8", "10", "0")],
        ),
        (3, 1, Marks(1, 0), [("Zoë", "4", "8", "0")]),
    ],
)
def test_an_unfinished_one_goes_on_as_who_has_more_and_keeps_its_answers(
    start, data_dir, tmp_path, version, steps, marks, rows
):
    copy_fixture(version, data_dir)
    game = start()
    (saved,) = (each for each in game.store.games(0, 10) if each.level and not each.finished)
    game.navigator.resume(saved)
    game.send()
    assert (game.screen, game.in_play.saved.level) == ("Table", Level.MORE)
    assert game.history.state == History(Setup(Level.MORE.rules, 1), steps).state
    game.key("enter")
    game.until(lambda: game.scene.pacer.asking, 0.25)
    assert game.in_play.questions.asked.question.level is Level.MORE
    assert game.store.classwork.progress(1)[Level.SUM].total == marks
    game.navigator.open(ClassScene)
    game.send()
    game.press("save")
    (path,) = (tmp_path / "exports").iterdir()
    sheet = csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines())
    columns = ("player", "smaller", "larger", "right_first_time")
    assert sorted(tuple(map(row.get, columns)) for row in sheet if row["level"] == "sum") == rows


def test_practice_sum_alone_starts_the_game_of_two_cards_a_seat(start):
    game = start()
    game.app.open(_flags(["--practice", "sum"]).plan)
    assert game.in_play.saved.level is Level.ADD_TO_20
    game.key("enter")
    game.until(lambda: game.scene.pacer.asking, 0.25)
    assert (game.history.setup.rules.value, len(game.faces)) == ("sum", 4)
