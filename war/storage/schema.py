"""The tables, as numbered migrations. `PRAGMA user_version` is how many have been applied."""

from collections.abc import Callable
from sqlite3 import Connection

from war.storage.faults import Fault, StoreError

Migration = tuple[str | Callable[[Connection], None], ...]
"""Its steps: statements, and functions for what SQL cannot do."""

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

# In format 1 there was one player, who sat first and played against `robot-1`.
_VERSION_2 = (
    """CREATE TABLE players (
        position INTEGER PRIMARY KEY, id INTEGER UNIQUE, portrait TEXT, name TEXT
    )""",
    """INSERT INTO players (id, portrait, name)
        VALUES (1, 'knight', coalesce((SELECT value FROM settings WHERE name = 'name'), ''))""",
    "DELETE FROM settings WHERE name IN ('name', 'told setting name')",
    # Its default was `on`. A new store passes through here too, but at version 0.
    """INSERT OR IGNORE INTO settings
        SELECT 'panel', 'on' FROM pragma_user_version WHERE user_version = 1""",
    "CREATE TABLE named_rules (position INTEGER PRIMARY KEY, name TEXT UNIQUE, rules TEXT)",
    "DROP TRIGGER IF EXISTS game_added",
    "DROP TRIGGER IF EXISTS game_deleted",
    "DROP TRIGGER IF EXISTS game_hidden",
    "DROP TABLE IF EXISTS totals",
    "ALTER TABLE games ADD COLUMN seating TEXT",
    "ALTER TABLE games ADD COLUMN winner INTEGER",
    "ALTER TABLE games ADD COLUMN called INTEGER",
    "ALTER TABLE games ADD COLUMN level TEXT",
    """UPDATE games SET seating = 'knight:1 robot-1', called = 0,
        winner = CASE WHEN status = 'won' THEN 0 WHEN status IN ('lost', 'gave-up') THEN 1 END""",
    "ALTER TABLE results RENAME TO results_1",
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY, player INTEGER, preset TEXT, rules TEXT, deal INTEGER, status TEXT,
        rounds INTEGER, biggest_war INTEGER, comeback INTEGER, opponents TEXT, winner TEXT,
        UNIQUE (player, deal, rules)
    )""",
    """INSERT OR IGNORE INTO results
        SELECT rowid, 1, preset, rules, deal, status, rounds, biggest_war, comeback, 'robot-1',
            CASE WHEN status = 'won' THEN '1' WHEN status IN ('lost', 'gave-up') THEN 'robot-1' END
        FROM results_1""",
    "DROP TABLE results_1",
    "CREATE INDEX results_by_preset ON results (player, preset)",
    "ALTER TABLE records RENAME TO records_1",
    """CREATE TABLE records (
        player INTEGER, preset TEXT,
        wins INTEGER, losses INTEGER, draws INTEGER, streak INTEGER, best_streak INTEGER,
        shortest TEXT, longest TEXT, biggest_war TEXT, biggest_comeback TEXT,
        PRIMARY KEY (player, preset)
    )""",
    "INSERT OR IGNORE INTO records SELECT 1, * FROM records_1",
    "DROP TABLE records_1",
    """CREATE TABLE scores (
        player INTEGER, opponent TEXT, wins INTEGER, losses INTEGER, draws INTEGER,
        PRIMARY KEY (player, opponent)
    )""",
    # What Records shows: each preset's summary, or its results if that is damaged or missing.
    """WITH sound AS (
            SELECT preset, wins, losses, draws FROM records
            WHERE typeof(wins) = 'integer' AND typeof(losses) = 'integer'
                AND typeof(draws) = 'integer' AND preset IS NOT NULL
                AND min(wins, losses, draws) >= 0 AND max(wins, losses, draws) < 1e15
        ), counted AS (
            SELECT wins, losses, draws FROM sound
            UNION ALL
            SELECT status IS 'won', status IS 'lost' OR status IS 'gave-up', status IS 'drawn'
            FROM results WHERE preset NOT IN (SELECT preset FROM sound)
        )
        INSERT INTO scores SELECT 1, 'robot-1', sum(wins), sum(losses), sum(draws)
        FROM counted GROUP BY 1""",
    """CREATE TABLE answers (
        id INTEGER PRIMARY KEY, game INTEGER, step INTEGER, seat INTEGER, player INTEGER,
        level TEXT, first INTEGER, second INTEGER, mistakes INTEGER, solved INTEGER,
        answered_at REAL, UNIQUE (game, step)
    )""",
    "CREATE INDEX answers_in_order ON answers (player, level)",
    """CREATE INDEX answers_by_pair
        ON answers (player, level, first, second, mistakes, solved, game)""",
)

_VERSION_3 = ("ALTER TABLE games ADD COLUMN choices TEXT",)

_VERSION_4 = (
    "ALTER TABLE games ADD COLUMN minutes REAL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN seconds INTEGER DEFAULT 0",
    "ALTER TABLE players ADD COLUMN colour INTEGER DEFAULT 0",
    "ALTER TABLE players ADD COLUMN level TEXT",
    "ALTER TABLE answers RENAME TO answers_3",
    """CREATE TABLE answers (
        id INTEGER PRIMARY KEY, game INTEGER, step INTEGER, seat INTEGER, player INTEGER,
        level TEXT, first INTEGER, second INTEGER, mistakes INTEGER, solved INTEGER,
        answered_at REAL, part INTEGER DEFAULT 0, third INTEGER, fourth INTEGER,
        UNIQUE (game, step, part)
    )""",
    "INSERT OR IGNORE INTO answers SELECT *, 0, NULL, NULL FROM answers_3",
    "DROP TABLE answers_3",
    "CREATE INDEX answers_in_order ON answers (player, level)",
    """CREATE INDEX answers_by_pair
        ON answers (player, level, first, second, third, fourth, mistakes, solved, game)""",
)


def _keep_old_totals(db: Connection) -> None:
    from war.storage.old_totals import keep_what_results_lack  # Most launches migrate nothing.

    keep_what_results_lack(db)


_VERSION_5 = (
    """CREATE TABLE lost_results (
        player INTEGER, wins INTEGER, losses INTEGER, draws INTEGER, best_streak INTEGER,
        longest INTEGER, biggest_war INTEGER, comeback INTEGER, beat_tock INTEGER, together INTEGER
    )""",
    _keep_old_totals,
    "DROP TABLE records",
    "DROP TABLE scores",
    "DELETE FROM settings WHERE name GLOB 'earlier *'",
    "ALTER TABLE games ADD COLUMN scores TEXT",
    "ALTER TABLE games ADD COLUMN aided INTEGER DEFAULT 0",
    "ALTER TABLE games ADD COLUMN match TEXT",
    "UPDATE settings SET value = value || '|0' WHERE name GLOB 'door *'",
    "UPDATE games SET scores = counts WHERE NOT instr(rules, 'score-pile')",
    "CREATE TABLE deals (deal INTEGER PRIMARY KEY)",
    """INSERT INTO deals SELECT deal FROM (SELECT deal FROM games UNION SELECT deal FROM results)
        WHERE typeof(deal) = 'integer'""",
    "ALTER TABLE results ADD COLUMN seats INTEGER DEFAULT 2",
    "ALTER TABLE results ADD COLUMN by_skill INTEGER DEFAULT 0",
    "ALTER TABLE results ADD COLUMN counts INTEGER DEFAULT 1",
    "UPDATE results SET seats = 3 WHERE instr(rules, 'seats=3')",
    "UPDATE results SET seats = 4 WHERE instr(rules, 'seats=4')",
    "UPDATE results SET by_skill = 1 WHERE instr(rules, 'choose=')",
    # A result stops counting only if every ending of it that is still saved shows that it should
    # not: a number game, or a person alone who called time. Each computer adds one "robot".
    """UPDATE results SET counts = 0 WHERE id IN (
        SELECT results.id FROM games CROSS JOIN results
            ON results.player IN (SELECT id FROM players) AND results.deal = games.deal
                AND results.rules = games.rules
        WHERE games.status != 'playing' AND instr(seating || ' ', ':' || results.player || ' ')
        GROUP BY results.id HAVING min(level IS NOT NULL OR (
            results.status = 'won' AND results.rounds IS NULL AND called
            AND (minutes = 0 OR seconds < CAST(60 * minutes AS INTEGER))
            AND length(seating) - length(replace(seating, 'robot', 'robo')) = seats - 1
        ))
    )""",
    """CREATE TABLE puzzles (
        player INTEGER, puzzle TEXT, star INTEGER, solved INTEGER, helped INTEGER,
        UNIQUE (player, puzzle)
    )""",
    "DELETE FROM settings WHERE name IN ('taught', 'told setting taught')",
    # Whoever had chosen Pick a card gets today's. The rules stand alone, or in a door's plan.
    """UPDATE settings SET value = replace(value, 'choose=3', 'choose=3 jokers=2 war-card=picked')
        WHERE (name = 'rules' OR name GLOB 'door *') AND instr(
            '|' || replace(replace(value, ' seats=3', ''), ' seats=4', '') || '|',
            '|face-down=1 pickup=score-pile short=last-card limit=1000 ranks=2-A choose=3|'
        )""",
    # The one-card sums are no longer asked. Their games go on as "Who has more?", and a question
    # that was open leaves its game, but stays in its player's progress.
    """UPDATE answers SET game = -game
        WHERE level IN ('difference', 'sum', 'product') AND solved = 0""",
    """UPDATE games SET level = CASE WHEN rules || ' ' GLOB '* ranks=?-[2-5] *'
        THEN 'more-to-5' ELSE 'more' END WHERE level IN ('difference', 'sum', 'product')""",
    # Nothing tells an earlier release's pupils from its family or teacher, so nobody is a pupil.
    "ALTER TABLE players ADD COLUMN given_name TEXT",
    "ALTER TABLE players ADD COLUMN family_name TEXT",
    "ALTER TABLE answers ADD COLUMN wrong TEXT",
    # Names that earlier releases removed may still be in the file's unused space.
    "INSERT OR REPLACE INTO settings SELECT 'wipe', '' FROM pragma_user_version WHERE user_version",
)

MIGRATIONS: list[Migration] = [_VERSION_1, _VERSION_2, _VERSION_3, _VERSION_4, _VERSION_5]
"""Only ever append: players' files have been through the earlier ones."""


def pending(db: Connection) -> list[Migration]:
    """The migrations that `db` lacks. Raises `StoreError` if it has more than this release."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise StoreError(Fault.NEWER)
    if version < 0:
        raise StoreError(Fault.DAMAGED)
    return MIGRATIONS[version:]


def create(db: Connection, version: int) -> None:
    """Make the empty `db` a new store of that version."""
    _apply(db, MIGRATIONS[:version])
    db.execute(f"PRAGMA user_version = {version}")


def migrate(db: Connection) -> None:
    """Bring `db` up to date, entirely or not at all."""
    if not pending(db):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, as another window may have been first.
        _apply(db, pending(db))
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _apply(db: Connection, migrations: list[Migration]) -> None:
    for migration in migrations:
        for step in migration:
            if isinstance(step, str):
                db.execute(step)
            else:
                step(db)
