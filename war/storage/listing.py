"""The saved games as History lists them, without those that cannot be read."""

from collections.abc import Callable
from functools import partial

from war.storage import games
from war.storage.database import Database
from war.storage.snapshots import SavedGame


class Listing:
    """`report` is given the ids of unreadable games as they are found."""

    def __init__(self, database: Database, report: Callable[[set[int]], None]) -> None:
        self._database = database
        self._report = report
        # Not marked in the file, so that they are still there for a release that can read them.
        self._unreadable: set[int] = set()

    def count(self) -> int:
        return self._database.read(partial(games.count, without=self._unreadable))

    def page(self, offset: int, limit: int, ended: bool = False) -> list[SavedGame]:
        query = partial(games.page, offset=offset, limit=limit, ended=ended)
        while True:
            found = self._database.read(partial(query, without=self._unreadable))
            met = {game_id for game_id, game in found.items() if game is None}
            if met <= self._unreadable:
                return [game for game in found.values() if game is not None]
            # Where there is one there may be thousands, and a query for each would be slow.
            self._unreadable |= met | self._database.read(games.unreadable)
            self._report(self._unreadable)
