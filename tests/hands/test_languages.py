"""Files in the code pages of our languages, and with the letters on their court cards."""
# ruff: noqa: RUF001

import pytest

from war import InputError, Rules, parse_hands
from war.decoding import text_of
from war.hands.files import read_dropped
from war.hands.reader import read
from war.words.languages import switch

KING_3_QUEEN_7 = [[13, 3], [12, 7]]
PAGES = ("cp1250", "cp1251", "cp1252", "cp1256", "cp932", "gb18030", "big5")


def ranks(reading):
    return [[card.rank for card in pile] for pile in reading.hands]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("小明：K 3\n小红：Q 7", "gbk"),
        ("小明：K 3\n小紅：Q 7", "big5"),
        ("太郎：K 3\n花子：Q 7", "shift_jis"),
        ("太郎：Ｋ　３\n花子：Ｑ　７", "shift_jis"),
        ("张伟,K,3\r\n王芳,Q,7\r\n", "gbk"),
        ("K，3\nQ，7", "gbk"),
        ("K、3\nQ、7", "utf-8"),
        ("玩家1,K,3\n玩家2,Q,7", "utf-8"),
        ("Аня,K,3\nБорис,Q,7", "cp1251"),
        ("Łukasz;K;3\nMałgosia;Q;7", "cp1250"),
        ("Lucía K 3\nMaría Q 7", "cp1252"),
        ("أحمد: K، 3\nليلى: Q، 7", "cp1256"),
        ("राम: K 3।\nसीता: Q 7।", "utf-16"),
    ],
)
def test_a_file_is_read_with_no_warning(text, encoding):
    reading = read(text.encode(encoding), Rules())
    assert (ranks(reading), reading.notes) == (KING_3_QUEEN_7, ())


def test_columns_under_japanese_names():
    reading = read("太郎,花子\nK,Q\n3,7\n9,8".encode("shift_jis"), Rules())
    assert (ranks(reading), reading.notes) == ([[13, 3, 9], [12, 7, 8]], ())


@pytest.mark.slow
@pytest.mark.parametrize("taken_for", PAGES)
@pytest.mark.parametrize("saved_as", ["gbk", "big5", "cp932"])
def test_no_card_goes_in_silence_under_a_wrong_code_page(monkeypatch, saved_as, taken_for):
    monkeypatch.setattr("chardet.detect", lambda data, **_: {"encoding": taken_for})
    rows = ["{}：{} {}", "{}，{},{}", "{}、{} {}", "{}　{} {}", "{}：{}\n{}"]
    for row in rows:
        for names in (("太郎", "花子"), ("Ann", "Bo")):
            for king, queen in ("KQ", "kq", ("KH", "QS"), ("13", "12")):
                text = f"{row.format(names[0], king, 3)}\n{row.format(names[1], queen, 7)}"
                try:
                    reading = read(text.encode(saved_as), Rules())
                except InputError as error:
                    assert "UTF-8" in str(error)
                else:
                    assert ranks(reading) == KING_3_QUEEN_7 or "UTF-8" in reading.notes[-1], text


@pytest.mark.parametrize("name", ["小明K", "小明13", "Ann-K", "Аня→10♥"])
def test_a_card_that_is_run_into_a_name_is_spoken_of(name):
    [note] = read(f"{name} 3\nBo 7", Rules()).notes
    assert f"'{name}' on line 1 was read as part of a name" in note


def test_a_picture_is_no_text():
    assert text_of(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(20)) is None


LETTERS = {"de": "BDKA", "fr": "VDRA", "pl": "WDKA", "ru": "ВДКТ"}


@pytest.mark.slow
@pytest.mark.parametrize("language", LETTERS)
@pytest.mark.parametrize("card", ["{}", "{}♥", "{} ♥", "♥{}", "{}H"])
@pytest.mark.parametrize("row", ["{} {} {}", "Eva: {} {} {}", "Eva,{},{},{}", "Eva {} {} {}"])
def test_the_letters_on_the_cards_are_read_in_their_language(tmp_path, language, card, row):
    jack, queen, king, ace, seven, eight = map(card.format, LETTERS[language] + "78")
    text = f"{row.format(king, queen, seven)}\n{row.format(jack, ace, eight).replace('Eva', 'Bo')}"
    (tmp_path / "deal.txt").write_text(text, "utf-8")
    switch(language)
    reading = read_dropped(str(tmp_path / "deal.txt"), Rules())
    assert (ranks(reading), reading.notes) == ([[13, 12, 7], [11, 14, 8]], ())


@pytest.mark.parametrize("letters", ["JQKA", "BDKA", "ВДКТ"])
@pytest.mark.parametrize(
    ("text", "named"),
    [("R♥ 7♦\nV♠ 8♦", "'R♥ V♠'"), ("R 7\nV 8", "'R V'"), ("R ♥ 7♦\nV ♠ 8♦", "'R V'")],
)
def test_in_another_language_a_refusal_names_them(letters, text, named):
    with pytest.raises(InputError, match=f"{named}, from line 1, has the letters of another"):
        read(text, Rules(), letters=letters)


def test_the_api_reads_english_whatever_the_window_does():
    switch("fr")
    with pytest.raises(InputError, match="R♥ V♠"):
        parse_hands("R♥ 7♦\nV♠ 8♦")


@pytest.mark.parametrize("letters", LETTERS.values())
@pytest.mark.parametrize(
    "text",
    [
        "A,B\nKH,QS\n10S,7H\n3D,AC",
        "Player A\nKH\nPlayer B\nQS",
        "B: 7 4\nR: 9 8",
        "R,KH,10S\nB,QS,7H",
        "Zoë,7,4\nRS,9,8",
        "太郎、花子,Zoë\nKH,QS\n10S,7H\n3D,AC",
        "Emma B,7,4\nEmma R,9,8",
        "K D 7 S\n9 H 8 C",
        "DK JD\nTD QD",
    ],
)
def test_an_english_file_reads_alike_in_every_language(letters, text):
    assert read(text, Rules(), letters=letters) == read(text, Rules())
