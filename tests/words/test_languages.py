"""Finding, loading and falling back; and numbers and dates in each language."""
# ruff: noqa: RUF001

import os
import subprocess
import sys
import time

import pytest
from babel import Locale
from babel.numbers import format_decimal

from tests.words import catalogues
from tests.words.test_catalogues import TRANSLATED
from war.core.errors import printable, quoted
from war.words import catalogue, controls, languages, numbers
from war.words.direction import isolated, unmarked
from war.words.languages import LANGUAGES, best_match, english_name, font_advice, switch


def test_a_file_in_the_folder_is_a_language(add_language):
    add_language("zh-Hans")
    add_language("it", {"Menu": "Menù"}).with_name("._it.mo").write_bytes(b"\0")
    assert list(LANGUAGES.items()) == [
        ("en", "English"),
        ("it", "Italiano"),
        ("zh-Hans", "简体中文"),
    ]
    assert (english_name("it"), english_name("en")) == ("Italian", "English")
    assert (switch("it"), catalogue.language(), controls.menu()) == (True, "it", "Menù")
    assert (switch("en"), catalogue.language(), controls.menu()) == (True, "en", "Menu")
    assert "Simplified Chinese. Install Noto Sans CJK" in font_advice("zh-Hans", "linux")
    assert "Add Italian in Windows Settings" in font_advice("it", "win32")


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        ("es_MX.UTF-8", "es"),
        ("pt_PT", "pt-BR"),
        ("PT-br", "pt-BR"),
        ("de_DE@euro", "de"),
        ("zh_CN", "zh-Hans"),
        ("zh_SG", "zh-Hans"),
        ("zh-Hans-HK en", "zh-Hans"),
        ("zh_TW", "zh-Hant"),
        ("zh_TW ja", "zh-Hant"),
        ("zh-Hant-HK en-HK", "zh-Hant"),
        ("nl fr en", "fr"),
        ("en_GB fr", "en"),
        ("nl ../es", "en"),
        ("", "en"),
    ],
)
def test_the_best_match(add_language, tags, code):
    for each in TRANSLATED:
        (languages.FOLDER / f"{each}.mo").touch()
    assert best_match(tags.split()) == code


def test_a_closer_catalogue_wins_once_it_is_added(add_language):
    for each in ("pt", "pt-BR", "zh-Hans", "zh-Hant"):
        (languages.FOLDER / f"{each}.mo").touch()
    found = [best_match([tag]) for tag in ("pt_PT", "pt_BR", "zh_TW", "zh")]
    assert found == ["pt", "pt-BR", "zh-Hant", "zh-Hans"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:10],
        lambda data: data[: len(data) // 2],
        lambda data: b"not a catalogue" + data,
        lambda data: data.replace("ü".encode(), b"\xff\xff"),
        lambda data: data.replace(b"UTF-8", b"UTF-9"),
        lambda data: data.replace(b"plural=", b"plurel="),
        lambda data: data.replace(b"(n != 1)", b"exit(12)"),
    ],
)
def test_a_damaged_catalogue_gives_english_as_a_whole(add_language, damage):
    path = add_language("de", {"Menu": "Menü"}).with_suffix(".mo")
    assert switch("de")
    path.write_bytes(damage(path.read_bytes()))
    assert (switch("de"), catalogue.language(), controls.menu()) == (False, "en", "Menu")
    assert LANGUAGES["de"] in ("Deutsch", "de")


def test_a_missing_catalogue_gives_english(add_language):
    assert (switch("de"), switch("../po"), catalogue.language()) == (False, False, "en")


def test_a_catalogue_may_be_saved_by_notepad(add_language):
    path = add_language("de", {"Menu": "Menü"})
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    path.with_suffix(".mo").unlink()
    catalogues.update("de")
    assert (switch("de"), controls.menu(), LANGUAGES["de"]) == (True, "Menü", "Deutsch")


@pytest.mark.slow
@pytest.mark.parametrize(
    "wrong",
    [
        "{nom}",
        "{name",
        "{name}}",
        "{}",
        "{0}",
        "{name.upper}",
        "{name[0]}",
        "{name:d}",
        "{{name}}",
        "x",
        "{name}\0",
    ],
)
def test_a_wrong_message_is_english_by_itself(add_language, wrong):
    add_language("de", {"{name}: lower": wrong, "Menu": "Menü"})
    assert (switch("de"), controls.lower("A"), controls.menu()) == (True, "A: lower", "Menü")


def test_plurals_follow_the_languages_rule(add_language):
    add_language("pl", {"{count} card": ("karta", "{count} karty", "{count} kart")})
    switch("pl")
    assert list(map(numbers.cards, (1, 3, 12, 22))) == ["karta", "3 karty", "12 kart", "22 karty"]
    assert (numbers.wars(1), numbers.wars(3)) == ("1 war", "3 wars")


@pytest.mark.slow
@pytest.mark.parametrize("code", sorted(TRANSLATED))
def test_numbers_are_as_cldr_has_them(code):
    switch(code)
    locale = Locale.parse(code, sep="-")
    for number in (0, 999, 148.5, 10_000, -123_456, 1_234_567.25, 2**40):
        assert numbers.whole(number) == format_decimal(number, locale=locale).replace("\u200e", "")
    grouped = code not in catalogues.GROUPED_LATE
    assert numbers.whole(1000) == format_decimal(1000, locale=locale, group_separator=grouped)
    assert (
        numbers.percent(0.5012, 1).replace("\xa0%", "%")
        == f"{format_decimal(50.1, locale=locale)}%"
    )
    assert numbers.decimal(2, 2) == format_decimal(2, "0.00", locale=locale)
    assert catalogue.right_to_left() == (code == "ar")


def test_a_date_takes_its_order_and_month_from_the_catalogue(add_language):
    when = time.mktime((2026, 3, 5, 9, 7, 0, 0, 0, -1))
    assert numbers.date_and_time(when) == "5 Mar 2026, 09:07"
    add_language(
        "ja", {"{day} {month} {year}, {time}": "{year}年{month}{day}日 {time}", "Mar": "3月"}
    )
    switch("ja")
    assert numbers.date_and_time(when) == "2026年3月5日 09:07"


def test_only_a_value_that_runs_the_other_way_is_isolated(add_language):
    assert controls.one_of("علي", "Ann") == f"{isolated('علي')}: Ann"
    add_language("ar", {"Menu": "Esc قائمة"})
    switch("ar")
    assert controls.one_of("علي", "Ann") == f"علي: {isolated('Ann')}"
    assert controls.one_of(controls.menu(), "30") == "Esc قائمة: 30"
    assert controls.key_cap("ctrl+e") == "Ctrl+E"
    assert unmarked(controls.one_of("Bo", "Ann")) == "Bo: Ann"


def test_printable_spares_what_scripts_are_written_with():
    for text in (
        "1\u202f000\xa0: 山田\u3000花子",
        "علی\u200cرضا",
        "क्\u200dष",
        f"في {isolated('/tmp')}",
    ):
        assert printable(text) == text
    assert printable("a\u2068\u202eb\x1b") == r"a\u2068\u202eb\x1b"
    assert quoted("A\xa0S") == r"'A\xa0S'"


def test_the_terminal_adds_no_marks_and_an_english_window_loads_no_other_script():
    script = """
import sys
from war.words import controls, languages
assert controls.lower("\\u05d0") == "\\u05d0: lower"
import war.cli.window, war.ui.render.text as text, pygame
from war.desktop.language import preferred_languages
assert languages.switch(languages.best_match(["en_GB", *preferred_languages()]))
pygame.font.init()
text.wrap("Zo\\xeb \\u2013 \\u0412\\u043e\\u0439\\u043d\\u0430\\u2026", text.BOLD, 15, 40)
assert "war.ui.render.scripts" not in sys.modules
"""
    env = os.environ | {"LANGUAGE": "fr"}
    result = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
