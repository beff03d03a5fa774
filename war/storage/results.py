"""What counts for medals and standings, and the table of results, which outlives the games.

This module is the whole rule. docs/playing.md says the same for players.

- A game of War counts once it is over, if it came from a deal number. A number game counts only
  in progress, and a hand file in nothing.
- A person alone who calls time, other than by a finish line, cannot win by it.
- It counts for each player of the household to whom these rules and this deal are new.
- It counts in the standings of exactly those at the table, if it counts for every person there.
- It counts for a medal of skill if its cards were picked, nobody cut it short, and the player made
  every pick unaided, on a deal that had not been dealt before.
"""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from war.core.rules import known_as, once_through
from war.core.seating import COMPUTERS, Player
from war.core.state import Reason
from war.storage import household
from war.storage.games import SavedGame, status_of
from war.storage.plans import Plan
from war.storage.values import rules_text

if TYPE_CHECKING:
    from war.core.history import History

HOUSE = "house"
"""In place of a preset's name."""


class Result(NamedTuple):
    """What one game adds to one player's records. A figure that it does not offer is None."""

    player: int
    preset: str
    rules: str
    deal: int
    status: str
    rounds: int | None
    biggest_war: int | None
    comeback: int | None
    opponents: str
    """The keys of the others for whom it counts, and of the computers, with spaces between."""
    winner: str | None
    """A key too."""
    seats: int
    """It is in the standings only if `opponents` fills the other seats."""
    by_skill: bool


def key_of(player: Player) -> str | None:
    """A household player's id, or a computer's portrait. A guest has none."""
    if not player.person:
        return player.portrait
    return None if player.id is None else str(player.id)


def can_count(plan: Plan) -> bool:
    """Whether it is a game of War from a shuffled deck."""
    return plan.level is None and plan.hands is None


def stopped_while_ahead(game: SavedGame) -> bool:
    """Whether a person alone called time on a lead, which is no win."""
    ahead = game.winner is not None and game.winner == game.seating.you
    return ahead and game.cut_short and can_count(game.plan)


def counts(game: SavedGame) -> bool:
    return game.finished and can_count(game.plan) and not stopped_while_ahead(game)


def by_skill(game: SavedGame, seat: int) -> bool:
    return game.setup.rules.choose > 1 and not game.cut_short and seat not in game.aided


def of_game(game: SavedGame, history: "History") -> list[Result]:
    """A result for each player of the household, if the game counts."""
    if not counts(game):
        return []
    assert game.setup.deal is not None
    outcome = history.state.outcome
    has_length = outcome is not None and outcome.reason is not Reason.ENDLESS
    stakes = [done.stake for done in history.rounds if done.wars]
    keys = [key_of(player) for player in game.seating.players]
    return [
        Result(
            player=player.id,
            preset=known_as(game.setup.rules) or HOUSE,
            rules=rules_text(game.setup.rules),
            deal=game.setup.deal,
            status=status_of(game, seat),
            rounds=game.rounds if has_length else None,
            biggest_war=max(stakes, default=None),
            comeback=_fewest_behind(history, seat) if seat == game.winner else None,
            opponents=" ".join(key for key in keys if key and key != keys[seat]),
            winner=None if game.winner is None else keys[game.winner],
            seats=len(keys),
            by_skill=by_skill(game, seat),
        )
        for seat, player in enumerate(game.seating.players)
        if player.id is not None
    ]


def _fewest_behind(history: "History", seat: int) -> int | None:
    if once_through(history.setup.rules):
        return None  # Nobody is ever down to their last cards.
    held = (done.scores for done in history.rounds)
    return min((scores[seat] for scores in held if scores[seat] < max(scores)), default=None)


def add(db: Connection, offered: Sequence[Result]) -> None:
    """Keep the results of those to whom the game is new, and who are still of the household."""
    ids = {player.id for player in household.players(db)}
    query = "SELECT 1 FROM results WHERE player = ? AND deal = ? AND rules = ?"
    new = [
        result
        for result in offered
        if result.player in ids
        and db.execute(query, (result.player, result.deal, result.rules)).fetchone() is None
    ]
    scoring = {*map(key_of, COMPUTERS), *(str(result.player) for result in new)}
    for result in new:
        opponents = " ".join(sorted(set(result.opponents.split()) & scoring))
        put(db, result._replace(opponents=opponents))


def put(db: Connection, result: Result) -> None:
    columns, marks = ", ".join(Result._fields), ", ".join("?" * len(result))
    db.execute(f"INSERT OR IGNORE INTO results ({columns}) VALUES ({marks})", result)
