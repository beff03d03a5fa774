"""Text in any script: fonts, shaping, order, clusters and line breaks."""
# ruff: noqa: RUF001

import os
import struct
import sys
from unittest.mock import Mock

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import freetype

from tests.words.made_up import add_language
from war.ui.render import text
from war.ui.render.scripts import fallback, font_files, known_fonts, lines, order, runs
from war.ui.render.text import BOLD, REGULAR
from war.words import catalogue
from war.words.direction import isolated, unmarked
from war.words.languages import switch

__all__ = ["add_language"]

WHITE = (255, 255, 255)
NAMES = ["奶奶", "さくら", "할머니", "مُحَمَّد", "דָּוִד", "क्षत्रिय", "น้ำผึ้ง", "শ্রীকান্ত", "லக்ஷ்மி", "Ελένη"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs the Noto fonts")


def look_afresh():
    text.forget()
    for cached in (fallback.font_for, fallback._located, lines._runs, lines._run):
        cached.cache_clear()
    fallback._suggested.clear()


@pytest.fixture(autouse=True)
def screen(start):
    start()
    text.forget()


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    """The system's only fonts are those put here."""
    monkeypatch.setattr(known_fonts, "folders", lambda: [tmp_path])
    monkeypatch.setenv("PATH", str(tmp_path))
    look_afresh()
    yield tmp_path
    look_afresh()


def need_fonts(words):
    if text.missing(words):
        required = sys.platform == "linux" and os.environ.get("WAR_REQUIRE_WINDOW")
        (pytest.fail if required else pytest.skip)("needs fonts-noto-core and fonts-noto-cjk")


def pixels(words, weight=REGULAR):
    return pygame.image.tobytes(text.render(words, weight, 40, WHITE), "RGBA")


def ink(words):
    """Measured from the baseline."""
    picture = text.render(words, REGULAR, 40, WHITE)
    return picture.get_bounding_rect(64).move(0, -text.ascent(REGULAR, 40, words))


def test_plain_text_is_the_fonts_own_picture():
    for weight in (REGULAR, text.SEMIBOLD, BOLD, text.BLACK):
        assert all(
            font_files.has(font_files.FontFile(text._file(weight)), char) for char in text._PLAIN
        )
    words = "Zoë’s Война – 1×…"
    font = pygame.font.Font(str(text._file(REGULAR)), 40)
    assert pixels(words) == pygame.image.tobytes(font.render(words, True, WHITE), "RGBA")
    assert text.ascent(REGULAR, 40, words) == font.get_ascent()


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_drawn_whole_at_the_width_that_was_measured(name):
    need_fonts(name)
    picture = text.render(name, REGULAR, 40, WHITE)
    drawn = picture.get_bounding_rect()
    assert picture.get_width() == text.width_of(name, REGULAR, 40)
    assert 0 < drawn.top < drawn.bottom < picture.get_height()
    assert 18 < drawn.height < 64
    assert pixels(name) != pixels(name[:-1] + name[0] * 2)


@linux_only
@pytest.mark.parametrize(("low", "tall"), [("क", "र्कीं"), ("ป", "ปึ๊"), ("ا", "أَّ"), ("Δ", "Δ̂̃̄")])
def test_all_runs_share_a_baseline_however_tall_their_marks(low, tall):
    need_fonts(tall)
    assert ink(tall).top < ink(low).top
    assert abs(ink(tall).bottom - ink("H").bottom) <= 1


def test_arabic_letters_join_unless_told_not_to():
    need_fonts("عي")
    width = lambda words: text.width_of(words, REGULAR, 40)  # noqa: E731
    assert width("ييي") < 0.75 * 3 * width("ي")
    assert width("عي\u200cر") == pytest.approx(width("عي") + width("ر"), abs=3)
    # The tall alef comes first, and so lies on the right.
    picture = text.render("اس", REGULAR, 40, WHITE)
    left, right = (
        picture.subsurface(x, 0, 12, picture.get_height()) for x in (0, width("اس") - 12)
    )
    assert right.get_bounding_rect().top < left.get_bounding_rect().top


def test_devanagari_makes_conjuncts():
    need_fonts("क्ष")
    assert text.width_of("क्ष", REGULAR, 40) < 0.7 * text.width_of("कष", REGULAR, 40)


@linux_only
def test_chinese_and_japanese_get_their_own_forms_and_bold(add_language):
    need_fonts("直か")
    add_language("ja")
    chinese = pixels("直")
    assert pixels("直", BOLD) != chinese
    switch("ja")
    assert pixels("直") != chinese


def test_many_sizes_of_chinese_share_one_open_font(monkeypatch):
    need_fonts("奶")
    text.render("奶奶", REGULAR, 9, WHITE)
    monkeypatch.setattr(runs, "Font", shaping := Mock(wraps=runs.Font))
    monkeypatch.setattr(freetype, "Font", plain := Mock(wraps=freetype.Font))
    for size in range(10, 60):
        text.render("奶奶", REGULAR, size, WHITE)
    assert shaping.call_count + plain.call_count <= 1


@linux_only
def test_a_font_of_pictures_is_found_and_drawn_in_colour():
    if not any((folder / "NotoColorEmoji.ttf").exists() for folder in known_fonts.folders()):
        pytest.skip("needs fonts-noto-color-emoji")
    picture = text.render("😀", REGULAR, 40, WHITE)
    drawn = picture.get_bounding_rect()
    red, _green, blue, _alpha = pygame.transform.average_color(picture, drawn)
    assert 35 < drawn.height < 50 and red > blue + 50


def test_the_first_bold_face_of_a_collection_is_found(tmp_path):
    def face(start, weight):
        tables = struct.pack(">4xH6x4s4xII", 1, b"OS/2", start + 28, 6)
        return tables + struct.pack(">4xH", weight)

    starts, path = (24, 58, 92), tmp_path / "collection.ttc"
    faces = b"".join(map(face, starts, (400, 700, 900)))
    path.write_bytes(struct.pack(">4s4x4I", b"ttcf", 3, *starts) + faces)
    assert font_files.bold_face(path) == (path, 1)


@linux_only
def test_a_font_in_an_unusual_place_is_found_by_asking(font_folder, monkeypatch):
    monkeypatch.setenv("PATH", os.defpath)
    need_fonts("क")
    (run,) = lines.runs_of("कमल", text._file(REGULAR), False)
    assert (run.script, run.font.path.is_file()) == ("Deva", True)


@linux_only
def test_a_later_face_of_a_collection_can_be_shaped():
    need_fonts("直")
    file = fallback.font_for("直", known_fonts.CHINESE, False)
    faces = (runs._shaper(file._replace(face=face), None, 40) for face in (0, 2))
    assert len({pygame.image.tobytes(f.render("直", True, WHITE), "RGBA") for f in faces}) == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    "content",
    [b"", b"ttcf" * 9, text._file(BOLD).read_bytes()[:9000]],
    ids=["empty", "junk", "cut"],
)
def test_without_a_sound_font_there_are_stand_ins_and_no_boxes(font_folder, add_language, content):
    for family in known_fonts.families(known_fonts.CHINESE):
        (font_folder / family.regular).write_bytes(content)
    add_language("zh-Hans")
    add_language("ru")
    assert text.missing("Zoë 奶奶 😀\ufe0f\u200d\n") == "奶😀"
    assert [text.covered(code) for code in ("en", "ru", "zh-Hans")] == [True, True, False]
    found = lines.runs_of("奶👨\u200d👩 🇫🇷 \U0001d4e9", text._file(REGULAR), False)
    assert [run.text for run in found] == ["•• FR Z"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("logical", "visual"),
    [
        ("אב 30–22 ג", "ג 30–22 בא"),
        ("ب 50% ت 1× ث +2 ج <1%", "<1% ج +2 ث 1× ت 50% ب"),
        ("ب 1,000.5، ت 14:30.", ".14:30 ت ،1,000.5 ب"),
        ("ب Ctrl+E.", ".Ctrl+E ب"),
        ("ب --jokers 2.", ".--jokers 2 ب"),
        ("אב (ג) «ד»", "«ד» (ג) בא"),
        ("אב Ann (Bo) ג", "ג Ann (Bo) בא"),
        ("אב (Ann) ג", "ג (Ann) בא"),
        (f"ب {isolated('/a b/c.csv')}", "/a b/c.csv ب"),
        (f"ب {isolated('Ann 2!')} 3 ت", "ت 3 Ann 2! ب"),
        (f"{isolated('Ann')} · 30", "30 · Ann"),
        ("Ann 2!", "Ann 2!"),
    ],
)
def test_the_order_of_a_right_to_left_line(logical, visual):
    assert "".join(order.visual(logical, order.runs_leftwards(logical, True))) == visual


@pytest.mark.parametrize(
    ("message", "visual"),
    [("{a} · 30", "בא · 30"), ("{a}, {b} win!", "בא, !דג win!"), ("{b}", "!דג")],
)
def test_a_right_to_left_name_does_not_scramble_an_english_line(add_language, message, visual):
    logical = catalogue.gettext(message).format(a="אב", b="גד!")
    assert "".join(order.visual(logical, order.runs_leftwards(logical, False))) == visual


@pytest.mark.slow
@pytest.mark.parametrize(
    "parts",
    [
        "Z|o|e\u0308",
        "मी|ना|क्षी",
        "น้ำ|ผึ้|ง",
        "க்|க",
        "مُ|حَ",
        "👨\u200d👩\u200d👧|👍🏽|❤\ufe0f|🇫🇷|🇩🇪",
        "\u1112\u1161\u11ab|글",
    ],
)
def test_text_is_never_cut_inside_a_cluster(parts):
    parts = parts.split("|")
    words = "".join(parts)
    assert text.clusters(words) == parts
    assert [unmarked(line) for line in text.wrap(words, REGULAR, 20, 1)] == parts
    allowed = {words} | {"".join(parts[:end]) + text.ELLIPSIS for end in range(len(parts))}
    assert {text.fit(words, REGULAR, 20, 20, room)[0] for room in range(0, 120, 3)} <= allowed


def test_japanese_breaks_between_letters_but_not_at_the_wrong_side_of_punctuation():
    words = "同じなら「戦争」です。カードを52枚、ちょっとEnterで。"
    need_fonts(words)
    for room in range(85, 300, 7):
        wrapped = text.wrap(words, REGULAR, 20, room)
        assert "".join(wrapped) == words
        assert all(text.width_of(line, REGULAR, 20) <= room for line in wrapped)
        assert not any(line[0] in "」。、ーょっ" or line[-1] == "「" for line in wrapped)
        assert all(any(word in line for line in wrapped) for word in ("52枚", "Enter"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "lines",
    [
        ("Anne-Charlotte-", "Marguerite"),
        ("Анна-Александра-", "Екатерина"),
        ("Ελένη-Αικατερίνη-", "Μαργαρίτα"),
        ("/home/anne/games/", "documents/war"),
    ],
)
def test_a_word_too_long_for_a_line_breaks_after_a_hyphen_or_a_slash(lines):
    room = text.width_of(lines[0], REGULAR, 20) + 40
    assert text.wrap("".join(lines), REGULAR, 20, room) == lines


def test_a_word_that_fits_on_a_line_is_not_broken_at_its_hyphen():
    room = text.width_of("Use --ranks A-", REGULAR, 20)
    assert text.wrap("Use --ranks A-K", REGULAR, 20, room) == ("Use --ranks", "A-K")


def test_no_line_breaks_at_a_no_break_space():
    words = "Oui\xa0! 10\u202f000 Δ\xa0?"
    assert text.wrap(words, REGULAR, 20, 64) == ("Oui\xa0!", "10\u202f000", "Δ\xa0?")


@pytest.mark.slow
def test_each_wrapped_line_keeps_the_directions_that_it_had(add_language):
    need_fonts("ب")
    add_language("ar")
    switch("ar")
    words = f"ب {isolated('/aaaaaa /bbbbbb/')} ccccccc."
    room = text.width_of("/bbbbbb/ ", REGULAR, 20)
    shown = [
        "".join(order.visual(line, order.runs_leftwards(line, True)))
        for line in text.wrap(words, REGULAR, 20, room)
    ]
    assert list(map(unmarked, shown)) == ["ب", "/aaaaaa", "/bbbbbb/", ".ccccccc"]


@pytest.mark.slow
def test_any_mixture_can_be_wrapped_fitted_and_drawn(add_language):
    add_language("ar")
    alphabet = (
        "a 1(%)\nبَאक्ि字。😀\u200c\u200d\u200b\u200f\u2067\u2068\u2069\ufe0f\u0301\ue000\ud800\t"
    )

    @given(st.lists(st.sampled_from(alphabet), max_size=14).map("".join), st.booleans())
    def check(words, arabic):
        if arabic != catalogue.right_to_left():
            switch("ar" if arabic else "en")
            text.forget()
        wrapped = text.wrap(words, REGULAR, 16, 40)
        assert "".join(unmarked("".join(wrapped)).split()) == "".join(unmarked(words).split())
        for line in wrapped:
            shown, size, _width = text.fit(line, BOLD, 16, 11, 20)
            assert text.render(shown, BOLD, size, WHITE).get_width() > 0

    check()
