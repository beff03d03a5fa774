"""A game on bare ranks, with no suits and no events: how one starts, shuffles and ends."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from war.core.shuffle import shuffle_pickup, shuffle_side_pile
from war.core.state import Reason

Ranks = list[int]

Ending = tuple[int | None, Reason, int, int]
"""The winner, the reason, the rounds and the wars. A named tuple costs too much to make here."""


class BareStart(NamedTuple):
    """The cards between two rounds, top card first. Playing may use them up."""

    hands: list[Ranks]
    middle: Sequence[int] = ()
    seed: int = 0
    side_piles: Sequence[Ranks] = ()
    """By seat, or empty for none."""
    wars_won: Sequence[int] = ()
    """By seat, or empty for none."""


class Shuffler(NamedTuple):
    """The shuffles in play."""

    pickup: Callable[[Ranks, int, int], Ranks]
    """Is given the game's seed and the round."""
    side_pile: Callable[[Ranks, int, int, int], Ranks]
    """Is given the seat as well."""


AS_STEP_DOES = Shuffler(shuffle_pickup, shuffle_side_pile)
