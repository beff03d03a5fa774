"""Each player's records by preset: a summary of `results`.

Rules stay as text until they are shown, so a release that cannot read some of them still keeps
every count and every record for one that can.
"""

from collections.abc import Callable, Iterable, Iterator
from sqlite3 import Connection
from typing import NamedTuple

from war.core.setup import Setup
from war.core.shuffle import check_deal
from war.storage import results
from war.storage.results import ResultRow
from war.storage.values import can_read_rules, read_count, read_setup

_COUNTS = ("wins", "losses", "draws", "streak", "best_streak")
_BESTS = ("shortest", "longest", "biggest_war", "biggest_comeback")
_SUMMARY_COLUMNS = ", ".join(_COUNTS + _BESTS)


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


class RecordsKey(NamedTuple):
    """Which records."""

    player: int | None
    preset: str


class _StoredBest(NamedTuple):
    value: int
    deal: int
    rules: str


class _RecordsRow:
    def __init__(self, counted: Iterable[ResultRow] = ()) -> None:
        self.counts = dict.fromkeys(_COUNTS, 0)
        self.bests: dict[str, _StoredBest] = {}
        for result in counted:
            self.include(result)

    def include(self, result: ResultRow) -> None:
        counts = self.counts
        if result.status == "won":
            counts["wins"] += 1
            counts["streak"] += 1
            counts["best_streak"] = max(counts["best_streak"], counts["streak"])
        else:
            counts["draws" if result.status == "drawn" else "losses"] += 1
            counts["streak"] = 0

        def offer(name: str, value: int | None, pick: Callable[[int, int], int]) -> None:
            best = self.bests.get(name)
            # A tie leaves the record with the game that set it.
            if value is not None and (best is None or pick(value, best.value) != best.value):
                self.bests[name] = _StoredBest(value, result.deal, result.rules)

        offer("shortest", result.rounds, min)
        offer("longest", result.rounds, max)
        offer("biggest_war", result.biggest_war, max)
        offer("biggest_comeback", result.comeback, min)


def add(db: Connection, result: ResultRow) -> None:
    """Count `result`, which is not yet in `results`."""
    key = RecordsKey(result.player, result.preset)
    row = _stored(db, key) or _RecordsRow(_results(db, key))
    row.include(result)
    _put(db, key, row)


def is_damaged(db: Connection, key: RecordsKey) -> bool:
    return _stored(db, key) is None


def rebuild(db: Connection, key: RecordsKey) -> None:
    _put(db, key, _RecordsRow(_results(db, key)))


def load(db: Connection, key: RecordsKey) -> Records:
    row = _stored(db, key) or _RecordsRow(_results(db, key))
    stored = row.bests
    if not all(can_read_rules(best.rules) for best in stored.values()):
        # Show the best of the games that this release could play again.
        stored = _RecordsRow(each for each in _results(db, key) if can_read_rules(each.rules)).bests
    bests = {name: Best(it.value, read_setup(it.rules, it.deal)) for name, it in stored.items()}
    fields = row.counts | bests
    return Records._make(fields.get(name) for name in Records._fields)


def remove_player(db: Connection, player_id: int | None) -> None:
    db.execute("DELETE FROM records WHERE player = ?", (player_id,))


def erase(db: Connection) -> None:
    db.execute("DELETE FROM records")


def _stored(db: Connection, key: RecordsKey) -> _RecordsRow | None:
    """None if the row is damaged, or missing although there are results."""
    row = _RecordsRow()
    query = f"SELECT {_SUMMARY_COLUMNS} FROM records WHERE player = ? AND preset = ?"
    if (values := db.execute(query, key).fetchone()) is None:
        played = db.execute("SELECT 1 FROM results WHERE player = ? AND preset = ? LIMIT 1", key)
        return None if played.fetchone() else row
    found = dict(zip(_COUNTS + _BESTS, values, strict=True))
    try:
        row.counts = {name: read_count(found[name]) for name in _COUNTS}
        row.bests = {name: _read_best(found[name]) for name in _BESTS if found[name] is not None}
    except ValueError:
        return None
    return row


def _results(db: Connection, key: RecordsKey) -> Iterator[ResultRow]:
    return (result for result in results.load(db, key.player) if result.preset == key.preset)


def _put(db: Connection, key: RecordsKey, row: _RecordsRow) -> None:
    texts = {name: f"{best.value} {best.deal} {best.rules}" for name, best in row.bests.items()}
    values = key._asdict() | row.counts | texts
    marks = ", ".join(f":{name}" for name in values)
    db.execute(f"INSERT OR REPLACE INTO records ({', '.join(values)}) VALUES ({marks})", values)


def _read_best(text: object) -> _StoredBest:
    value, deal, rules = str(text).split(maxsplit=2)
    return _StoredBest(read_count(int(value)), check_deal(int(deal)), rules)
