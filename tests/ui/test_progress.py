"""The progress page, and the CSV file that it saves."""

import csv
import os
import re
from datetime import date
from gettext import NullTranslations

import pytest

from tests.storage.helpers import begin_level, tried
from tests.ui.pseudo import Pseudo
from tests.ui.test_screens import faults
from tests.ui.tour import LONG_NAME
from tests.ui.tour_numbers import RECORDED, tour_class
from war.core.number_games import Level, Question
from war.core.seating import MOST_PLAYERS, Player
from war.desktop.exports import export_folder
from war.storage.progress import Tries
from war.ui.classroom import progress_sheet
from war.ui.classroom.progress import ProgressScene
from war.ui.classroom.progress_sheet import SheetRow
from war.words import catalogue
from war.words.levels import level_name, pair

SHAPES = [((640, 480), 100), ((800, 1280), 100)] + [((1280, 800), zoom) for zoom in (100, 150, 200)]
DAY = date(2026, 3, 14)


class Longer(NullTranslations):
    """A third longer, as many languages are."""

    def gettext(self, message):
        letters = len(re.sub(r"\{\w+\}|%\w|\W", "", message))
        return message + "n" * round(letters / 3)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, number):
        return self.gettext(plural)


class Leftwards(NullTranslations):
    def pgettext(self, context, message):
        return "rtl" if message == "ltr" else message


@pytest.fixture
def speak():
    yield catalogue.use
    catalogue.use(NullTranslations())


@pytest.fixture
def game(start):
    """On Zoë's page. She has played sums with 奶奶, and a third player has played nothing."""
    game = start(name="Zoë")
    household, store = game.app.household, game.store
    household.add(), household.add()
    household.change(household.players[1]._replace(name="奶奶"))
    sums = begin_level(store, players=tuple(household.players[:2]))
    tries = [((3, 5), 2), ((5, 3), 1), ((3, 5), 0), ((9, 8), 1)] + [((2, 2), 0)] * 18
    for step, (cards, mistakes) in enumerate(tries):
        tried(store, sums, step, cards, mistakes)
    tried(store, sums, 99, (10, 1), seat=1)
    game.navigator.open(ProgressScene, household.players[0])
    game.send()
    return game


def rows_of(content):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(content.decode("utf-8-sig").splitlines()))


def name_in_sheet(name):
    asked = Question(Level.SUM, 3, 4)
    line = SheetRow(1, Player("bard", 1, name), Level.SUM, None, asked, Tries(1, 1))
    _header, row = rows_of(progress_sheet.sheet([line]))
    assert row[1:7] == ["sum", "3", "4", "1", "1", "0"]
    return row[0]


def test_the_levels_and_their_pairs_are_named():
    assert [(level_name(level), pair(Question(level, 3, 5))) for level in RECORDED] == [
        ("Who has more? To 5", "3 or 5"),
        ("Who has more? To 10", "3 or 5"),
        ("Adding to 10", "3 + 5"),
        ("Adding to 20", "3 + 5"),
        ("Taking away", "5 − 3"),
        ("Tens and ones", "50 + 3"),
        ("Times", "3 × 5"),
        ("Fractions", "3/5"),
        ("How many more?", "5 − 3"),
        ("How many together?", "3 + 5"),
        ("Times, one card each", "3 × 5"),
    ]


def test_a_level_shows_its_figures_and_reads_them_aloud(game):
    for shown in (
        "Progress: Zoë",
        "1 game",
        "86% 19 of 22",
        "95% 19 of 20",
        "3 + 5 2 of 3 8 + 9 1 of 1",
    ):
        assert shown in game.words
    told = game.app.compose().told
    assert list(told) == ["level:sum"]
    assert told["level:sum"].startswith("How many together? (1 game · ")
    assert told["level:sum"].endswith(
        "Right first time: 19 of 22. Lately: 19 of 20. "
        "Most often missed: 3 plus 5 (2 of 3), 8 plus 9 (1 of 1)."
    )


def test_a_page_shows_one_player(game):
    _zoe, granny, idle = game.app.household.players
    game.key("escape")
    game.navigator.open(ProgressScene, granny)
    assert "Progress: 奶奶" in game.words and "100% 1 of 1" in game.words
    assert "None missed" in game.words and "of 22" not in game.words
    game.key("escape")
    game.navigator.open(ProgressScene, idle)
    game.key("s")
    assert "No number games yet" in game.words
    assert "No number games yet" in game.app.compose().told["nothing-yet"]
    assert (game.screen, export_folder().exists()) == ("Progress", False)
    game.key("escape")
    assert game.screen == "Title"


def test_the_sheet_has_a_row_for_each_pair_and_is_english_in_any_language(game, speak):
    speak(Pseudo())
    game.key("s")
    (path,) = export_folder().iterdir()
    assert (game.screen, path.name.startswith("war-progress-Zoë-")) == ("Dialog", True)
    assert [row[:7] for row in rows_of(path.read_bytes())] == [
        ["player", "level", "smaller", "larger", "asked", "right_first_time", "missed"],
        ["Zoë", "sum", "2", "2", "18", "18", "0"],
        ["Zoë", "sum", "3", "5", "3", "1", "2"],
        ["Zoë", "sum", "8", "9", "1", "0", "1"],
    ]
    assert name_in_sheet("") == name_in_sheet("  ") == "Bard"


def test_a_sheet_that_cannot_be_saved_says_why(game):
    export_folder().write_text("a file where the folder should be")
    game.press("save")
    assert "could not be saved" in game.words


@pytest.mark.parametrize(
    "name",
    [
        *(
            "=1+1",
            "+x",
            "-x",
            "@x",
            "\uff1d1+1",
            " =1+1",
            "007",
            "1e5",
            "3/4",
            "٣",
            "5%",
            "$5",
            "(5)",
        ),
        *("TRUE", "false ", "Vero", "May 4", "三月四日", "#N/A", "  Al", "'Al", '"Al"', "a;=1+1"),
    ],
)
def test_a_name_that_a_spreadsheet_might_read_as_something_else_follows_an_apostrophe(name):
    assert name_in_sheet(name) == f"'{name}"


@pytest.mark.parametrize("name", ["奶奶", "Zoë", 'Al "Ace", Jr', "O'Neil", "Anne-Marie", "ليلى"])
def test_any_other_name_is_left_as_it_is(name):
    assert name_in_sheet(name) == name


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("../..\\x", "x"),
        ('a<>:"|?*b. ', "a-b"),
        ("CON", "CON"),
        ("", "bard"),
        ("❤️", "bard"),
        ("奶奶", "奶奶"),
        ("दादी", "दादी"),
        ("𠀀" * 20, "𠀀" * 20),
    ],
)
def test_the_file_has_a_name_that_any_system_takes(name, part):
    found = progress_sheet.file_name(Player("bard", 1, name), DAY)
    assert (found, len(os.fsencode(found)) < 128) == (f"war-progress-{part}-2026-03-14.csv", True)


def test_the_file_name_leaves_out_what_the_system_cannot_write(monkeypatch):
    monkeypatch.setattr(progress_sheet.sys, "getfilesystemencoding", lambda: "latin-1")
    name = progress_sheet.file_name(Player("bard", 1, "Zoë 奶奶"), DAY)
    assert name == "war-progress-Zoë-2026-03-14.csv"


@pytest.mark.slow
@pytest.mark.parametrize("language", [NullTranslations, Longer, Leftwards])
@pytest.mark.parametrize(("size", "zoom"), SHAPES)
def test_nothing_is_clipped_and_tab_reaches_everything(start, speak, size, zoom, language):
    game = start(size, name=LONG_NAME, text_size=zoom)
    while len(game.app.household.players) < MOST_PLAYERS:
        game.app.household.add()
    speak(language())
    for stop in tour_class(game):
        canvas = game.app.compose()
        assert list(faults(canvas)) == [], stop
        for control in canvas.controls:
            game.key("tab")
            game.app.compose()
            focused = game.scene.controls.in_focus
            assert (focused.id, canvas.window.holds(focused.box.cx, focused.box.cy)) == (
                control.id,
                True,
            )
        game.key("tab", "home")
    assert game.screen == "Title"
