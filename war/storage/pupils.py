"""Which players are pupils, and under what names the class list had them."""

from collections.abc import Mapping
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from war.core.number_games import LEVELS
from war.core.seating import Player
from war.storage import games, household, records
from war.storage.values import read_seating


class Listed(NamedTuple):
    """A name as a class list gives it. It is empty for a pupil who was added by hand."""

    given: str = ""
    """The whole name, if the list does not show which part is the given one."""
    family: str = ""


def load(db: Connection) -> dict[int, Listed]:
    query = """SELECT id, given_name, family_name FROM players
        WHERE typeof(given_name) = 'text' AND typeof(family_name) = 'text'"""
    return {player_id: Listed(*name) for player_id, *name in db.execute(query).fetchall()}


def put(db: Connection, listed: Mapping[Player, Listed | None]) -> None:
    """A new pupil is set the first level, so that only an adult moves them."""
    here = {player.id for player in household.players(db)}
    for player, name in listed.items():
        if player.id not in here:
            household.add_player(db, player)
            db.execute("UPDATE players SET level = ? WHERE id = ?", (LEVELS[0].value, player.id))
        db.execute(
            "UPDATE players SET name = ?, given_name = ?, family_name = ? WHERE id = ?",
            (player.name, *(name or (None, None)), player.id),
        )


def remove(db: Connection, ids: set[int | None], spare_id: int) -> None:
    """A game in which somebody who stays was seated is kept, with only that player's answers."""
    staying = {player.id for player in household.players(db)} - ids
    for game_id, text in db.execute("SELECT id, seating FROM games").fetchall():
        with suppress(ValueError):
            seated = [player.id for player in read_seating(text).players]
            leaving = [(game_id, seat) for seat, each in enumerate(seated) if each in ids]
            db.executemany("DELETE FROM answers WHERE game = ? AND seat = ?", leaving)
            if leaving and staying.isdisjoint(seated):
                games.delete(db, game_id)
    for player_id in ids:
        household.remove_player(db, player_id, spare_id)
        records.remove_player(db, player_id)
        db.execute("DELETE FROM answers WHERE player = ?", (player_id,))
