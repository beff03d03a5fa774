"""Each language's own letters, rules and way of saying things."""

import pygame
import pytest

from tests.ui.driver import typed_game
from tests.ui.tour import settle
from war import PRESETS, Rules
from war.core.cards import Card
from war.core.rules import deck_of
from war.ui.render.card_pictures import picture_of
from war.ui.render.theme import Look
from war.words import catalogue, game, languages
from war.words.local_games import court_letters


def pixels(card, look):
    draw, *arguments = picture_of(card, look, 125)
    return pygame.image.tobytes(draw(*arguments), "RGBA")


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize(
    ("code", "letters"), [("fr", "VDRA"), ("de", "BDKA"), ("pl", "WDKA"), ("ru", "ВДКТ")]
)
def test_each_letter_is_drawn_in_place_of_the_english_one(start, code, letters, large):
    look = Look.of(start(language=code, high_contrast=large).settings)
    assert look.letters == letters
    for rank, own, english in zip(range(11, 15), letters, "JQKA", strict=True):
        same = pixels(Card(rank, "H"), look) == pixels(
            Card(rank, "H"), look._replace(letters="JQKA")
        )
        assert same == (own in (english, "\N{CYRILLIC CAPITAL LETTER KA}")), own


def test_a_setting_brings_back_j_q_k_on_the_cards_and_the_ladder(start):
    table = start(setup=typed_game("QH 2C", "JS 2D"), language="fr", ladder=True)
    table.key("enter")
    settle(table)
    assert {"V", "D", "R"} <= {label.text for label in table.app.compose().labels}
    table.app.live_settings.toggle("english_letters")
    table.send()
    assert {"J", "Q", "K"} <= {label.text for label in table.app.compose().labels}
    assert Look.of(table.settings).letters == "JQKA" != court_letters()


@pytest.mark.parametrize(
    ("code", "name", "cards"),
    [
        ("fr", "Bataille", 52),
        ("de", "Tod und Leben", 32),
        ("ru", "Пьяница", 36),
        ("pl", "Wojna", 52),
    ],
)
def test_the_countrys_game_is_in_front_under_its_own_name(start, code, name, cards):
    table = start(language=code)
    table.press("computer")
    assert name in table.words and table.scene.plan.rules == Rules()
    table.press("local", "deal")
    rules = table.history.setup.rules
    assert (len(deck_of(rules)), rules.face_down) == (cards, 1) and name in table.words
    assert start(language="en").history.setup.rules == rules


@pytest.mark.parametrize(
    ("code", "high", "low", "expected"),
    [
        ("en", 13, 12, "King beats Queen"),
        ("fr", 13, 12, "Le roi bat la dame"),
        ("fr", 2, 14, "Le 2 bat l’as"),
        ("es", 13, 12, "El rey gana a la reina"),
        ("es", 11, 10, "La jota gana al 10"),
        ("pt-BR", 14, 12, "O ás ganha da dama"),
        ("ru", 13, 12, "Король бьёт даму"),
        ("ja", 13, 12, "キングは クイーンに かつ"),
    ],
)
def test_one_card_beats_another_as_a_parent_would_say_it(code, high, low, expected):
    with catalogue.using(languages.load(code)):
        assert game.beats(high, low) == expected


@pytest.mark.parametrize("code", languages.LANGUAGES)
def test_no_two_games_share_a_name(code):
    with catalogue.using(languages.load(code)):
        assert len({game.preset_name(name) for name in PRESETS}) == len(PRESETS)
