"""What the players have been shown at one moment, as facts.

Captions, counts, faces and the window's title are renderings of a readout. It follows the cards on
the screen and never the machine, which is a step ahead, so it gives nothing away.
"""

from enum import Enum, auto
from typing import NamedTuple

from war.core.callouts import Callout
from war.core.cards import Card, Hands
from war.core.endings import is_last_round
from war.core.events import SetAside
from war.core.history import Transition, round_of
from war.core.machine import dropping_out, lays_face_down
from war.core.rules import once_through
from war.core.showings import Showing, showings
from war.core.state import Phase, State


class Moment(Enum):
    DEALING = auto()
    DEALT = auto()
    """No card has been played."""
    CHOOSING = auto()
    """A seat is to pick one of its open cards."""
    TURNING = auto()
    """A round's first cards are on their way."""
    TIED = auto()
    FACE_DOWN_NEXT = auto()
    FACE_UP_NEXT = auto()
    NEW_CARDS = auto()
    """In a picked war, a card is coming up beside each fighter's open ones."""
    NO_CARD_TO_LAY = auto()
    BREATH = auto()
    """The cards that decide a war are about to turn."""
    ASKING = auto()
    """The cards have turned, and a number game's question holds back what they mean."""
    SETTLED = auto()
    """The round is over."""
    SET_ASIDE = auto()
    """The round is over, and its cards go to the middle."""


class Readout(NamedTuple):
    moment: Moment
    counts: tuple[int, ...]
    steps: int = 0
    """The steps whose results are out."""
    round: int = 0
    wars_won: tuple[int, ...] = ()
    fighters: tuple[int, ...] = ()
    """The seats that are in the war, or whose cards settled the round."""
    ranks: tuple[int, int] | None = None
    """The best rank and the one that it beat or tied with; None if no cards were compared."""
    winner: int | None = None
    """Who takes the table."""
    stake: int = 0
    """The cards to be won, or those that were."""
    depth: int = 0
    """The wars of this round."""
    down: int = 0
    """The cards that each has laid face down since the last tie."""
    marked: tuple[Card, ...] = ()
    """The cards that win, or those that tie."""
    callout: Callout | None = None
    compared: tuple[Showing, ...] = ()
    """While a seat is choosing, those that have been played so far."""
    won: tuple[int, ...] = ()
    """The cards on each seat's score pile, if there are such piles."""
    in_hand: tuple[int, ...] = ()
    """With score piles, the cards that each seat has left to play."""
    open_cards: Hands = ()
    chooser: int | None = None
    last_round: bool = False
    new_cards: tuple[Card, ...] = ()
    """The open cards that a picked war has brought up, of the fighters who have yet to pick."""

    @property
    def at_war(self) -> bool:
        """Whether a war has been declared, and its deciding cards are not yet compared."""
        undecided = self.moment not in (
            Moment.TIED,
            Moment.ASKING,
            Moment.SETTLED,
            Moment.SET_ASIDE,
        )
        return undecided and self.depth > 0

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score, with the cards that it has at stake if it may win them back."""
        return self.won or self.counts


def standing(state: State, steps: int) -> Readout:
    """The readout before the first card, before a choice, or between two steps of a war."""
    readout = Readout(Moment.DEALT, state.counts, steps, state.rounds, state.wars_won)
    if once_through(state.rules):
        readout = readout._replace(
            won=state.scores,
            in_hand=tuple(len(state.hand(seat)) for seat in state.seats),
            open_cards=tuple(map(state.open_cards, state.seats)),
            last_round=is_last_round(state),
        )
    if state.chooser is not None:
        return _choosing(state, readout)
    if state.phase is not Phase.WAR:
        return readout
    return readout._replace(
        moment=_next_in_war(state),
        fighters=state.fighters,
        stake=sum(map(len, state.table)) + len(state.middle),
        depth=state.depth,
        down=state.down,
    )


def _choosing(state: State, readout: Readout) -> Readout:
    readout = readout._replace(
        moment=Moment.CHOOSING,
        round=state.rounds + (not state.in_round),
        chooser=state.chooser,
        compared=showings(state.rules.value, state.table, filter(state.has_played, state.seats)),
    )
    if not state.depth:
        return readout
    to_pick = [state.open_cards(seat) for seat in state.fighters if not state.has_played(seat)]
    return readout._replace(
        fighters=state.fighters,
        # With the cards that are still to be picked, since it is what a pick can win.
        stake=sum(map(len, state.table)) + len(state.middle) + len(to_pick),
        depth=state.depth,
        down=state.down,
        new_cards=tuple(cards[-1] for cards in to_pick if len(cards) == state.rules.choose),
    )


def after(taken: Transition, steps: int) -> Readout:
    """The readout once all of step number `steps` has been shown."""
    readout = standing(taken.after, steps)
    if taken.after.in_round:
        return readout
    done = round_of(taken, steps)
    set_aside = any(isinstance(event, SetAside) for event in taken.events)
    return readout._replace(
        moment=Moment.SET_ASIDE if set_aside else Moment.SETTLED,
        fighters=taken.fighters,
        ranks=done.ranks,
        winner=done.winner,
        stake=done.stake,
        depth=taken.before.depth,
        marked=best_cards(taken) if done.ranks else (),
        compared=taken.compared,
        # The next round's cards have yet to be turned.
        round=taken.after.rounds,
        open_cards=(),
        chooser=None,
        last_round=once_through(taken.after.rules) and taken.after.outcome is not None,
    )


def best_cards(taken: Transition) -> tuple[Card, ...]:
    return tuple(card for each in taken.best for card in each.cards)


def _next_in_war(state: State) -> Moment:
    if dropping_out(state):
        return Moment.NO_CARD_TO_LAY
    return Moment.FACE_DOWN_NEXT if lays_face_down(state) else Moment.FACE_UP_NEXT
