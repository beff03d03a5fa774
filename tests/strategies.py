"""Hypothesis strategies that cover every option."""

from itertools import pairwise

from hypothesis import strategies as st

from war import Fight, Pickup, Rules, Short
from war.core.rules import deck_of
from war.core.setup import Setup
from war.core.shuffle import MAX_DEAL

deals = st.integers(1, MAX_DEAL)

_pairs = st.lists(st.integers(1, 14), min_size=2, max_size=2, unique=True).map(sorted).map(tuple)

rules = st.builds(
    Rules,
    face_down=st.integers(0, 4),
    pickup=st.sampled_from(Pickup),
    short=st.sampled_from(Short),
    limit=st.none() | st.integers(1, 12) | st.integers(1, 400),
    ranks=_pairs.filter(lambda ranks: ranks != (1, 14)),
    seats=st.integers(2, 4),
    fight=st.sampled_from(Fight),
    jokers=st.sampled_from((0, 2)),
    underdog=st.booleans(),
    wars_to_win=st.none() | st.integers(1, 6),
)


@st.composite
def typed_setups(draw):
    """Part of a deck, split unevenly."""
    chosen = draw(rules)
    deck = draw(st.permutations(deck_of(chosen)))
    seats = chosen.seats
    ends = draw(st.lists(st.integers(1, len(deck)), min_size=seats, max_size=seats, unique=True))
    piles = (tuple(deck[start:end]) for start, end in pairwise([0, *sorted(ends)]))
    return Setup(chosen, hands=tuple(piles))


setups = st.builds(Setup, rules, deals, st.none()) | typed_setups()
