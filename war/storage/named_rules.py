"""The table of rules that the household has named."""

from sqlite3 import Connection

from war.core.rules import Rules
from war.storage.values import can_read_rules, clean_name, read_rules, rules_text

MOST_NAMED_RULES = 4


def load(db: Connection) -> tuple[dict[str, Rules], list[int]]:
    """The rules by name in the order kept, and the positions of those that cannot be read."""
    found: dict[str, Rules] = {}
    unreadable = []
    rows = db.execute("SELECT rowid, name, rules FROM named_rules ORDER BY rowid")
    for position, name, text in rows.fetchall():
        if not isinstance(name, str) or name != clean_name(name) or not can_read_rules(text):
            unreadable.append(position)
        elif len(found) < MOST_NAMED_RULES:
            found[name] = read_rules(text)
    return found, unreadable


def has_room(db: Connection, name: str) -> bool:
    found, _unreadable = load(db)
    return name in found or len(found) < MOST_NAMED_RULES


def put(db: Connection, name: str, rules: Rules) -> None:
    if has_room(db, name):  # Another window may have taken the last place.
        db.execute(
            """INSERT INTO named_rules (name, rules) VALUES (?, ?)
            ON CONFLICT (name) DO UPDATE SET rules = excluded.rules""",
            (name, rules_text(rules)),
        )


def delete(db: Connection, name: str) -> None:
    db.execute("DELETE FROM named_rules WHERE name = ?", (name,))
