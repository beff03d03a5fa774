"""Saved games, players, records and settings, in one SQLite file. See docs/store-format.md."""

from war.core.seating import MOST_PLAYERS
from war.storage.games import SavedGame
from war.storage.household import MOST_NAMED_RULES
from war.storage.paths import data_dir
from war.storage.plans import Plan
from war.storage.records import Records
from war.storage.settings import BACKS, FELTS, SPEEDS, TEXT_SIZES, Settings
from war.storage.store import Store, peek_settings
from war.storage.values import MAX_NAME, clean_name

__all__ = [
    "BACKS",
    "FELTS",
    "MAX_NAME",
    "MOST_NAMED_RULES",
    "MOST_PLAYERS",
    "SPEEDS",
    "TEXT_SIZES",
    "Plan",
    "Records",
    "SavedGame",
    "Settings",
    "Store",
    "clean_name",
    "data_dir",
    "peek_settings",
]
