"""Which words spell a card."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from war.core.cards import ACE, JOKER, JOKERS, LOW_ACE, RANKS_BY_SYMBOL, SUITS, Card
from war.core.rules import Rules
from war.words.local_games import ENGLISH_LETTERS

ONE = 1
"""The rank of a card written `1`, unless the rules make that the ace."""

_RANK_NAMES = "ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE"
_RANKS = (
    RANKS_BY_SYMBOL
    | {str(rank): rank for rank in range(ONE, ACE + 1)}
    | {name: rank for rank, name in enumerate(_RANK_NAMES.split(), ONE)}
)
_SUIT_NAMES = ("CLUB", "DIAMOND", "HEART", "SPADE")
_SUITS = {
    spelling: suit
    for suit, name in zip(SUITS, _SUIT_NAMES, strict=True)
    for spelling in (suit, name, f"{name}S")
}
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH")

_RANK = f"(?P<rank>{'|'.join(_RANKS)})"
_SUIT = f"(?P<suit>{'|'.join(_SUITS)})"
_JOINT = "[-_ ]?(?:OF[-_ ]?)?"
_SPELLINGS = (
    # A spreadsheet may write 13 as 13.0.
    re.compile(rf"{_RANK}(?:{_JOINT}{_SUIT}|\.0+)?"),
    re.compile(f"{_SUIT}[-_ ]?{_RANK}"),
)
# Unicode calls 🃏 the black joker, but people type it for both, so a colour is only passed over.
_JOKER = re.compile("(?:(?:RED|BLACK|WHITE)[-_ ]?)?JOKER|JK")
_SHORT = re.compile(f"(?:{'|'.join(RANKS_BY_SYMBOL)})[{''.join(SUITS)}]?")
# A rank and a slip of the finger. `Jo` and `Al` have the letter case of names.
_NEARLY = re.compile(r"\d\d?[^\d]{0,2}|[TJQKA][^a-z]|[tjqka].|[TJQKA][CDHS].")
# The court cards of German, French, Spanish, Italian, Dutch, Polish and Russian decks.
_FOREIGN = re.compile("[BCDFHORSUVWВДКТ][CDHS]?|[CDHS][BRVWВДКТ]")  # noqa: RUF001
_MOST_WORDS = len(("king", "of", "hearts"))


class Word(NamedTuple):
    """A word of the file, or the few that spell one card, and where it stands."""

    text: str
    line: int
    start: int
    cell: int
    """How many commas, tabs and the like come before it on its line."""
    group: int
    """How many brackets and slashes come before it in the file."""
    plain: bool
    """Whether it is a short spelling standing free, as `KH` or `7`, and so hardly prose."""
    card: Card | None = None
    """Its suit is empty if it was left out."""

    @property
    def suited(self) -> bool:
        return self.card is not None and bool(self.card.suit)

    @property
    def playable(self) -> bool:
        return self.card is not None and self.card.rank != ONE

    @property
    def doubtful(self) -> bool:
        """Whether it is a card that could as well be a name or a number, as `Jack` or `12`."""
        return self.card is not None and not self.suited and not self.plain

    @property
    def misspelt(self) -> bool:
        return self.card is None and _NEARLY.fullmatch(self.text) is not None

    @property
    def foreign(self) -> bool:
        """Whether it would be a card in another language, as `B` or `R♥`."""
        return self.card is None and _FOREIGN.fullmatch(_folded(self.text)) is not None

    @property
    def has_lone_suit(self) -> bool:
        """Whether its suit is a letter by itself, which as in `K D` could be a foreign rank."""
        return self.card is not None and self.card.suit in self.text.upper().split()

    @property
    def is_suit_symbol(self) -> bool:
        return len(self.text) == 1 and ord(self.text) in _SUIT_SYMBOLS

    @property
    def number(self) -> int | None:
        """Its value, if it could be a count of cards."""
        return int(self.text) if re.fullmatch("[0-9][0-9]?", self.text) else None


class Courts(NamedTuple):
    """How a file writes the jack, queen, king and ace. The English letters are always read too."""

    letters: str
    lone_suits: bool = False
    """Whether it writes suits as letters by themselves, so that `K D` is one diamond."""

    def in_english(self, text: str) -> str:
        """`text` with the English letter for its rank, if that makes it a card.

        >>> [Courts("BDKA").in_english(text) for text in ("b♥", "DD", "KD", "K D", "Bo")]
        ['J♥', 'QD', 'KD', 'K Q', 'Bo']
        """
        if self.letters == ENGLISH_LETTERS:
            return text
        if "D" in self.letters and not self.lone_suits:
            text = " ".join("Q" if part in ("D", "d") else part for part in text.split(" "))
        if spelt(text):
            return text
        for letter, english in zip(self.letters, ENGLISH_LETTERS, strict=True):
            changed = text.upper().replace(letter, english, 1)
            if (card := spelt(changed)) and card.rank != JOKER and len(text) <= len("D ♥"):
                return changed
        return text


ENGLISH = Courts(ENGLISH_LETTERS)


def is_short(text: str) -> bool:
    return _SHORT.fullmatch(_folded(text)) is not None


def spelt(text: str) -> Card | None:
    """
    >>> {spelt(text) for text in ("qs", "♠Q", "12 S", "Queen of Spades", "🂭")}
    {Card(rank=12, suit='S')}
    """
    folded = _folded(text)
    if _JOKER.fullmatch(folded):
        return Card(JOKER, "")
    for spelling in _SPELLINGS:
        if match := spelling.fullmatch(folded):
            return Card(_RANKS[match["rank"]], _SUITS.get(match["suit"], ""))
    return None


def _folded(text: str) -> str:
    if len(text) == 1 and (name := unicodedata.name(text, "")).startswith("PLAYING CARD "):
        return name.removeprefix("PLAYING CARD ")
    return text.upper().translate(_SUIT_SYMBOLS)


def with_cards(words: Sequence[Word], rules: Rules, courts: Courts) -> tuple[Word, ...]:
    """`words`, each with the card that it spells. Neighbours that spell one together are joined."""
    found = []
    index = 0
    while index < len(words):
        first = words[index]
        for size in range(min(_MOST_WORDS, len(words) - index), 0, -1):
            text = " ".join(word.text for word in words[index : index + size])
            if card := spelt(courts.in_english(text)):
                break
        word = first._replace(text=text, card=card, plain=first.plain and size == 1)
        found.append(_under_rules(word, rules))
        index += size
    return tuple(found)


def _under_rules(word: Word, rules: Rules) -> Word:
    """`word`, made as sure a card as `A` or `KH` if it is a `1` or a joker that the deck has."""
    lowest, _top = rules.ranks
    if word.card and word.card.rank == ONE and lowest == LOW_ACE:
        return word._replace(card=word.card._replace(rank=ACE), plain=word.text == "1")
    if word.card and word.card.rank == JOKER and rules.jokers:
        return word._replace(card=JOKERS[0])
    return word


def written(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)


def count_cards(words: Sequence[Word]) -> int:
    return len([word for word in words if word.card])
