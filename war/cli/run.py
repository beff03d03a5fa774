"""`war run`: one game with no window."""

import json

from war.cli.arguments import Parser, setup_from
from war.cli.seats import terminal_seating
from war.core.events import Collected, Event, Played, Tied, Won
from war.core.machine import play, step
from war.core.setup import Setup
from war.core.state import Phase, State
from war.words import game as words
from war.words import numbers

_SEATING = terminal_seating(2)


def main(argv: list[str]) -> int:
    parser = Parser("war run", "Play one game with no window, and print each round and the result.")
    parser.add_game_options()
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    args = parser.parse_args(argv)
    setup = setup_from(args)
    if args.json:
        print(json.dumps(_as_json(setup, play(setup.start()))))
    else:
        _narrate(setup)
    return 0


def _as_json(setup: Setup, end: State) -> dict[str, object]:
    assert end.outcome is not None
    winner = end.outcome.winner
    return {
        "winner": None if winner is None else winner.name.lower(),
        "reason": end.outcome.reason.value,
        "rounds": end.rounds,
        "wars": end.wars,
        "hands": [[str(card) for card in pile] for pile in end.piles],
        "deal": setup.deal,
    }


def _narrate(setup: Setup) -> None:
    source = "typed hands" if setup.deal is None else f"deal {setup.deal}"
    print(f"War - {words.rules_name(setup.rules)} - {source}")
    state = setup.start()
    for seat, pile in enumerate(setup.hands or ()):
        print(f"{words.player_name(_SEATING, seat)}: {' '.join(map(str, pile))}")
    this_round: list[Event] = []
    while state.outcome is None:
        state, events = step(state)
        this_round += events
        if state.rounds and state.phase is not Phase.WAR:
            print(_describe_round(this_round, state))
            this_round = []
    print(
        f"{words.verdict(_SEATING, state.outcome.winner)}. {words.explanation(terminal_seating(2, in_prose=True), state)}"
    )
    print(f"{numbers.rounds(state.rounds)}, {numbers.wars(state.wars)}.")


def _describe_round(events: list[Event], after: State) -> str:
    showing = ["", ""]
    parts = []
    for event in events:
        if isinstance(event, Played) and event.face_up:
            showing[event.seat] = str(event.card)
        elif isinstance(event, Tied):
            parts.append(f"{' v '.join(showing)}, {words.war_cry(event.depth).lower()}")
        elif isinstance(event, Won):
            parts.append(f"{' v '.join(showing)}.")
        elif isinstance(event, Collected):
            parts.append(f"{words.takes(_SEATING, event.seat, len(event.cards))}.")
    return f"Round {after.rounds}: {' '.join(parts)} ({'-'.join(map(str, after.counts))})"
