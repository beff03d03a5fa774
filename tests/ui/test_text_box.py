"""A text box edits as any other does, by eye and by ear."""

import pygame
import pytest

from war.storage import clean_name
from war.ui.actions import Command
from war.ui.render import shapes
from war.ui.render.theme import GOLD
from war.ui.scenes.player import PlayerScene
from war.ui.widgets.field import Field

ALI = "علي"


@pytest.fixture
def rename(start, voice):
    def rename(name, **settings):
        game = start(name=name, speech=True, **settings)
        game.navigator.open(PlayerScene, game.app.household.players[0], print)
        game.send()
        voice.take()
        return game

    return rename


def saved_name(game):
    return game.store.players()[0].name


def caret_x(game):
    sprites = game.app.compose().sprites
    [caret] = [each for each in sprites if each.recipe[0] is shapes.solid and GOLD in each.recipe]
    return caret.x


def test_letters_go_in_at_the_caret_and_are_no_shortcuts(rename):
    game = rename("Ann")
    game.key("left")
    game.type("mv?j")
    assert (saved_name(game), game.screen) == ("Anmv?jn", "Player")
    assert game.settings.speech and not game.settings.muted


@pytest.mark.parametrize(
    ("name", "keys", "left", "said"),
    [
        ("Ann", "home delete", "nn", "Deleted: A. nn."),
        ("Ann", "home right backspace", "nn", "Deleted: A. nn."),
        ("Ann", "home end delete", "Ann", "Nothing to delete."),
        ("Ann", "home backspace", "Ann", "Nothing to delete."),
        ("Ann", "home right", "Ann", "n."),
        ("Ann", "right", "Ann", "End of the text."),
        ("A B", "left left", "A B", "Space."),
        ("Ann", "ctrl+backspace", "", "Deleted: Ann. Text box, empty."),
        ("A👍🏽B", "left left delete", "AB", "Deleted: 👍🏽. AB."),
        ("किरन", "home right backspace", "रन", "Deleted: कि. रन."),
        (ALI, "right backspace", "عي", "Deleted: ل. عي."),
    ],
)
def test_each_key_edits_by_whole_letters_and_is_spoken(rename, voice, name, keys, left, said):
    game = rename(name)
    game.key(*keys.split())
    assert (saved_name(game), voice.said[-1]) == (left, said)


def test_escape_undoes_the_typing_and_only_then_leaves(rename, voice):
    game = rename("Ann")
    game.type("ie")
    game.key("escape")
    assert (saved_name(game), game.screen) == ("Ann", "Player")
    assert voice.said[-1] == "The typing is undone. Text box: Ann."
    game.key("escape")
    assert game.screen == "Title"


@pytest.mark.parametrize("way", ["enter", "tab escape", "tab shift+tab escape", "click"])
def test_enter_or_leaving_the_box_keeps_the_typing(rename, way):
    game = rename("Ann")
    game.type("ie")
    game.press("back") if way == "click" else game.key(*way.split())
    assert (saved_name(game), game.screen) == ("Annie", "Title")


def test_a_full_box_loses_no_letter_that_it_has():
    full = clean_name("abcdefghijklmnopqrstuvwxyz")
    field = Field(full[:-1], clean_name, len)
    field.do(Command.FIRST)
    field.insert("XY")
    assert (field.text, field.caret) == ("X" + full[:-1], 1)
    field.insert("Z")
    assert field.text == "X" + full[:-1] and field.news.startswith("That does not fit.")


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize(("name", "onwards", "sign"), [("Anna", "right", 1), (ALI, "left", -1)])
def test_the_caret_goes_the_arrow_s_way_and_to_a_click(rename, language, name, onwards, sign):
    game = rename(name, language=language)
    game.key("home")
    places = [caret_x(game)]
    for _ in name:
        game.key(onwards)
        places.append(caret_x(game))
    assert places == sorted(set(places))[::sign]
    game.click((places[1], game.middle_of("name")[1]))
    assert game.scene.name.caret == 1


def test_the_caret_follows_a_word_that_runs_the_other_way(rename):
    game = rename(f"Al {ALI}")
    places = []
    for _ in range(3):
        places.append(caret_x(game))
        game.key("left")
    assert places == sorted(set(places))


def test_an_input_method_composes_at_the_caret(rename):
    game = rename("AB")
    game.key("left")
    game.send(pygame.event.Event(pygame.TEXTEDITING, text="ni"))
    assert "AniB" in game.words
    game.type("你")
    assert saved_name(game) == "A你B"


def test_a_number_box_says_that_it_takes_no_letters(start, voice):
    game = start(speech=True)
    game.key("c", "g", "1", "3", "left", "2", "m")
    assert (game.scene.number.text, voice.said[-1]) == ("123", "Only digits go here.")
    assert not game.settings.muted
