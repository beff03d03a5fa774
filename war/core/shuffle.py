"""Deal numbers and the shuffle behind them.

A deal number must give the same game for ever, so nothing here may change its results. The
shuffle reads a SHA-512 digest as one number and takes it apart in a factorial base. As 54! is
below 2**238, no order is favoured by more than one part in 2**274, and nothing depends on
Python's `random`.
"""

from collections.abc import Iterable
from typing import TypeVar

from war.core.numbers import check_whole, parse_whole

T = TypeVar("T")

MAX_DEAL = 2**32 - 1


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


def shuffle_side_pile(cards: Iterable[T], seed: int, round_number: int, seat: int) -> list[T]:
    """The hand that a seat's side pile becomes. That happens to a seat once in a round at most."""
    return _shuffled(cards, b"side %d %d %d" % (seed, round_number, seat))


def _shuffled(cards: Iterable[T], key: bytes) -> list[T]:
    import hashlib  # It loads OpenSSL, which the title screen should not wait for.

    number = int.from_bytes(hashlib.sha512(key).digest(), "big")
    left = list(cards)
    order = []
    for size in range(len(left), 0, -1):
        number, place = divmod(number, size)
        order.append(left.pop(place))
    return order
