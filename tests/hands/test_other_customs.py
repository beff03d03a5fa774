"""Files written for another country's cards, or with the ranks numbered from 1."""
# ruff: noqa: RUF001

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.hands.test_properties import LAYOUTS
from war import InputError, Rules
from war.hands.reader import read

ENGLISH = "Ranks and suits are written in English"


def said(text):
    try:
        return " ".join(read(text, Rules()).notes)
    except InputError as error:
        return str(error)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Uwe: K D 7 4\nEva: 9 8 7 A", "'K D' on line 1"),
        ("Uwe: D 7 4\nEva: 9 8 7", "'D 7' on line 1"),
        ("9 8 7\nk,d,7,4", "'k d' on line 2"),
        ("Ana: 7 S 4\nLuz: 9 8 7", "'7 S' on line 1"),
        ("Ana: 7 C 4\nLuz: 9 8 7", "'7 C' on line 1"),
        ("Jan: A H\nEls: 9 8", "'A H' on line 1"),
        ("Uwe: K D 7\nEva: K D 9", "'K D' on line 1"),
    ],
)
def test_a_lone_suit_letter_among_cards_with_no_suits_is_spoken_of(text, word):
    assert f"In {word}, the lone letter was read as a suit. {ENGLISH}" in said(text)


def test_such_a_file_is_still_played_as_it_was():
    hands = read("Uwe: K D 7 4\nEva: 9 8 7 A", Rules()).hands
    assert list(map(str, hands[0])) == ["KD", "7C", "4C"]


@pytest.mark.parametrize(
    "text",
    [
        "K D 7 S\n9 H 8 C",
        "KD 7 4\n9 8",
        "K ♦ 7\n9 8",
        "King of Diamonds 7\n9 8",
        "Player 1: K D\nPlayer 2: 9 H",
        ",Anna Maria,7,4\n,Eva,9,8",
        "B: 7 4\nR: 9 8",
        "Our plan B\n7 4\n9 8",
        "A,B\nKH,QS\n10S,7H\n3D,AC",
    ],
)
def test_a_plain_suit_or_name_needs_no_warning(text):
    assert said(text) == ""


@pytest.mark.slow
@pytest.mark.parametrize("rank", ["B", "R", "V", "W", "b", "B♥", "RS", "В", "Д", "К", "т", "Д♠"])
@pytest.mark.parametrize(
    "layout",
    [
        "Uwe: 9 {0} 7\nEva: 8 4 2",
        "9 {0} 7\n8 4 2",
        "8 4 2\n9 7 {0}",
        "{0} 7 4\n9 8 2",
        "{0} 7 4\n{0} 9 8",
        "Uwe {0} 7 4\nEva 9 8 2",
        "Uwe,{0},7,4\nEva,9,8,2",
        "{0} {0}\n9 8",
        "{0} {0}\n9 8\n7 4",
        "Uwe: {0} {0}\nEva: {0} {0}",
        "Uwe,Eva\n{0},9\n8,7\n4,2",
    ],
)
def test_a_rank_of_another_language_is_told_that_ranks_are_in_english(layout, rank):
    assert ENGLISH in said(layout.format(rank))


@pytest.mark.parametrize("word", ["Bube", "Roi", "Туз", "7P", "10Ч"])
def test_so_is_a_name_or_a_suit(word):
    assert ENGLISH in said(f"9 {word} 7\n8 4 2")


@pytest.mark.parametrize("cell", ["Bube", "NaN", "n/a", "1.3E+01", "#DIV/0!"])
def test_a_first_card_that_is_not_understood_does_not_join_the_name_in_silence(cell):
    assert f"'{cell}' on line 1 was read as part of a name" in said(f"Zoë,{cell},10,3\nRené,12,7")


def test_a_wrong_number_is_not_blamed_on_the_language():
    assert "unknown card '15'" in said("9 15 7\n8 4 2") and ENGLISH not in said("9 15 7\n8 4 2")


def test_a_1_is_never_taken_for_a_count_in_silence():
    assert "'1' on line 1 was read as a count" in said("1 3\n1 10")
    assert "--ranks A-K" in said("Player 1\n3\n13\nPlayer 2\n1\n4")
    assert said("1 KH\n1 QS") == ""


@pytest.mark.slow
@settings(max_examples=200)
@given(st.permutations([*range(1, 14)] * 4), st.integers(3, 26), st.sampled_from(LAYOUTS))
def test_ranks_from_1_to_13_are_told_the_flag_that_plays_them(deck, size, layout):
    piles = [deck[:size], deck[size : 2 * size]]
    text = layout([list(map(str, pile)) for pile in piles])
    if 1 in deck[: 2 * size]:
        assert "--ranks A-K" in said(text)
        hands, notes = read(text, Rules(ranks=(1, 13)))
        as_counts = any("read as a count" in note for note in notes)
        assert as_counts or [[card.rank for card in pile] for pile in hands] == piles
