"""Whose skill a person is lent in Pick a card."""

from war.ui.games.pick.advice import Adviser

from tests.ui.tour_picking import PICK
from war.core.setup import Setup
from war.core.skills import Skill


def test_the_helping_hand_chooses_as_chime_also_where_cog_would_not(start):
    game = start(setup=Setup(PICK, 3), taught=frozenset("1"), helped=frozenset("1"))
    in_play, differences = game.in_play, 0
    adviser = Adviser(in_play, game.app.live_settings)
    while game.history.state.outcome is None:
        if game.history.state.chooser == 0:
            chime = in_play.choice_by(Skill.SHARP)
            assert adviser.advice().place == chime
            differences += chime != in_play.choice_by(Skill.THRIFTY)
        in_play.step(in_play.choice_by(Skill.THRIFTY))
    assert differences > 0
