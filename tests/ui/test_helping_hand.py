"""Whose skill a person is lent in Pick a card."""

from tests.ui.tour_picking import PICK, at_rest
from war.core.setup import Setup
from war.core.skills import Skill


def test_the_helping_hand_chooses_as_chime_also_where_cog_would_not(start):
    game = start(setup=Setup(PICK, 3), helped=frozenset("1"))
    in_play = game.in_play
    while game.history.state.chooser != 0 or (
        in_play.choice_by(Skill.SHARP) == in_play.choice_by(Skill.THRIFTY)
    ):
        in_play.step(in_play.choice_by(Skill.THRIFTY))
    chime = game.history.state.open_cards(0)[in_play.choice_by(Skill.SHARP)]
    game.navigator.table()
    at_rest(game)
    game.key("enter")
    assert chime not in game.history.state.open_cards(0)
