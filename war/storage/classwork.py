"""Saved data of the number games: each player's level, their answers, and their progress."""

from collections.abc import Callable
from datetime import date
from functools import partial
from sqlite3 import Connection

from war.core.number_games import LEVELS, Level, Question
from war.storage import answers, progress
from war.storage.answers import Answer
from war.storage.games import SavedGame
from war.storage.job_runner import JobRunner
from war.storage.progress import Marks, Progress
from war.storage.values import now
from war.words.levels import answers_unreadable


class Classwork:
    def __init__(
        self, jobs: JobRunner, report_unreadable: Callable[[list[str], Callable[[], str]], None]
    ) -> None:
        self._jobs = jobs
        self._report_unreadable = report_unreadable

    def levels(self) -> dict[int, Level]:
        """Each player's in the number games, by id."""
        return self._jobs.read(_levels)

    def save_level(self, id: int | None, level: Level) -> None:
        save = partial(_put_level, player_id=id, level=level)
        self._jobs.write(save, subject=f"level {id}")

    def save_answer(self, game: SavedGame, answer: Answer) -> None:
        """Save a try. Mistakes never go down, and what is solved stays solved."""
        answers.check(game, answer)
        save = partial(answers.merge, game=game, answer=answer, at=now())
        question = f"{game.id}/{answer.step}/{answer.part}"
        self._jobs.write(save, f"answer {question} {answer.mistakes} {answer.solved}")

    def answers(self, game_id: int) -> list[Answer]:
        """By step."""
        found, unreadable = self._jobs.read(partial(answers.load, game_id=game_id))
        self._report_answers(unreadable)
        return found

    def progress_by_day(self, player_id: int | None) -> dict[tuple[date | None, Question], Marks]:
        return self._jobs.read(partial(progress.by_day, player_id=player_id))

    def progress(self, player_id: int | None) -> dict[Level, Progress]:
        """At each level at which they have tried a question, the easiest first."""
        found, unreadable = self._jobs.read(partial(progress.load, player_id=player_id))
        self._report_answers(unreadable)
        return found

    def _report_answers(self, ids: list[int]) -> None:
        self._report_unreadable([f"answer {each}" for each in ids], answers_unreadable)


def _levels(db: Connection) -> dict[int, Level]:
    """By id: the one that was set, or else the one last played, or else the easiest."""
    known = {level.value: level.offered for level in Level}
    query = """SELECT id, coalesce(level, (SELECT level FROM answers WHERE rowid =
        (SELECT max(rowid) FROM answers WHERE player = players.id))) FROM players"""
    return {each: known.get(text, LEVELS[0]) for each, text in db.execute(query).fetchall()}


def _put_level(db: Connection, player_id: int | None, level: Level) -> None:
    db.execute("UPDATE players SET level = ? WHERE id = ?", (level.value, player_id))
