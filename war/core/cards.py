"""Cards and decks."""

from typing import NamedTuple

SUITS = ("C", "D", "H", "S")
LOW_ACE, LOWEST, KING, ACE, JOKER = 1, 2, 13, 14, 15
_FACES = dict(enumerate("JQKA", 11))
RANKS_BY_SYMBOL = {str(rank): rank for rank in range(LOWEST, 11)} | {"T": 10}
RANKS_BY_SYMBOL |= {symbol: rank for rank, symbol in _FACES.items()}
"""With the ace high."""
RANK_SYMBOLS = {rank: str(rank) for rank in range(LOWEST, 11)} | _FACES
RANK_SYMBOLS |= {LOW_ACE: "A", JOKER: "JOKER"}


class Card(NamedTuple):
    """A rank from 2 to 14 (the ace) and a suit letter. A low ace is 1, and a joker 15.

    >>> str(Card(10, "H")), str(Card(14, "S")), str(Card(1, "S")), str(JOKERS[0])
    ('10H', 'AS', 'AS', 'JOKER')
    """

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_SYMBOLS[self.rank] + ("" if self.rank == JOKER else self.suit)


JOKERS = (Card(JOKER, "H"), Card(JOKER, "S"))
"""The red and the black. Their suits only tell them apart."""


Pile = tuple[Card, ...]
"""Top card first."""

Hands = tuple[Pile, ...]
"""A pile for each seat."""


def ordered_deck(ranks: tuple[int, int], jokers: int = 0) -> Pile:
    """The deck before any shuffle. Deal numbers depend on this order, so it never changes."""
    low, high = ranks
    suited = tuple(Card(rank, suit) for rank in range(low, high + 1) for suit in SUITS)
    return suited + JOKERS[:jokers]
