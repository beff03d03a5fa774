"""Records by preset.

`results` holds the first ending of each rules-and-deal. `records` is a running summary of it,
so that reading costs the same however many games there are, and it can be worked out again.

Rules stay as text until they are shown, so a release that cannot read some of them still keeps
every count and every record for one that can.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from war.core.history import History
from war.core.rules import preset_of
from war.core.setup import Setup
from war.core.shuffle import check_deal
from war.core.state import Reason, Seat
from war.storage.games import SavedGame, status_of
from war.storage.values import can_read_rules, read_count, read_setup, rules_text

_HOUSE = "house"
_RESULT_COLUMNS = "preset, rules, deal, status, rounds, biggest_war, comeback"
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


class ResultRow(NamedTuple):
    """What one game offers the records; None where it has nothing to offer."""

    preset: str
    rules: str
    deal: int
    status: str
    rounds: int | None
    biggest_war: int | None
    comeback: int | None


class _StoredBest(NamedTuple):
    value: int
    deal: int
    rules: str


class _RecordsRow:
    def __init__(self, results: Iterable[ResultRow] = ()) -> None:
        self.counts = dict.fromkeys(_COUNTS, 0)
        self.bests: dict[str, _StoredBest] = {}
        for result in results:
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


def result_of(game: SavedGame, history: History) -> ResultRow | None:
    """None unless `game` is over and came from a deal number."""
    if not game.finished or game.setup.deal is None:
        return None
    outcome = history.state.outcome
    has_length = outcome is not None and outcome.reason is not Reason.ENDLESS
    stakes = [done.stake for done in history.rounds if done.wars]
    held = (done.counts for done in history.rounds if game.winner is Seat.PLAYER)
    behind = [counts[Seat.PLAYER] for counts in held if counts[Seat.PLAYER] < max(counts)]
    return ResultRow(
        preset=preset_of(game.setup.rules) or _HOUSE,
        rules=rules_text(game.setup.rules),
        deal=game.setup.deal,
        status=status_of(game),
        rounds=game.rounds if has_length else None,
        biggest_war=max(stakes, default=None),
        comeback=min(behind, default=None),
    )


def add(db: Connection, result: ResultRow) -> None:
    """Count `result`, unless its rules and deal have been counted."""
    row = _stored(db, result.preset) or _RecordsRow(_results(db, result.preset))
    insert = f"INSERT OR IGNORE INTO results ({_RESULT_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
    if db.execute(insert, result).rowcount:
        row.include(result)
        _put(db, result.preset, row)


def is_damaged(db: Connection, preset: str | None) -> bool:
    return _stored(db, preset or _HOUSE) is None


def rebuild(db: Connection, preset: str | None) -> None:
    key = preset or _HOUSE
    _put(db, key, _RecordsRow(_results(db, key)))


def load(db: Connection, preset: str | None) -> Records:
    key = preset or _HOUSE
    row = _stored(db, key) or _RecordsRow(_results(db, key))
    stored = row.bests
    if not all(can_read_rules(best.rules) for best in stored.values()):
        # Show the best of the games that this release could play again.
        stored = _RecordsRow(each for each in _results(db, key) if can_read_rules(each.rules)).bests
    bests = {name: Best(it.value, read_setup(it.rules, it.deal)) for name, it in stored.items()}
    fields = row.counts | bests
    return Records._make(fields.get(name) for name in Records._fields)


def erase(db: Connection) -> None:
    db.execute("DELETE FROM results")
    db.execute("DELETE FROM records")


def _stored(db: Connection, key: str) -> _RecordsRow | None:
    """None if the row is damaged, or missing although there are results."""
    row = _RecordsRow()
    query = f"SELECT {_SUMMARY_COLUMNS} FROM records WHERE preset = ?"
    if (values := db.execute(query, (key,)).fetchone()) is None:
        played = db.execute("SELECT 1 FROM results WHERE preset = ? LIMIT 1", (key,)).fetchone()
        return None if played else row
    found = dict(zip(_COUNTS + _BESTS, values, strict=True))
    try:
        row.counts = {name: read_count(found[name]) for name in _COUNTS}
        row.bests = {name: _read_best(found[name]) for name in _BESTS if found[name] is not None}
    except ValueError:
        return None
    return row


def _results(db: Connection, key: str) -> Iterator[ResultRow]:
    """In the order that the games ended, but for those that are damaged."""
    query = f"SELECT {_RESULT_COLUMNS} FROM results WHERE preset = ? ORDER BY id"
    for result in map(ResultRow._make, db.execute(query, (key,)).fetchall()):
        with suppress(ValueError):
            yield _checked(result)


def _checked(result: ResultRow) -> ResultRow:
    check_deal(result.deal)
    for figure in (result.rounds, result.biggest_war, result.comeback):
        if figure is not None:
            read_count(figure)
    if result.status not in ("won", "lost", "drawn", "gave-up"):
        raise ValueError("not an ending")
    if not isinstance(result.rules, str) or not result.rules.strip():
        raise ValueError("no rules")
    return result


def _put(db: Connection, key: str, row: _RecordsRow) -> None:
    texts = {name: f"{best.value} {best.deal} {best.rules}" for name, best in row.bests.items()}
    values = {"preset": key} | row.counts | texts
    marks = ", ".join(f":{name}" for name in values)
    db.execute(f"INSERT OR REPLACE INTO records ({', '.join(values)}) VALUES ({marks})", values)


def _read_best(text: object) -> _StoredBest:
    value, deal, rules = str(text).split(maxsplit=2)
    return _StoredBest(read_count(int(value)), check_deal(int(deal)), rules)
