"""What each seat has face up on the table, and the one place where those are compared."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from war.core.cards import Pile
from war.core.rules import Rules, Value
from war.core.state import State, Table

WHOLE = 2520
"""Every number from 1 to 10 divides it, so fractions are compared exactly as so many of these."""


class Showing(NamedTuple):
    """The face-up cards with which a seat meets the others, and what they are worth."""

    seat: int
    cards: Pile
    value: int

    @property
    def ranks(self) -> tuple[int, ...]:
        return tuple(card.rank for card in self.cards)


def worth(kind: Value, ranks: Collection[int]) -> int:
    """
    >>> [worth(kind, (2, 9)) for kind in Value][1:]
    [11, 7, 18, 92, 560]
    """
    low, high = min(ranks), max(ranks)
    match kind:
        case Value.RANK:
            return high
        case Value.SUM:
            return high + low
        case Value.DIFFERENCE:
            return high - low
        case Value.PRODUCT:
            return high * low
        case Value.TENS:
            return 10 * high + low
        case Value.FRACTION:
            return WHOLE * low // high


def showings(kind: Value, table: Table, seats: Iterable[int]) -> tuple[Showing, ...]:
    """Of those that have turned a card. One with nothing more to lay keeps what it last showed."""
    found = []
    for seat in seats:
        if cards := [laid.card for laid in table[seat] if laid.face_up][-kind.cards :]:
            value = cards[0].rank if len(cards) == 1 else worth(kind, [c.rank for c in cards])
            found.append(Showing(seat, tuple(cards), value))
    return tuple(found)


def highest_played(state: State) -> int:
    """The rank that a seat which is to pick must beat, or 0 if it leads."""
    if state.depth:
        rows = [state.table[seat] for seat in state.fighters if state.has_played(seat)]
        return max((row[-1].card.rank for row in rows), default=0)
    return max((row[-1].card.rank for row in state.table if row), default=0)


def thrifty_rank(ranks: Collection[int], to_beat: int) -> int:
    """The lowest that outranks `to_beat`; else one that matches it; else the lowest."""
    higher = [rank for rank in ranks if rank > to_beat]
    return min(higher) if higher else to_beat if to_beat in ranks else min(ranks)


def best_showings(rules: Rules, compared: Sequence[Showing]) -> list[Showing]:
    """The one that wins, or those that tie."""
    value = best_value(rules, [each.value for each in compared])
    return [each for each in compared if each.value == value]


def best_value(rules: Rules, values: Collection[int]) -> int:
    """
    >>> best_value(Rules(), [2, 14, 13]), best_value(Rules(underdog=True), [2, 14, 13])
    (14, 2)
    """
    lowest, top = rules.ranks
    best = max(values)
    return lowest if rules.underdog and best == top and lowest in values else best
