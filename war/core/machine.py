"""The state machine: Dealing -> Round -> War -> GameOver."""

from dataclasses import replace

from war.core.cards import Card, Pile
from war.core.events import Collected, Dealt, Ended, Event, Played, Tied, Won
from war.core.rules import Pickup, Short, can_repeat
from war.core.shuffle import shuffle_pickup
from war.core.state import EMPTY_TABLE, SEATS, Laid, Outcome, Phase, Reason, Seat, State


def step(state: State) -> tuple[State, tuple[Event, ...]]:
    """Take one step, and return the next state with what happened on the way.

    Pure: the same state always gives the same answer. A finished game stays as it is.
    """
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
    while state.outcome is None:
        state, _ = step(state)
    return state


def lays_face_down(state: State) -> bool:
    """Whether the next step lays cards face down."""
    if state.phase is not Phase.WAR or state.down >= state.rules.face_down:
        return False
    # When both seats are keeping their last card back, no step is spent on laying nothing.
    return state.rules.short is not Short.LAST_CARD or any(len(pile) > 1 for pile in state.piles)


def _deal(state: State, events: list[Event]) -> State:
    seats = len(SEATS)
    events.extend(Dealt(SEATS[index % seats], card) for index, card in enumerate(state.deck))
    piles = tuple(state.deck[seat::seats] for seat in SEATS)
    return replace(state, phase=Phase.ROUND, deck=(), piles=piles)


def _begin_round(state: State) -> State:
    # Brent's method: remember the piles after rounds 0, 1, 2, 4, 8... and watch for their return.
    # It finds every cycle while the state stays the same size.
    due = can_repeat(state.rules) and state.rounds & (state.rounds - 1) == 0
    landmark = _ranks(state) if due else state.landmark
    return replace(state, rounds=state.rounds + 1, landmark=landmark)


def _ranks(state: State) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(card.rank for card in pile) for pile in state.piles)


def _fight(state: State, events: list[Event]) -> State:
    if state.rules.short is not Short.LAST_CARD and not all(state.piles):
        return _run_out(state, events)
    if lays_face_down(state):
        return replace(_lay(state, events, face_up=False), down=state.down + 1)
    return _compare(_lay(state, events, face_up=True), events)


def _lay(state: State, events: list[Event], face_up: bool) -> State:
    kept = 1 if state.rules.short is Short.LAST_CARD and not face_up else 0
    piles, table = list(state.piles), list(state.table)
    for seat in SEATS:
        if len(piles[seat]) > kept:
            card, piles[seat] = piles[seat][0], piles[seat][1:]
            table[seat] += (Laid(card, face_up),)
            events.append(Played(seat, card, face_up))
    return replace(state, piles=tuple(piles), table=tuple(table))


def _compare(state: State, events: list[Event]) -> State:
    # A seat that had nothing to lay still has its tied card last, so that card fights on.
    showing = [laid[-1].card for laid in state.table]
    best, beaten = sorted(showing, reverse=True)[:2]
    if best.rank > beaten.rank:
        winner = SEATS[showing.index(best)]
        events.append(Won(winner, best, beaten))
        state = _collect(state, events, winner)
        outcome = _outcome(state)
        return state if outcome is None else _end(state, events, outcome)
    state = replace(state, phase=Phase.WAR, wars=state.wars + 1, depth=state.depth + 1, down=0)
    events.append(Tied(best.rank, state.depth))
    if state.rules.short is Short.LAST_CARD and not any(state.piles):
        return _run_out(state, events)
    return state


def _run_out(state: State, events: list[Event]) -> State:
    holding = [seat for seat in SEATS if state.piles[seat]]
    winner = holding[0] if holding and state.rules.short is Short.LOSE else None
    return _end(_collect(state, events, winner), events, Outcome(Reason.OUT_IN_WAR, winner))


def _collect(state: State, events: list[Event], winner: Seat | None) -> State:
    """Clear the table: to the winner, or with no winner back to the seats that laid it."""
    piles = list(state.piles)
    for seat in SEATS if winner is None else (winner,):
        cards = _own(state, seat) if winner is None else _spoils(state, winner)
        piles[seat] += cards
        events.append(Collected(seat, cards))
    return replace(state, phase=Phase.ROUND, piles=tuple(piles), table=EMPTY_TABLE, depth=0, down=0)


def _own(state: State, seat: Seat) -> Pile:
    return tuple(laid.card for laid in state.table[seat])


def _spoils(state: State, winner: Seat) -> Pile:
    pickup = state.rules.pickup
    first = Seat.PLAYER if pickup is Pickup.PLAYER_FIRST else winner
    cards: list[Card] = []
    for seat in SEATS[first:] + SEATS[:first]:
        cards += _own(state, seat)
    if pickup is Pickup.HIGH_FIRST:
        cards.sort(key=lambda card: -card.rank)
    elif pickup is Pickup.SHUFFLED:
        cards = shuffle_pickup(cards, state.seed, state.rounds)
    return tuple(cards)


def _outcome(state: State) -> Outcome | None:
    """How the game ends with the round just won, if it does."""
    if not all(state.piles):
        return Outcome(Reason.ALL_CARDS, _leader(state))
    if state.rounds == state.rules.limit:
        return Outcome(Reason.ROUND_LIMIT, _leader(state))
    if state.landmark and _ranks(state) == state.landmark:
        return Outcome(Reason.ENDLESS, None)
    return None


def _leader(state: State) -> Seat | None:
    counts = state.counts
    most = max(counts)
    return SEATS[counts.index(most)] if counts.count(most) == 1 else None


def _end(state: State, events: list[Event], outcome: Outcome) -> State:
    events.append(Ended(outcome))
    return replace(state, phase=Phase.GAME_OVER, outcome=outcome)
