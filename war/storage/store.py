"""All that the rest of the game asks of saved data."""

from functools import partial
from pathlib import Path
from sqlite3 import Connection

from war.core.errors import printable
from war.core.history import History
from war.core.setup import Setup
from war.storage import games, records, settings
from war.storage.database import Database
from war.storage.games import SavedGame
from war.storage.paths import STORE_NAME, data_dir
from war.storage.records import Records, Result
from war.storage.settings import Settings


class Store:
    """No storage problem raises: the store carries on in memory, and queues a notice."""

    def __init__(self, folder: Path | None = None) -> None:
        self._told: set[str] = set()
        self._notices: list[str] = []
        self._settings = Settings()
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
        found, damaged = self._database.read(settings.load)
        for name in damaged:
            self._tell(f"A saved setting ({name.replace('_', ' ')}) is damaged, and was not used.")
        # On top of the last ones read, so that losing the file does not change the table's look.
        self._settings = self._settings._replace(**found)
        return self._settings

    def save_settings(self, **changes: object) -> None:
        """Write these settings and no others. Raises `ValueError` for one that cannot exist."""
        texts = {name: settings.as_text(name, value) for name, value in changes.items()}
        for name, text in texts.items():
            self._database.write(("setting", name), partial(settings.put, name=name, text=text))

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
            self._database.write(("touch", game.id), partial(games.touch, game=now))
            return game._replace(played_at=now.played_at)
        game = games.snapshot(game.id, game.setup, history.steps, history.state, gave_up)
        return self._save(game, records.result_of(game, history))

    def last_played(self) -> SavedGame | None:
        return next(iter(self._page(0, 1)), None)

    def last_finished(self) -> SavedGame | None:
        """The last game that was played to its end, and not given up."""
        return next(iter(self._page(0, 1, ended=True)), None)

    def count(self) -> int:
        return self._database.read(games.count)

    def games(self, offset: int, limit: int) -> list[SavedGame]:
        """The most recently played first."""
        return self._page(offset, limit)

    def delete(self, game_id: int) -> None:
        """Take a game off the list. The records keep it."""
        self._database.write(("delete", game_id), partial(games.delete, game_id=game_id))

    def set_aside(self, game_id: int) -> None:
        """Hide a game that turned out to be damaged. Its row stays in the file."""
        self._hide(frozenset([game_id]))

    def erase_games(self) -> None:
        """Erase every game and record. Settings stay."""

        def erase(db: Connection) -> None:
            games.erase(db)
            records.erase(db)

        self._database.write("erase", erase)

    def records(self, preset: str | None) -> Records:
        """The records of a preset, or with None those of all house rules together."""
        found = self._database.read(partial(records.summary, preset=preset))
        if found is not None:
            return found
        self._tell("Some records were damaged, and were worked out again from past results.")
        return self._database.write(("rebuild", preset), partial(records.rebuild, preset=preset))

    def _save(self, game: SavedGame, result: Result | None) -> SavedGame:
        def save(db: Connection) -> SavedGame:
            if result is not None:
                records.add(db, result)
            return games.merge(db, game)

        # With the status in the key, a later step cannot displace an ending from the backlog.
        return self._database.write((games.status_of(game), game.id), save)

    def _page(self, offset: int, limit: int, ended: bool = False) -> list[SavedGame]:
        query = partial(games.page, offset=offset, limit=limit, ended=ended)
        hidden: frozenset[int] = frozenset()
        while True:
            found = self._database.read(query)
            damaged = frozenset(key for key, game in found.items() if game is None) - hidden
            if not damaged:
                return [game for game in found.values() if game is not None]
            # Hidden and not just skipped, so that pages stay full and agree with the count.
            self._hide(damaged)
            hidden |= damaged

    def _hide(self, ids: frozenset[int]) -> None:
        self._database.write(("hide", ids), partial(games.hide, ids=ids))
        self._tell("A saved game is damaged, and was set aside. The others are not affected.")

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            # A folder's name can hold anything, even bytes that are not text.
            self._notices.append(printable(notice))
