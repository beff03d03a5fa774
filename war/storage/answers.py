"""The table of the answers given in number games: one row for each question that was tried."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import Any, NamedTuple

from war.core.number_games import HIGHEST, Level, Question
from war.core.numbers import check_whole
from war.storage import household
from war.storage.answer_upkeep import COLUMNS
from war.storage.games import SavedGame
from war.storage.values import read_count

WHO_WINS = 2
"""The last part of a step in which each seat turns a pair."""
AGAIN = 3
"""Added to the part of a missed question when it comes back. That is in nobody's progress."""


class Answer(NamedTuple):
    step: int
    """The step whose cards are asked about."""
    seat: int
    """Who was asked."""
    question: Question
    mistakes: int
    """Wrong tries so far."""
    solved: bool
    part: int = 0
    """With pairs, the seat whose own is worked out, or `WHO_WINS`."""
    wrong: tuple[str, ...] = ()
    """The wrong answers given, each a word such as `12`, `2/5` or `same`."""

    @property
    def at_once(self) -> bool:
        """Whether it was right first time."""
        return self.solved and not self.mistakes


def read_question(level: object, *cards: object) -> Question:
    """A stored question. The third and fourth card are None unless two pairs are compared."""
    given = cards[:2] if cards[2:] == (None, None) else cards
    first, second, *against = (check_whole(each, "a card's number", 1, HIGHEST) for each in given)
    return Question(Level(level), first, second, tuple(against))


def read_tries(mistakes: object, solved: object) -> tuple[int, bool]:
    return read_count(mistakes), read_count(solved, 1) == 1


def read_wrong(text: object) -> tuple[str, ...]:
    return tuple(text.split()) if isinstance(text, str) else ()


def check(game: SavedGame, answer: Answer) -> None:
    """Raise `ValueError` for an answer that `game` cannot have, or that cannot be stored."""
    if answer.question.level != Level(game.level).recorded:
        raise ValueError(f"a game of level {game.level} cannot ask {answer.question}")
    if _decode(_encode(answer)) is None:
        raise ValueError(f"{answer} cannot be kept")


def merge(db: Connection, game: SavedGame, answer: Answer, at: float) -> None:
    """Save `answer` without undoing a try that any window has saved."""
    query = f"SELECT {COLUMNS} FROM answers WHERE game = ? AND step = ? AND part = ?"
    row = db.execute(query, (game.id, answer.step, answer.part)).fetchone()
    if stored := row and _decode(row):
        tries = max(stored.mistakes, answer.mistakes), stored.solved or answer.solved
        if tries != (stored.mistakes, stored.solved):
            wrong = " ".join(answer.wrong if answer.mistakes > stored.mistakes else stored.wrong)
            db.execute(
                """UPDATE answers SET mistakes = ?, solved = ?, wrong = ?, answered_at = ?
                WHERE game = ? AND step = ? AND part = ?""",
                (*tries, wrong, at, game.id, answer.step, answer.part),
            )
        return
    asked = game.seating.players[answer.seat].id if answer.part < AGAIN else None
    # Another window may have removed them.
    player = asked if asked in {each.id for each in household.players(db)} else None
    values = (game.id, player, *_encode(answer), at)
    db.execute(
        f"""INSERT OR REPLACE INTO answers (game, player, {COLUMNS}, answered_at)
        VALUES ({", ".join("?" * len(values))})""",
        values,
    )


def load(db: Connection, game_id: int) -> tuple[list[Answer], list[int]]:
    """A game's answers by step, and the ids of the rows that cannot be read."""
    query = f"SELECT rowid, {COLUMNS} FROM answers WHERE game = ? ORDER BY step, part"
    found = {row_id: _decode(row) for row_id, *row in db.execute(query, (game_id,)).fetchall()}
    unreadable = [row_id for row_id, answer in found.items() if answer is None]
    return [answer for answer in found.values() if answer is not None], unreadable


def _encode(answer: Answer) -> tuple[object, ...]:
    step, seat, (level, first, second, against), mistakes, solved, part, wrong = answer
    third, fourth = against or (None, None)
    tries = mistakes, int(solved), " ".join(wrong)
    return step, part, seat, level.value, first, second, third, fourth, *tries


def _decode(row: Iterable[Any]) -> Answer | None:
    """None for an answer that is damaged, or comes from a later release."""
    step, part, seat, *asked, mistakes, solved, wrong = row
    try:
        question, tries = read_question(*asked), read_tries(mistakes, solved)
        part = read_count(part, AGAIN + 1)
        return Answer(
            read_count(step), read_count(seat, 1), question, *tries, part, read_wrong(wrong)
        )
    except ValueError:
        return None
