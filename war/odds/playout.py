"""Games played for their results alone, by the fastest loop that knows their rules."""

from collections.abc import Callable, Iterator

from war.core.rules import Rules
from war.odds import two_seats
from war.odds.any_seats import BareGame
from war.odds.bare import AS_STEP_DOES, BareStart, Ending, Shuffler

Playout = Callable[[BareStart], Iterator[Ending | None]]
"""Plays a game, whose ending is the last item.

A long game yields None now and then, so that its caller can keep to a time budget.
"""


def playout_for(rules: Rules, shuffler: Shuffler = AS_STEP_DOES) -> Playout:
    """What plays games under these rules, with the same results as `step` gives.

    >>> [*_, (winner, reason, rounds, wars)] = playout_for(Rules())(BareStart([[9, 14], [9, 13]]))
    >>> winner.name, reason.value, rounds, wars
    ('PLAYER', 'all-cards', 1, 1)
    """
    if two_seats.serves(rules):
        return two_seats.TwoSeatLoop(rules, shuffler).play
    return lambda start: BareGame(rules, start, shuffler).play()
