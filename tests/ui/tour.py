"""A visit to every screen, in its most crowded states."""

from tests.ui.driver import key_event, typed_game
from tests.ui.tour_numbers import tour_class, tour_numbers, tour_turns
from tests.ui.tour_odds import tour_odds
from tests.ui.tour_picking import tour_picking
from war import PRESETS, Rules
from war.core.cards import ordered_deck
from war.core.match import Match, MatchScore
from war.core.seating import MOST_PLAYERS, Seating
from war.core.setup import Setup
from war.core.shuffle import MAX_DEAL
from war.storage import Plan
from war.ui.scenes.whose_pad import WhosePadScene
from war.ui.table.side_panel_page import SidePanelScene
from war.words.dialogs import about_saving

TRIPLE_WAR = typed_game(
    "QH 9C 2C 3C 4C JC 5C 6C 7C AC 8C TC 2H KS 3H", "8S 9D 2D 3D 4D JD 5D 6D 7D AD 8D TD 2S QD 3S"
)
LONG_NAME = "Zoë the Magnificent!"
EVERY_RULE = Rules(
    face_down=4,
    pickup="side-pile",
    short="lose",
    limit=999_999,
    ranks=(1, 13),
    seats=4,
    fight="all",
    jokers=2,
    underdog=True,
    wars_to_win=10,
)


def all_ties(face_down, seats=2):
    """The longest chain of wars that there can be."""
    deck = ordered_deck((2, 14))
    if seats == 3:
        deck = [card for card in deck if card.suit != "S"]
    piles = tuple(tuple(deck[seat::seats]) for seat in range(seats))
    return Setup(Rules(face_down=face_down, seats=seats), hands=piles)


def settle(game):
    game.until(lambda: game.screen != "Table" or game.scene.pacer.playback.done, step=0.25)
    game.send(seconds=0.25)


def play_until(game, reached):
    """Go straight to the first state of which that is true."""
    while not reached(game.history.state):
        game.in_play.step()
    game.navigator.table()
    game.send()


def tour(game, name=lambda number: ""):
    """Yields a name at each stop. `name` names the players that it adds."""
    game.wait(1, 0.25)
    yield "title"
    game.key("escape", "h")
    yield "records-empty"
    game.app.live_settings.change(panel=True)
    yield from _table(game)
    yield from _endings(game)
    yield from _household(game, name)
    yield from tour_class(game)
    yield from tour_turns(game)
    yield from tour_numbers(game)
    yield from tour_picking(game)
    yield from _family_table(game)
    yield from _locked(game)
    yield from _finish_line(game)
    yield from _match(game)
    yield from _menus(game, name)
    huge = Setup(Rules(pickup="player-first", limit=1_000_000), 3)
    saved = game.store.begin(Plan.of(huge, game.app.household.first_people(2, 1)))
    game.navigator.resume(saved._replace(steps=900_000))
    game.send()
    yield "loading"


def _table(game):
    game.deal(TRIPLE_WAR, dealt=True)
    settle(game)
    yield "table"
    game.key("f1")
    yield "keys"
    game.key("enter")
    game.click()
    game.wait(0.8, 0.2)
    yield "round"
    game.click()
    game.wait(0.8, 0.2)
    yield "tie"
    game.wait(0.8, 0.2)
    yield "war-banner"
    game.key(*["enter"] * 3)
    settle(game)
    yield "war"
    game.key("enter")
    game.wait(2.25, 0.25)
    yield "double-war-banner"
    play_until(game, lambda state: (state.depth, state.down) == (3, 3))
    game.key("enter")
    settle(game)
    yield "triple-war-won"
    game.key("left")
    yield "rewind"
    game.navigator.open(SidePanelScene, game.in_play, game.history.steps)
    game.until(lambda: game.scene.panel.estimate)
    yield "panel"
    game.deal(all_ties(0), dealt=True)
    play_until(game, lambda state: state.depth == 25)
    yield "longest-war"


def _endings(game):
    game.deal(Setup(PRESETS["three-rounds"], MAX_DEAL), dealt=True)
    game.key("enter", "enter")
    settle(game)
    yield "three-rounds"
    game.finish()
    yield "finale-short"
    game.deal(Setup(Rules(pickup="player-first", limit=None), 3), dealt=True)
    game.finish()
    yield "finale-endless"
    game.deal(Setup(Rules(), 1), dealt=True)
    game.finish()
    yield "finale-loss"
    game.key("c", "left", "up", "up", "up", "up", "up", "up")
    game.wait(1, 0.25)
    yield "replay"
    game.deal(Setup(Rules(), 2), dealt=True)
    game.finish()
    yield "finale-win"
    game.key("c")
    yield "more"


def _household(game, name):
    household = game.app.household
    game.navigator.home()
    game.press("together")
    yield "set-up-together"
    game.press("edit:1")
    yield "player"
    game.press("done", "add-seat")
    yield "players"
    game.key("escape")
    while len(household.players) < MOST_PLAYERS:
        household.add()
    for number, player in enumerate(household.players[1:]):
        household.change(player._replace(name=name(number)))
    household.seat(Seating(tuple(household.players[:4])))
    game.app.stack.refresh()
    yield "set-up-four"
    game.press("controllers")
    game.app.pads.seats = {7: 0, 8: 1, 9: 3}
    yield "set-up-controllers"
    game.app.pads.unplugged(7)
    game.app.pads.unplugged(8)
    game.navigator.open(WhosePadScene, household.seating)
    game.send()
    yield "unplugged"
    game.key("escape")
    game.press("controllers")
    game.press("seat:3")
    yield "players-full"
    game.key("escape", "escape")
    game.wait(1, 0.25)
    yield "title-together"
    game.press("computer", "add-seat")
    yield "set-up-computer"
    game.press("seat:1")
    yield "opponents"
    game.key("escape", "escape")


def _locked(game):
    behind = game.in_play
    game.key("escape", "k")
    yield "lock-question"
    game.key("y")
    game.deal(Setup(Rules(), 2), dealt=True)
    game.key("enter")
    settle(game)
    yield "locked"
    game.send(key_event("escape"))
    game.wait(1, 0.5)
    yield "unlocking"
    game.app.padlock.let_go_of_all()
    game.in_play.rush(None, float("inf"))
    game.navigator.table()
    game.watch_finale()
    yield "finale-locked"
    game.app.live_settings.change(child_lock=False)
    game.navigator.game = behind
    game.navigator.table()


def _family_table(game):
    game.deal(Setup(Rules(seats=3, jokers=2, pickup="side-pile", ranks=(2, 12)), 7), 2, dealt=True)
    settle(game)
    yield "three-seats"
    game.key("a")
    settle(game)
    yield "one-has-played"
    play_until(game, lambda state: state.down == 3 and state.rounds > 9)
    game.key("enter")
    settle(game)
    yield "three-seats-war"
    game.finish()
    yield "finale-three"
    game.app.live_settings.change(ladder=True)
    game.deal(Setup(EVERY_RULE, 3), people=4, dealt=True)
    play_until(game, lambda state: state.down == 4)
    game.key("enter")
    settle(game)
    yield "four-seats-war"
    game.app.live_settings.change(ladder=False)
    game.key("r")
    yield "rules-house"
    game.press("next")
    yield "rules-house-2"
    game.key("escape", "escape")
    game.press("end")
    yield "ending"
    game.press("call-time")
    game.until(lambda: game.screen == "Finale")
    game.wait(3, 1)
    yield "finale-counting"
    game.watch_finale()
    yield "finale-four"
    game.key("c")
    yield "more-four"
    game.deal(all_ties(0, seats=4), people=2, dealt=True)
    play_until(game, lambda state: state.depth == 12)
    yield "longest-four-seat-war"
    game.deal(typed_game("2C", "AC 3C 4C", "KC 5C 6C", "QC 7C 8C"), dealt=True)
    game.key("enter")
    settle(game)
    yield "people-are-out"


def _finish_line(game):
    """Under rules that the family has named, and with standings on both doors."""
    household, behind = game.app.household, game.in_play
    rules = Rules(face_down=0, jokers=2)
    household.keep_rules("Война нашей бабушки", rules)
    for deal in range(1, 4):
        game.navigator.play(Plan(household.seating, rules, deal=deal))
        game.in_play.rush(None, float("inf"))
    game.navigator.play(Plan(household.seating, rules, 15, deal=MAX_DEAL), dealt=True)
    game.send()
    yield "sand-glass"
    game.in_play.finish_line.seconds = 15 * 60 - 1
    game.key("enter")
    game.wait(2, 0.5)
    yield "time-is-up"
    game.navigator.home()
    game.wait(1, 0.25)
    yield "title-standings"
    household.forget_rules(*household.named_rules)
    game.navigator.game = behind
    game.navigator.table()


def _match(game):
    behind, seating = game.in_play, Seating(tuple(game.app.household.players[:4]))
    game.navigator.play(Plan(seating, PRESETS["quick"], deal=2, match=Match(2)), dealt=True)
    game.in_play.rush(None, float("inf"))
    game.navigator.finale()
    game.wait(2, 1)
    yield "after-a-game"
    so_far = Match(5, 16, 3, (MatchScore(4, 220, 12, 5, 24),) * 4)
    game.navigator.play(Plan(seating, PRESETS["quick"], deal=2, match=so_far), dealt=True)
    settle(game)
    yield "match"
    game.navigator.resume(game.in_play.saved)
    game.wait(2, 1)
    yield "between-games"
    game.in_play.rush(None, float("inf"))
    game.navigator.table()
    game.watch_finale()
    yield "finale-match"
    game.navigator.game = behind
    game.navigator.table()


def _menus(game, name):
    game.key("escape")
    yield "menu"
    game.key("r")
    yield "rules"
    game.key("escape")
    game.open_set_up()
    for number in range(4):
        game.app.household.keep_rules(
            name(number) or f"Наши {number}", Rules(face_down=number, jokers=2)
        )
    game.key("h")
    game.press("aces-low", "jokers:2", "underdog:True")
    yield "house-rules-cards"
    game.press("section:wars", "face-down:4", "fight:all", "short:lose")
    yield "house-rules-wars"
    game.press(
        "section:rounds", "pickup:player-first", "section:winning", "wars-to-win:10", "limit"
    )
    game.type("10000000")
    game.key("enter")
    yield "house-rules"
    game.key("escape")
    game.press("minutes:15")
    yield "set-up-house-rules"
    game.key("g")
    yield "more-games"
    game.type("4294967296")
    game.key("enter")
    yield "more-games-refused"
    game.key("escape", "escape", "s")
    yield "settings"
    game.press("language")
    yield "language"
    game.key("escape")
    game.press("tab:screen")
    yield "settings-screen"
    game.press("tab:table")
    yield "settings-table"
    game.key("escape", "h")
    yield "records"
    game.press("medal:in-a-row")
    yield "records-medal"
    game.key("e")
    yield "question"
    game.key("escape", "escape", "o")
    yield from tour_odds(game)
    game.navigator.ask(about_saving(["The file was moved to /" + "a-long-folder/" * 20]))
    game.send()
    yield "notice"
