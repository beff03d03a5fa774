"""What the player has been told of, so that a row which stays unreadable is mentioned once.

Each subject is a row of `settings`, where every release keeps and ignores names it does not know.
"""

from sqlite3 import Connection


def any_new(db: Connection, subjects: list[str]) -> bool:
    query = "SELECT 1 FROM settings WHERE name = 'told ' || ?"
    return any(db.execute(query, (subject,)).fetchone() is None for subject in subjects)


def note(db: Connection, subjects: list[str]) -> None:
    statement = "INSERT OR IGNORE INTO settings (name, value) VALUES ('told ' || ?, '')"
    db.executemany(statement, [(subject,) for subject in subjects])


def forget(db: Connection, subject: str) -> None:
    db.execute("DELETE FROM settings WHERE name = 'told ' || ?", (subject,))
