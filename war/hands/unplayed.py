"""The words that may be cards and are in no pile. None of them is passed over in silence."""

import unicodedata
from collections.abc import Iterator

from war.hands.lines import Line
from war.hands.outline import Shape
from war.hands.seats import explained
from war.hands.spelling import ONE, Word, spelt, written
from war.words import hand_files as say

_MOST_LINES_NAMED = 3


def unplayed(lines: list[Line], found: Shape, guessed: bool) -> list[Word]:
    """`guessed` says that the text may have been decoded with the wrong code page."""
    played = {word for pile in found.piles for word in pile.words}
    used = {*played, *found.spent, *explained(found.piles), *_numbered_names(lines)}
    possible = (word for line in lines for word in _possible_cards(line, played, guessed))
    return [word for word in possible if word not in used]


def unplayed_notes(words: list[Word]) -> Iterator[str]:
    lines = sorted({word.line for word in words})
    for line in lines[:_MOST_LINES_NAMED]:
        on_line = [word for word in words if word.line == line]
        note = say.not_played(written(on_line), line)
        yield say.with_english_cards(note, written([word for word in on_line if word.foreign]))
    if len(lines) > _MOST_LINES_NAMED:
        yield say.more_not_played(len(lines) - _MOST_LINES_NAMED)


def _possible_cards(line: Line, played: set[Word], guessed: bool) -> list[Word]:
    """Those that spell a card or end in one, and those that stand where one would.

    In a pile's row that is `B` in `Uwe B 7 4`, and `NaN` in `Uwe,NaN,7`. `B:` is plainly a name.
    """
    cells = {word.cell for word in played.intersection(line.words)}
    in_pile = bool(cells)
    among_cards = in_pile or all(word.card or word.foreign for word in line.words)
    doubtful = {
        word
        for word in line.words
        if (word.foreign and among_cards)
        or (in_pile and word.cell > line.words[0].cell)
        or ((in_pile or not word.text.isascii()) and _ends_in_card(word.text))
        or (guessed and _may_be_garbled(word.text, beside_card=word.cell in cells))
        # Big5's wide colon, taken for Arabic, is a comma and a G.
        or (guessed and word.cell > 0 and _is_card(word.text[1:]))
    }
    return [word for word in line.with_labels if word.playable or word in doubtful]


def _is_card(text: str) -> bool:
    return (card := spelt(text)) is not None and card.rank != ONE


def _ends_in_card(text: str) -> bool:
    """
    >>> [_ends_in_card(text) for text in ("小明K", "Ann-10h", "ZoëK", "Lucía", "JACK", "2019")]
    [True, True, True, False, False, False]
    """
    for size in range(1, min(len(text), len("10H") + 1)):
        before, card = text[-size - 1], text[-size:]
        in_a_word = before.isalnum() if before.isascii() else before.islower() and card.islower()
        if _is_card(card) and not in_a_word:
            return True
    return False


def _may_be_garbled(text: str, beside_card: bool) -> bool:
    """Whether a wrong code page may have run a name, a wide colon and a card into this word.

    A capitalised word has not been. Nor have letters of a likely kind, with no card in their cell.
    """
    capitalised = len(text) > 1 and text[0].isupper() and all(map(str.islower, text[1:]))
    if text.isascii() or capitalised:
        return False
    others = [char for char in text if not char.isascii()]
    caseless = all(unicodedata.category(char) in ("Lo", "Lm") for char in others)
    lower_case = all(map(str.islower, others))
    # The second byte of a wide colon can come out as a letter, just before the card.
    ends_in_card = _is_card(text[-1]) or _is_card(text[-2:])
    return beside_card or (ends_in_card if caseless else not lower_case)


def _numbered_names(lines: list[Line]) -> list[Word]:
    """Such as `玩家2`, in a file that has `玩家1`."""
    words = [word for line in lines for word in line.words if not word.card]
    stems = {word.text[:-1] for word in words if word.text.endswith("1")}
    return [word for word in words if word.text[:-1] in stems and word.text[-1] in "234"]
