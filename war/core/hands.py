"""Reading hand files: two typed piles, in any of the forms that people and spreadsheets save."""

import codecs
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from war.core.cards import RANKS_BY_SYMBOL, SUITS, Card, Hands
from war.core.errors import InputError, quoted
from war.core.rules import CLASSIC, Rules, as_options
from war.core.state import SEATS

MAX_BYTES = 64 * 1024

_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS")
# Emoji selectors, stray byte-order marks, zero-width spaces and the end-of-file mark of DOS.
_INVISIBLE = dict.fromkeys((0xFE0E, 0xFE0F, 0xFEFF, 0x200B, 0x1A))
_WORD = r"""[^\s,;"'“”„‘’]+"""


class _Line(NamedTuple):
    number: int
    label: str | None
    words: list[str]

    def error(self, problem: str) -> InputError:
        return InputError(f"line {self.number}: {problem}")


def parse_hands(data: str | bytes, rules: Rules = CLASSIC) -> Hands:
    """Read the text or bytes of a hand file, or raise `InputError` naming the line and the word.

    >>> [[str(card) for card in pile] for pile in parse_hands("You: as, T♥\\nMe: 2 2")]
    [['AS', '10H'], ['2C', '2D']]
    """
    if len(data) > MAX_BYTES:
        raise InputError("over 64 KiB, which is too large for a hand file")
    lines = _lines(data if isinstance(data, str) else _decode(data))
    titles = _count_titles(lines)
    piles = lines[titles:]
    typed = [_read_pile(line) for line in piles]
    if len(piles) > len(SEATS):
        extra = piles[len(SEATS)]
        raise extra.error(f"{quoted(extra.words[0])} starts a third pile, but a game has two piles")
    if len(piles) < len(SEATS):
        raise _too_few(lines[:titles], piles)
    _check_deck(piles, typed, rules)
    return _assign_suits(typed)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if data.startswith(codecs.BOM_UTF8):
        return data.decode("utf-8-sig", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _lines(text: str) -> list[_Line]:
    """The lines that hold more than blanks and a comment."""
    if "\0" in text:
        raise InputError("not plain text; save the two piles as a UTF-8 text or CSV file")
    text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
    lines = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        label, colon, cards = line.partition("#")[0].rpartition(":")
        words = re.findall(_WORD, cards)
        if words or colon:
            name = " ".join(re.findall(_WORD, label)) if colon else None
            lines.append(_Line(number, name, words))
    return lines


def _count_titles(lines: list[_Line]) -> int:
    """Leading lines without a card are titles, unless one is labelled and needed as a pile."""
    for index, line in enumerate(lines):
        needed = line.label is not None and len(lines) - index <= len(SEATS)
        if needed or any(_read_card(word) for word in line.words):
            return index
    return len(lines)


def _read_card(word: str) -> Card | None:
    """The card that `word` spells. Its suit is empty if it was left out."""
    text = word.upper().translate(_SUIT_SYMBOLS)
    symbol, suit = (text[:-1], text[-1]) if text.endswith(SUITS) else (text, "")
    return Card(RANKS_BY_SYMBOL[symbol], suit) if symbol in RANKS_BY_SYMBOL else None


def _read_pile(line: _Line) -> list[Card]:
    if not line.words:
        raise line.error(f"the pile {quoted(line.label)} is empty")
    cards = []
    for word in line.words:
        card = _read_card(word)
        if card is None:
            raise line.error(
                f"unknown card {quoted(word)}; write cards like AS, 10h or 7, "
                "and start other text with #"
            )
        cards.append(card)
    return cards


def _too_few(titles: list[_Line], piles: list[_Line]) -> InputError:
    message = "no cards found"
    if piles:
        message = f"line {piles[0].number}: {quoted(piles[0].words[0])} starts the only pile"
    message += ", but a game needs two piles, one to a line"
    if titles and titles[-1].words:
        title = titles[-1]
        message += f" ({quoted(title.words[0])} on line {title.number} is not a card)"
    return InputError(message)


def _check_deck(lines: list[_Line], piles: list[list[Card]], rules: Rules) -> None:
    low, high = rules.ranks
    seen: dict[Card, int] = {}
    of_rank: Counter[int] = Counter()
    for line, pile in zip(lines, piles, strict=True):
        for word, card in zip(line.words, pile, strict=True):
            of_rank[card.rank] += 1
            if not low <= card.rank <= high:
                ranks = as_options(rules)["ranks"]
                raise line.error(f"{quoted(word)} is outside the ranks in play, {ranks}")
            if card.suit and card in seen:
                raise line.error(f"{quoted(word)} appears twice, first on line {seen[card]}")
            if of_rank[card.rank] > len(SUITS):
                raise line.error(f"{quoted(word)} makes five of a rank, but a deck has four")
            seen[card] = line.number


def _assign_suits(piles: list[list[Card]]) -> Hands:
    taken = {card for pile in piles for card in pile}

    def suited(card: Card) -> Card:
        if not card.suit:
            card = next(free for suit in SUITS if (free := Card(card.rank, suit)) not in taken)
            taken.add(card)
        return card

    return tuple(tuple(suited(card) for card in pile) for pile in piles)
