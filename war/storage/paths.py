"""Where saved data lives."""

import os
from pathlib import Path

STORE_NAME = "war.sqlite3"


def data_dir() -> Path:
    """The folder for saved data and the log. It may not exist yet."""
    if chosen := os.environ.get("WAR_DATA_DIR"):
        return Path(chosen)
    from platformdirs import user_data_path  # Slow to import, so only when it is needed.

    return user_data_path("war-card-game", appauthor=False)
