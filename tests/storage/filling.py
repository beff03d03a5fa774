"""A store with many games in it, made quickly."""

import random
from functools import cache

from tests.storage.helpers import FIRST, ROBOT
from war.core.history import History
from war.core.rules import CLASSIC, PRESETS, Rules, once_through
from war.core.seating import Seating
from war.core.setup import Setup
from war.storage import games as table
from war.storage import results
from war.storage.files import open_to_write
from war.storage.games import snapshot
from war.storage.paths import STORE_NAME

_PRESETS = [rules for rules in PRESETS.values() if not once_through(rules)]
_RULES = [CLASSIC] * 6 + [*_PRESETS, Rules(face_down=2, limit=50)]
_SEATING = Seating((FIRST, ROBOT))
_FIRST_PLAYED = 1_700_000_000


@cache
def _ending(rules, deal):
    history = History(Setup(rules, deal))
    while history.state.outcome is None:
        history.advance()
    game = snapshot(0, _SEATING, history)
    (result,) = results.of_game(game, history)
    return game, result


def fill(folder, games):
    """Make a store of `games` games in `folder`, mostly classic and mostly finished.

    Playing them all would take minutes, so the older ones borrow the figures of a few real games
    under deal numbers of their own. The newest 20 are real, and can be resumed or replayed. They
    are the same for any number of games, and the last is unfinished, at step 40.
    """
    ids = random.Random(games).sample(range(2**48), games)
    db = open_to_write(folder / STORE_NAME, wait=0)
    with db:
        db.execute("BEGIN")
        for number, game_id in enumerate(ids):
            age = games - 1 - number
            game, result = _ending(_RULES[age % len(_RULES)], 1 + age % (2 * len(_RULES)))
            if age % 10 == 0 and game.steps > 40:
                game, result = _unfinished(game.setup), None
            setup = game.setup._replace(deal=1 + age)
            played_at = _FIRST_PLAYED + 600.0 * number
            table.put(db, game._replace(id=game_id, setup=setup, played_at=played_at))
            if result is not None:
                results.put(db, result._replace(deal=setup.deal))
    db.close()


@cache
def _unfinished(setup):
    return snapshot(0, _SEATING, History(setup, 40))


def add_answers(db, player, levels, each):
    """Give a player `each` answers at each level, 20 to a game, as if those had been deleted.

    The larger a pair is, the more often it is missed.
    """
    chance = random.Random(f"{player} {each}")
    for level in levels:
        first_game, (_lowest, highest) = chance.randrange(2**48), level.rules.ranks
        for number in range(each):
            game, step = divmod(number, 20)
            first, second = chance.randint(1, highest), chance.randint(1, highest)
            mistakes = chance.randint(1, 3) * (chance.random() < first * second / 150)
            at = _FIRST_PLAYED + 10 * number
            db.execute(
                """INSERT INTO answers
                (game, step, player, level, first, second, mistakes, answered_at, seat, solved)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 1)""",
                (first_game + game, step + 1, player, level.value, first, second, mistakes, at),
            )
