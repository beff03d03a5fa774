"""A class: pasting its names, its levels, taking turns under the lock, and its CSV file."""

import csv
import sqlite3
import time
from contextlib import closing
from datetime import date

import pytest

from tests.storage.helpers import ROBOT, begin_level, tried
from tests.ui.driver import key_event
from tests.ui.tour_numbers import EXPORT, answer_all
from tests.xdnd import drop
from tests.xserver import wait_for
from war.cli import main
from war.core.history import History
from war.core.number_games import Level, Question
from war.core.rules import Rules
from war.core.seating import MOST_PLAYERS
from war.core.setup import Setup
from war.desktop.exports import export_folder
from war.storage import Store
from war.storage.answers import WHO_WINS, Answer
from war.storage.paths import STORE_NAME, data_dir
from war.ui.classroom.class_list import read_rows
from war.ui.classroom.class_page import ClassScene, open_class_list
from war.ui.classroom.progress_sheet import COLUMNS
from war.ui.kinds import NUMBERS

NAMES = ["Ana", "Ben Okafor", "奶奶"]


def paste(game, names):
    game.scene.paste("\n".join(names))
    game.send()


@pytest.fixture
def game(start):
    """On the page of a class of three. The teacher has a player too."""
    game = start(name="Ms Li")
    game.navigator.open(NUMBERS.door.scene)
    game.press("class")
    paste(game, ["Name", *NAMES])
    assert "New pupils: 3. Rows left out: 1." in game.words
    game.key("enter")
    return game


def pupils(store):
    return [player for player in store.players() if player.id in store.classwork.pupils()]


def names_of(game):
    return [player.name for player in pupils(game.store)]


def test_pasting_again_adds_only_the_new_and_two_of_one_name_are_two(game):
    paste(game, [*NAMES, "Cy", "ana"])
    assert "New pupils: 2. Here already: 3." in game.words
    game.key("escape")
    assert names_of(game) == NAMES
    for _ in range(2):
        paste(game, [*NAMES, "Cy", "ana"])
        game.key("enter")
        assert names_of(game) == [*NAMES, "Cy", "ana 2"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_class_is_known_again_with_or_without_its_family_names(game, order):
    full = ["Surname\tForename", "Brown\tEmma", "King\tEmma", "Roy\tPaul", "Cole\tDi"]
    first, second = (["Emma", "Emma", "Paul", "Di"], full)[::order]
    paste(game, first)
    game.key("enter")
    paste(game, [*second, "Ng\tZoë" if second is full else "Zoë"])
    assert "New pupils: 1. Here already: 4." in game.words


def test_one_namesake_on_another_list_is_not_taken_for_a_pupil_with_no_family_name(game):
    paste(game, ["Surname\tForename", "Ruiz\tAna", "Roy\tPaul", "Cole\tDi"])
    game.key("enter")
    assert names_of(game) == [*NAMES, "Ana R", "Paul", "Di"]


def test_a_namesake_or_a_sibling_who_comes_later_is_another_pupil(game):
    first = ["Surname\tForename", "Brown\tEmma", "Fernández Rodríguez\tLucía"]
    later = ["King\tEmma", "Fernández Rodríguez\tMateo", "\tMs Li"]
    for rows in (first, first + later, first + later):
        paste(game, rows)
        game.key("enter")
    assert names_of(game)[3:] == ["Emma B", "Lucía", "Emma K", "Mateo", "Ms Li 2"]


def test_one_click_changes_the_column_or_a_row_and_is_heard(game, voice):
    game.key("v")
    paste(game, ["Robins", "Bell\tAnn", "Cole\tDi"])
    assert "New pupils: 3. Robins, Bell, Cole." in voice.take()
    game.press("row:0")
    assert voice.take() == "Robins. Left out. New pupils: 2. Rows left out: 1. Bell, Cole."
    game.press("column:1", "add")
    assert names_of(game)[3:] == ["Ann", "Di"]


def test_a_dropped_file_is_shown_or_refused_and_only_names_are_kept(game, tmp_path):
    (path := tmp_path / "oak.csv").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    game.drop(path)
    assert "oak.csv: It is not a CSV or text file." in game.words
    path.write_text(EXPORT, "cp1252")
    game.key("enter")
    game.drop(path)
    game.key("enter")
    assert names_of(game)[3:] == ["Emma B", "Emma K", "Álvaro"]
    assert "Still to play: Álvaro, Ana, Ben" in game.words
    assert b"example.org" not in saved_bytes()


def saved_bytes():
    return b"".join(path.read_bytes() for path in data_dir().rglob("*") if path.is_file())


def test_forty_have_a_face_each_and_the_limit_is_explained(start):
    game = start()
    game.open("Class")
    paste(game, [f"Kim {'abcdefg'[number // 7]}{'abcdefg'[number % 7]}" for number in range(42)])
    assert "New pupils: 40. No room for: 2. War keeps up to 40 players." in game.words
    game.key("enter")
    assert len({player.face for player in pupils(game.store)}) == MOST_PLAYERS == 40
    game.press("new")
    assert "War keeps up to 40 players." in game.words


def test_the_command_sets_up_each_laptop_alike_and_can_be_run_again(start, tmp_path):
    classes = []
    for laptop, others in (("a", 0), ("b", 2), ("b", 0)):
        game = start(folder=tmp_path / laptop)
        for _ in range(others):
            game.app.household.add()
        open_class_list(game.scene, read_rows(EXPORT))
        assert game.screen == ("List" if len(classes) < 2 else "Class")
        game.key("enter")
        classes.append([(each.name, each.face) for each in pupils(game.store)])
    assert classes == [classes[0]] * 3 and len(classes[0]) == 3


def test_the_command_refuses_before_any_window_and_does_not_open_the_lock(start, tmp_path, capsys):
    assert main(["--class", str(tmp_path / "none.csv")]) == 2
    assert "none.csv" in capsys.readouterr().err
    game = start(child_lock=True)
    open_class_list(game.scene, read_rows(EXPORT))
    assert "Unlock it to add" in game.words
    game.key("enter")
    assert (game.screen, pupils(game.store)) == ("Table", [])


def played(game, player, level, misses, asked=10):
    saved = begin_level(game.store, level, players=(player, ROBOT))
    for step in range(asked):
        pair = (7, 8) if step < 2 else (1 + step % 10, 2)
        tried(game.store, saved, step, pair, mistakes=int(step < misses))
        who_wins = Answer(step, 0, Question(level, *pair, (1, 1)), 0, True, WHO_WINS)
        game.store.classwork.save_answer(saved, who_wins)
    game.app.stack.refresh()


def test_the_page_answers_the_three_questions_in_counts_of_the_arithmetic(game, voice):
    ana, ben, _granny = pupils(game.store)
    game.press("move", "level:times")
    played(game, ana, Level.TIMES, misses=8)
    played(game, ben, Level.TIMES, misses=1)
    played(game, game.store.players()[0], Level.TIMES, misses=10)
    assert (
        "Had a turn today: 2 of 3 Still to play: 奶奶 Stuck: 1 Ana Ready to move up: 1 Ben Okafor "
        "Most often missed 7 × 8 3 of 4 2 × 8 1 of 2"
    ) in game.words
    assert "Ana Times 2 of 10 Ben Okafor Times 9 of 10 奶奶 Times Not played yet" in game.words
    assert "Not in the class: Ms Li" in game.words
    game.press(f"player:{ben.id}", "level:fractions")
    assert "Ben Okafor Fractions Other levels: 9 of 10" in game.words
    game.key("v")
    assert "Had a turn today: 2 of 3. Stuck: 1. Ready to move up: 0. Most often" in voice.take()
    assert any(game.key("tab") or voice.said[-1].startswith("Ana.") for _ in range(20))
    assert voice.said[-1].startswith("Ana. Times. Stuck. Has had a turn today. Right first time")
    game.press(f"player:{ben.id}")
    assert "Times 9 of 10" in game.words
    game.press("progress")
    assert "“Who wins?”: 10 of 10" in game.words


def test_a_childs_whole_group_can_be_given_one_table(game):
    ana, ben, granny = pupils(game.store)
    game.press(f"player:{ben.id}", "level:tens", f"player:{ana.id}", "group", "level:times-3")
    levels = game.store.classwork.levels()
    assert [levels[each.id] for each in (ana, ben, granny)] == ["times-3", "tens", "times-3"]
    assert levels[1] is Level.MORE_TO_5


def test_new_class_takes_four_clicks_with_the_csv_and_only_pupils_go(game):
    teacher, ana, *_others = game.store.players()
    played(game, ana, Level.TIMES, misses=2)
    played(game, teacher, Level.TENS, misses=2)
    game.press("new-class", "remove")
    assert names_of(game) == NAMES  # That was a double-click.
    game.wait(1)
    game.press("save", "ok", "remove")
    assert (game.screen, game.store.players(), game.store.count()) == ("Class", [teacher], 1)
    assert game.store._jobs.read(lambda db: [*db.execute("SELECT count(*) FROM answers")]) == [
        (20,)
    ]
    assert not any(name.encode() in saved_bytes() for name in NAMES[1:])
    (path,) = export_folder().iterdir()
    assert [*csv.reader(path.read_text("utf-8-sig").splitlines())][-1] == [
        *("奶奶", "more-to-5", "", "", "0", "0", "0", "", "", "", "", "4", "", "0")
    ]


def test_a_class_that_cannot_be_saved_is_there_and_is_saved_later(game):
    with closing(sqlite3.connect(data_dir() / STORE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        paste(game, ["Cy", "Di"])
        game.key("enter")
        assert names_of(game)[3:] == ["Cy", "Di"] and game.store.unsaved().other
    assert not game.store.unsaved().other
    with closing(Store()) as later:
        assert pupils(later) == pupils(game.store)


@pytest.fixture
def last_year(start):
    """Players as an earlier release left them: none is known to be a pupil."""
    game = start(name="Ms Li")
    for name in ("Bell Ann", "Cole Di", "Fernández Rodríguez "):
        game.app.household.add(name=name)
    game.open("Class")
    return game


def test_an_earlier_releases_class_is_cleared_only_by_picking_it(last_year):
    game = last_year
    game.key("c", "y")
    game.wait(1)
    assert (game.screen, len(game.store.players())) == ("NewClass", 4)
    game.press("all", "player:1", "remove")
    assert [each.name for each in game.store.players()] == ["Ms Li"]


def test_an_earlier_releases_class_becomes_pupils_when_its_list_is_added_again(last_year):
    game = last_year
    paste(game, ["Surname\tForename", "Bell\tAnn", "Cole\tDi", "Dee\tEd"])
    game.key("enter")
    assert (names_of(game), len(game.store.players())) == (["Bell Ann", "Cole Di", "Ed"], 5)


def test_a_pair_who_find_anothers_game_can_go_back_and_it_is_kept(game, voice):
    ana, ben, granny = pupils(game.store)
    game.app.live_settings.change(children=f"{ana.id} {ben.id}", speech=True)
    game.press("turns", "agree")
    game.wait(1)
    game.press(f"player:{ana.id}", f"player:{ben.id}")
    assert "Playing: Ana, Ben Okafor." in voice.take()
    game.in_play.step()
    answer_all(game.in_play.questions)
    game.in_play.step()
    game.navigator.table()
    theirs = game.in_play.saved.id
    assert "Playing: Ana, Ben Okafor" in game.words
    game.key("right", "up", "up", "enter")  # As a pad would.
    game.wait(1)
    assert game.screen == "WhoIsNext" and "Ms Li" not in game.words
    assert [each.about for each in game.app.compose().controls] == ["Has had a turn today", "", ""]
    game.press(f"player:{granny.id}", f"player:{ben.id}", "leave")
    game.wait(1)
    game.press(f"player:{ben.id}", f"player:{ana.id}")
    assert (game.in_play.saved.id, game.history.steps) == (theirs, 2)


def test_the_door_remembers_who_plays_and_playing_leaves_their_level_alone(game, start):
    _ana, ben, granny = pupils(game.store)
    teacher = game.store.players()[0]
    game.press(f"player:{granny.id}", "level:tens")
    game.key("escape")
    game.press("child:0", f"player:{granny.id}", "children:2", "level:fractions")
    assert game.in_play.seating.players == (granny, teacher)
    game.in_play.step()
    answer_all(game.in_play.questions)
    game = start()
    game.navigator.open(NUMBERS.door.scene)
    assert game.scene.children == [granny, teacher]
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
    _ana, ben, granny = pupils(game.store)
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
    ana, ben, granny = pupils(game.store)
    game.press("move", "level:times", f"player:{granny.id}", "level:add-to-20")
    game.key("escape")
    game.press("children:2", "class", "turns", "agree")
    game.wait(1)
    game.press(*(f"player:{each.id}" for each in (ana, ana, ben, granny)))
    assert (game.in_play.seating.players, game.in_play.plan.level) == (
        (ben, granny),
        Level.ADD_TO_20,
    )


@pytest.mark.slow
def test_in_a_real_window_a_class_goes_from_the_schools_export_to_next_year(
    launch, start, tmp_path
):
    store, names = Store(), ["Álvaro", "Emma B", "Emma K"]
    store.save_settings(reduced_motion=True, muted=True)
    (export := tmp_path / "Year 3.csv").write_text(EXPORT, "utf-8-sig")
    with launch("--size", "640x480") as window:
        window.key("u", "p")
        drop(window, export)
        wait_for(lambda: window.key("Return") or pupils(store), "the pupils")
        window.key("l", "3", "k", "y")
        for number, (name, rounds) in enumerate(zip(names, (5, 2, 1), strict=True), 1):
            wait_for(lambda: "Who’s next?" in window.title or window.key("Return"), "the faces")
            window.key(*["Tab"] * number, "Return")
            wait_for(lambda: store.count() == number, "the game")  # noqa: B023
            game = store.last_played()
            assert (game.seating.players[0].name, game.level) == (name, Level.ADD_TO_10)
            play(window, store, game, rounds)
        window.xdotool("keydown", "Escape")
        wait_for(lambda: not store.settings().child_lock, "the lock to open")
        window.xdotool("keyup", "Escape")
        page = start()  # A second window, whose words can be read.
        page.open("Class")
        assert "Had a turn today: 3 of 3" in page.words
        counts = "Álvaro Adding to 10 4 of 5 Emma B Adding to 10 1 of 2 Emma K Adding to 10 0 of 1"
        assert counts in page.words
        page.close()
        window.key("p", "c", "s", "Return", "y")
        wait_for(lambda: not pupils(store), "the new class")
        store.close()
        traces = [each.encode() for each in ("Álvaro", "Emma", "Brown", "King", "Rodr")]
        wait_for(lambda: not any(each in saved_bytes() for each in traces), "the names to go")
    (path,) = export_folder().glob("war-class-*.csv")
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    assert [*rows[0]] == [*COLUMNS[:12], "wrong_answers", "tries"]
    for name, asked in zip(names, (5, 2, 1), strict=True):
        own = [row for row in rows if (row["player"], row["question"]) == (name, "value")]
        columns = ("asked", "right_first_time", "tries")
        totals = [sum(int(row[column]) for row in own) for column in columns]
        assert totals == [asked, asked - 1, asked + 1]
        assert "".join(row["wrong_answers"] for row in own) == "777"
    assert all((date.today() - date.fromisoformat(row["date"])).days in (0, 1) for row in rows)


def play(window, store, game, rounds):
    """By the keys, with the first sum missed. With rounds still to play, the child walks away."""
    history, asked = History(game.setup), []

    def solved():
        return sum(each.solved for each in store.classwork.answers(game.id))

    def typed(number, until):
        def attempt():
            if not until():
                window.key("Delete", *str(number), "Return")
                time.sleep(0.1)
            return until()

        wait_for(attempt, "the answer")

    for _ in range(rounds):
        own, other = (each.ranks for each in history.advance().compared)
        wait_for(
            lambda: store.last_played().steps == history.steps or window.key("Return"), "a step"
        )
        if not asked:
            typed(777, lambda: store.classwork.answers(game.id))
        for question in (Question(game.level, *own), Question(game.level, *own, other)):
            asked.append(question)
            typed(question.answer, lambda: solved() == len(asked))
    if history.state.outcome is None:
        window.key("Tab", "Return")
        window.wait_for_title("Who’s next?")
    else:
        wait_for(
            lambda: (
                time.sleep(1.5)
                or window.key("Delete", *str(asked[0].answer), "Return")
                or solved() > len(asked)
            ),
            "the missed sum",
        )
        wait_for(lambda: store.last_played().finished, "the finale")
