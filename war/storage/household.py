"""The household's players, who sits at the next game, and the rules that they have named."""

from collections.abc import Sequence
from sqlite3 import Connection

from war.core.rules import CLASSIC, Rules
from war.core.seating import (
    COLOURS,
    MOST_PLAYERS,
    PORTRAITS,
    Player,
    Seating,
    as_today,
    computer,
    guest,
    seated,
)
from war.storage import settings
from war.storage.values import can_read_rules, clean_name, read_rules, read_seating, rules_text

MOST_NAMED_RULES = 4
FIRST = Player(PORTRAITS[0], id=1)
"""The player that a new store has. The table is never left empty."""

_PLAYERS = f"""SELECT id, portrait, name, colour FROM players WHERE typeof(id) = 'integer'
    ORDER BY position LIMIT {MOST_PLAYERS}"""


def checked(player: Player) -> Player:
    """The player as they would be read back. `ValueError` for an impossible portrait."""
    if player.portrait not in PORTRAITS or player.colour not in range(COLOURS):
        raise ValueError(f"{player.face!r} is not a player's portrait")
    return player._replace(name=clean_name(player.name))


def players(db: Connection) -> list[Player]:
    """The household in the order added, with stand-ins for unreadable names and portraits."""
    return [
        Player(
            portrait if portrait in PORTRAITS else FIRST.portrait,
            player_id,
            clean_name(name) if isinstance(name, str) else "",
            colour=colour if colour in range(COLOURS) else 0,
        )
        for player_id, portrait, name, colour in db.execute(_PLAYERS).fetchall()
    ]


def unreadable_players(db: Connection) -> list[int]:
    """The ids of those whose name or portrait `players` had to replace."""
    return [
        player_id
        for player_id, portrait, name, _colour in db.execute(_PLAYERS).fetchall()
        if portrait not in PORTRAITS or not isinstance(name, str)
    ]


def add_player(db: Connection, player: Player) -> None:
    if len(players(db)) < MOST_PLAYERS:  # Another window may have taken the last place.
        db.execute(
            "INSERT OR IGNORE INTO players (id, portrait, colour, name) VALUES (?, ?, ?, ?)",
            (player.id, *player.face, player.name),
        )


def put_player(db: Connection, player: Player) -> None:
    """Save a player's name and face, unless they have been removed."""
    db.execute(
        "UPDATE players SET portrait = ?, colour = ?, name = ? WHERE id = ?",
        (*player.face, player.name, player.id),
    )
    settings.forget_reported(db, f"player {player.id}")


def remove_player(db: Connection, player_id: int | None, spare_id: int) -> None:
    """Remove a player. If nobody is left, add a new one with `spare_id`."""
    db.execute("DELETE FROM players WHERE id = ?", (player_id,))
    if not players(db):
        add_player(db, FIRST._replace(id=spare_id))


def mend_players(db: Connection) -> None:
    """After damage, give a new row to everyone who still has results, answers or puzzles.

    That takes two rows that agree, as one may hold a damaged id.
    """
    query = """SELECT player FROM (SELECT player FROM results UNION ALL SELECT player FROM answers
            UNION ALL SELECT player FROM puzzles)
        WHERE typeof(player) = 'integer' GROUP BY player HAVING count(*) > 1
            OR EXISTS (SELECT 1 FROM games WHERE instr(seating || ' ', ':' || player || ' '))"""
    for (player_id,) in db.execute(query).fetchall():
        add_player(db, guest(players(db))._replace(id=player_id))
    if not players(db):
        add_player(db, FIRST)


def next_seating(db: Connection, household: Sequence[Player]) -> Seating | None:
    """Who sits at the next game, or None if what is stored cannot be read."""
    if (text := settings.get(db, "seating")) is None:
        return usual_seating(household)
    try:
        stored = read_seating(text)
    except ValueError:
        return None
    if not stored.people:
        return None
    sitting = list(as_today(stored, household).players)
    vacant = [seat for seat in stored.people if stored.players[seat].id != sitting[seat].id]
    if len(vacant) == len(stored.people):
        sitting[vacant.pop(0)] = household[0]
    for seat in vacant:
        sitting[seat] = computer(sitting)
    return Seating(tuple(sitting))


def usual_seating(household: Sequence[Player]) -> Seating:
    return seated(CLASSIC.seats, household=household)


def named_rules(db: Connection) -> tuple[dict[str, Rules], list[int]]:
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


def has_room_for_rules(db: Connection, name: str) -> bool:
    found, _unreadable = named_rules(db)
    return name in found or len(found) < MOST_NAMED_RULES


def keep_rules(db: Connection, name: str, rules: Rules) -> None:
    if has_room_for_rules(db, name):  # Another window may have taken the last place.
        db.execute(
            """INSERT INTO named_rules (name, rules) VALUES (?, ?)
            ON CONFLICT (name) DO UPDATE SET rules = excluded.rules""",
            (name, rules_text(rules)),
        )


def forget_rules(db: Connection, name: str) -> None:
    db.execute("DELETE FROM named_rules WHERE name = ?", (name,))
