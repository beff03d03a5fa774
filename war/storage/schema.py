"""The tables, as numbered migrations. `PRAGMA user_version` is how many have been applied."""

from sqlite3 import Connection

from war.storage.faults import Fault, StoreError

_VERSION_1 = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT)",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, rules TEXT, deal INTEGER, hands TEXT,
        steps INTEGER, rounds INTEGER, wars INTEGER, counts TEXT, status TEXT,
        played_at REAL, recency INTEGER, hidden INTEGER DEFAULT 0
    )""",
    "CREATE INDEX games_listed ON games (recency) WHERE hidden = 0",
    """CREATE INDEX games_ended ON games (recency)
        WHERE hidden = 0 AND status IN ('won', 'lost', 'drawn')""",
    # Nothing here reads `totals`, but release 1.0.0 does. It and its three triggers belong to
    # format 1, and the next format drops them.
    "CREATE TABLE totals (games INTEGER)",
    "INSERT INTO totals VALUES (0)",
    """CREATE TRIGGER game_added AFTER INSERT ON games
        BEGIN UPDATE totals SET games = games + (new.hidden IS 0); END""",
    """CREATE TRIGGER game_deleted AFTER DELETE ON games
        BEGIN UPDATE totals SET games = games - (old.hidden IS 0); END""",
    """CREATE TRIGGER game_hidden AFTER UPDATE OF hidden ON games
        BEGIN UPDATE totals SET games = games + (new.hidden IS 0) - (old.hidden IS 0); END""",
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY, preset TEXT, rules TEXT, deal INTEGER, status TEXT,
        rounds INTEGER, biggest_war INTEGER, comeback INTEGER, UNIQUE (deal, rules)
    )""",
    "CREATE INDEX results_by_preset ON results (preset)",
    """CREATE TABLE records (
        preset TEXT PRIMARY KEY,
        wins INTEGER, losses INTEGER, draws INTEGER, streak INTEGER, best_streak INTEGER,
        shortest TEXT, longest TEXT, biggest_war TEXT, biggest_comeback TEXT
    )""",
)

MIGRATIONS: list[tuple[str, ...]] = [_VERSION_1]
"""Only ever append: players' files have been through the earlier ones."""


def pending(db: Connection) -> list[tuple[str, ...]]:
    """The migrations that `db` lacks. Raises `StoreError` if it has more than this release."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise StoreError(Fault.NEWER)
    if version < 0:
        raise StoreError(Fault.DAMAGED)
    return MIGRATIONS[version:]


def migrate(db: Connection) -> None:
    """Bring `db` up to date, entirely or not at all."""
    if not pending(db):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, as another window may have been first.
        for migration in pending(db):
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
