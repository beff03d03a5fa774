"""The side panel's longest line, which the tour meets only if an estimate arrives in time."""

import pytest

from tests.ui.test_scripts import need_fonts
from tests.ui.tour import all_ties, play_until
from tests.ui.tour_checks import fit_and_glyphs
from war.words import languages


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "people", "depth"), [(2, 1, 25), (4, 2, 12)])
def test_the_chance_of_a_draw_fits_in_every_language(start, seats, people, depth):
    need_fonts("奶奶 हिन्दी العربية")
    game = start((1280, 800), panel=True)
    game.deal(all_ties(0, seats), people, dealt=True)
    play_until(game, lambda state: state.depth == depth)
    game.until(lambda: "draw >99%" in game.words)
    catalogues = {code: languages.load(code) for code in languages.LANGUAGES if code != "en"}
    assert list(fit_and_glyphs(game, catalogues)) == []
