"""Record the pictures in docs/ from the real game: `python -m tests.pictures`.

Needs Xvfb and xdotool. The game is resumed just before a war, and then played with the pointer.
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageGrab

from tests.xserver import Window, running, xvfb
from war import PRESETS, Rules
from war.core.history import History
from war.core.number_games import LEVELS, Level
from war.core.seating import seated
from war.core.setup import Setup
from war.storage import Plan, Store
from war.storage.pupils import Listed
from war.ui.classroom.enrolment import enrolment
from war.ui.games.numbers.answer_sheet import AnswerSheet
from war.ui.play.game import Game

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "docs" / "pictures"
SIZE, GIF_SIZE = (1280, 800), (640, 400)
# The game leaves room round its window, which opens in the middle.
SCREEN, ON_SCREEN = "1480x1000", (100, 100, 1380, 900)
SETUP, STEPS = Setup(Rules(), 256), 107
FAMILY, FAMILY_STEPS = Setup(Rules(seats=4, jokers=2), 5), 4
FRAME = 0.06
# Seconds into the recording: a round, the tie, three cards down, the deciding card, and the end.
CLICKS, LENGTH = (0.3, 1.9, 4.4, 5.0, 5.6, 6.2), 10.5
SPOILS_SHOWING = 9.2


def record(window, screen):
    frames, clicks, begun = [], list(CLICKS), time.monotonic()
    while (due := len(frames) * FRAME) < LENGTH:
        time.sleep(max(0, begun + due - time.monotonic()))
        if clicks and due >= clicks[0]:
            clicks.pop(0)
            window.click(640, 400, gap_ms=0)
        frames.append(screen())
    return frames


def save_gif(frames, path):
    small = [frame.resize(GIF_SIZE, Image.LANCZOS) for frame in frames]
    # One palette for all frames, so that the still parts stay the same and compress away.
    samples = small[:: len(small) // 8]
    sheet = Image.new("RGB", (GIF_SIZE[0], GIF_SIZE[1] * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, GIF_SIZE[1] * index))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in small)
    first.save(path, save_all=True, append_images=rest, duration=round(FRAME * 1000), loop=0)


def save(picture, name):
    picture.resize((960, 600), Image.LANCZOS).save(FOLDER / f"{name}.png", optimize=True)


def title(window, screen):
    window.xdotool("mousemove", 0, 0)
    time.sleep(1)
    save(screen(), "title")


def table(window, screen):
    frames = record(window, screen)
    save(frames[round(SPOILS_SHOWING / FRAME)], "table")
    save_gif(frames, FOLDER / "war.gif")
    window.key("ctrl+e", "y")
    window.wait_for_title(" win")
    time.sleep(10)  # Until the medals have been stamped.
    save(screen(), "result")
    window.key("Escape", "o", "Return")
    time.sleep(5)
    window.key("c")
    time.sleep(5)
    save(screen(), "odds")


def family(window, screen):
    window.key("z", "slash")
    time.sleep(6)
    screen().save(FOLDER / "family.png", optimize=True)


def pick(window, screen):
    window.key("h")
    time.sleep(4)
    window.click(20, 400)  # Which puts the keys' badges away.
    time.sleep(3)
    save(screen(), "pick")


def numbers(window, screen):
    window.click(640, 400)
    time.sleep(2)
    save(screen(), "numbers")


def helping(window, screen):
    window.click(640, 400)
    time.sleep(2)
    for _ in range(2):
        window.key("9", "9", "Return")
        time.sleep(7)
    save(screen(), "help")


def the_class(window, screen):
    window.click(1000, 400)
    time.sleep(1)
    window.key("p")
    time.sleep(1)
    window.click(20, 400)  # Which puts the keys' badges away.
    time.sleep(1)
    save(screen(), "class")


PUPILS = """Ada Ben Chloe Dev Elif Finn Grace Hugo Isla Jakub Kofi Lena Mateo Nia Omar Priya Quinn
    Rosa Sam Theo Uma Vera Wei Zoë"""


def enrol(store, pupils):
    """At four levels. Most have played a game today, with a few wrong answers."""
    luck, listed = random.Random(1), dict(enumerate(map(Listed, PUPILS.split()[:pupils])))
    (added := enrolment(listed, store)).save(store)
    for place, player in added.new.items():
        store.classwork.save_level(player.id, level := LEVELS[2 + place % 4])
        history = History(Setup(level.rules, place + 1))
        saved = store.begin(Plan.of(history.setup, seated(2, 1, [player]), level))
        questions, slips = AnswerSheet(Game(store, saved, history)), luck.choice([0.1, 0.2, 0.4])
        while place % 5 and history.state.outcome is None:
            history.advance()
            questions.follow()
            while questions.waiting:
                questions.answer(questions.asked.question.answer + (luck.random() < slips))
                questions.go_on()
        store.delete(saved.id)


def large(window, screen):
    window.click(640, 400)
    time.sleep(4)
    save(screen(), "large")


class Take(NamedTuple):
    record: Callable
    setup: Setup | None = None
    steps: int = 0
    people: int = 1
    level: Level | None = None
    settings: tuple = ()
    pupils: int = 0


TAKES = [
    Take(title),
    Take(table, SETUP, STEPS),
    Take(family, FAMILY, FAMILY_STEPS, people=2),
    Take(pick, Setup(PRESETS["pick-a-card"], 3), 21),
    Take(numbers, Setup(Level.ADD_TO_20.rules, 4), level=Level.ADD_TO_20),
    Take(helping, Setup(Level.ADD_TO_20.rules, 1), level=Level.ADD_TO_20),
    Take(the_class, pupils=24),
    Take(large, SETUP, 3, settings=(("text_size", 200), ("high_contrast", True))),
]


def main():
    FOLDER.mkdir(exist_ok=True)
    size = "x".join(map(str, SIZE))
    for take, setup, steps, people, level, settings, pupils in TAKES:
        with xvfb(SCREEN) as display, tempfile.TemporaryDirectory() as data:
            store = Store(Path(data))
            enrol(store, pupils)
            if setup is not None:
                seating = seated(setup.rules.seats, people, store.players())
                store.save(
                    store.begin(Plan.of(setup, seating, level)), History(setup, steps, [0] * steps)
                )
                store.save_settings(**dict(settings))
            store.close()
            env = {**display, "WAR_DATA_DIR": data, "PYTHONPATH": str(ROOT), "LANGUAGE": "en"}
            with running(sys.executable, "-m", "war", "--size", size, env=env) as game:
                window = Window(env, game.pid)
                time.sleep(3)
                take(window, partial(ImageGrab.grab, ON_SCREEN, xdisplay=display["DISPLAY"]))


if __name__ == "__main__":
    main()
