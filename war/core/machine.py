"""The state machine: Dealing -> Round -> War -> GameOver."""

from collections.abc import Iterable
from dataclasses import replace

from war.core.cards import Card, Pile
from war.core.errors import InputError, described
from war.core.events import (
    Collected,
    Dealt,
    DroppedOut,
    Ended,
    Event,
    Played,
    Reshuffled,
    SetAside,
    Tied,
    Won,
)
from war.core.rules import Fight, Pickup, Short, best_rank, can_repeat
from war.core.shuffle import shuffle_pickup, shuffle_side_pile
from war.core.state import Laid, Outcome, Phase, Reason, State, leader


def step(state: State) -> tuple[State, tuple[Event, ...]]:
    """Take one step, and return the next state with what happened on the way.

    Pure: the same state always gives the same answer. A finished game stays as it is.
    """
    _check(state)
    events: list[Event] = []
    if state.phase is Phase.DEALING:
        state = _deal(state, events)
    elif state.phase is Phase.ROUND:
        state = _compare(_lay(_begin_round(state), events, face_up=True), events)
    elif state.phase is Phase.WAR:
        state = _fight(state, events)
    return state, tuple(events)


def play(state: State) -> State:
    """Step to the end of the game, and return its last state."""
    _check(state)
    while state.outcome is None:
        state, _ = step(state)
    return state


def lays_face_down(state: State) -> bool:
    """Whether the next step lays cards face down."""
    if state.phase is not Phase.WAR or state.down >= state.rules.face_down:
        return False
    # When every fighter is keeping its last card back, no step is spent on laying nothing.
    keeps_last = state.rules.short is Short.LAST_CARD
    return not keeps_last or any(len(state.piles[seat]) > 1 for seat in state.fighters)


def dropping_out(state: State) -> tuple[int, ...]:
    """The fighters that the next step finds without the card that they must lay."""
    if state.phase is not Phase.WAR or state.rules.short is Short.LAST_CARD:
        return ()
    return tuple(seat for seat in state.fighters if not state.piles[seat])


def _check(state: object) -> None:
    if not isinstance(state, State):
        raise InputError(f"state must be a State, as from new_game, not {described(state)}")


def _deal(state: State, events: list[Event]) -> State:
    seats = state.seats
    each, left_over = divmod(len(state.deck), len(seats))
    dealt, middle = state.deck[: each * len(seats)], state.deck[each * len(seats) :]
    events.extend(Dealt(seats[index % len(seats)], card) for index, card in enumerate(dealt))
    if left_over:
        events.append(SetAside(middle))
    piles = tuple(dealt[seat :: len(seats)] for seat in seats)
    return replace(state, phase=Phase.ROUND, deck=(), piles=piles, middle=middle)


def _begin_round(state: State) -> State:
    # Brent's method: remember the position after rounds 0, 1, 2, 4, 8... and watch for its return.
    # It finds every cycle while the state stays the same size.
    due = can_repeat(state.rules) and state.rounds & (state.rounds - 1) == 0
    landmark = _position(state) if due else state.landmark
    return replace(state, rounds=state.rounds + 1, landmark=landmark, fighters=_holding(state))


def _position(state: State) -> tuple[tuple[int, ...], ...]:
    """All that decides how a game goes on, between two rounds."""
    ranks = tuple(tuple(card.rank for card in pile) for pile in (*state.piles, state.middle))
    return ranks if state.rules.wars_to_win is None else (*ranks, state.wars_won)


def _holding(state: State) -> tuple[int, ...]:
    return tuple(seat for seat in state.seats if state.piles[seat])


def _fight(state: State, events: list[Event]) -> State:
    if dropping := dropping_out(state):
        return _drop_out(state, events, dropping)
    if lays_face_down(state):
        return replace(_lay(state, events, face_up=False), down=state.down + 1)
    return _compare(_lay(state, events, face_up=True), events)


def _lay(state: State, events: list[Event], face_up: bool) -> State:
    kept = 1 if state.rules.short is Short.LAST_CARD and not face_up else 0
    piles, table, aside = list(state.piles), list(state.table), list(state.side_piles)
    for seat in state.fighters:
        if len(piles[seat]) <= kept:
            continue
        if aside[seat] == len(piles[seat]):
            piles[seat] = tuple(shuffle_side_pile(piles[seat], state.seed, state.rounds, seat))
            aside[seat] = 0
            events.append(Reshuffled(seat, piles[seat]))
        card, piles[seat] = piles[seat][0], piles[seat][1:]
        table[seat] += (Laid(card, face_up),)
        events.append(Played(seat, card, face_up))
    return replace(state, piles=tuple(piles), table=tuple(table), side_piles=tuple(aside))


def _compare(state: State, events: list[Event]) -> State:
    # A seat that had nothing to lay still has its face-up card last, so that card fights on.
    showing = {seat: state.table[seat][-1].card for seat in state.fighters}
    rank = best_rank(state.rules, [card.rank for card in showing.values()])
    best = tuple(seat for seat, card in showing.items() if card.rank == rank)
    if len(best) == 1:
        (winner,) = best
        card = showing.pop(winner)
        events.append(Won(winner, card, max(showing.values())))
        return _end_round(_take(state, events, winner), events, Reason.ALL_CARDS)
    fighters = state.fighters if state.rules.fight is Fight.ALL else best
    wars, depth = state.wars + 1, state.depth + 1
    state = replace(state, phase=Phase.WAR, wars=wars, depth=depth, down=0, fighters=fighters)
    events.append(Tied(rank, depth))
    if state.rules.short is Short.LAST_CARD and not any(state.piles[seat] for seat in fighters):
        return _abandon_war(state, events)
    return state


def _drop_out(state: State, events: list[Event], dropping: tuple[int, ...]) -> State:
    if state.rules.short is Short.DRAW:
        return _draw(state, events)
    left = tuple(seat for seat in state.fighters if seat not in dropping)
    if not left:
        return _abandon_war(state, events)
    if len(left) == 1:
        return _end_round(_take(state, events, left[0]), events, Reason.OUT_IN_WAR)
    events.extend(map(DroppedOut, dropping))
    return replace(state, fighters=left)


def _abandon_war(state: State, events: list[Event]) -> State:
    """Nobody can fight it out, so it goes by who still has cards in a pile."""
    holding = _holding(state)
    if not holding:
        return _draw(state, events)
    if len(holding) == 1:
        state = _take(state, events, holding[0])
    else:
        cards = _on_table(state, state.seats)
        events.append(SetAside(cards))
        state = _cleared(state, middle=state.middle + cards)
    return _end_round(state, events, Reason.OUT_IN_WAR)


def _draw(state: State, events: list[Event]) -> State:
    """Each seat takes its own cards back, and the game is over."""
    for seat in state.seats:
        if cards := _on_table(state, [seat]):
            state = _put_away(state, events, seat, cards)
    return _end(_cleared(state, state.middle), events, Outcome(Reason.OUT_IN_WAR, None))


def _take(state: State, events: list[Event], winner: int) -> State:
    pickup, seats = state.rules.pickup, state.seats
    first = 0 if pickup is Pickup.PLAYER_FIRST else winner
    cards: list[Card] = [*_on_table(state, seats[first:] + seats[:first]), *state.middle]
    if pickup is Pickup.HIGH_FIRST:
        cards.sort(key=lambda card: -card.rank)
    elif pickup is Pickup.SHUFFLED:
        cards = shuffle_pickup(cards, state.seed, state.rounds)
    if state.depth:
        state = replace(state, wars_won=_added(state.wars_won, winner, 1))
    return _cleared(_put_away(state, events, winner, tuple(cards)), middle=())


def _on_table(state: State, seats: Iterable[int]) -> Pile:
    return tuple(laid.card for seat in seats for laid in state.table[seat])


def _put_away(state: State, events: list[Event], seat: int, cards: Pile) -> State:
    events.append(Collected(seat, cards))
    piles, aside = list(state.piles), state.side_piles
    piles[seat] += cards
    if state.rules.pickup is Pickup.SIDE_PILE:
        aside = _added(aside, seat, len(cards))
    return replace(state, piles=tuple(piles), side_piles=aside)


def _added(by_seat: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return tuple(count + more if each == seat else count for each, count in enumerate(by_seat))


def _cleared(state: State, middle: Pile) -> State:
    table = ((),) * len(state.table)
    return replace(
        state, phase=Phase.ROUND, table=table, middle=middle, fighters=(), depth=0, down=0
    )


def _end_round(state: State, events: list[Event], if_all_cards: Reason) -> State:
    """End the game too, if it is over. `if_all_cards` is the reason if one seat has every card."""
    rules, holding = state.rules, _holding(state)
    if len(holding) == 1:
        return _end(state, events, Outcome(if_all_cards, holding[0]))
    if rules.wars_to_win in state.wars_won:
        return _end(state, events, Outcome(Reason.WARS_WON, leader(state.wars_won)))
    if state.rounds == rules.limit:
        return _end(state, events, Outcome(Reason.ROUND_LIMIT, leader(state.counts)))
    if state.landmark and _position(state) == state.landmark:
        return _end(state, events, Outcome(Reason.ENDLESS, None))
    return state


def _end(state: State, events: list[Event], outcome: Outcome) -> State:
    events.append(Ended(outcome))
    return replace(state, phase=Phase.GAME_OVER, outcome=outcome)
