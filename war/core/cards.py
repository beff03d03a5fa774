"""Cards and decks."""

from typing import NamedTuple

SUITS = ("C", "D", "H", "S")
LOWEST, ACE = 2, 14
RANK_SYMBOLS = {rank: str(rank) for rank in range(LOWEST, 11)} | dict(enumerate("JQKA", 11))
RANKS_BY_SYMBOL = {symbol: rank for rank, symbol in RANK_SYMBOLS.items()} | {"T": 10}


class Card(NamedTuple):
    """A rank from 2 to 14 (the ace) and a suit letter.

    >>> str(Card(10, "H")), str(Card(14, "S"))
    ('10H', 'AS')
    """

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_SYMBOLS[self.rank] + self.suit


Pile = tuple[Card, ...]
"""Top card first."""

Hands = tuple[Pile, ...]
"""A pile for each seat."""


def ordered_deck(ranks: tuple[int, int]) -> Pile:
    """The deck before any shuffle. Deal numbers depend on this order, so it never changes."""
    low, high = ranks
    return tuple(Card(rank, suit) for rank in range(low, high + 1) for suit in SUITS)
