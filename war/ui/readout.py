"""What the player may read at one moment. It follows the timeline, never the machine."""

from typing import NamedTuple

from war.core import words
from war.core.cards import Card
from war.core.history import Round
from war.core.machine import lays_face_down
from war.core.rules import Short
from war.core.state import SEATS, Phase, Seat, State


class Readout(NamedTuple):
    steps: int = 0
    """The steps whose results are out."""
    round: int = 0
    counts: tuple[int, ...] = (0,) * len(SEATS)
    headline: str = ""
    detail: str = ""
    winner: Seat | None = None
    """Whom the headline is good news for."""
    marked: tuple[Card, ...] = ()
    """The winning card, or the two that tie."""
    depth: int = 0
    banner: bool = False
    """A war has just broken out."""

    @property
    def title(self) -> str:
        you, computer = self.counts
        return f"War - Round {self.round} - You {you}, Computer {computer}"


def at_rest(state: State, steps: int, last: Round | None) -> Readout:
    """The readout once everything has landed. `last` is the latest completed round."""
    readout = Readout(steps, state.rounds, state.counts, depth=state.depth)
    if state.phase is Phase.WAR:
        stake = at_stake(sum(map(len, state.table)))
        return readout._replace(headline=_next_in_war(state), detail=stake)
    if last is None:
        return readout._replace(headline="Click to play a card", detail="or press Enter")
    if last.winner is None:
        return readout._replace(headline="Out of cards", detail="Nobody wins this war")
    headline = "Out of cards" if last.ranks is None else words.beats(*last.ranks)
    detail = words.takes(last.winner, last.stake)
    return readout._replace(headline=headline, detail=detail, winner=last.winner)


def at_stake(cards: int) -> str:
    return f"{cards} cards at stake"


def _next_in_war(state: State) -> str:
    if state.rules.short is not Short.LAST_CARD and not all(state.piles):
        return "No card left to lay"
    if lays_face_down(state):
        return f"Face down: {state.down + 1} of {state.rules.face_down}"
    return "Now face up!"
