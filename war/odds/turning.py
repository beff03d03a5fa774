"""The round on which a finished game turned."""

from war.core.history import History, Round
from war.core.state import Seat


def turning_point(history: History) -> Round | None:
    """The round after which the winner was ahead for good.

    None without a winner, or if the winner was never level or behind. An even deal starts level,
    so a game led from the first round on turned in round 1.
    """
    outcome = history.state.outcome
    if outcome is None or outcome.winner is None:
        return None
    counts_before = [history.dealt.counts, *(done.counts for done in history.rounds[:-1])]
    for done, counts in zip(reversed(history.rounds), reversed(counts_before), strict=True):
        if not _leads(outcome.winner, counts):
            return done
    return None


def _leads(seat: Seat, counts: tuple[int, ...]) -> bool:
    return all(counts[seat] > cards for other, cards in enumerate(counts) if other != seat)
