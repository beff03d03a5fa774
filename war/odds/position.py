"""A game as an onlooker knows it. Nothing hidden gets past this module."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from war.core.cards import Card
from war.core.rules import Pickup, Rules
from war.core.state import SEATS, Phase, Seat, State
from war.odds.playout import Ranks

Shuffle = Callable[[Ranks], Ranks]


class Holding(NamedTuple):
    """One seat's cards, those on the table included."""

    known: tuple[int, ...]
    """The ranks, sorted, of the hidden cards that have been seen before."""
    unseen: int
    """How many hidden cards never have."""
    showing: tuple[tuple[int, int], ...]
    """The place on the table and the rank of each face-up card."""


class Position(NamedTuple):
    """The start of the round in play.

    A war in progress is wound back: the table goes on top of the piles with its face-up cards
    held in their places, so that a playout fights the same ties again and goes on from there.
    """

    rules: Rules
    """Their limit is the rounds left."""
    holdings: tuple[Holding, ...]
    unseen: tuple[int, ...]
    """The ranks, sorted, of the cards in play that nobody has seen."""

    @property
    def even(self) -> bool:
        """Whether the seats could change places and nobody would know."""
        return len(set(self.holdings)) == 1 and self.rules.pickup is not Pickup.PLAYER_FIRST

    def deal(self, shuffled: Shuffle) -> list[Ranks]:
        """A pile for each seat: one of the ways in which the cards could lie."""
        unseen = shuffled(list(self.unseen))
        piles = []
        for holding in self.holdings:
            pile, unseen = unseen[: holding.unseen], unseen[holding.unseen :]
            if holding.known:
                pile = shuffled([*pile, *holding.known])
            for place, rank in holding.showing:
                pile.insert(place, rank)
            piles.append(pile)
        return piles


def public_position(state: State, seen: frozenset[Card]) -> Position:
    """What is known of a dealt, unfinished game, when `seen` are the cards shown so far."""
    holdings, unseen = [], list[int]()
    for seat in SEATS:
        hidden = _hidden(state, seat)
        known = sorted(card.rank for card in hidden if card in seen)
        unseen += (card.rank for card in hidden if card not in seen)
        table = enumerate(state.table[seat])
        showing = tuple((place, laid.card.rank) for place, laid in table if laid.face_up)
        holdings.append(Holding(tuple(known), len(hidden) - len(known), showing))
    rules = state.rules
    if rules.limit is not None:
        complete = state.rounds - 1 if state.phase is Phase.WAR else state.rounds
        rules = replace(rules, limit=rules.limit - complete)
    return Position(rules, tuple(holdings), tuple(sorted(unseen)))


def _hidden(state: State, seat: Seat) -> list[Card]:
    return [*state.piles[seat], *(laid.card for laid in state.table[seat] if not laid.face_up)]
