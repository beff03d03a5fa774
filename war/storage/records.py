"""Records and standings, added up from `results` each time they are asked for."""

from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from war.core.seating import COMPUTERS, Player
from war.storage.results import key_of
from war.storage.values import read_count

_TABLES = ("results", "lost_results", "puzzles")
_COUNTING = "FROM results WHERE player = ? AND counts"


class Records(NamedTuple):
    """One player's, over all their games. A figure that no game has set is 0."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    best_streak: int = 0
    """The most wins in a row, under one preset or under house rules."""
    longest: int = 0
    """In rounds."""
    biggest_war: int = 0
    """The cards at stake."""
    comeback: int = 0
    """The fewest cards that they held, while behind, in a game that they won."""
    beat_tock: bool = False
    together: bool = False
    """Whether they have finished a game with another of the household."""

    def plus(self, other: "Records") -> "Records":
        return Records(
            self.wins + other.wins,
            self.losses + other.losses,
            self.draws + other.draws,
            max(self.best_streak, other.best_streak),
            max(self.longest, other.longest),
            max(self.biggest_war, other.biggest_war),
            min(filter(None, (self.comeback, other.comeback)), default=0),
            bool(self.beat_tock or other.beat_tock),
            bool(self.together or other.together),
        )


def load(db: Connection, player_id: int | None) -> Records:
    records = Records()
    # One pass, as there may be 100,000. SQLite keeps a subquery's order for `group_concat`.
    query = f"""SELECT ifnull(group_concat(CASE status WHEN 'won' THEN 'w' WHEN 'drawn' THEN 'd'
            WHEN 'lost' THEN 'l' WHEN 'gave-up' THEN 'l' END, ''), ''),
            {_best("max", "rounds")}, {_best("max", "biggest_war")}, {_best("min", "comeback")},
            max(status = 'won' AND instr(opponents, ?)), max(opponents GLOB '[0-9]*')
        FROM (SELECT * {_COUNTING} ORDER BY preset, id) GROUP BY preset"""
    for letters, *figures in db.execute(query, (key_of(COMPUTERS[0]), player_id)).fetchall():
        streak = max(map(len, letters.replace("d", "l").split("l")))
        records = records.plus(Records._make([*map(letters.count, "wld"), streak, *figures]))
    query = f"SELECT {', '.join(Records._fields)} FROM lost_results WHERE player = ?"
    for row in db.execute(query, (player_id,)).fetchall():
        with suppress(ValueError):
            records = records.plus(Records._make(map(read_count, row)))
    return records


def _best(function: str, column: str) -> str:
    """SQL for the greatest or least of a column. Damaged values are passed over."""
    sound = f"typeof({column}) = 'integer' AND {column} > 0"
    return f"ifnull({function}(CASE WHEN {sound} THEN {column} END), 0)"


def beaten_by_skill(db: Connection, player_id: int | None) -> set[Player]:
    """The computers that have lost to the player in a game that counts for a medal of skill."""
    query = f"""SELECT 1 {_COUNTING} AND preset IN ('pick-a-card', 'house')
        AND by_skill AND status = 'won' AND instr(opponents, ?) LIMIT 1"""
    return {each for each in COMPUTERS if db.execute(query, (player_id, key_of(each))).fetchall()}


def wins_among(db: Connection, players: Sequence[Player]) -> dict[Player, int]:
    """Each one's wins in the games of exactly these players. A table with a guest has none."""
    keys = {player: key for player in players if (key := key_of(player))}
    member = next((player for player in keys if player.person), None)
    if member is None or len(keys) < len(players):
        return {}
    opponents = " ".join(sorted(key for player, key in keys.items() if player != member))
    query = f"""SELECT CAST(winner AS BLOB), count(*) {_COUNTING}
        AND opponents = ? AND seats = ? GROUP BY 1"""
    wins = dict(db.execute(query, (member.id, opponents, len(players))).fetchall())
    return {player: wins.get(key.encode(), 0) for player, key in keys.items()}


def remove_player(db: Connection, player_id: int | None) -> None:
    for table in _TABLES:
        db.execute(f"DELETE FROM {table} WHERE player = ?", (player_id,))


def erase(db: Connection) -> None:
    for table in _TABLES:
        db.execute(f"DELETE FROM {table}")
