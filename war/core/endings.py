"""Whether a game is over, and why: by its rules, by giving up, or because time was called."""

from dataclasses import replace
from typing import NamedTuple

from war.core.events import Ended, Event
from war.core.rules import can_repeat, once_through
from war.core.state import Landmark, Outcome, Phase, Reason, State, leader


class Ending(NamedTuple):
    """How a game stopped. With neither flag it was by the rules, and has an `Outcome`."""

    winner: int | None
    """A seat, or None for a draw."""
    gave_up: bool = False
    time_called: bool = False


def ending(
    state: State, given_up_by: int | None = None, time_called: bool = False
) -> Ending | None:
    """How the game has ended, or None. The rules come first, then giving up, then a call.

    A game that a seat gives up goes to the other seat with most cards, or the first of those.
    A call of time waits until the round in play is over.
    """
    if state.outcome is not None:
        return Ending(state.outcome.winner)
    if given_up_by is not None:
        others = (seat for seat in state.seats if seat != given_up_by)
        return Ending(max(others, key=lambda seat: state.counts[seat]), gave_up=True)
    if time_called and not state.in_round:
        return Ending(_ahead(state, state.scores), time_called=True)
    return None


def _ahead(state: State, cards: tuple[int, ...]) -> int | None:
    """The seat with most `cards`. With score piles, a tie goes to the last to take a round."""
    return leader(list(zip(cards, state.last_taken, strict=True)))


def is_last_round(state: State) -> bool:
    """Whether the round in play, or else the next, is sure to use up a hand for good."""
    if not once_through(state.rules) or state.phase not in (Phase.ROUND, Phase.WAR):
        return False
    to_lay = state.fighters if state.phase is Phase.WAR else state.seats
    owed = [seat in to_lay and not state.has_played(seat) for seat in state.seats]
    cards = state.rules.value.cards
    return any(len(state.hand(seat)) < (owed[seat] + 1) * cards for seat in state.seats)


def end_round(state: State, events: list[Event], if_all_cards: Reason) -> State:
    """End the game too, if it is over. `if_all_cards` is the reason if one seat has every card."""
    rules, holding = state.rules, state.holding
    if len(holding) == 1 and not once_through(rules):
        return end_game(state, events, Outcome(if_all_cards, holding[0]))
    if rules.wars_to_win in state.wars_won:
        return end_game(state, events, Outcome(Reason.WARS_WON, leader(state.wars_won)))
    if once_through(rules) and min(map(len, map(state.hand, state.seats))) < rules.value.cards:
        return end_game(state, events, Outcome(Reason.PLAYED_THROUGH, _ahead(state, state.counts)))
    if state.rounds == rules.limit:
        return end_game(state, events, Outcome(Reason.ROUND_LIMIT, _ahead(state, state.counts)))
    if state.landmark and _position(state) == state.landmark:
        return end_game(state, events, Outcome(Reason.ENDLESS, None))
    return state


def end_game(state: State, events: list[Event], outcome: Outcome) -> State:
    events.append(Ended(outcome))
    return replace(state, phase=Phase.GAME_OVER, outcome=outcome)


def next_landmark(state: State) -> Landmark:
    """The position that the coming round's end is compared with."""
    # Brent's method: remember the position after rounds 0, 1, 2, 4, 8... and watch for its return.
    # It finds every cycle while the state stays the same size.
    due = state.rounds & (state.rounds - 1) == 0 and can_repeat(state.rules)
    return _position(state) if due else state.landmark


def _position(state: State) -> Landmark:
    """All that decides how a game goes on, between two rounds."""
    ranks = tuple(tuple(card.rank for card in pile) for pile in (*state.piles, state.middle))
    return ranks if state.rules.wars_to_win is None else (*ranks, state.wars_won)
