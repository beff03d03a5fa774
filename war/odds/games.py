"""Numbered deals, played for their results alone."""

from collections.abc import Iterator

from war.core.cards import ACE, ordered_deck
from war.core.errors import InputError
from war.core.numbers import check_whole
from war.core.rules import Rules
from war.core.shuffle import MAX_DEAL, check_deal, shuffle_deck
from war.odds.playout import Ending, Playout

MAX_GAMES = 100_000_000

PlayedDeal = tuple[int, int, Ending]
"""The deal number, the aces dealt to the player, and how the game ended."""


def consecutive_deals(first: int, games: int) -> range:
    """The deal numbers of a simulation. Raises `InputError` if there are not that many."""
    check_whole(games, "the number of games", 1, MAX_GAMES)
    left = MAX_DEAL - check_deal(first) + 1
    if games > left:
        raise InputError(
            f"{games:,} games from deal {first} would run past the last deal number, "
            f"{MAX_DEAL}; there is room for {left:,}"
        )
    return range(first, first + games)


def play_deals(rules: Rules, deals: range) -> Iterator[PlayedDeal | None]:
    """Each deal's game in order, with None for a pause in a long one."""
    play = Playout(rules).play
    deck = [card.rank for card in ordered_deck(rules.ranks)]
    for deal in deals:
        cards = shuffle_deck(deck, deal)
        player = cards[::2]
        aces = player.count(ACE)
        for result in play(player, cards[1::2], deal):
            yield result and (deal, aces, result)
