"""Any deal in any layout reads back, and no card in any text is lost without a word."""

import json
from collections import Counter
from dataclasses import replace
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import typed_setups
from war import InputError, Rules
from war.core.cards import JOKER, RANK_SYMBOLS, ordered_deck
from war.core.state import SEAT_WORDS
from war.hands.reader import read

NAMES = ("Ann", "Bo", "Cy", "Di")
PLACES = ("You", "Computer", "Third", "Fourth")
RANKS = "- Ace two three four five six seven eight nine ten Jack Queen King Ace"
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


def columns(piles):
    rows = [",".join(row) for row in zip_longest(*piles, fillvalue="")]
    # Two rows alone are two piles.
    if len(rows) <= 2:
        return "\n".join(map(" ".join, piles))
    return "\n".join([",".join(NAMES[: len(piles)]), *rows])


def each(template, between="\n", order=list):
    """A layout that writes every pile in the same way."""

    def layout(piles):
        parts = [
            template.format(
                number=seat + 1,
                name=NAMES[seat],
                place=PLACES[seat],
                count=len(pile),
                cards=pile,
                spaced=" ".join(pile),
                cells=",".join(pile),
                lines="\n".join(pile),
                wrapped=wrapped(pile),
            )
            for seat, pile in enumerate(piles)
        ]
        return between.join(order(parts))

    return layout


LAYOUTS = [
    each("Player #{number}: {cells}"),
    each("{name}: {spaced}", between="   "),
    each("{place}: {wrapped}", order=reversed),
    each("{wrapped}", between="\n\n"),
    each("Player {number}\n{lines}"),
    each("{count}\n{lines}"),
    each("{name},{cells}"),
    each("{name} = {cards}"),
    each("{spaced}", between=" / "),
    lambda piles: json.dumps(piles, ensure_ascii=False),
    lambda piles: json.dumps(
        dict(zip(SEAT_WORDS, piles, strict=False)), indent=2, ensure_ascii=False
    ),
    columns,
]


def as_written(hands, spell=str):
    return [["JOKER" if card.rank == JOKER else spell(card) for card in pile] for pile in hands]


@pytest.mark.slow
@settings(max_examples=300)
@given(typed_setups(), st.sampled_from(LAYOUTS), st.sampled_from(SPELLINGS), st.integers(2, 4))
def test_any_deal_in_any_layout_and_spelling_reads_back(setup, layout, spell, seats):
    text, wanted = layout(as_written(setup.hands, spell)), as_written(setup.hands)
    assert as_written(read(text, setup.rules).hands) == wanted
    # With other seats in mind it is the same deal, unless it can be read for those seats.
    found = read(text, replace(setup.rules, seats=seats), any_seats=True).hands
    assert as_written(found) == wanted or len(found) == seats != len(wanted)


BETWEEN = [" ", " ", " ", ",", "\t", "\n", "\n", "\n\n", "\n  ", ": ", " = ", "] [", " / ", " - "]
BETWEEN += [" Ann: ", "\nBo: ", "\nAnn\n", "\nPlayer one ", "\nYou: ", "\nComputer: ", " then "]


@pytest.mark.slow
@settings(max_examples=600)
@given(st.data(), st.booleans(), st.integers(2, 4))
def test_every_word_that_spells_a_card_is_played_or_spoken_of(data, suited, seats):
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
        hands, notes = read(text, Rules(seats=seats), any_seats=True)
    except InputError as error:
        assert str(error).endswith(".")
        return
    played = Counter(card.rank for pile in hands for card in pile)
    assert played <= Counter(words.keys())
    quoted = {word for note in notes for quote in note.split("'")[1::2] for word in quote.split()}
    assert {word for rank, word in words.items() if rank not in played} <= quoted
