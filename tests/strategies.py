"""Hypothesis strategies. They read `OPTIONS`, so a new option is drawn without being named here."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

from hypothesis import strategies as st

from war import InputError, Rules
from war.core.options import Limit, RankRange
from war.core.rules import OPTIONS, deck_of
from war.core.setup import Setup
from war.core.shuffle import MAX_DEAL
from war.odds.fast_loop import is_listed

RANGES = [pair for pair in combinations(range(1, 15), 2) if pair != (1, 14)]
A_FEW_RANGES = [(1, 6), (9, 14)]
EVERY_VALUE = dict.fromkeys(OPTIONS)

deals = st.integers(1, MAX_DEAL)


def values_of(kind):
    if isinstance(kind, Limit):
        return st.none() | st.integers(1, 6) | st.integers(1, min(kind.most, 400))
    return st.sampled_from(RANGES if isinstance(kind, RankRange) else kind.offered)


def simplest_rules_with(field, value):
    """With as few other options as that value needs."""
    others = [
        (option.field, each)
        for option in OPTIONS.values()
        if option.field != field
        for each in option.kind.offered or A_FEW_RANGES
    ]
    for count in range(4):
        for needed in combinations(others, count):
            with suppress(InputError):
                return Rules(**dict(needed), **{field: value})
    raise AssertionError(f"no rules allow {field}={value!r}")


@cache
def starting_points():
    """The classic rules, and some for each value that they refuse, which luck would seldom find."""
    found = [Rules()] * 4  # All the others need a score pile, and must not crowd out the rest.
    for option in OPTIONS.values():
        for value in option.kind.offered:
            try:
                Rules(**{option.field: value})
            except InputError:
                found.append(simplest_rules_with(option.field, value))
    return found


@st.composite
def rules_in(draw, listing):
    """Every option is drawn, and is kept if it goes with the others."""
    chosen = draw(st.sampled_from([each for each in starting_points() if is_listed(each, listing)]))
    for option in OPTIONS.values():
        with suppress(InputError):
            changed = replace(chosen, **{option.field: draw(values_of(option.kind))})
            chosen = changed if is_listed(changed, listing) else chosen
    return chosen


@st.composite
def typed_setups(draw, listing=EVERY_VALUE):
    """Part of a deck, split unevenly."""
    chosen = draw(rules_in(listing))
    deck = draw(st.permutations(deck_of(chosen)))
    seats = chosen.seats
    spare = chosen.value.cards - 1
    places = st.integers(1, len(deck) - spare * seats)
    ends = sorted(draw(st.lists(places, min_size=seats, max_size=seats, unique=True)))
    ends = [end + spare * seat for seat, end in enumerate(ends, 1)]
    piles = (tuple(deck[start:end]) for start, end in pairwise([0, *ends]))
    return Setup(chosen, hands=tuple(piles))


def setups_in(listing):
    return st.builds(Setup, rules_in(listing), deals, st.none()) | typed_setups(listing)


rules = rules_in(EVERY_VALUE)
setups = setups_in(EVERY_VALUE)
