"""What the tests of the real `war` command share."""

import sys
from pathlib import Path

from war.storage import Store

ROOT = Path(__file__).parents[2]
WAR = [sys.executable, "-m", "war"]


def saved():
    store = Store()
    found = store.last_played(), store.settings()
    store.close()
    return found
