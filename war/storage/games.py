"""The table of saved games."""

import os
import time
from sqlite3 import Connection
from typing import Any, NamedTuple

from war.core.setup import Setup
from war.core.state import SEATS, Seat, State
from war.storage.values import MOST, hands_text, read_count, read_setup, rules_text

# Each status as `finished`, `winner` and `gave_up`.
_MEANINGS = {
    "playing": (False, None, False),
    "won": (True, Seat.PLAYER, False),
    "lost": (True, Seat.COMPUTER, False),
    "drawn": (True, None, False),
    "gave-up": (True, Seat.COMPUTER, True),
}
_STATUSES = {meaning: status for status, meaning in _MEANINGS.items()}
# The year 3000. Some systems cannot turn a later time into a date.
_LATEST = 32_503_680_000
_COLUMNS = "id, rules, deal, hands, steps, rounds, wars, counts, status, played_at, recency"
# A counter, since clocks go backwards. The bound passes over a damaged value.
_NEXT_RECENCY = f"""(SELECT coalesce(max(recency), 0) + 1 FROM games
    WHERE hidden = 0 AND recency < {MOST})"""


class SavedGame(NamedTuple):
    """`setup` and `steps` are the game. The rest is there to list it without replaying it."""

    id: int
    setup: Setup
    steps: int
    rounds: int
    """Rounds begun."""
    wars: int
    counts: tuple[int, ...]
    finished: bool
    winner: Seat | None
    """The computer, if the player gave up."""
    gave_up: bool
    played_at: float
    """Seconds since the epoch."""


def new_id() -> int:
    # Random, so that a game can begin while the file is out of reach, and be added later.
    return int.from_bytes(os.urandom(6), "big")


def snapshot(game_id: int, setup: Setup, steps: int, state: State, gave_up: bool) -> SavedGame:
    if state.outcome is not None:
        ending = True, state.outcome.winner, False
    else:
        ending = _MEANINGS["gave-up" if gave_up else "playing"]
    progress = steps, state.rounds, state.wars, state.counts
    return SavedGame(game_id, setup, *progress, *ending, min(max(time.time(), 0.0), _LATEST))


def status_of(game: SavedGame) -> str:
    return _STATUSES[game.finished, game.winner, game.gave_up]


def _decode(row: tuple[Any, ...]) -> SavedGame | None:
    game_id, rules, deal, hands, steps, rounds, wars, counts, status, played_at, recency = row
    try:
        read_count(recency)
        held = tuple(read_count(int(word), 52) for word in str(counts).split())
        if len(held) != len(SEATS) or not 0 <= played_at <= _LATEST:
            return None
        progress = read_count(steps), read_count(rounds), read_count(wars), held
        setup = read_setup(rules, deal, hands)
        return SavedGame(game_id, setup, *progress, *_MEANINGS[status], played_at)
    except (ValueError, TypeError, KeyError):
        return None


def put(db: Connection, game: SavedGame) -> None:
    """Write `game` as it is, and make it the game last played."""
    db.execute(
        f"""INSERT INTO games ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {_NEXT_RECENCY})
        ON CONFLICT (id) DO UPDATE SET steps = excluded.steps, rounds = excluded.rounds,
            wars = excluded.wars, counts = excluded.counts, status = excluded.status,
            played_at = excluded.played_at, recency = excluded.recency""",
        (
            game.id,
            rules_text(game.setup.rules),
            game.setup.deal,
            hands_text(game.setup),
            game.steps,
            game.rounds,
            game.wars,
            " ".join(map(str, game.counts)),
            status_of(game),
            game.played_at,
        ),
    )


def merge(db: Connection, game: SavedGame) -> SavedGame:
    """Save `game` without undoing what another window saved. Returns it with the id it got."""
    query = f"SELECT {_COLUMNS}, hidden FROM games WHERE id = ?"
    while (row := db.execute(query, (game.id,)).fetchone()) is not None:
        stored = _decode(row[:-1]) if row[-1] == 0 else None
        if stored and stored.setup == game.setup and (game.gave_up or not stored.gave_up):
            put(db, _furthest(stored, game))
            return game
        # That row has to stay as it is. Every window that plays on looks next door, so between
        # them they add one row.
        game = game._replace(id=game.id + 1)
    put(db, game)
    return game


def _furthest(stored: SavedGame, game: SavedGame) -> SavedGame:
    # The same setup always plays the same way, so more steps include fewer.
    if stored.steps <= game.steps:
        return game
    if game.gave_up and not stored.finished:
        stored = stored._replace(finished=True, winner=game.winner, gave_up=True)
    return stored._replace(played_at=game.played_at)


def touch(db: Connection, game: SavedGame) -> None:
    """Make `game` the game last played, if it is still there."""
    db.execute(
        f"UPDATE games SET played_at = ?, recency = {_NEXT_RECENCY} WHERE id = ? AND hidden = 0",
        (game.played_at, game.id),
    )


def page(db: Connection, offset: int, limit: int, ended: bool) -> dict[int, SavedGame | None]:
    """Games by id, the last played first; None for one that is damaged."""
    # Word for word the conditions of the two indexes, or SQLite would not use them.
    where = "hidden = 0" + " AND status IN ('won', 'lost', 'drawn')" * ended
    rows = db.execute(
        f"SELECT {_COLUMNS} FROM games WHERE {where} ORDER BY recency DESC LIMIT ? OFFSET ?",
        (max(limit, 0), offset),
    )
    return {row[0]: _decode(row) for row in rows.fetchall()}


def count(db: Connection) -> int:
    try:
        ((total,),) = db.execute("SELECT games FROM totals").fetchall()
        return read_count(total)
    except ValueError:
        return int(db.execute("SELECT count(*) FROM games WHERE hidden = 0").fetchone()[0])


def hide(db: Connection, ids: frozenset[int]) -> None:
    db.executemany("UPDATE games SET hidden = 1 WHERE id = ?", [(game_id,) for game_id in ids])


def delete(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))


def erase(db: Connection) -> None:
    db.execute("DELETE FROM games")
    db.execute("DELETE FROM totals")
    db.execute("INSERT INTO totals VALUES (0)")
