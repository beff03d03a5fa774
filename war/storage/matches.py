"""Going from one game of a match to the next.

The next game is saved in the same transaction as the ending before it. So a match that goes on is
always an unfinished game, and is resumed as any other is.
"""

from typing import TYPE_CHECKING

from war.core.match import Match
from war.core.shuffle import MAX_DEAL
from war.storage.games import SavedGame, snapshot
from war.storage.results import stopped_while_ahead

if TYPE_CHECKING:
    from war.core.history import History

_NEXT_ID = 2**48
"""Added to a game's id for the next of its match, so that two windows save the same one."""


def match_after(game: SavedGame, history: "History") -> Match | None:
    """How the match stands once this game of it has ended. None for any other game."""
    if game.match is None or not game.finished:
        return None
    return game.match.after(history, None if stopped_while_ahead(game) else game.winner)


def next_id(game: SavedGame) -> int:
    return game.id + _NEXT_ID


def next_game(game: SavedGame, history: "History") -> SavedGame | None:
    """The game that follows an ended one, from the next deal number, unless the match is won."""
    match = match_after(game, history)
    if match is None or match.winner is not None or game.setup.deal is None:
        return None
    from war.core.history import History  # The title screen does not wait for the machine.

    setup = game.setup._replace(deal=game.setup.deal % MAX_DEAL + 1)
    return snapshot(next_id(game), game.seating, History(setup))._replace(match=match)
