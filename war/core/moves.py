"""The ways in which cards move. Each adds its events to `events`, and returns the new state."""

from collections.abc import Sequence
from dataclasses import replace

from war.core.cards import Card, Pile
from war.core.events import Collected, Dealt, Event, Played, Reshuffled, SetAside
from war.core.rules import Pickup, Short
from war.core.shuffle import shuffle_pickup, shuffle_side_pile
from war.core.state import Laid, Phase, State


def deal(state: State, events: list[Event]) -> State:
    """Equal piles, with what is left over in the middle."""
    seats = state.seats
    shared = len(state.deck) - len(state.deck) % len(seats)
    dealt, middle = state.deck[:shared], state.deck[shared:]
    events.extend(Dealt(seats[index % len(seats)], card) for index, card in enumerate(dealt))
    if middle:
        events.append(SetAside(middle))
    piles = tuple(dealt[seat :: len(seats)] for seat in seats)
    return replace(state, phase=Phase.ROUND, deck=(), piles=piles, middle=middle)


def lay(state: State, events: list[Event], face_up: bool) -> State:
    """From each fighter that can spare one, a card or a pair: from beneath any open cards."""
    rules = state.rules
    kept = 1 if not face_up and rules.short is Short.LAST_CARD else 0
    piles, table, aside = list(state.piles), list(state.table), list(state.side_piles)
    for seat in state.fighters:
        if len(piles[seat]) <= kept:
            continue
        if aside[seat] == len(piles[seat]):
            piles[seat] = tuple(shuffle_side_pile(piles[seat], state.seed, state.rounds, seat))
            aside[seat] = 0
            events.append(Reshuffled(seat, piles[seat]))
        place = rules.choose - 1 if len(piles[seat]) - aside[seat] >= rules.choose else 0
        for _ in range(rules.value.cards if face_up else 1):
            card, piles[seat] = _draw(piles[seat], place)
            table[seat] += (Laid(card, face_up),)
            events.append(Played(seat, card, face_up))
    return replace(state, piles=tuple(piles), table=tuple(table), side_piles=tuple(aside))


def pick(state: State, events: list[Event], seat: int, choice: int) -> State:
    """One of a seat's open cards."""
    piles, table = list(state.piles), list(state.table)
    card, piles[seat] = _draw(piles[seat], choice)
    table[seat] += (Laid(card, True),)
    events.append(Played(seat, card, True))
    return replace(state, piles=tuple(piles), table=tuple(table))


def _draw(pile: Pile, place: int) -> tuple[Card, Pile]:
    return pile[place], pile[:place] + pile[place + 1 :]


def take(state: State, events: list[Event], winner: int) -> State:
    """The table and the middle go to `winner`."""
    pickup, seats = state.rules.pickup, state.seats
    first = 0 if pickup is Pickup.PLAYER_FIRST else winner
    cards = [*_on_table(state, seats[first:] + seats[:first]), *state.middle]
    if pickup is Pickup.HIGH_FIRST:
        cards.sort(key=lambda card: -card.rank)
    elif pickup is Pickup.SHUFFLED:
        cards = shuffle_pickup(cards, state.seed, state.rounds)
    if state.depth:
        wars_won = list(state.wars_won)
        wars_won[winner] += 1
        state = replace(state, wars_won=tuple(wars_won))
    if pickup is Pickup.SCORE_PILE:
        taken = list(state.last_taken)
        taken[winner] = state.rounds
        state = replace(state, last_taken=tuple(taken))
    return _clear(state, events, [Collected(winner, tuple(cards))], middle=())


def take_back(state: State, events: list[Event]) -> State:
    """Each seat's cards on the table go back to it."""
    own = [Collected(seat, tuple(_on_table(state, [seat]))) for seat in state.seats]
    return _clear(state, events, [share for share in own if share.cards], state.middle)


def set_aside(state: State, events: list[Event]) -> State:
    """The table goes to the middle."""
    cards = tuple(_on_table(state, state.seats))
    events.append(SetAside(cards))
    return _clear(state, events, [], state.middle + cards)


def _on_table(state: State, seats: Sequence[int]) -> list[Card]:
    return [laid.card for seat in seats for laid in state.table[seat]]


def _clear(state: State, events: list[Event], shares: list[Collected], middle: Pile) -> State:
    """Put the shares away, and leave the table ready for a round."""
    events.extend(shares)
    piles, aside = list(state.piles), list(state.side_piles)
    for share in shares:
        piles[share.seat] += share.cards
        if state.rules.pickup.beside:
            aside[share.seat] += len(share.cards)
    # One copy for all of it: copying the state is most of what a step costs.
    return replace(
        state,
        phase=Phase.ROUND,
        piles=tuple(piles),
        side_piles=tuple(aside),
        table=((),) * len(piles),
        middle=middle,
        fighters=(),
        depth=0,
        down=0,
    )
