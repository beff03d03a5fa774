"""Deal numbers and the shuffle behind them.

A deal number must give the same game for ever, so nothing here may change its results. The
shuffle reads a SHA-512 digest as one number and takes it apart in a factorial base. As 52! is
below 2**226, no order is favoured by more than one part in 2**286, and nothing depends on
Python's `random`.
"""

import sys
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from math import prod
from typing import TypeVar

from war.core.numbers import check_whole, parse_whole

try:
    # CPython's own copy gives the same digests, and spares loading OpenSSL: 3 MB and 4 ms.
    sha512 = import_module("_sha2" if sys.version_info >= (3, 12) else "_sha512").sha512
except ImportError:
    from hashlib import sha512

T = TypeVar("T")

MAX_DEAL = 2**32 - 1

# CPython's arithmetic is quickest on numbers below this.
_SMALL = 2**30


def check_deal(deal: object) -> int:
    return check_whole(deal, "the deal number", 1, MAX_DEAL)


def parse_deal(text: str) -> int:
    return parse_whole(text, "the deal number", 1, MAX_DEAL)


def shuffle_deck(cards: Iterable[T], deal: int) -> list[T]:
    """The order in which deal number `deal` deals `cards`."""
    return _shuffled(cards, b"deal %d" % deal)


def shuffle_pickup(cards: Iterable[T], seed: int, round_number: int) -> list[T]:
    """The order in which a shuffled pickup puts away the cards of one round."""
    return _shuffled(cards, b"pickup %d %d" % (seed, round_number))


def _shuffled(cards: Iterable[T], key: bytes) -> list[T]:
    digest = sha512(key).digest()
    left = list(cards)
    if len(left) == 2:
        # What the loop below comes to for the usual pickup, without the large number.
        return left[::-1] if digest[-1] & 1 else left
    number = int.from_bytes(digest, "big")
    order = []
    for base, sizes in _digit_groups(len(left)):
        number, digits = divmod(number, base)
        for size in sizes:
            order.append(left.pop(digits % size))
            digits //= size
    return order


@cache
def _digit_groups(cards: int) -> list[tuple[int, list[int]]]:
    """The sizes from `cards` down to 1, in runs with their products.

    Dividing a large number is slow, so it is done once a run and not once a card.
    """
    runs: list[list[int]] = [[]]
    for size in range(cards, 0, -1):
        if prod(runs[-1]) * size >= _SMALL:
            runs.append([])
        runs[-1].append(size)
    return [(prod(run), run) for run in runs]
