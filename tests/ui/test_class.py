"""A class: pasting its names, its levels, taking turns under the lock, and its CSV file."""

import csv
import subprocess
import time
from datetime import date
from functools import partial

import pytest

from tests.storage.helpers import ROBOT, begin_level, tried
from tests.ui.driver import key_event
from tests.ui.tour_numbers import answer_all
from tests.xserver import need, wait_for
from war.core.errors import InputError
from war.core.history import History
from war.core.number_games import Level, Question
from war.core.rules import Rules
from war.core.seating import MOST_PLAYERS
from war.core.setup import Setup
from war.desktop.exports import export_folder
from war.storage import Store
from war.ui.classroom.class_list import LONGEST, read_names
from war.ui.classroom.class_page import ClassScene
from war.ui.kinds import NUMBERS

NAMES = ["Ana", "Ben Okafor", "奶奶"]

pytestmark = pytest.mark.unpainted


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nBen Okafor\n奶奶",
        "\ufeffName\r\n\r\nAna\r\n  Ben\u00a0 Okafor \r\n\t\r\n奶奶\r\n\r\n",
        "Ana\rBen Okafor\r奶奶\r",
        "Class 3B\n\nFirst name\tLast name\nAna\t\nBen\tOkafor\n奶奶\t",
        "No.\tPrénom\tÂge\n1\tAna\t6\n2\tBen Okafor\t7\n3\t奶奶\t6",
        "Robins:\n1. Ana\n2) Ben Okafor\n3 奶奶",
        "• Ana\n- Ben Okafor\n* 奶奶",
        "Ana, Ben Okafor; 奶奶",
        "Ana\tBen Okafor\t奶奶\r\n",
        "ФИО\nAna\nBen Okafor\n奶奶",
    ],
)
def test_a_list_as_people_copy_it_gives_the_same_names(text):
    assert read_names(text)[0] == NAMES


def test_a_name_stays_as_it_is_written():
    names = ["Okafor, Ben", "=SUM(A1)", '"Al" O’Neil', "Anne-Marie", "ليلى", "Name Day"]
    assert read_names("\n".join(names))[0] == names


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no names"),
        ("Name\n\n12\n", "no names"),
        ("Ana\tRuiz\t3B\nBen\tOkafor\t3B", "Columns of text that were copied: 3"),
        ("a\n" * LONGEST, "far too long"),
    ],
)
def test_what_is_no_list_of_names_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_names(text)


def paste(game, names):
    game.scene.paste("\n".join(names))
    game.send()


@pytest.fixture
def game(start):
    """On the page of a class of three."""
    game = start()
    game.navigator.open(NUMBERS.door.scene)
    game.press("class")
    paste(game, ["Name", *NAMES])
    assert "Add 3 players? Ana, Ben Okafor, 奶奶. Passed over as a heading: Name." in game.words
    game.press("agree")
    return game


def names_of(game):
    return [player.name for player in game.store.players()]


def test_pasting_again_adds_only_the_new_and_two_of_one_name_are_two(game):
    paste(game, [*NAMES, "Cy", "ana"])
    assert "Here already: Ana, Ben Okafor, 奶奶." in game.words
    game.press("agree")
    assert names_of(game) == [*NAMES, "Cy", "ana"]


def test_enter_adds_the_names_and_escape_adds_none(game):
    paste(game, ["Cy"])
    game.key("escape")
    assert names_of(game) == [*NAMES]
    paste(game, ["Cy"])
    game.key("return")
    assert names_of(game) == [*NAMES, "Cy"]


def test_forty_have_a_face_each_and_the_limit_is_explained(game):
    paste(game, [f"Kim {chr(0x3B1 + number // 9)}{number}" for number in range(39)])
    assert "Add 37 players?" in game.words and "No room for: Kim ε37, Kim ε38." in game.words
    game.press("agree")
    assert len({player.face for player in game.store.players()}) == MOST_PLAYERS == 40
    game.press("new")
    assert "War keeps up to 40 players." in game.words


def test_the_page_groups_by_level_and_shows_what_is_missed(game):
    ana, ben, _granny = game.store.players()
    game.press("move:more-to-5", "level:times")
    game.press(f"player:{ben.id}", "level:take-away")
    played = begin_level(game.store, Level.TIMES, players=(ana, ROBOT))
    for step, (pair, mistakes) in enumerate([((7, 8), 1), ((8, 7), 2), ((2, 2), 0), ((6, 9), 1)]):
        tried(game.store, played, step, pair, mistakes)
    game.app.stack.refresh()
    assert game.words.endswith(
        "Taking away Not played yet Ben Okafor "
        "Times Move all… 25% 7 × 8 6 × 9 Ana Not played yet 奶奶"
    )


def test_the_door_remembers_who_plays_and_playing_leaves_their_level_alone(game, start):
    ana, ben, granny = game.store.players()
    game.press(f"player:{granny.id}", "level:tens")
    game.key("escape")
    game.press("child:0", f"player:{granny.id}", "children:2", "level:fractions")
    assert game.in_play.seating.players == (granny, ana)
    game.in_play.step()
    answer_all(game.in_play.questions)
    game = start()
    game.navigator.open(NUMBERS.door.scene)
    assert game.scene.children == [granny, ana]
    game.press("children:1")
    game = start()
    game.navigator.open(NUMBERS.door.scene)
    game.key("enter")
    assert (game.in_play.seating.players, game.in_play.plan.level) == ((granny, ROBOT), Level.TENS)
    assert game.store.classwork.levels()[ben.id] is Level.MORE_TO_5


def finish(game):
    while not game.in_play.over:
        game.in_play.step()
        answer_all(game.in_play.questions)
    game.navigator.table()
    game.wait(30, 1)


def test_under_the_lock_a_game_ends_in_who_is_next_and_so_does_a_relaunch(game, start):
    _ana, ben, granny = game.store.players()
    game.store.classwork.save_level(ben.id, Level.ADD_TO_10)
    game.press("turns", "agree")
    game.wait(1)
    game.press(f"player:{ben.id}")
    assert (game.app.locked, game.in_play.plan.level) == (True, Level.ADD_TO_10)
    finish(game)
    assert "Who’s next?" in game.words
    game.press("play-again")
    place = game.middle_of(f"player:{granny.id}")
    for _ in range(8):
        game.click(place)
        game.wait(0.3)
    game.key("escape", "enter", "space")
    assert game.screen == "WhoIsNext"
    game = start()
    game.key("tab", "tab", "tab", "enter")
    assert (game.in_play.seating.players[0], game.in_play.plan.level) == (granny, Level.MORE_TO_5)


@pytest.mark.parametrize("war_before", [False, True])
def test_turns_that_were_set_up_the_day_before_begin_with_who_is_next(game, start, war_before):
    if war_before:
        game.deal(Setup(Rules(), 2), dealt=True)
        game.key("enter")
        game.navigator.open(ClassScene)
    game.press("turns", "agree")
    game = start()
    assert game.screen == "WhoIsNext"
    game.send(key_event("escape"))
    game.wait(3.2)
    assert not game.app.locked
    assert start().screen == ("Table" if war_before else "Title")


def test_once_unlocked_who_is_next_leads_to_the_class_and_to_the_title(game):
    game.press("turns", "agree")
    assert not {"class", "back"} & {control.id for control in game.app.compose().controls}
    game.app.live_settings.change(child_lock=False)
    game.wait(1)
    game.press("class")
    assert game.screen == "Class"
    game.press("back", "back")
    assert game.screen == "Title"


def test_two_children_pick_two_faces_and_play_the_easier_level(game):
    ana, ben, granny = game.store.players()
    game.press("move:more-to-5", "level:times", f"player:{granny.id}", "level:add-to-20")
    game.key("escape")
    game.press("children:2", "class", "turns", "agree")
    game.wait(1)
    game.press(*(f"player:{each.id}" for each in (ana, ana, ben, granny)))
    assert (game.in_play.seating.players, game.in_play.plan.level) == (
        (ben, granny),
        Level.ADD_TO_20,
    )


def test_in_a_real_window_three_pupils_take_turns_and_the_csv_has_them_all(launch, display):
    need("xclip")
    store, levels = Store(), [Level.ADD_TO_10, Level.TAKE_AWAY, Level.TIMES]
    store.save_settings(reduced_motion=True, muted=True)
    expected = []
    with launch("--size", "640x480") as window:
        copy = ["xclip", "-selection", "clipboard", "-quiet"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(copy, env=window.env, stdin=subprocess.PIPE, **quiet) as owner:
            try:
                owner.stdin.write("Name\r\nAna\r\n\r\n=Ben\r\nZoë\r\n".encode())
                owner.stdin.close()
                read = partial(subprocess.run, [*copy[:-1], "-out"], env=window.env, **quiet)
                wait_for(lambda: read().returncode == 0, "a copy")
                window.key(*TO_THE_CLASS, "ctrl+v", "Return")
                wait_for(lambda: len(store.players()) == 3, "the pupils")
            finally:
                owner.terminate()
        for player, level in zip(store.players(), levels, strict=True):
            store.classwork.save_level(player.id, level)
        window.key("k", "y")
        for number, (player, level) in enumerate(zip(store.players(), levels, strict=True), 1):
            wait_for(lambda: "Who’s next?" in window.title or window.key("Return"), "the faces")
            window.key(*["Tab"] * number, "Return")
            wait_for(lambda: store.count() == number, "the game")  # noqa: B023
            game = store.last_played()
            assert (game.seating.players[0], game.level) == (player, level)
            expected.append(play(window, store, game))
        window.xdotool("keydown", "Escape")
        wait_for(lambda: not store.settings().child_lock, "the lock to open")
        window.xdotool("keyup", "Escape")
    with launch() as window:
        window.key(*TO_THE_CLASS, "s")
        path = wait_for(lambda: next(export_folder().glob("war-class-*.csv"), None), "the file")
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    for name, level, asked in zip(["Ana", "'=Ben", "Zoë"], levels, expected, strict=True):
        own = [row for row in rows if row["player"] == name]
        assert {row["level"] for row in own} == {level.value}
        assert sorted(question_in(row) for row in own for _ in range(int(row["asked"]))) == asked
        assert sum(int(row["missed"]) for row in own) == 1
    assert all((date.today() - date.fromisoformat(row["date"])).days in (0, 1) for row in rows)
    store.close()


TO_THE_CLASS = ("u", "p")


def question_in(row):
    columns = ("smaller", "larger", "other_smaller", "other_larger")
    return tuple(int(row[column]) for column in columns if row[column])


def play(window, store, game):
    """By the keys, with one miss. Returns the cards of each question."""
    history, asked = History(game.setup), []

    def saved():
        return store.classwork.answers(game.id)

    def typed(number, until):
        def attempt():
            if not until():
                window.key("Delete", *str(number), "Return")
                time.sleep(0.1)
            return until()

        wait_for(attempt, "the answer")

    while history.state.outcome is None:
        own, other = (each.ranks for each in history.advance().compared)
        wait_for(
            lambda: store.last_played().steps == history.steps or window.key("Return"), "a step"
        )
        if not asked:
            typed(777, saved)
        for question in (Question(game.level, *own), Question(game.level, *own, other)):
            asked.append((*question.in_order.ranks, *question.in_order.against))
            typed(question.answer, lambda: sum(each.solved for each in saved()) == len(asked))
    wait_for(lambda: store.last_played().finished, "the finale")
    return sorted(asked)
