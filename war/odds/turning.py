"""The round on which a finished game turned."""

from war.core.history import History, Round
from war.core.state import leader


def turning_point(history: History, winner: int | None) -> Round | None:
    """The round after which `winner` was ahead on cards for good, in the game as far as it went.

    None without a winner, or if the winner was never level or behind, or is not ahead at the end.
    An even deal starts level, so a game led from the first round on turned in round 1.
    """
    if winner is None:
        return None
    turn = None
    for done in reversed(history.rounds):
        if leader(done.scores) != winner:
            return turn
        turn = done
    return None if leader(history.dealt.scores) == winner else turn
