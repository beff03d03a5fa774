import json
import os
import random
import signal
import time

import pytest

from tests.storage.children import tries_made
from tests.storage.helpers import child, counted, sql, tell
from war.core.history import History
from war.storage import Store

KILLS = 200

pytestmark = pytest.mark.skipif(
    not hasattr(os, "fork"), reason="needs fork and SIGKILL, which are POSIX"
)


def kill_one(victims, folder, chance):
    """Kill a player at a random moment, and return all that it reported saved."""
    tell(victims, folder)
    lines = map(json.loads, victims.stdout)
    (pid,) = next(lines)
    try:
        # A third of the kills come while it is opening, or creating, the store.
        saved = [next(lines) for _ in range(chance.choice([0, 1, chance.randrange(20)]))]
        time.sleep(chance.random() * 0.003)
    finally:
        os.kill(pid, signal.SIGKILL)
    while (line := next(lines))[0] != "ended":
        saved.append(line)
    assert line == ["ended", -signal.SIGKILL]
    return saved


@pytest.mark.slow
def test_a_kill_at_any_moment_costs_at_most_the_step_in_flight(tmp_path):
    chance = random.Random(4)
    with child("victims") as victims:
        for kill in range(KILLS):
            if kill % 8 == 0:
                folder, known = tmp_path / str(kill), {}
            known.update(kill_one(victims, folder, chance))

            store = Store(folder)
            games = store.games(0, 1000)
            assert (store.saving, store.take_notices()) == (True, [])
            assert store.count() == len(games)
            assert sum(counted(store)) == len([game for game in games if game.finished])
            assert sql(folder, "PRAGMA integrity_check") == [("ok",)]
            store.close()

            found = {game.setup.deal: game.steps for game in games}
            # Beginning a game is a step from -1. One step may be saved and not yet reported.
            ahead = [found.get(deal, -1) - known.get(deal, -1) for deal in found | known]
            assert [steps for steps in ahead if steps] in ([], [1])
            for game in games[:1]:
                assert History(game.setup, game.steps).state.counts == game.counts
            known = found


@pytest.mark.slow
def test_a_kill_at_any_moment_costs_at_most_the_answer_in_flight(tmp_path):
    chance, known = random.Random(5), 0
    with child("victims", "answer_for_ever") as victims:
        for _ in range(KILLS // 4):
            known = max([known, *(tries for (tries,) in kill_one(victims, tmp_path, chance))])
            store = Store(tmp_path)
            answers = [
                each for game in store.games(0, 10) for each in store.classwork.answers(game.id)
            ]
            asked = sum(progress.total.asked for progress in store.classwork.progress(1).values())
            assert (asked, store.take_notices()) == (len(answers), [])
            store.close()
            # One try may be saved and not yet reported.
            assert tries_made(answers) in (known, known + 1)
            assert all((each.mistakes, each.solved) == (2, True) for each in answers[:-1])
            known = tries_made(answers)
    assert known > KILLS // 4
