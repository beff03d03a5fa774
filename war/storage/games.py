"""The table of saved games."""

import os
import time
from collections.abc import Iterable
from sqlite3 import Connection
from typing import Any, NamedTuple

from war.core.setup import Setup
from war.core.state import SEATS, Seat, State
from war.storage.values import MOST, hands_text, read_count, read_setup, rules_text


class _Standing(NamedTuple):
    finished: bool
    winner: Seat | None = None
    gave_up: bool = False


_MEANINGS = {
    "playing": _Standing(finished=False),
    "won": _Standing(finished=True, winner=Seat.PLAYER),
    "lost": _Standing(finished=True, winner=Seat.COMPUTER),
    "drawn": _Standing(finished=True),
    "gave-up": _Standing(finished=True, winner=Seat.COMPUTER, gave_up=True),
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
        standing = _Standing(finished=True, winner=state.outcome.winner)
    else:
        standing = _MEANINGS["gave-up" if gave_up else "playing"]
    return SavedGame(
        id=game_id,
        setup=setup,
        steps=steps,
        rounds=state.rounds,
        wars=state.wars,
        counts=state.counts,
        finished=standing.finished,
        winner=standing.winner,
        gave_up=standing.gave_up,
        played_at=min(max(time.time(), 0.0), _LATEST),
    )


def status_of(game: SavedGame) -> str:
    return _STATUSES[_Standing(game.finished, game.winner, game.gave_up)]


def _decode(row: Iterable[Any]) -> SavedGame | None:
    """None for a game that is damaged, or comes from a later release."""
    game_id, rules, deal, hands, steps, rounds, wars, counts, status, played_at, recency = row
    try:
        read_count(recency)
        held = tuple(read_count(int(word), 52) for word in str(counts).split())
        if len(held) != len(SEATS) or not 0 <= played_at <= _LATEST:
            return None
        standing = _MEANINGS[status]
        return SavedGame(
            id=game_id,
            setup=read_setup(rules, deal, hands),
            steps=read_count(steps),
            rounds=read_count(rounds),
            wars=read_count(wars),
            counts=held,
            finished=standing.finished,
            winner=standing.winner,
            gave_up=standing.gave_up,
            played_at=played_at,
        )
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
    query = f"SELECT hidden, {_COLUMNS} FROM games WHERE id = ?"
    while (row := db.execute(query, (game.id,)).fetchone()) is not None:
        hidden, *columns = row
        stored = _decode(columns) if hidden == 0 else None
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


def page(
    db: Connection, offset: int, limit: int, ended: bool, without: set[int]
) -> dict[int, SavedGame | None]:
    """Games by id, the last played first; None for one that cannot be read."""
    where = _listed(without)
    if ended:
        # Word for word the condition of the index, or SQLite would not use it.
        where += " AND status IN ('won', 'lost', 'drawn')"
    rows = db.execute(
        f"SELECT rowid, {_COLUMNS} FROM games WHERE {where} ORDER BY recency DESC LIMIT ? OFFSET ?",
        (max(limit, 0), offset),
    )
    return {game_id: _decode(columns) for game_id, *columns in rows.fetchall()}


def count(db: Connection, without: set[int]) -> int:
    return int(db.execute(f"SELECT count(*) FROM games WHERE {_listed(without)}").fetchone()[0])


def unreadable(db: Connection) -> set[int]:
    rows = db.execute(f"SELECT rowid, {_COLUMNS} FROM games WHERE hidden = 0")
    return {game_id for game_id, *columns in rows if _decode(columns) is None}


def _listed(without: set[int]) -> str:
    # `rowid` is `id`, but stays a number even if the table's definition is damaged.
    return f"hidden = 0 AND rowid NOT IN ({', '.join(map(str, without))})"


def hide(db: Connection, game_id: int) -> None:
    db.execute("UPDATE games SET hidden = 1 WHERE id = ?", (game_id,))


def delete(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))


def erase(db: Connection) -> None:
    db.execute("DELETE FROM games")
