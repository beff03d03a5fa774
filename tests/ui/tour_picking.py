"""Quick and Pick a card, in their most crowded states."""

from dataclasses import replace

from tests.ui.driver import typed_game
from war import PRESETS
from war.core.seating import SKILLS
from war.core.setup import Setup
from war.core.solver import winning_routes
from war.ui.games.pick.puzzles import Puzzle

QUICK, PICK = PRESETS["quick"], PRESETS["pick-a-card"]


def picked_game(*piles, **options):
    return typed_game(*piles, **{"pickup": "score-pile", "choose": 3, "face_down": 1, **options})


def at_rest(game):
    """Until a person has to do something."""
    game.until(lambda: game.screen != "Table" or game.scene.pacer.waiting, 0.25)
    game.send(seconds=0.25)


def play_to(game, reached):
    while not reached(game.history.state):
        game.in_play.step(game.in_play.automatic_choice())
    game.navigator.table()
    at_rest(game)


def solve(game, hints=False):
    """Play the puzzle on the table to a win, by its keys."""
    skill = SKILLS[game.in_play.seating.players[1]]
    while at_rest(game) or game.screen == "Table":
        state = game.history.state
        if state.chooser is None:
            game.key("enter")
        elif hints:
            game.key("h")
            game.wait(0.7)
            game.key("enter")
        else:
            game.key(str(next(winning_routes(state, skill)).picks[0][1] + 1))
    game.wait(1, 0.5)


def _picked_wars(game):
    piles = ("7C 8C 9C 2C KC AC", "7D 3D 4D 5D 6D 2D", "7H 2H 3H 4H 5H 6H", "2S 3S 4S 5S")
    for seats in (2, 4):
        game.deal(picked_game(*piles[:seats], war_card="picked"), seats - 1, dealt=True)
        play_to(game, lambda state: state.depth and state.chooser == state.rules.seats // 4)
        yield f"picked-war-{seats}-seats"
    game.deal(picked_game("2C KC", "3D 9D", choose=2), dealt=True)
    game.finish()
    yield "pick-level-finish"


def _puzzles(game):
    """From the set-up screen."""
    game.key("enter")
    yield "puzzle-offer"
    game.key("enter")
    at_rest(game)
    yield "puzzle-first"
    solve(game)
    yield "puzzle-gold"
    player = game.in_play.seating.players[0]
    game.navigator.play(Puzzle(6, 1).plan(player), dealt=True)
    game.key("h")
    game.wait(0.6)
    yield "puzzle-hint"
    solve(game)
    yield "puzzle-silver"
    game.key("p")
    yield "puzzle-list"
    game.press("puzzle:3-2")
    play_to(game, lambda state: state.rounds == 2 and state.chooser == 0)
    game.key("h")
    game.wait(0.6)
    yield "puzzle-lost"
    game.key("ctrl+e", "y")
    game.until(lambda: game.screen == "PuzzleEnding")
    yield "puzzle-not-solved"


def tour_picking(game):
    game.deal(Setup(QUICK, 2), dealt=True)
    play_to(game, lambda state: len(state.hand(0)) == 2 and not state.in_round)
    game.key("enter")
    at_rest(game)
    yield "quick-last-round"
    game.deal(Setup(PICK, 3), dealt=True)
    at_rest(game)
    yield "pick-first-round"
    game.key("h")
    play_to(game, lambda state: state.rounds > 8 and state.chooser == 0)
    yield "pick-helped"
    game.key("r")
    yield "pick-rules"
    game.deal(picked_game("7C 8C 9C 2C KC AC", "7D 3D 4D 5D 6D 2D"), dealt=True)
    game.app.live_settings.change(helped=frozenset())
    game.key("1")
    game.in_play.step()
    play_to(game, lambda state: state.down)
    game.key("enter")
    game.wait(3.2, 0.4)
    yield "pick-war"
    game.finish()
    game.wait(2, 0.5)
    yield "pick-won"
    yield from _picked_wars(game)
    for seats, choose in ((3, 3), (4, 5)):
        game.deal(Setup(replace(PICK, seats=seats, choose=choose, face_down=3), 12), 2, dealt=True)
        play_to(game, lambda state: state.rounds > 2 and state.chooser == 1)
        yield f"pick-{seats}-seats"
    game.deal(
        picked_game("7C 8C 9C 2C KC AC", "7D 3D 4D 5D 6D 2D", "7H 2H 3H 4H 5H 6H", "2S 3S"),
        3,
        dealt=True,
    )
    for _ in range(5):
        game.in_play.step()
    play_to(game, lambda state: True)
    yield "pick-4-seats-war"
    household = game.app.household
    rules, seating = game.settings.rules, household.seating
    household.seat(household.first_people(2, 1))
    game.app.live_settings.change(rules=PICK)
    game.open_set_up()
    game.send()
    yield "pick-set-up"
    game.key("h")
    game.press("section:rounds")
    yield "pick-house-rules"
    game.key("escape")
    yield from _puzzles(game)
    game.navigator.home()
    household.seat(seating)
    game.app.live_settings.change(rules=rules)
