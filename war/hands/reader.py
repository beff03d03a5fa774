"""The stages of reading a hand file, in their order."""

from collections.abc import Iterator
from typing import NamedTuple

from war.core.cards import JOKER, Hands
from war.core.errors import InputError, described
from war.core.rules import Rules
from war.core.setup import check_rules, pile_count
from war.decoding import Decoded
from war.hands.courts import courts_of, local_cards, queens_as_suits
from war.hands.deck import from_deck
from war.hands.decode import decode
from war.hands.lines import Line, Run, split_lines
from war.hands.seats import seated, seating_notes
from war.hands.shapes import arrange
from war.hands.spelling import Courts, written
from war.hands.unplayed import unplayed, unplayed_notes
from war.words import hand_files as say
from war.words.catalogue import paragraph
from war.words.local_games import ENGLISH_LETTERS


class Reading(NamedTuple):
    hands: Hands
    notes: tuple[str, ...]
    """Whole sentences that say which reading was taken, where there were two."""


def read(
    data: str | bytes, rules: Rules, any_seats: bool = False, letters: str = ENGLISH_LETTERS
) -> Reading:
    """With `any_seats`, piles that do not suit `rules.seats` are read for as many as they suit.

    `letters` are a language's jack, queen, king and ace, which are read beside the English ones.
    """
    if not isinstance(data, str | bytes | bytearray):
        raise InputError(f"data must be the text or bytes of a hand file, not {described(data)}")
    check_rules(rules)
    file = decode(data)
    try:
        return _in_either_language(file, rules, any_seats, letters)
    except InputError as error:
        if not file.guessed:
            raise
        raise InputError(paragraph(str(error), say.save_as_utf_8())) from None


def _in_either_language(file: Decoded, rules: Rules, any_seats: bool, letters: str) -> Reading:
    """English comes first, so that `A,B` over two columns stays a header in German."""
    lines = split_lines(file.text, rules)
    courts = courts_of(lines, letters)
    try:
        return _reading(lines, rules, any_seats, courts, file.guessed)
    except InputError:
        if letters == ENGLISH_LETTERS:
            raise
    return _reading(split_lines(file.text, rules, courts), rules, any_seats, courts, file.guessed)


def _reading(
    lines: list[Line], rules: Rules, any_seats: bool, courts: Courts, guessed: bool
) -> Reading:
    found = arrange(lines, pile_count(rules), any_seats)
    piles = seated(found.piles)
    left = unplayed(lines, found, guessed)
    if local := queens_as_suits(piles, courts) + local_cards(left, lines, piles, courts):
        raise InputError(say.other_letters(written(local), local[0].line))
    doubts = tuple(_lone_suit(piles))
    try:
        hands = from_deck(piles, rules)
    except InputError as error:
        # Two German queens can make one card appear twice.
        raise InputError(paragraph(str(error), *doubts)) from None
    notes = [*found.notes, *doubts, *seating_notes(piles), *unplayed_notes(left)]
    if guessed and left:
        notes.append(say.save_as_utf_8())
    return Reading(hands, tuple(notes))


def _lone_suit(piles: list[Run]) -> Iterator[str]:
    """Among cards with no suits, `K D` may be a German king and queen, and not one diamond."""
    words = [word for pile in piles for word in pile.words]
    doubtful = next((word for word in words if word.has_lone_suit), None)
    if doubtful and any(
        word.card and not word.suited and word.card.rank != JOKER for word in words
    ):
        yield say.read_as_suit(doubtful.text, doubtful.line)
