"""Saved data of the number games: the pupils, and each player's level, answers and progress."""

from collections.abc import Callable, Collection, Mapping
from datetime import date
from functools import partial
from sqlite3 import Connection

from war.core.number_games import LEVELS, Level, Question
from war.core.seating import Player
from war.storage import answers, household, progress, pupils
from war.storage.answers import Answer
from war.storage.games import SavedGame
from war.storage.job_runner import JobRunner
from war.storage.progress import Progress, Tries
from war.storage.pupils import Listed
from war.storage.values import new_id, now
from war.words.levels import answers_unreadable


class Classwork:
    def __init__(
        self, jobs: JobRunner, report_unreadable: Callable[[list[str], Callable[[], str]], None]
    ) -> None:
        self._jobs = jobs
        self._report_unreadable = report_unreadable

    def pupils(self) -> dict[int, Listed]:
        """By id."""
        return self._jobs.read(pupils.load)

    def enrol(self, listed: Mapping[Player, Listed | None]) -> None:
        """Save these players, new or not, as pupils. One with None is no longer a pupil."""
        checked = {household.checked(player): name for player, name in listed.items()}
        self._jobs.write(partial(pupils.put, listed=checked))

    def remove_class(self, ids: Collection[int | None]) -> None:
        """Remove these players for good, with their answers and the games among themselves."""
        self._jobs.remove(partial(pupils.remove, ids=set(ids), spare_id=new_id()))

    def played_on(self, day: date) -> set[int]:
        return self._jobs.read(partial(progress.played_on, day=day))

    def levels(self) -> dict[int, Level]:
        """Each player's level, by id."""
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
        """A game's answers, in the order of its steps."""
        found, unreadable = self._jobs.read(partial(answers.load, game_id=game_id))
        self._report_answers(unreadable)
        return found

    def tallies(
        self, player_id: int | None, by_day: bool
    ) -> dict[tuple[date | None, Question], Tries]:
        return self._jobs.read(partial(progress.tallies, player_id=player_id, by_day=by_day))

    def progress(self, player_id: int | None) -> dict[Level, Progress]:
        """A player's progress at each level that they have tried, the easiest first."""
        found, unreadable = self._jobs.read(partial(progress.load, player_id=player_id))
        self._report_answers(unreadable)
        return found

    def _report_answers(self, ids: list[int]) -> None:
        self._report_unreadable([f"answer {each}" for each in ids], answers_unreadable)


def _levels(db: Connection) -> dict[int, Level]:
    """Each player's level by id: the one set, or else the last played, or else the easiest.

    So a game at a weaker partner's level changes nothing.
    """
    known = {level.value: level if level.table else level.offered for level in Level}
    query = """SELECT id, coalesce(level, (
        SELECT level FROM answers AS own WHERE player = players.id
            AND NOT EXISTS (SELECT 1 FROM answers WHERE game = own.game AND seat != own.seat)
            AND NOT EXISTS (SELECT 1 FROM games WHERE id = own.game AND NOT instr(seating, 'robot'))
        ORDER BY rowid DESC LIMIT 1)) FROM players"""

    def hardest(player_id: int) -> Level:
        rows = db.execute("SELECT DISTINCT level FROM answers WHERE player = ?", (player_id,))
        played = [known[text].offered for (text,) in rows.fetchall() if text in known]
        return max(played, key=LEVELS.index, default=LEVELS[0])

    return {each: known.get(text) or hardest(each) for each, text in db.execute(query).fetchall()}


def _put_level(db: Connection, player_id: int | None, level: Level) -> None:
    db.execute("UPDATE players SET level = ? WHERE id = ?", (level.value, player_id))
