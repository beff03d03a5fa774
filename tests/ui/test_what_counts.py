"""The one rule for medals and standings, over every way to end every kind of game."""

from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import count, product

import pytest

from war import PRESETS
from war.core.history import History
from war.core.number_games import Level
from war.core.seating import COMPUTERS, Player, Seating
from war.core.setup import Setup
from war.core.skills import Skill, choice_of
from war.storage import Plan, Records, Store
from war.ui.menus.records import RecordsScene
from war.ui.play.game import Game
from war.ui.play.medals import Medal, shelf_of
from war.ui.play.standings import standings

PICK = replace(PRESETS["pick-a-card"], ranks=(9, 14))
ME, COG = Player("knight", 1), COMPUTERS[1]
KINDS = {
    "three-rounds": (PRESETS["three-rounds"], None),
    "quick": (replace(PRESETS["quick"], ranks=(9, 14)), None),
    "pick-a-card": (PICK, None),
    "more": (Level.MORE_TO_5.rules, Level.MORE_TO_5),
    "sums": (Level.ADD_TO_10.rules, Level.ADD_TO_10),
}
WAYS = ("by hand", "by itself", "call time", "finish line")


def cogs_pick(history):
    if history.state.chooser is None:
        return 0
    return choice_of(Skill.THRIFTY, history.state, history.seen(history.steps, False))


@cache
def winning(rules):
    """A deal in which the first seat takes the first round and the game, playing as Cog does."""
    for deal in count(1):
        history = History(Setup(rules, deal))
        while history.state.outcome is None:
            history.advance(cogs_pick(history))
        if history.rounds[0].winner == history.state.outcome.winner == 0:
            return history.setup


@pytest.fixture
def store():
    with closing(Store()) as store:
        yield store


def end(game, way):
    if way == "by itself":
        game.rush(None, float("inf"))
    elif way == "finish line":
        game.finish_line.seconds = 60
    while not game.over and not (way in ("call time", "give up") and game.history.rounds):
        game.step(cogs_pick(game.history))
    game.give_up() if way == "give up" else game.call_time()
    game.finish()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("way", "other"), [*product(WAYS, ["computer", "sibling", "guest"]), ("give up", "computer")]
)
def test_what_counts(store, kind, way, other):
    rules, level = KINDS[kind]
    rival = {"computer": COG, "guest": Player("bard")}.get(other) or store.add_player("bard")
    seating = Seating((ME, rival))
    plan = Plan.of(winning(rules), seating, level, int(way == "finish line"))
    game = Game(store, store.begin(plan), History(plan.setup))
    end(game, way)

    lost = level is None and way == "give up"
    won = level is None and not lost and (way, other) != ("call time", "computer")
    assert store.records(1)[:3] == (won, lost, 0)
    table = {each.player: each.wins for each in standings(store, seating)}
    assert table == ({ME: won, rival: lost} if other != "guest" and (won or lost) else {})
    medals = shelf_of(store, ME).medals
    assert (Medal.FIRST_WIN in medals, Medal.TOGETHER in medals) == (
        won,
        won and other == "sibling",
    )
    by_skill = (kind, other) == ("pick-a-card", "computer") and way in ("by hand", "finish line")
    assert (Medal.COG in medals) == by_skill
    assert {award.medal for award in game.awards if award.seat == 0} == set(medals)


def sit_down(game):
    game.navigator.play(Plan.of(winning(PICK), Seating((ME, COG))), dealt=True)


def pick_by_hand(game, rounds=None):
    while game.screen == "Table" and len(game.history.rounds) != rounds:
        if game.scene.pacer.picking:
            game.key(str(cogs_pick(game.history) + 1))
        elif game.scene.pacer.waiting:
            game.key("enter")
        game.send(seconds=0.1)


def has_the_medal(game):
    return Medal.COG in shelf_of(game.store, ME).medals


@pytest.mark.parametrize("aid", [None, "space", "hand", "again", "deleted", "relaunch"])
def test_a_medal_for_skill_needs_a_persons_own_picks_on_new_cards(start, aid):
    game = start(reduced_motion=True)
    sit_down(game)
    game.until(lambda: game.scene.pacer.picking)
    if aid in ("space", "relaunch"):
        game.key("space")
        game.until(lambda: game.history.rounds)
        game.key("space")
    if aid == "relaunch":
        game = start()
    elif aid == "hand":
        game.key("h", "h")
    elif aid == "again":
        game.key("escape", "e", "d")
    elif aid == "deleted":
        game.store.delete(game.in_play.saved.id)
        sit_down(game)
    pick_by_hand(game)
    game.watch_finale()
    assert (game.store.records(1).wins, has_the_medal(game)) == (1, aid is None)
    assert ("For the medal, pick every card without help" in game.words) == (aid is not None)


def test_calling_time_alone_is_said_to_be_no_win_before_and_after(start):
    game = start()
    sit_down(game)
    pick_by_hand(game, rounds=1)
    game.key("escape", "e")
    assert "never a win" in game.words
    game.key("c")
    game.watch_finale()
    assert "You were ahead" in game.scene._picture.told and "does not count as a win" in game.words
    assert game.title == "War - Round 1 - You 6, Computer 0"
    assert (game.store.records(1), has_the_medal(game)) == (Records(), False)
    game.navigator.open(RecordsScene)
    assert "Stopped early: round 1" in game.words and "Won 0, lost 0" in game.words
