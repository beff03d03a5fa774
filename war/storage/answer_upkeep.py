"""What becomes of answers when their game or player goes. It loads nothing of the number games."""

from sqlite3 import Connection

from war.storage.games import SavedGame

COLUMNS = "step, part, seat, level, first, second, third, fourth, mistakes, solved, wrong"
"""Those that say what was asked, and how it was answered."""


def follow(db: Connection, old_id: int, game: SavedGame) -> None:
    """Give a game that goes on in a new row its answers so far, without counting them twice."""
    db.execute(
        f"""INSERT OR IGNORE INTO answers (game, {COLUMNS}, answered_at)
        SELECT ?, {COLUMNS}, answered_at FROM answers WHERE game = ? AND step <= ?""",
        (game.id, old_id, game.steps),
    )


def delete_game(db: Connection, game_id: int) -> None:
    """Delete a game's answers, except those that are in a player's progress."""
    db.execute("DELETE FROM answers WHERE game = ? AND player IS NULL", (game_id,))


def remove_player(db: Connection, player_id: int | None) -> None:
    """Delete a player's answers. In the games that are still saved, they become a guest's."""
    db.execute(
        "DELETE FROM answers WHERE player = ? AND game NOT IN (SELECT rowid FROM games)",
        (player_id,),
    )
    db.execute("UPDATE answers SET player = NULL WHERE player = ?", (player_id,))


def erase(db: Connection) -> None:
    db.execute("DELETE FROM answers")
