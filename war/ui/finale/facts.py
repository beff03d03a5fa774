"""How a game came out, as the finale shows it."""

from enum import Enum, auto
from typing import NamedTuple

from war.core.cards import Hands
from war.core.match import Match
from war.core.seating import Seating
from war.core.state import Reason
from war.storage.matches import match_after
from war.storage.results import stopped_while_ahead
from war.ui.play.game import Game

_COUNTED = (Reason.ROUND_LIMIT, Reason.PLAYED_THROUGH)


class Occasion(Enum):
    WIN = auto()
    """By a person."""
    LOSS = auto()
    """To a computer."""
    DRAW = auto()
    STOPPED = auto()
    """By a person alone, while ahead. It is no win."""
    STARS = auto()
    """A number game, whoever had the luck of the cards."""


class FinaleFacts(NamedTuple):
    occasion: Occasion
    seating: Seating
    winner: int | None
    cards: Hands
    """By seat, those that make up its score."""
    in_front: tuple[int, ...]
    """The seats that come forward."""
    counted: bool
    """Whether it was decided by who has the most cards."""
    wars_won: tuple[int, ...]
    """By seat, if it was decided by them."""
    gave_up: int | None
    stars: dict[int, int]
    """By seat."""
    match: Match | None
    """The match that this game has won, if any."""

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.cards))


def facts_of(game: Game) -> FinaleFacts:
    state, seating, winner = game.history.state, game.seating, game.winner
    reason = None if state.outcome is None else state.outcome.reason
    gave_up = game.gave_up and reason is None
    counted = not gave_up and (reason is None or reason in _COUNTED)
    scores = state.scores
    # A score pile lies under the hand.
    cards = tuple(
        pile[len(pile) - score :] for pile, score in zip(state.piles, scores, strict=True)
    )
    questions = game.questions
    stars = {} if questions is None else {seat: questions.stars(seat) for seat in seating.people}
    if stars:
        occasion, in_front = Occasion.STARS, seating.people
    elif winner is not None and stopped_while_ahead(game.saved):
        occasion, in_front, winner = Occasion.STOPPED, (winner,), None
    elif winner is not None:
        occasion, in_front = Occasion.WIN if winner in seating.people else Occasion.LOSS, (winner,)
    else:
        least = max(scores) if counted else min(1, max(scores))
        level = tuple(seat for seat in state.seats if scores[seat] >= least)
        occasion, in_front = Occasion.DRAW, level if len(level) > 1 else state.seats
    wars_won = state.wars_won if reason is Reason.WARS_WON else ()
    given_up_by = seating.you if gave_up else None
    match = match_after(game.saved, game.history)
    match = None if match is None or match.winner is None else match
    return FinaleFacts(
        occasion, seating, winner, cards, in_front, counted, wars_won, given_up_by, stars, match
    )
