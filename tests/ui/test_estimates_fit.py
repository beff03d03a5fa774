"""The side panel in every state of its estimate. Which the tour meets goes by the real clock."""

from itertools import product

import pytest

from tests.ui.test_scripts import need_fonts
from tests.ui.tour_checks import fit_and_glyphs
from war import Rules
from war.core.setup import Setup
from war.ui.table.side_panel import Estimate
from war.words import languages

DRAWS, MARGINS = (0, 0.12, 0.999), (0.01, 0.03, 0.1)


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "people"), [(2, 1), (2, 2), (4, 1), (4, 2)])
@pytest.mark.parametrize("size", [(1280, 800), (860, 480)])
def test_every_estimate_fits_in_every_language(start, seats, people, size):
    need_fonts("奶奶 हिन्दी العربية")
    game = start(size, panel=True)
    game.deal(Setup(Rules(seats=seats), 1), people, dealt=True)
    catalogues = {code: languages.load(code) for code in languages.LANGUAGES}
    panel, counts = game.scene.view.panel, game.history.state.counts
    for draw, margin, stale in product(DRAWS, MARGINS, (False, True)):
        wins = (0.999 - draw, *[0] * (seats - 1))
        edge = (0, (11, 14), (12, *[1] * (seats - 1)))
        panel.estimate = Estimate(wins, draw, margin, counts, int(stale), True, edge)
        assert list(fit_and_glyphs(game, catalogues)) == []
        assert ("draw" in game.words) == bool(draw)
