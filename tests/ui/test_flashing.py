"""The general flash rule of WCAG 2.3.1, applied to the frames of real play."""

import pygame
import pytest

from tests.ui.driver import FRAME
from tests.ui.test_screens import luminance
from war import Rules
from war.core.setup import Setup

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


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("speed", ["2", "4", "max"])
def test_nothing_flashes_more_than_three_times_a_second(start, speed, reduced_motion):
    game = start((640, 480), Setup(Rules(), 2), speed=speed, reduced_motion=reduced_motion)
    if speed == "max":
        game.deal(Setup(Rules(pickup="player-first"), 1), dealt=True)
    game.key("space")
    frames = []
    for _ in range(900):
        game.send()
        small = pygame.transform.smoothscale(game.surface, GRID)
        frames.append([small.get_at((x, y)) for x in range(GRID[0]) for y in range(GRID[1])])
    assert game.history.state.wars >= 2
    cells = zip(*frames, strict=True)
    assert max(most_flashes([luminance(colour) for colour in cell]) for cell in cells) <= 3
