"""The side panel is for games of luck: it would mislead where cards are picked or asked about."""

import pytest

from tests.ui.tour import settle
from war import PRESETS, Rules
from war.core.number_games import Level
from war.core.setup import Setup


@pytest.mark.parametrize(
    ("rules", "level", "has_one"),
    [
        (Rules(), None, True),
        (PRESETS["pick-a-card"], None, False),
        (Level.MORE.rules, Level.MORE, False),
        (Level.TIMES.rules, Level.TIMES, False),
    ],
)
def test_no_setting_handle_or_key_opens_it_in_another_kind_of_game(start, rules, level, has_one):
    game = start((1280, 800), panel=True)
    game.deal(Setup(rules, 2), dealt=True, level=level)
    settle(game)
    beside = game.scene.view.layout(game.scene.bounds, game.settings).panel is not None
    handle = "panel" in {control.id for control in game.app.compose().controls}
    game.resize((640, 480))  # With no room beside the table, the key opens it as a page.
    game.key("p")
    assert (beside, handle, game.screen == "SidePanel") == (has_one,) * 3
