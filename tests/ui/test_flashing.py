"""The general flash rule of WCAG 2.3.1, applied to the frames of real play."""

import pygame
import pytest

from tests.ui.driver import FRAME, typed_game
from tests.ui.test_screens import luminance
from war import PRESETS, Rules
from war.core.setup import Setup

pytestmark = pytest.mark.painted

# Each cell is about the area that the rule allows to flash: 3% of the screen.
GRID = (6, 5)


def swings(levels):
    """The frames at which a change of a tenth or more has reversed the one before it."""
    low = high = levels[0]
    direction = 0
    for frame, level in enumerate(levels):
        low, high = min(low, level), max(high, level)
        turn = 1 if level - low >= 0.1 else -1 if high - level >= 0.1 else 0
        if turn:
            low = high = level
            if turn != direction:
                direction = turn
                yield frame


def most_flashes(levels):
    """In any one second. A flash is a pair of opposite changes."""
    frames = list(swings(levels))
    second = round(1 / FRAME)
    counts = (sum(0 <= other - frame < second for other in frames) for frame in frames)
    return max(counts, default=0) / 2


def test_the_measure_sees_a_strobe():
    assert most_flashes([0.1, 0.1, 0.1, 0.6, 0.6, 0.6] * 20) == 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("speed", "reduced_motion", "seats"),
    [
        ("1", False, 2),
        ("2", False, 4),
        ("2", True, 2),
        ("4", False, 2),
        ("4", False, 4),
        ("max", False, 2),
        ("max", False, 4),
    ],
)
def test_nothing_flashes_more_than_three_times_a_second(start, speed, reduced_motion, seats):
    game = start(
        (640, 480), Setup(Rules(seats=seats), 2), speed=speed, reduced_motion=reduced_motion
    )
    if speed == "max":
        game.deal(Setup(Rules(pickup="player-first", seats=seats), 1), dealt=True)
    game.key("space")
    assert flashes_in(game, 900) <= 3
    assert game.history.state.wars >= 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setup", "size"),
    [
        (Setup(Rules(), 1), (640, 480)),
        (Setup(Rules(), 2), (640, 480)),
        (Setup(Rules(), 2), (854, 480)),
        (typed_game("9C", "9D"), (640, 480)),
        (Setup(PRESETS["quick"], 5), (854, 480)),
    ],
)
def test_nor_does_the_finale(start, setup, size):
    game = start(size, setup)
    game.in_play.rush(None, float("inf"))
    game.navigator.table()
    game.until(lambda: game.screen == "Finale")
    assert flashes_in(game, round(game.scene.ceremony.buttons.end / FRAME)) <= 3


def flashes_in(game, count):
    frames = []
    for _ in range(count):
        game.send()
        small = pygame.transform.smoothscale(game.surface, GRID)
        frames.append([small.get_at((x, y)) for x in range(GRID[0]) for y in range(GRID[1])])
    cells = zip(*frames, strict=True)
    return max(most_flashes([luminance(colour) for colour in cell]) for cell in cells)


@pytest.mark.slow
@pytest.mark.parametrize(("speed", "frames"), [("2", 400), ("4", 300)])
def test_nor_does_a_game_of_picked_cards(start, speed, frames):
    game = start((640, 480), Setup(PRESETS["pick-a-card"], 2), speed=speed)
    game.key("space")
    assert flashes_in(game, frames) <= 3
    assert game.history.state.rounds >= 4
