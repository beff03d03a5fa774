"""Saved games, records and settings, in one SQLite file. See docs/store-format.md."""

from war.storage.games import SavedGame
from war.storage.paths import data_dir
from war.storage.records import Best, Records
from war.storage.settings import BACKS, FELTS, MAX_NAME, SPEEDS, Settings, clean_name
from war.storage.store import Store

__all__ = [
    "BACKS",
    "FELTS",
    "MAX_NAME",
    "SPEEDS",
    "Best",
    "Records",
    "SavedGame",
    "Settings",
    "Store",
    "clean_name",
    "data_dir",
]
