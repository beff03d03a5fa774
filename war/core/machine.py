"""The state machine: Dealing -> Round -> War -> GameOver."""

from dataclasses import replace

from war.core import moves
from war.core.endings import end_game, end_round, next_landmark
from war.core.errors import InputError, described, quoted
from war.core.events import DroppedOut, Event, Tied, Won
from war.core.numbers import check_whole
from war.core.rules import Fight, Short, once_through
from war.core.showings import best_showings, showings
from war.core.state import Outcome, Phase, Reason, State


def step(state: State, choice: int = 0) -> tuple[State, tuple[Event, ...]]:
    """Take one step, and return the next state with what happened on the way.

    `choice` is the place of a card among the open cards of `state.chooser`.
    Pure: the same state always gives the same answer. A finished game stays as it is.
    """
    _check(state)
    events: list[Event] = []
    if (chooser := state.chooser) is not None:
        state = _choose(state, events, chooser, choice)
    elif type(choice) is not int or choice != 0:
        raise InputError(f"nobody is choosing, so choice must be 0, not {quoted(choice)}")
    elif state.phase is Phase.ROUND:
        state = _compare(moves.lay(_begin_round(state), events, face_up=True), events)
    elif state.phase is Phase.WAR:
        state = _fight(state, events)
    elif state.phase is Phase.DEALING:
        state = moves.deal(state, events)
    return state, tuple(events)


def play(state: State) -> State:
    """Step to the end, and return the last state. A seat that picks plays its first card."""
    _check(state)
    while state.outcome is None:
        state, _ = step(state)
    return state


def lays_face_down(state: State) -> bool:
    """Whether the next step lays cards face down."""
    if state.phase is not Phase.WAR or state.down >= state.rules.face_down:
        return False
    if once_through(state.rules):
        return state.shortest_hand > state.rules.value.cards
    if state.rules.short is not Short.LAST_CARD:
        return not dropping_out(state)
    # When every fighter is keeping its last card back, no step is spent on laying nothing.
    return any(len(state.piles[seat]) > 1 for seat in state.fighters)


def dropping_out(state: State) -> tuple[int, ...]:
    """The fighters that the next step finds without the card that they must lay."""
    if state.rules.short is Short.LAST_CARD or once_through(state.rules):
        return ()
    return tuple(seat for seat in state.fighters if not state.piles[seat])


def _check(state: object) -> None:
    if not isinstance(state, State):
        raise InputError(f"state must be a State, as from new_game, not {described(state)}")


def _begin_round(state: State) -> State:
    landmark = next_landmark(state)
    return replace(state, rounds=state.rounds + 1, landmark=landmark, fighters=state.holding)


def _choose(state: State, events: list[Event], seat: int, choice: int) -> State:
    check_whole(choice, "choice", 0, len(state.open_cards(seat)) - 1)
    state = moves.pick(state if state.in_round else _begin_round(state), events, seat, choice)
    all_played = all(map(state.has_played, state.fighters)) if state.depth else all(state.table)
    return _compare(state, events) if all_played else state


def _fight(state: State, events: list[Event]) -> State:
    if dropping := dropping_out(state):
        return _drop_out(state, events, dropping)
    if lays_face_down(state):
        return replace(moves.lay(state, events, face_up=False), down=state.down + 1)
    return _compare(moves.lay(state, events, face_up=True), events)


def _compare(state: State, events: list[Event]) -> State:
    compared = showings(state.rules.value, state.table, state.fighters)
    best = best_showings(state.rules, compared)
    if len(best) == 1:
        (winner,) = best
        beaten = max(card for each in compared if each is not winner for card in each.cards)
        events.append(Won(winner.seat, max(winner.cards), beaten))
        return end_round(moves.take(state, events, winner.seat), events, Reason.ALL_CARDS)
    fighting = compared if state.rules.fight is Fight.ALL else best
    fighters = tuple(each.seat for each in fighting)
    wars, depth = state.wars + 1, state.depth + 1
    state = replace(state, phase=Phase.WAR, wars=wars, depth=depth, down=0, fighters=fighters)
    events.append(Tied(max(best[0].cards).rank, depth))
    if once_through(state.rules):
        if state.shortest_hand < state.rules.value.cards:
            return end_round(moves.take_back(state, events), events, Reason.OUT_IN_WAR)
    elif state.rules.short is Short.LAST_CARD and not any(state.piles[seat] for seat in fighters):
        return _abandon_war(state, events)
    return state


def _drop_out(state: State, events: list[Event], dropping: tuple[int, ...]) -> State:
    if state.rules.short is Short.DRAW:
        return _draw(state, events)
    left = tuple(seat for seat in state.fighters if seat not in dropping)
    if not left:
        return _abandon_war(state, events)
    if len(left) == 1:
        return end_round(moves.take(state, events, left[0]), events, Reason.OUT_IN_WAR)
    events.extend(map(DroppedOut, dropping))
    return replace(state, fighters=left)


def _abandon_war(state: State, events: list[Event]) -> State:
    """Nobody can fight it out, so it goes by who still has cards in a pile."""
    holding = state.holding
    if not holding:
        return _draw(state, events)
    if len(holding) == 1:
        state = moves.take(state, events, holding[0])
    else:
        state = moves.set_aside(state, events)
    return end_round(state, events, Reason.OUT_IN_WAR)


def _draw(state: State, events: list[Event]) -> State:
    return end_game(moves.take_back(state, events), events, Outcome(Reason.OUT_IN_WAR, None))
