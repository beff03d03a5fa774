"""The game in plain English, for the window and the terminal alike."""

from war.core.cards import RANK_SYMBOLS
from war.core.rules import Rules, preset_of
from war.core.state import Outcome, Reason, Seat, State

SEAT_NAMES = ("You", "Computer")

_RANK_NAMES = RANK_SYMBOLS | {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
_WARS = {1: "War", 2: "Double war", 3: "Triple war"}


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank]


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "war"), counted(1000, "round")
    ('1 war', '1,000 rounds')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def beats(high: int, low: int) -> str:
    return f"{rank_name(high)} beats {rank_name(low)}"


def takes(seat: Seat, cards: int) -> str:
    return f"{('You take', 'Computer takes')[seat]} {counted(cards, 'card')}"


def war_name(depth: int) -> str:
    return _WARS.get(depth, f"War ×{depth}")


def rules_name(rules: Rules) -> str:
    return preset_title(preset_of(rules))


def preset_title(preset: str | None) -> str:
    return "House rules" if preset is None else preset.replace("-", " ").capitalize()


def verdict(winner: Seat | None) -> str:
    return "Draw" if winner is None else ("You win", "Computer wins")[winner]


def explanation(outcome: Outcome, end: State) -> str:
    """Why the game ended, as one sentence."""
    winner = outcome.winner
    most, fewest = max(end.counts), min(end.counts)
    if outcome.reason is Reason.ENDLESS:
        return "The cards came back to an earlier order, so this game would never end."
    if outcome.reason is Reason.ROUND_LIMIT:
        after = f"after round {end.rounds:,}, the last"
        if winner is None:
            return f"Both had {counted(most, 'card')} {after}."
        return f"{('You', 'The computer')[winner]} led {most} to {fewest} {after}."
    if winner is None:
        return "There were not enough cards to finish the war."
    if outcome.reason is Reason.OUT_IN_WAR:
        return f"{('The computer', 'You')[winner]} ran out of cards in a war."
    return f"{('You', 'The computer')[winner]} took all {most} cards."
