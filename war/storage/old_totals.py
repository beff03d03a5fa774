"""A step of the migration to format 5, which drops the running totals of earlier formats.

They know more than `results` only where damage has cost some results. That much goes to the table
`lost_results`. Formats 1 and 2 kept the totals in `records` and `scores`, and formats 3 and 4 in
rows of `settings`.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from war.storage.values import MOST, read_count


def keep_what_results_lack(db: Connection) -> None:
    lost = {}
    for player, preset, last_result, totals in _totals(db):
        with suppress(ValueError):
            figures = _beyond_results(db, player, preset, last_result, totals)
            if any(figures[:3]):
                lost[player, preset] = figures
    db.executemany(
        "INSERT INTO lost_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
        ((player, *figures) for (player, _preset), figures in lost.items()),
    )
    for player, opponent, wins in _scores(db):
        met = "SELECT 1 FROM results WHERE player = ? AND instr(opponents, ?)"
        beat_tock = opponent == "robot-1" and wins not in (None, 0, "0")
        together = str(opponent).isdecimal() and wins is not None
        query = f"{met} AND status = 'won'" if beat_tock else met
        if (beat_tock or together) and not db.execute(query, (player, opponent)).fetchall():
            row = (player, beat_tock, together)
            db.execute("INSERT INTO lost_results VALUES (?, 0, 0, 0, 0, 0, 0, 0, ?, ?)", row)


def _totals(db: Connection) -> Iterator[tuple[Any, Any, Any, Sequence[Any]]]:
    """A player, a preset, the last result that is included, and the columns of `records`."""
    for player, preset, *totals in db.execute("SELECT * FROM records").fetchall():
        yield player, preset, MOST, totals
    for player, preset, (last_result, *totals) in _in_settings(db, "records"):
        yield player, preset, last_result, totals


def _scores(db: Connection) -> Iterator[tuple[Any, Any, Any]]:
    """A player, an opponent's key, and the player's wins against them."""
    yield from db.execute("SELECT player, opponent, wins FROM scores").fetchall()
    for player, opponent, (wins, *_others) in _in_settings(db, "score"):
        yield player, opponent, wins


def _in_settings(db: Connection, kind: str) -> Iterator[tuple[str, str, list[str]]]:
    query = "SELECT name, value FROM settings WHERE name GLOB ?"
    for name, value in db.execute(query, (f"earlier * {kind} *",)).fetchall():
        _earlier, player, *_kind, subject = str(name).split(" ")
        yield player, subject, str(value).split("|")


def _beyond_results(
    db: Connection, player: object, preset: object, last_result: object, totals: Sequence[object]
) -> list[int]:
    """Wins, losses and draws that have no row, and then the four figures that medals need."""
    wins, losses, draws, _streak, best_streak, _shortest, longest, war, comeback = map(
        _figure, totals
    )
    query = """SELECT total(status = 'won'), total(status IN ('lost', 'gave-up')),
        total(status = 'drawn') FROM results WHERE player = ? AND preset = ? AND id <= ?"""
    kept = db.execute(query, (player, preset, _figure(last_result))).fetchone()
    lacking = (max(0, was - int(now)) for was, now in zip((wins, losses, draws), kept, strict=True))
    return [*lacking, best_streak, longest, war, comeback]


def _figure(value: object) -> int:
    """A number, or the one with which a record such as "38 2 face-down=3 …" begins."""
    return read_count(int(str(value or 0).split(" ")[0]))
