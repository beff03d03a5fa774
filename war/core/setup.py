"""How a game starts: its rules, and a deal number or two piles."""

from collections.abc import Iterable
from typing import NamedTuple

from war.core.cards import Card, Hands, ordered_deck
from war.core.errors import InputError, quoted
from war.core.rules import CLASSIC, Rules
from war.core.shuffle import check_deal, shuffle_deck
from war.core.state import SEATS, Phase, State


def new_game(
    rules: Rules = CLASSIC,
    *,
    deal: int | None = None,
    hands: Iterable[Iterable[Card]] | None = None,
) -> State:
    """Start from a deal number (in the Dealing phase) or from piles (in the Round phase).

    >>> [str(card) for card in new_game(deal=1).deck[:3]]
    ['QC', '9H', 'QS']
    """
    if (deal is None) == (hands is None):
        raise InputError("a game needs either a deal number or hands, and not both")
    if hands is not None:
        return State(rules=rules, phase=Phase.ROUND, piles=_checked(hands, rules))
    deal = check_deal(deal)
    deck = tuple(shuffle_deck(ordered_deck(rules.ranks), deal))
    return State(rules=rules, phase=Phase.DEALING, deck=deck, seed=deal)


def _checked(hands: Iterable[Iterable[Card]], rules: Rules) -> Hands:
    piles = tuple(tuple(pile) for pile in hands)
    if len(piles) != len(SEATS) or not all(piles):
        raise InputError("a game needs two piles, with a card or more in each")
    deck = set(ordered_deck(rules.ranks))
    seen = set()
    for card in (card for pile in piles for card in pile):
        if not isinstance(card, Card) or card not in deck:
            raise InputError(f"{quoted(repr(card))} is not a card in this deck")
        if card in seen:
            raise InputError(f"{card} appears twice")
        seen.add(card)
    return piles


class Setup(NamedTuple):
    """All that decides a game. With a step count, it is a saved game."""

    rules: Rules
    deal: int | None = None
    hands: Hands | None = None

    def start(self) -> State:
        return new_game(self.rules, deal=self.deal, hands=self.hands)
