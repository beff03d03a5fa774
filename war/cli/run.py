"""`war run`: one game with no window."""

import json

from war.cli.arguments import Parser, rules_from, setup_from, skills_from
from war.cli.terminal import terminal_seating
from war.core.cards import Pile
from war.core.events import Collected, DroppedOut, Event, Played, Reshuffled, SetAside, Tied, Won
from war.core.history import Transition
from war.core.machine import step
from war.core.rules import Value, once_through
from war.core.seating import Seating
from war.core.setup import Setup
from war.core.showings import Showing
from war.core.state import SEAT_WORDS, Phase, State
from war.odds.choosers import Choosers, Skills
from war.words import game as words
from war.words import numbers, values

# It keeps the place of a seat that is out, or is not in the war.
_NO_CARD = "-"


def main(argv: list[str]) -> int:
    parser = Parser("war run", "Play one game with no window, and print each round and the result.")
    parser.add_game_options()
    parser.add_skill_option()
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    args = parser.parse_args(argv)
    setup = setup_from(args, rules_from(args))
    skills = skills_from(args, setup.rules)
    if args.json:
        print(json.dumps(_as_json(setup, _last_state(setup, skills))))
    else:
        _narrate(setup, skills)
    return 0


def _last_state(setup: Setup, skills: Skills) -> State:
    state, choosers = setup.start(), Choosers(setup.rules, skills)
    while state.outcome is None:
        state, _events = choosers.step(state)
    return state


def _as_json(setup: Setup, end: State) -> dict[str, object]:
    assert end.outcome is not None
    winner = end.outcome.winner
    return {
        "winner": None if winner is None else SEAT_WORDS[winner],
        "reason": end.outcome.reason.value,
        "rounds": end.rounds,
        "wars": end.wars,
        "hands": [[str(card) for card in pile] for pile in end.piles],
        "deal": setup.deal,
        "middle": [str(card) for card in end.middle],
    }


def _narrate(setup: Setup, skills: Skills) -> None:
    source = "typed hands" if setup.deal is None else f"deal {setup.deal}"
    picking = f" - {' v '.join(skills)}" if skills else ""
    print(f"War - {words.rules_name(setup.rules)} - {source}{picking}")
    seating = terminal_seating(setup.rules.seats)
    for seat, pile in enumerate(setup.hands or ()):
        print(f"{words.player_name(seating, seat)}: {' '.join(map(str, pile))}")
    state, choosers = setup.start(), Choosers(setup.rules, skills)
    if state.phase is Phase.DEALING:
        state, _dealt = step(state)
    if state.middle:
        print(_set_aside(state.middle))
    while state.outcome is None:
        state, sentences = _play_round(state, choosers, seating)
        print(f"Round {state.rounds}: {' '.join(sentences)} ({_score(state)})")
    why = words.explanation(terminal_seating(setup.rules.seats, in_prose=True), state)
    print(f"{words.verdict(seating, state.outcome.winner)}. {why}")
    print(f"{numbers.rounds(state.rounds)}, {numbers.wars(state.wars)}.")


def _score(state: State) -> str:
    if once_through(state.rules):
        return f"won {'-'.join(map(str, state.side_piles))}"
    return "-".join(map(str, state.counts))


def _play_round(state: State, choosers: Choosers, seating: Seating) -> tuple[State, list[str]]:
    """The state after the next round, and what happened in it."""
    sentences: list[str] = []
    while True:
        taken = Transition(state, *choosers.step(state))
        if state.chooser is not None:
            sentences.append(_pick(state, taken.played[0], seating))
        state = taken.after
        shown = {each.seat: _shown(each, state.rules.value) for each in taken.compared}
        compared = " v ".join(shown.get(seat, _NO_CARD) for seat in state.seats)
        fought_out = any(isinstance(event, Won) for event in taken.events)
        # With two seats that ends the game, and the result says why.
        unexplained = len(state.seats) > 2 and not fought_out
        for event in taken.events:
            if once_through(state.rules) and not fought_out and isinstance(event, Collected):
                sentences.append("The war cannot be fought out, so each keeps its own cards.")
                break
            if unexplained and isinstance(event, Collected | SetAside):
                sentences.append("The war cannot be fought out.")
                unexplained = False
            if sentence := _describe(event, compared, seating):
                sentences.append(sentence)
        if not state.in_round:
            return state, sentences


def _shown(showing: Showing, kind: Value) -> str:
    cards = " ".join(map(str, showing.cards))
    return cards if kind is Value.RANK else f"{cards} ({values.result(kind, showing.ranks)})"


def _pick(before: State, played: Played, seating: Seating) -> str:
    among = before.open_cards(played.seat)
    if len(among) == 1:
        return _about(seating, played.seat, f"You play {among[0]}.", f"{{name}} plays {among[0]}.")
    cards = f"{played.card} from {' '.join(map(str, among))}"
    return _about(seating, played.seat, f"You pick {cards}.", f"{{name}} picks {cards}.")


def _describe(event: Event, compared: str, seating: Seating) -> str | None:
    if isinstance(event, Tied):
        return f"{compared}, {words.war_cry(event.depth).lower()}"
    if isinstance(event, Won):
        return f"{compared}."
    if isinstance(event, Collected):
        return f"{words.takes(seating, event.seat, len(event.cards))}."
    if isinstance(event, SetAside):
        return _set_aside(event.cards)
    if isinstance(event, Reshuffled):
        return _about(seating, event.seat, "You reshuffle.", "{name} reshuffles.")
    if isinstance(event, DroppedOut):
        return _about(seating, event.seat, "You drop out.", "{name} drops out.")
    return None


def _about(seating: Seating, seat: int, you: str, other: str) -> str:
    return you if seat == seating.you else other.format(name=words.player_name(seating, seat))


def _set_aside(cards: Pile) -> str:
    return (
        "1 card goes to the middle." if len(cards) == 1 else f"{len(cards)} cards go to the middle."
    )
