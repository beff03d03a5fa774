"""Records by preset.

`results` holds the first ending of each rules-and-deal. `records` is a running summary of it,
so that reading costs the same however many games there are, and it can be worked out again.
"""

from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from war.core.history import History
from war.core.rules import preset_of
from war.core.setup import Setup
from war.core.state import Reason, Seat
from war.storage.games import SavedGame, status_of
from war.storage.values import read_count, read_setup, rules_text

_HOUSE = "house"
_RESULT_COLUMNS = "rules, deal, status, rounds, biggest_war, comeback"


class Best(NamedTuple):
    value: int
    setup: Setup


class Records(NamedTuple):
    wins: int = 0
    losses: int = 0
    draws: int = 0
    streak: int = 0
    """The current run of wins."""
    best_streak: int = 0
    shortest: Best | None = None
    """In rounds, as is `longest`."""
    longest: Best | None = None
    biggest_war: Best | None = None
    """The cards at stake."""
    biggest_comeback: Best | None = None
    """The fewest cards that the player held, while behind, in a game that they won."""


class Result(NamedTuple):
    """What one game offers the records; None where it has nothing to offer."""

    setup: Setup
    status: str
    rounds: int | None
    biggest_war: int | None
    comeback: int | None


def result_of(game: SavedGame, history: History) -> Result | None:
    """None unless `game` is over and came from a deal number."""
    if not game.finished or game.setup.deal is None:
        return None
    outcome = history.state.outcome
    has_length = outcome is not None and outcome.reason is not Reason.ENDLESS
    stakes = [done.stake for done in history.rounds if done.wars]
    held = (done.counts for done in history.rounds if game.winner is Seat.PLAYER)
    behind = [counts[Seat.PLAYER] for counts in held if counts[Seat.PLAYER] < max(counts)]
    rounds = game.rounds if has_length else None
    return Result(
        game.setup, status_of(game), rounds, max(stakes, default=None), min(behind, default=None)
    )


def _including(records: Records, result: Result) -> Records:
    def better(best: Best | None, value: int | None, pick: Callable[..., int]) -> Best | None:
        # A tie leaves the record with the game that set it.
        if value is None or (best is not None and pick(value, best.value) == best.value):
            return best
        return Best(value, result.setup)

    won, drawn = result.status == "won", result.status == "drawn"
    streak = records.streak + 1 if won else 0
    return Records(
        records.wins + won,
        records.losses + (not won and not drawn),
        records.draws + drawn,
        streak,
        max(records.best_streak, streak),
        better(records.shortest, result.rounds, min),
        better(records.longest, result.rounds, max),
        better(records.biggest_war, result.biggest_war, max),
        better(records.biggest_comeback, result.comeback, min),
    )


def add(db: Connection, result: Result) -> None:
    """Count `result`, unless its rules and deal have been counted."""
    preset = preset_of(result.setup.rules)
    before = summary(db, preset) or from_results(db, preset)
    added = db.execute(
        f"INSERT OR IGNORE INTO results (preset, {_RESULT_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)",
        (preset or _HOUSE, rules_text(result.setup.rules), result.setup.deal, *result[1:]),
    )
    if added.rowcount:
        _put(db, preset, _including(before, result))


def summary(db: Connection, preset: str | None) -> Records | None:
    """The stored summary; None if it is damaged, or missing although there are results."""
    key = (preset or _HOUSE,)
    query = f"SELECT {', '.join(Records._fields)} FROM records WHERE preset = ?"
    if (row := db.execute(query, key).fetchone()) is None:
        played = db.execute("SELECT 1 FROM results WHERE preset = ? LIMIT 1", key).fetchone()
        return None if played else Records()
    try:
        return Records._make([*map(read_count, row[:5]), *map(_read_best, row[5:])])
    except ValueError:
        return None


def from_results(db: Connection, preset: str | None) -> Records:
    records = Records()
    query = f"SELECT {_RESULT_COLUMNS} FROM results WHERE preset = ? ORDER BY id"
    for rules, deal, status, *numbers in db.execute(query, (preset or _HOUSE,)).fetchall():
        if status in ("won", "lost", "drawn", "gave-up"):
            with suppress(ValueError):
                offers = (None if number is None else read_count(number) for number in numbers)
                records = _including(records, Result(read_setup(rules, deal), status, *offers))
    return records


def rebuild(db: Connection, preset: str | None) -> Records:
    records = from_results(db, preset)
    _put(db, preset, records)
    return records


def erase(db: Connection) -> None:
    db.execute("DELETE FROM results")
    db.execute("DELETE FROM records")


def _put(db: Connection, preset: str | None, records: Records) -> None:
    db.execute(
        "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (preset or _HOUSE, *records[:5], *map(_best_text, records[5:])),
    )


def _best_text(best: Best | None) -> str | None:
    if best is None:
        return None
    return f"{best.value} {best.setup.deal} {rules_text(best.setup.rules)}"


def _read_best(text: object) -> Best | None:
    if text is None:
        return None
    value, deal, rules = str(text).split(maxsplit=2)
    return Best(read_count(int(value)), read_setup(rules, int(deal)))
