"""The window in each language."""

import shutil
from dataclasses import replace
from itertools import product

import pygame
import pytest

from tests.ui.test_screens import faults
from tests.ui.test_scripts import need_fonts
from war import PRESETS
from war.cli import main
from war.core.seating import PORTRAITS, Player
from war.core.setup import Setup
from war.ui.actions import Command
from war.ui.menus.settings import SettingsScene
from war.ui.render import text
from war.words import catalogue, languages
from war.words.game import name_of
from war.words.languages import LANGUAGES


def test_the_menu_breaks_no_word_at_any_width(start):
    game = start((1920, 1080), text_size=200, language="de")
    game.key("enter", "enter", "escape")
    for width in range(1730, 2400, 45):
        game.resize((width, 1080))
        assert "Kindersicherung" in game.words.split()
        assert list(faults(game.app.compose())) == []


def test_no_characters_name_is_broken_at_the_smallest_table(start):
    need_fonts("奶奶 हिन्दी العربية")
    game = start((1280, 800), text_size=200)
    game.deal(Setup(replace(PRESETS["quick"], seats=4), 3), people=4, dealt=True)
    for code, first in product(LANGUAGES, range(0, len(PORTRAITS) - 3, 3)):
        players = tuple(map(Player, PORTRAITS[first : first + 4]))
        game.scene.view.seating = game.scene.view.seating._replace(players=players)
        with catalogue.using(languages.load(code)):
            canvas = game.app.compose()
            assert set(map(name_of, players)) <= {label.part_of for label in canvas.labels}
            assert list(faults(canvas)) == []


@pytest.mark.parametrize(
    ("system", "code"), [("es_MX", "es"), ("pt_PT:fr", "pt-BR"), ("fi:de", "de"), ("fi", "en")]
)
def test_the_systems_language_is_followed_and_not_saved(start, monkeypatch, system, code):
    monkeypatch.setenv("LANGUAGE", system)
    monkeypatch.setenv("LC_ALL", "fi_FI.UTF-8")
    game = start()
    assert (catalogue.language(), game.store.settings().language) == (code, None)


def test_the_globe_lists_each_in_its_own_name_and_switches_at_once(start, voice):
    need_fonts("奶奶 हिन्दी العربية")
    game = start(speech=True)
    game.press("language")
    assert all(name in game.words for name in ("Español", "Русский", "日本語", "العربية"))
    game.press("language:fr")
    assert "Langue" in game.words and game.title.startswith("Bataille")
    assert voice.languages == ["en", "fr"]
    assert start().title.startswith("Bataille")
    game = start()
    game.press("language", "language:None")
    assert game.title.startswith("War - Round 0")


def test_results_that_were_kept_come_back_in_the_new_language(start):
    game = start(language="en")
    game.show(Command.SHOW_ODDS)
    game.key("1")
    game.until(lambda: "Stop" not in game.words)
    assert "games" in game.words
    game.key("escape")
    game.app.live_settings.change(language="ru")
    game.show(Command.SHOW_ODDS)
    assert "games" not in game.words and "10" in game.words


@pytest.mark.slow
def test_arabic_mirrors_pages_but_not_the_table(start):
    need_fonts("奶奶 हिन्दी العربية")
    places = []
    for code in ("en", "ar"):
        game = start(language=code)
        game.navigator.open(SettingsScene)
        back, _ = game.middle_of("back")
        game.press("back")
        game.key("enter")
        places.append((back, game.middle_of("menu")[0]))
        game.finish()
    (back, menu), (mirrored_back, mirrored_menu) = places
    assert (mirrored_back, mirrored_menu) == (960 - back, menu)


def test_a_language_with_no_font_says_what_to_install(start, monkeypatch):
    monkeypatch.setattr(text, "missing", lambda words: "" if words.isascii() else words)
    game = start(language="ja")
    assert catalogue.language() == "en" and "no font for Japanese" in game.words
    game.press("language")
    assert "Japanese" in game.words and "日本語" not in game.words


def test_a_damaged_catalogue_gives_english_and_says_so(start, monkeypatch, tmp_path):
    folder = shutil.copytree(languages.FOLDER, tmp_path / "languages")
    (folder / "de.mo").write_bytes(b'\xff\xfemsgid "')
    monkeypatch.setattr(languages, "FOLDER", folder)
    game = start(language="de")
    assert "Play together" in game.words and "de.mo is missing or damaged" in game.words
    game.press("language")
    assert game.screen == "Language"


def test_an_input_method_composes_in_a_name(start):
    need_fonts("奶奶 हिन्दी العربية")
    game = start()
    game.open_set_up()
    game.press("edit:0", "name")
    game.send(pygame.event.Event(pygame.TEXTEDITING, text="nai nai", start=0, length=0))
    game.key("backspace", "enter", "escape")
    assert (game.screen, game.store.players()[0].name) == ("Player", "")
    assert "nai nai" in game.words
    game.send(pygame.event.Event(pygame.TEXTINPUT, text="奶奶कि"))
    game.key("backspace")
    assert game.store.players()[0].name == "奶奶" and "nai" not in game.words


def test_an_unknown_code_is_refused_with_the_list(capsys):
    assert main(["--language", "xx"]) == 2
    assert (
        "one of en, ar, de, es, fr, hi, ja, pl, pt-BR, ru, zh-Hans, zh-Hant, not 'xx'"
        in capsys.readouterr().err
    )


def test_the_flag_chooses_for_one_launch_and_the_terminal_stays_english(
    launch, capsys, monkeypatch
):
    with launch("--language", "PL", "--mute") as window:
        window.wait_for_title("Wojna")
    with launch("--mute") as window:
        window.wait_for_title("War - Round 0")
    monkeypatch.setenv("LANGUAGE", "pl")
    main(["run", "--deal", "2"])
    assert "You took all 52 cards." in capsys.readouterr().out
