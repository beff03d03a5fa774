"""All that the rest of the game asks of saved data."""

from functools import partial
from pathlib import Path
from sqlite3 import Connection

from war.core.errors import printable
from war.core.history import History
from war.core.setup import Setup
from war.storage import games, records, settings, told
from war.storage.database import Database
from war.storage.games import SavedGame
from war.storage.paths import STORE_NAME, data_dir
from war.storage.records import Records, ResultRow
from war.storage.settings import Settings
from war.words import saving


class Store:
    """No storage problem raises: the store carries on in memory, and queues a notice."""

    def __init__(self, folder: Path | None = None) -> None:
        self._told: set[str] = set()
        self._notices: list[str] = []
        self._settings = Settings()
        # Not marked in the file, so that they are still there for a release that can read them.
        self._unreadable: set[int] = set()
        self._surveyed = False
        self._database = Database((folder or data_dir()) / STORE_NAME, self._tell)

    @property
    def saving(self) -> bool:
        return self._database.saving

    def take_notices(self) -> list[str]:
        """Sentences for the player, each given once.

        Call it every frame: it also retries what could not be saved, which a paused game needs.
        """
        self._database.catch_up()
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        self._database.close()

    def settings(self) -> Settings:
        found, unreadable = self._database.read(settings.load)
        for name in unreadable:
            self._tell_once_for_good([f"setting {name}"], saving.setting_unreadable(name))
        # On top of the last ones read, so that losing the file does not change the table's look.
        self._settings = self._settings._replace(**found)
        return self._settings

    def save_settings(self, **changes: object) -> None:
        """Write these settings and no others. Raises `ValueError` for one that cannot exist."""
        texts = {name: settings.as_text(name, value) for name, value in changes.items()}

        def save(db: Connection) -> None:
            for name, text in texts.items():
                settings.put(db, name, text)
                told.forget(db, f"setting {name}")

        self._database.write(save, subject=f"settings {sorted(texts)}")

    def begin(self, setup: Setup) -> SavedGame:
        game = games.snapshot(games.new_id(), setup, 0, History(setup).state, gave_up=False)
        return self._save(game, None)

    def save(self, game: SavedGame, history: History, gave_up: bool = False) -> SavedGame:
        """Save how far `history` has got, and return the game to pass next time.

        The answer describes `history`, even if another window has saved more of the same game.
        """
        if game.finished and history.steps <= game.steps:
            # It has been counted, and looking at it again must not undo its being erased.
            now = games.snapshot(game.id, game.setup, history.steps, history.state, gave_up)
            self._database.write(partial(games.touch, game=now))
            return game._replace(played_at=now.played_at)
        game = games.snapshot(game.id, game.setup, history.steps, history.state, gave_up)
        return self._save(game, records.result_of(game, history))

    def last_played(self) -> SavedGame | None:
        return next(iter(self._page(0, 1)), None)

    def last_finished(self) -> SavedGame | None:
        """The last game that was played to its end, and not given up."""
        return next(iter(self._page(0, 1, ended=True)), None)

    def count(self) -> int:
        self._survey()
        return self._database.read(partial(games.count, without=self._unreadable))

    def games(self, offset: int, limit: int) -> list[SavedGame]:
        """The most recently played first."""
        self._survey()
        return self._page(offset, limit)

    def delete(self, game_id: int) -> None:
        """Take a game off the list. The records keep it."""
        self._database.write(partial(games.delete, game_id=game_id))

    def set_aside(self, game_id: int) -> None:
        """Hide a game that was read, but cannot be played to its step. Its row stays."""
        self._database.write(partial(games.hide, game_id=game_id))
        self._tell(saving.game_set_aside())

    def erase_games(self) -> None:
        """Erase every game and record. Settings stay."""

        def erase(db: Connection) -> None:
            games.erase(db)
            records.erase(db)

        self._database.write(erase)

    def records(self, preset: str | None) -> Records:
        """The records of a preset, or with None those of all house rules together."""
        if self._database.read(partial(records.is_damaged, preset=preset)):
            self._database.write(partial(records.rebuild, preset=preset))
            self._tell(saving.records_rebuilt())
        return self._database.read(partial(records.load, preset=preset))

    def _save(self, game: SavedGame, result: ResultRow | None) -> SavedGame:
        def save(db: Connection) -> SavedGame:
            if result is not None:
                records.add(db, result)
            return games.merge(db, game)

        # A step may give way to the next, but an ending has to reach the records.
        subject = None if game.finished else f"game {game.id}"
        return self._database.write(save, subject) or game

    def _survey(self) -> None:
        """Find every unreadable game, so that the count and all pages agree from the start.

        It reads the whole table, so it waits until a list is wanted or such a game is met.
        """
        if not self._surveyed:
            self._surveyed = True
            self._leave_out(self._database.read(games.unreadable))

    def _page(self, offset: int, limit: int, ended: bool = False) -> list[SavedGame]:
        query = partial(games.page, offset=offset, limit=limit, ended=ended)
        while True:
            found = self._database.read(partial(query, without=self._unreadable))
            unreadable = {game_id for game_id, game in found.items() if game is None}
            if unreadable <= self._unreadable:
                return [game for game in found.values() if game is not None]
            self._leave_out(unreadable)
            # Where there is one there may be thousands, and a query for each would be slow.
            self._survey()

    def _leave_out(self, ids: set[int]) -> None:
        self._unreadable |= ids
        self._tell_once_for_good([f"game {game_id}" for game_id in ids], saving.games_unreadable())

    def _tell_once_for_good(self, subjects: list[str], notice: str) -> None:
        if self._database.read(partial(told.any_new, subjects=subjects)):
            self._database.write(partial(told.note, subjects=subjects))
            self._tell(notice)

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            # A folder's name can hold anything, even bytes that are not text.
            self._notices.append(printable(notice))
