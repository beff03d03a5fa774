"""This release and a later one, which has one more rule option, take turns with one store."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.storage.helpers import ROOT, classic, copy_fixture, counted, play, sql
from war import Rules
from war.core.setup import Setup

FIRST_ROW = "    face_down: Annotated["
NEW_ROW = '    bonus: Annotated[int, Count(0, 2), "an option of a later release"] = 0\n'
OPENING = """
import json
from tests.storage.helpers import classic, counted, play
from war import Rules
from war.core.setup import Setup
from war.storage import Store
assert Rules().bonus == 0
store = Store()
"""
REPORT = """
print(json.dumps({
    "count": store.count(),
    "games": [[game.id, game.steps, game.setup.rules.bonus] for game in store.games(0, 99)],
    "counted": sum(counted(store)),
    "setting": store.settings().rules.bonus,
    "notices": store.take_notices(),
}))
store.close()
"""
USE_THE_OPTION = """
store.save_settings(rules=Rules(bonus=2))
for deal in (1, 2, 3):
    play(store, Setup(Rules(bonus=1, limit=1), deal))
    play(store, classic(100 + deal), steps=4)
play(store, Setup(Rules(bonus=2), 9), steps=5)
"""


@pytest.fixture(scope="module")
def later_release(tmp_path_factory):
    """Runs some code in a copy of the source that has the new row, and reports on its store."""
    source = tmp_path_factory.mktemp("later")
    for package in ("war", "tests/storage"):
        shutil.copytree(ROOT / package, source / package, ignore=shutil.ignore_patterns("*.pyc"))
    (source / "tests/__init__.py").touch()
    rules = source / "war/core/rules.py"
    text = rules.read_text(encoding="utf-8")
    rules.write_text(text.replace(FIRST_ROW, NEW_ROW + FIRST_ROW), encoding="utf-8")

    def run(code=""):
        command = [sys.executable, "-c", OPENING + code + REPORT]
        return json.loads(subprocess.check_output(command, cwd=source))

    return run


@pytest.fixture(autouse=True)
def migrated(data_dir, launch):
    copy_fixture(1, data_dir)
    launch().close()


def rows(folder):
    return [sql(folder, f"SELECT * FROM {table}") for table in ("games", "results")]


@pytest.mark.slow
def test_the_later_release_reads_all_and_counts_no_deal_again(later_release, launch, data_dir):
    before = rows(data_dir)
    report = later_release()
    assert rows(data_dir) == before
    assert report["games"] == [[game.id, game.steps, 0] for game in launch().games(0, 99)]
    assert (report["count"], report["counted"], report["notices"]) == (7, 5, [])

    assert later_release("play(store, classic(1))")["counted"] == 5
    store = launch()
    assert (store.count(), store.last_played().setup, store.take_notices()) == (8, classic(1), [])


@pytest.mark.slow
def test_this_release_leaves_whole_what_it_cannot_read(later_release, launch, data_dir):
    written = later_release(USE_THE_OPTION)
    assert (written["count"], written["counted"]) == (14, 8)
    readable = [game_id for game_id, _steps, bonus in written["games"] if bonus == 0]
    before = rows(data_dir)

    for notices in (2, 0):
        store = launch()
        for offset in (0, 4, 8):
            assert [game.id for game in store.games(offset, 4)] == readable[offset : offset + 4]
        assert store.count() == len(readable) == 10
        assert (store.last_played().setup, store.settings().rules) == (classic(103), Rules())
        assert sum(counted(store)) == 8
        assert len(store.take_notices()) == notices
        store.close()
    assert rows(data_dir) == before
    assert later_release() == written


def test_playing_on_keeps_the_records_of_the_later_release(later_release, launch):
    later_release(USE_THE_OPTION)
    store, setup = launch(), Setup(Rules(limit=2), 1)
    play(store, setup)
    assert sum(counted(store)) == 9
    report = later_release()
    assert (report["count"], report["counted"]) == (15, 9)


def test_a_newer_option_is_written_after_the_first_five(later_release, data_dir):
    later_release("store.save_settings(rules=Rules(bonus=2))")
    assert sql(data_dir, "SELECT value FROM settings WHERE name = 'rules'") == [
        ("face-down=3 pickup=winner-first short=last-card limit=1000 ranks=2-A bonus=2",)
    ]
