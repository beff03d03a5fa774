"""Each player's puzzles: their stars, and the hints that are too fresh for gold.

A row's `solved` and `helped` say when that last happened, on a counter of the player's own.
"""

from collections.abc import Mapping
from enum import IntEnum
from sqlite3 import Connection
from typing import NamedTuple

from war.storage.values import MOST

TO_FORGET = 3
"""The other puzzles that have to be solved after help with one, before that one can be gold."""

_SOUND = " AND ".join(
    f"typeof({name}) = 'integer' AND {name} BETWEEN 0 AND {most}"
    for name, most in (("star", 2), ("solved", MOST), ("helped", MOST))
)


class Star(IntEnum):
    NONE = 0
    SILVER = 1
    GOLD = 2


class PuzzleRecord(NamedTuple):
    """One player's, by the puzzles' names. It is empty until they have been offered a puzzle."""

    stars: Mapping[str, Star]
    """The best of each."""
    before_gold: Mapping[str, int]
    """For each with which they have lately had help, how many others are still to be solved."""

    @property
    def gold(self) -> int:
        return sum(star is Star.GOLD for star in self.stars.values())


def _rows(db: Connection, player_id: int | None) -> dict[str, tuple[int, int, int]]:
    query = f"SELECT puzzle, star, solved, helped FROM puzzles WHERE player = ? AND {_SOUND}"
    return {row[0]: row[1:] for row in db.execute(query, (player_id,)).fetchall()}


def load(db: Connection, player_id: int | None) -> PuzzleRecord:
    rows, before_gold = _rows(db, player_id), {}
    for name, (_star, _solved, helped) in rows.items():
        since = sum(solved > helped for other, (_, solved, _) in rows.items() if other != name)
        if helped and since < TO_FORGET:
            before_gold[name] = TO_FORGET - since
    return PuzzleRecord({name: Star(star) for name, (star, _, _) in rows.items()}, before_gold)


def note(db: Connection, player_id: int | None, puzzle: str, star: Star, helped: bool) -> None:
    """A better star stays. It does nothing for a guest, or for a player who has been removed."""
    rows = _rows(db, player_id)
    now = 1 + max((max(times) for _star, *times in rows.values()), default=0)
    best, last_solved, last_helped = rows.get(puzzle, (0, 0, 0))
    row = (int(max(best, star)), now if star else last_solved, now if helped else last_helped)
    db.execute(
        "INSERT OR REPLACE INTO puzzles SELECT id, ?, ?, ?, ? FROM players WHERE id = ?",
        (puzzle, *row, player_id),
    )
