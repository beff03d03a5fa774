import pytest

from tests.ui.driver import Driver


@pytest.fixture
def start():
    """Opens the game, with no visible window. Call it again for a second launch."""
    opened = []

    def start(*arguments, **settings):
        for earlier in opened:
            earlier.close()
        opened[:] = [Driver(*arguments, **settings)]
        return opened[0]

    yield start
    for game in opened:
        game.close()
