"""Hypothesis strategies that cover every option."""

from hypothesis import strategies as st

from war import Pickup, Rules, Short
from war.core.cards import ordered_deck
from war.core.setup import Setup
from war.core.shuffle import MAX_DEAL

deals = st.integers(1, MAX_DEAL)

rules = st.builds(
    Rules,
    face_down=st.integers(0, 4),
    pickup=st.sampled_from(Pickup),
    short=st.sampled_from(Short),
    limit=st.none() | st.integers(1, 12) | st.integers(1, 400),
    ranks=st.lists(st.integers(2, 14), min_size=2, max_size=2, unique=True).map(sorted).map(tuple),
)


@st.composite
def typed_setups(draw):
    """Part of a deck, split unevenly."""
    chosen = draw(rules)
    deck = draw(st.permutations(ordered_deck(chosen.ranks)))
    size = draw(st.integers(2, len(deck)))
    cut = draw(st.integers(1, size - 1))
    return Setup(chosen, hands=(tuple(deck[:cut]), tuple(deck[cut:size])))


setups = st.builds(Setup, rules, deals, st.none()) | typed_setups()
