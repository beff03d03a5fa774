"""A visit to every screen, in its most crowded states."""

from tests.ui.driver import typed_game
from war import PRESETS, Rules
from war.core.cards import ordered_deck
from war.core.setup import Setup
from war.core.shuffle import MAX_DEAL
from war.ui.scenes.navigation import ToDialog, ToSavedGame
from war.words.dialogs import about_saving

TRIPLE_WAR = typed_game(
    "QH 9C 2C 3C 4C JC 5C 6C 7C AC 8C TC 2H KS 3H", "8S 9D 2D 3D 4D JD 5D 6D 7D AD 8D TD 2S QD 3S"
)
LONG_NAME = "Zoë the Magnificent!"


def all_ties(face_down):
    """The longest chain of wars that there can be."""
    deck = ordered_deck((2, 14))
    return Setup(Rules(face_down=face_down), hands=(deck[::2], deck[1::2]))


def settle(game):
    game.until(lambda: game.screen != "Table" or game.scene.pacer.playback.done, step=0.25)
    game.send(seconds=0.25)


def tour(game):
    """Yields a name at each stop."""
    game.wait(1, 0.25)
    yield "welcome"
    game.key("escape", "h")
    yield "history-empty"
    yield from _table(game)
    yield from _endings(game)
    game.key("escape")
    yield "menu"
    game.key("r")
    yield "rules"
    game.key("escape", "n")
    yield "new-game"
    game.key("h")
    game.press("pickup:player-first", "face-down:4", "limit")
    game.type("10000000")
    yield "house-rules"
    game.key("escape")
    game.type("4294967296")
    game.key("enter")
    yield "new-game-refused"
    game.key("escape", "s")
    yield "settings"
    game.key("escape", "h")
    yield "history"
    game.key("r")
    yield "records"
    game.key("e")
    yield "question"
    game.key("escape", "escape", "escape", "o")
    yield "odds-empty"
    game.press("preset:classic")
    game.key("enter")
    yield "odds-running"
    game.key("c", "1")
    game.until(lambda: not game.scene.running)
    yield "odds"
    game.go(ToDialog(about_saving(["The file was moved to /" + "a-long-folder/" * 20])))
    game.send()
    yield "notice"
    game.deal(Setup(Rules(face_down=4, limit=None, pickup="player-first"), 1), dealt=True)
    game.key("r")
    yield "rules-house"
    huge = game.store.begin(Setup(Rules(pickup="player-first", limit=1_000_000), 3))
    game.go(ToSavedGame(huge._replace(steps=900_000)))
    game.send()
    yield "loading"


def _table(game):
    game.deal(TRIPLE_WAR, dealt=True)
    settle(game)
    yield "table"
    game.click()
    game.wait(0.8, 0.2)
    yield "round"
    game.click()
    game.wait(0.6, 0.2)
    yield "tie"
    game.wait(0.6, 0.2)
    yield "war-banner"
    game.key(*["enter"] * 3)
    settle(game)
    yield "war"
    game.key("enter")
    game.wait(2, 0.25)
    yield "double-war-banner"
    game.key(*["enter"] * 8)
    game.wait(3, 0.25)
    yield "triple-war-won"
    game.deal(all_ties(0), dealt=True)
    for _ in range(25):
        game.scene.pacer.click(game.settings)
    settle(game)
    yield "longest-war"


def _endings(game):
    game.deal(Setup(PRESETS["three-rounds"], MAX_DEAL), dealt=True)
    game.key("enter", "enter")
    settle(game)
    yield "three-rounds"
    game.finish()
    yield "result-short"
    game.deal(Setup(Rules(pickup="player-first", limit=None), 3), dealt=True)
    game.finish()
    yield "result-endless"
    game.deal(Setup(Rules(), 1), dealt=True)
    game.finish()
    yield "result-loss"
    game.key("left", "up", "up", "up", "up", "up", "up")
    game.wait(3, 0.1)
    yield "replay"
    game.deal(Setup(Rules(), MAX_DEAL), dealt=True)
    game.finish()
    yield "result-win"
