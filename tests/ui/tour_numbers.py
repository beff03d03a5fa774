"""The number games and a class, in their most crowded states."""

from functools import partial

from tests.storage.filling import add_answers
from tests.ui.driver import typed_game
from war.core.number_games import LEVELS, Level
from war.core.setup import Setup
from war.ui.classroom.class_page import ClassScene
from war.ui.classroom.level import LevelScene
from war.ui.classroom.progress import ProgressScene
from war.ui.classroom.who_is_next import WhoIsNextScene
from war.ui.games.numbers.answers import GiveNumber, PickSeat
from war.ui.kinds import NUMBERS

HARDEST = {
    Level.MORE_TO_5: ("2C", "5H"),
    Level.ADD_TO_10: ("2C 3H", "5D 5S"),
    Level.ADD_TO_20: ("7H 10C", "10D 10S"),
    Level.TAKE_AWAY: ("6S 10D", "9C 2H"),
    Level.TENS: ("8H 9S", "9C 6D"),
    Level.TIMES: ("10S 9D", "7C 6H"),
    Level.FRACTIONS: ("10H 7C", "3D 4S"),
}


def setup_of(level, *piles):
    rules = level.rules
    options = {"pickup": rules.pickup, "value": rules.value, "face_down": rules.face_down}
    return typed_game(*piles, ranks=(1, level.kind.highest), **options)


def ask(game, level, *piles, people=1):
    """Begin a number game with these piles, and play up to its first question."""
    game.deal(setup_of(level, *piles), people, dealt=True, level=level)
    game.key("enter")
    game.until(lambda: game.scene.pacer.asking, 0.25)


def button_for(questions, right=True):
    """The id of the right answer's control, or of a wrong one's."""
    question = questions.asked.question
    if question.compares:
        sides = {"card:0": 0, "card:1": 1, "same": None}
        return next(name for name, side in sides.items() if (side == question.winner) == right)
    wanted = (each for each in questions.choices if (each == question.answer) == right)
    return f"answer:{next(wanted)}"


def answer_all(questions):
    while questions.waiting:
        questions.go_on()
        question = questions.asked.question
        if question.compares:
            questions.pick(question.winner)
        else:
            questions.answer(question.answer)


def tour_numbers(game):
    game.navigator.open(NUMBERS.door.scene)
    game.send()
    game.press("children:2")
    yield "number-games"
    for level, (first, second) in HARDEST.items():
        ask(game, level, f"{first} AC AD", f"{second} AH AS", people=2)
        questions, parts = game.in_play.questions, ["asked", None, "who-wins"]
        for part in parts if level.pairs else parts[:1]:
            if part:
                yield f"{level.value}-{part}"
                for _ in range(2 if part == "asked" else 3):
                    game.app.do(miss(questions))
                game.wait(14, 7)
                yield f"{level.value}-{part}-help"
            game.press(button_for(questions))
            if level is Level.TENS and part:
                yield f"{part}-answered"
            game.wait(1.5, 1.5)
    game.deal(Setup(Level.ADD_TO_20.rules, 4), people=2, dealt=True, level=Level.ADD_TO_20)
    while not game.in_play.over:
        game.in_play.step()
        answer_all(game.in_play.questions)
    game.navigator.table()
    game.wait(12, 1)
    yield "finale-stars"


def miss(questions):
    return PickSeat(2) if questions.asked.question.compares else GiveNumber(777)


def tour_class(game):
    """It leaves the screen as it found it."""
    players = game.app.household.players
    game.navigator.open(ProgressScene, players[0])
    game.send()
    yield "progress-empty"
    game.store._jobs.write(partial(add_answers, player=players[0].id, levels=Level, each=300))
    game.app.stack.refresh()
    game.send()
    yield "progress"
    for number, player in enumerate(players[1:12]):
        levels = [LEVELS[number % len(LEVELS)]]
        game.store._jobs.write(partial(add_answers, player=player.id, levels=levels, each=60))
    game.key("escape")
    game.navigator.open(ClassScene)
    game.send()
    yield "class"
    game.scene.paste("名前\nゆき\nはる")
    game.send()
    yield "class-full"
    game.key("escape")
    game.navigator.open(LevelScene, tuple(players[1:2]))
    game.send()
    yield "level"
    game.key("escape", "escape")


def tour_turns(game):
    game.app.live_settings.change(child_lock=True)
    game.navigator.open(WhoIsNextScene)
    game.send()
    yield "who-is-next"
    game.app.live_settings.change(child_lock=False)
    game.send()
    yield "who-is-next-unlocked"
