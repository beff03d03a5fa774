"""What a voice is given, and what espeak-ng makes of it."""

import re
import subprocess

import pytest

from tests.words import catalogues
from tests.xserver import need
from war.words import catalogue, languages, numbers, set_up
from war.words.pronouncing import pronounced

SPOKEN_IN_PLAY = (
    "chance commentary controls finale game how_to_play medals number_games picking speech table"
    " title values"
)
KANJI = "[\u4e00-\u9fff]"


def said(code, words, *figures):
    with catalogue.using(languages.load(code)):
        return pronounced(words(*figures), code)


def phonemes(code, text):
    need("espeak-ng")
    command = ["espeak-ng", "-q", "-x", "-v", code.lower(), "--stdin"]
    printed = subprocess.check_output(command, input=text, encoding="utf-8")
    return re.sub(r"[',_!|:\s]", "", printed)


@pytest.mark.parametrize(
    ("code", "count", "expected"),
    [
        ("ru", 1, "одна карта"),
        ("ru", 2, "две карты"),
        ("ru", 11, "11 карт"),
        ("ru", 12, "12 карт"),
        ("ru", 21, "20 одна карта"),
        ("ru", 52, "50 две карты"),
        ("pl", 1, "jedna karta"),
        ("pl", 2, "dwie karty"),
        ("pl", 21, "21 kart"),
        ("pl", 22, "20 dwie karty"),
        ("pt-BR", 32, "30 e duas cartas"),
        ("es", 21, "veintiuna cartas"),
        ("es", 31, "30 y una cartas"),
        ("fr", 21, "20 et une cartes"),
        ("de", 1, "eine Karte"),
        ("ar", 2, "ورقتان"),
        ("ar", 3, "ثَلَاث أوراق"),
        ("ar", 10, "عَشْر أوراق"),
        ("ar", 11, "إِحْدَى عَشْرَة ورقة"),
        ("ar", 12, "اِثْنَتَا عَشْرَة ورقة"),
        ("ar", 20, "20 ورقة"),
        ("ar", 26, "سِتّ و 20 ورقة"),
        ("ar", 104, "100 و أَرْبَع أوراق"),
        ("en", 2, "2 cards"),
    ],
)
def test_a_count_agrees_with_its_noun(code, count, expected):
    assert said(code, numbers.cards, count).replace("\xa0", " ") == expected


@pytest.mark.parametrize(("code", "two"), [("ru", "две"), ("pl", "dwie")])
def test_espeak_says_the_feminine_two_only_with_this_help(code, two):
    with catalogue.using(languages.load(code)):
        written = numbers.cards(22)
    sound = phonemes(code, two)
    assert sound in phonemes(code, pronounced(written, code))
    assert sound not in phonemes(code, written)


@pytest.mark.parametrize(("count", "sound"), [(3, "TalaT"), (5, "Xams"), (9, "tisA")])
def test_espeak_says_the_arabic_feminine_only_with_this_help(count, sound):
    written, noun = f"{count} أوراق", phonemes("ar", "أوراق")
    assert phonemes("ar", pronounced(written, "ar")) == sound + noun
    assert phonemes("ar", written) != sound + noun


@pytest.mark.parametrize("text", ["3 مقاعد", "± 2.5 نقطة", "1,013 مباراة"])
def test_arabic_leaves_masculine_nouns_and_parts_of_numbers_to_the_voice(text):
    assert pronounced(text, "ar") == text


def test_japanese_play_is_in_kana_which_espeak_can_read():
    files = {f"war/words/{name}.py" for name in SPOKEN_IN_PLAY.split()}
    messages = catalogues.entries(catalogues.read("ja")).values()
    texts = [catalogues.forms_of(each)[0] for each in messages if each.locations[0][0] in files]
    texts += [said("ja", set_up.minutes, count) for count in (5, 10)]
    assert len(texts) > 300 and [text for text in texts if re.search(KANJI, text)] == []
    assert texts[-2:] == ["5ふん", "10ぷん"]
    assert "(en)" in phonemes("ja", "2枚") and "(en)" not in phonemes("ja", "2まい")
