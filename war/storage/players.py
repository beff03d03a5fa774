"""The table of the household's players. It is never left empty."""

from sqlite3 import Connection

from war.core.seating import MOST_PLAYERS, PORTRAITS, Player, guest
from war.storage.values import clean_name

FIRST = Player(PORTRAITS[0], id=1)
"""The one that a new store has."""

_ROWS = f"""SELECT id, portrait, name FROM players WHERE typeof(id) = 'integer'
    ORDER BY position LIMIT {MOST_PLAYERS}"""


def checked(player: Player) -> Player:
    """As it would be read back. A portrait that no person can have is a bug: `ValueError`."""
    if player.portrait not in PORTRAITS:
        raise ValueError(f"{player.portrait!r} is not a player's portrait")
    return player._replace(name=clean_name(player.name))


def load(db: Connection) -> list[Player]:
    """In the order added. An unreadable name or portrait does not cost a player their records."""
    return [
        Player(
            portrait if portrait in PORTRAITS else FIRST.portrait,
            player_id,
            clean_name(name) if isinstance(name, str) else "",
        )
        for player_id, portrait, name in db.execute(_ROWS).fetchall()
    ]


def unreadable(db: Connection) -> list[int]:
    """The ids of those whose name or portrait `load` had to replace."""
    return [
        player_id
        for player_id, portrait, name in db.execute(_ROWS).fetchall()
        if portrait not in PORTRAITS or not isinstance(name, str)
    ]


def add(db: Connection, player: Player) -> None:
    if len(load(db)) < MOST_PLAYERS:  # Another window may have taken the last place.
        db.execute(
            "INSERT OR IGNORE INTO players (id, portrait, name) VALUES (?, ?, ?)",
            (player.id, player.portrait, player.name),
        )


def put(db: Connection, player: Player) -> None:
    """Does nothing for one who has been removed."""
    db.execute(
        "UPDATE players SET portrait = ?, name = ? WHERE id = ?",
        (player.portrait, player.name, player.id),
    )


def remove(db: Connection, player_id: int | None, spare_id: int) -> None:
    """`spare_id` is for the new first player, if nobody is left."""
    db.execute("DELETE FROM players WHERE id = ?", (player_id,))
    if not load(db):
        add(db, FIRST._replace(id=spare_id))


def mend(db: Connection) -> None:
    """After damage, give a new row to everyone who still has records or progress.

    Either takes two rows that agree, as one may hold a damaged id.
    """
    query = """SELECT player FROM records WHERE typeof(player) = 'integer'
        INTERSECT SELECT player FROM results
        UNION SELECT player FROM answers WHERE typeof(player) = 'integer'
            GROUP BY player HAVING count(*) > 1"""
    for (player_id,) in db.execute(query).fetchall():
        add(db, guest(load(db))._replace(id=player_id))
    if not load(db):
        add(db, FIRST)
