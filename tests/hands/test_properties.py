"""Any deal in any layout reads back, and no card in any text is lost without a word."""

import json
from collections import Counter
from itertools import zip_longest

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import typed_setups
from war import InputError, Rules
from war.core.cards import RANK_SYMBOLS, ordered_deck
from war.hands.reader import read

RANKS = "- - two three four five six seven eight nine ten Jack Queen King Ace"
SUITS = {"C": ("♣", "clubs"), "D": ("♦", "diamonds"), "H": ("♥", "hearts"), "S": ("♠", "spades")}
SPELLINGS = [
    str,
    lambda card: f"{card.rank}{card.suit.lower()}",
    lambda card: f"{card.suit}{RANK_SYMBOLS[card.rank]}",
    lambda card: f"{RANK_SYMBOLS[card.rank]} {SUITS[card.suit][0]}",
    lambda card: f"{SUITS[card.suit][0]} {RANK_SYMBOLS[card.rank]}",
    lambda card: f"{RANKS.split()[card.rank]} of {SUITS[card.suit][1]}",
]


def wrapped(pile):
    return "\n    ".join(" ".join(pile[start : start + 5]) for start in range(0, len(pile), 5))


def columns(ann, bo):
    rows = [",".join(row) for row in zip_longest(ann, bo, fillvalue="")]
    # Two rows alone are two piles.
    return "\n".join(["Ann,Bo", *rows]) if len(rows) > 2 else f"{' '.join(ann)}\n{' '.join(bo)}"


LAYOUTS = [
    lambda ann, bo: f"Player #1: {', '.join(ann)}\nPlayer #2: {', '.join(bo)}",
    lambda ann, bo: f"Ann: {' '.join(ann)}   Bo: {' '.join(bo)}",
    lambda ann, bo: f"Computer: {wrapped(bo)}\nYou: {wrapped(ann)}",
    lambda ann, bo: f"{wrapped(ann)}\n\n{wrapped(bo)}",
    lambda ann, bo: "\n".join(["Player 1", *ann, "Player 2", *bo]),
    lambda ann, bo: "\n".join([str(len(ann)), *ann, str(len(bo)), *bo]),
    lambda ann, bo: f"Ann,{','.join(ann)}\nBo,{','.join(bo)}",
    lambda ann, bo: f"mine = {ann}\nyours = {bo}",
    lambda ann, bo: json.dumps([ann, bo], ensure_ascii=False),
    lambda ann, bo: json.dumps({"player": ann, "computer": bo}, indent=2, ensure_ascii=False),
    columns,
]


@settings(max_examples=300)
@given(typed_setups(), st.sampled_from(LAYOUTS), st.sampled_from(SPELLINGS))
def test_any_deal_in_any_layout_and_spelling_reads_back(setup, layout, spell):
    text = layout(*([spell(card) for card in pile] for pile in setup.hands))
    assert read(text, setup.rules).hands == setup.hands


BETWEEN = [" ", " ", " ", ",", "\t", "\n", "\n", "\n\n", "\n  ", ": ", " = ", "] [", " / ", " - "]
BETWEEN += [" Ann: ", "\nBo: ", "\nAnn\n", "\nPlayer one ", "\nYou: ", "\nComputer: ", " then "]


@settings(max_examples=600)
@given(st.data(), st.booleans())
def test_every_word_that_spells_a_card_is_played_or_spoken_of(data, suited):
    # One of a rank, from 5 up, so that no word can number a seat or be taken for another.
    cards = data.draw(
        st.lists(
            st.sampled_from(ordered_deck((5, 13))),
            min_size=2,
            max_size=5,
            unique_by=lambda card: card.rank,
        )
    )
    words = {card.rank: str(card) if suited else str(card.rank) for card in cards}
    text = "".join(data.draw(st.sampled_from(BETWEEN)) + word for word in words.values())
    try:
        hands, notes = read(text, Rules())
    except InputError as error:
        assert str(error).endswith(".")
        return
    played = Counter(card.rank for pile in hands for card in pile)
    assert played <= Counter(words.keys())
    quoted = {word for note in notes for quote in note.split("'")[1::2] for word in quote.split()}
    assert {word for rank, word in words.items() if rank not in played} <= quoted
