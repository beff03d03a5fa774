"""What the players have been shown at one moment, as facts.

Captions, counts and the window's title are renderings of a readout. It follows the cards on the
screen and never the machine, which is a step ahead, so it gives nothing away.
"""

from enum import Enum, auto
from typing import NamedTuple

from war.core.cards import Card
from war.core.history import Round
from war.core.machine import lays_face_down
from war.core.rules import Short
from war.core.state import SEATS, Phase, Seat, State


class Moment(Enum):
    DEALING = auto()
    DEALT = auto()
    """No card has been played."""
    TURNING = auto()
    """A round's first cards are on their way."""
    TIED = auto()
    FACE_DOWN_NEXT = auto()
    FACE_UP_NEXT = auto()
    NO_CARD_TO_LAY = auto()
    BREATH = auto()
    """The cards that decide a war are about to turn."""
    SETTLED = auto()
    """The round is over."""


class Readout(NamedTuple):
    moment: Moment = Moment.DEALING
    steps: int = 0
    """The steps whose results are out."""
    round: int = 0
    counts: tuple[int, ...] = (0,) * len(SEATS)
    ranks: tuple[int, int] | None = None
    """The best rank and the one that it beat or tied with; None if no cards were compared."""
    winner: Seat | None = None
    """Who takes the table."""
    stake: int = 0
    """The cards on the table, or those that were taken."""
    depth: int = 0
    """The wars of this round."""
    down: int = 0
    """The cards that each has laid face down since the last tie."""
    marked: tuple[Card, ...] = ()
    """The winning card, or those that tie."""
    banner: bool = False
    """A war has just broken out."""


def at_rest(state: State, steps: int, last: Round | None) -> Readout:
    """The readout once everything has landed. `last` is the latest completed round."""
    readout = Readout(Moment.DEALT, steps, state.rounds, state.counts, depth=state.depth)
    if state.phase is Phase.WAR:
        stake = sum(map(len, state.table))
        return readout._replace(moment=_next_in_war(state), stake=stake, down=state.down)
    if last is None:
        return readout
    return readout._replace(
        moment=Moment.SETTLED, ranks=last.ranks, winner=last.winner, stake=last.stake
    )


def _next_in_war(state: State) -> Moment:
    if state.rules.short is not Short.LAST_CARD and not all(state.piles):
        return Moment.NO_CARD_TO_LAY
    return Moment.FACE_DOWN_NEXT if lays_face_down(state) else Moment.FACE_UP_NEXT
