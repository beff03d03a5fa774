"""A player's progress in the number games, added up from `answers` each time it is asked for."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from datetime import date
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from war.core.number_games import Level, Question
from war.storage.answers import read_question, read_tries, read_wrong
from war.storage.values import LATEST

RECENT = 20
"""How many of a level's latest questions are counted by themselves."""


class Marks(NamedTuple):
    asked: int
    right: int
    """At the first try."""

    @property
    def missed(self) -> int:
        return self.asked - self.right


class Tries(NamedTuple):
    """How one question has been answered."""

    asked: int = 0
    right: int = 0
    """At the first try."""
    tries: int = 0
    wrong: tuple[str, ...] = ()


class Progress(NamedTuple):
    """One player's, at one level. "Who wins?" about two pairs is counted apart from the sums."""

    games: int
    """Those in which they tried a question."""
    recent: Marks
    played_at: float | None
    """Seconds since the epoch, or None if that cannot be read."""
    pairs: dict[Question, Marks]
    """Every question that was asked, in order, each with its smaller numbers first."""

    @property
    def total(self) -> Marks:
        return _added(marks for pair, marks in self.pairs.items() if not pair.against)

    @property
    def who_wins(self) -> Marks:
        return _added(marks for pair, marks in self.pairs.items() if pair.against)

    @property
    def most_missed(self) -> list[tuple[Question, Marks]]:
        return most_missed([self])


def _added(marks: Iterable[Marks]) -> Marks:
    return Marks(*map(sum, zip(Marks(0, 0), *marks, strict=True)))


def most_missed(progress: Iterable[Progress]) -> list[tuple[Question, Marks]]:
    """Every fact that was missed: by most misses, then by fewest askings, then the largest.

    A fact that two levels ask is one.
    """
    facts: dict[tuple[object, ...], tuple[Question, Marks]] = {}
    for pair, marks in (each for level in progress for each in level.pairs.items()):
        if not pair.against:
            _pair, before = facts.get(fact := (pair.level.kind, pair.ranks), (pair, Marks(0, 0)))
            facts[fact] = pair, _added([before, marks])
    missed = [(pair, marks) for pair, marks in facts.values() if marks.missed]
    return sorted(missed, key=lambda each: (-each[1].missed, each[1].asked, -sum(each[0].ranks)))


# A question that has had no try is neither right nor missed.
_TRIED = "player = ? AND (mistakes IS NOT 0 OR solved IS NOT 0)"
_ALIKE = "level, first, second, third, fourth, mistakes, solved"


def load(db: Connection, player_id: int | None) -> tuple[dict[Level, Progress], list[int]]:
    """The levels tried, easiest first, and an id for each kind of row that cannot be read."""
    asked: Counter[Question] = Counter()
    right: Counter[Question] = Counter()
    unreadable = []
    # Grouped as the index is, so that SQLite sorts nothing, and rows that are alike are read once.
    query = f"SELECT min(rowid), count(*), {_ALIKE} FROM answers WHERE {_TRIED} GROUP BY {_ALIKE}"
    for row_id, count, *row in db.execute(query, (player_id,)).fetchall():
        try:
            pair, at_once = _read(*row)
        except ValueError:
            unreadable.append(row_id)
        else:
            asked[pair] += count
            right[pair] += count * at_once
    found = {}
    for level in Level:
        if pairs := sorted(pair for pair in asked if pair.level is level):
            marks = {pair: Marks(asked[pair], right[pair]) for pair in pairs}
            found[level] = _progress(db, player_id, level, marks)
    return found, unreadable


def tallies(
    db: Connection, player_id: int | None, by_day: bool
) -> dict[tuple[date | None, Question], Tries]:
    """In the order first asked. The day is local, and None if it is unwanted or cannot be read."""
    at = f"CASE WHEN ? AND answered_at BETWEEN 0 AND {LATEST} THEN answered_at END"
    query = f"""SELECT date({at}, 'unixepoch', 'localtime'), wrong, {_ALIKE}
        FROM answers WHERE {_TRIED} ORDER BY rowid"""
    found: dict[tuple[date | None, Question], Tries] = {}
    for day, wrong, *row in db.execute(query, (by_day, player_id)).fetchall():
        with suppress(ValueError):
            pair, at_once = _read(*row)
            old = found.get(key := (day and date.fromisoformat(day), pair), Tries())
            tries, given = old.tries + sum(row[-2:]), old.wrong + read_wrong(wrong)
            found[key] = Tries(old.asked + 1, old.right + at_once, tries, given)
    return found


def played_on(db: Connection, day: date) -> set[int]:
    """The ids of those who answered a question on that local day."""
    query = """SELECT DISTINCT player FROM answers WHERE player IS NOT NULL
        AND answered_at >= 0 + strftime('%s', :day, 'utc')
        AND answered_at < 0 + strftime('%s', :day, '+1 day', 'utc')"""
    return {player for (player,) in db.execute(query, {"day": day.isoformat()}).fetchall()}


def _progress(
    db: Connection, player_id: int | None, level: Level, pairs: dict[Question, Marks]
) -> Progress:
    query = f"SELECT count(DISTINCT game) FROM answers WHERE {_TRIED} AND level = ?"
    (games,) = db.execute(query, (player_id, level.value)).fetchone()
    latest = list(islice(_latest_first(db, player_id, level), RECENT))
    times = [at for _right, at in latest if isinstance(at, float) and 0 <= at <= LATEST]
    recent = Marks(len(latest), sum(right for right, _at in latest))
    return Progress(games, recent, max(times, default=None), pairs)


def _latest_first(
    db: Connection, player_id: int | None, level: Level
) -> Iterator[tuple[bool, object]]:
    """Whether each was right first time, and when. In the order asked, whatever the clock did."""
    query = f"""SELECT answered_at, {_ALIKE} FROM answers
        WHERE {_TRIED} AND level = ? AND third IS NULL ORDER BY rowid DESC"""
    with closing(db.execute(query, (player_id, level.value))) as rows:
        for at, *row in rows:
            with suppress(ValueError):
                yield _read(*row)[1], at


def _read(*row: object) -> tuple[Question, bool]:
    """The question, and whether it was right first time."""
    *asked, mistakes, solved = row
    return read_question(*asked).in_order, read_tries(mistakes, solved) == (0, True)
