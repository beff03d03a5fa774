"""How a card looks while it moves."""

from itertools import pairwise

import pytest

from war.core.cards import Card
from war.ui.motion.pose import Pose
from war.ui.render.cache import make
from war.ui.widgets.card_drawing import draw_card

pytestmark = pytest.mark.painted


@pytest.mark.slow
@pytest.mark.parametrize("angle", [2, 7.5, 173, 351])
@pytest.mark.parametrize(("width", "turn"), [(80, 0), (181, 1), (200, 0.8)])
def test_a_turning_card_has_no_steps_in_its_sides(start, width, turn, angle):
    canvas = start().app.compose()
    draw_card(canvas, Card(13, "H"), Pose(300, 300, width, angle, turn), largest=200)
    card = make(canvas.sprites[-1].recipe)
    across, down = card.get_size()
    for half in (range(across // 2), range(across // 2, across)):
        # How far the card reaches in each row, in pixels. A step is a jump of a whole one.
        reach = [
            sum(card.get_at((x, y)).a for x in half) / 255 for y in range(down // 3, down * 2 // 3)
        ]
        assert max(abs(one - other) for one, other in pairwise(reach)) < 0.4
