"""How a seat that is played by the computer picks its card. A skill is no rule of the game."""

from collections.abc import Set

from war.core.cards import Card
from war.core.options import Keyword
from war.core.showings import highest_played, thrifty_rank
from war.core.state import State


class Skill(Keyword):
    FIRST = "first"
    THRIFTY = "thrifty"
    SHARP = "sharp"


def choice_of(skill: Skill, state: State, seen: Set[Card]) -> int:
    """The place, among its open cards, of the one that the seat to choose plays.

    `seen` are the cards whose faces the table has been shown. It is 0 if nobody is choosing.
    """
    if state.chooser is None or skill is Skill.FIRST:
        return 0
    if skill is Skill.SHARP:
        from war.core.sharp import sharp_choice  # Classic War never needs it.

        return sharp_choice(state, state.chooser, seen)
    ranks = [card.rank for card in state.open_cards(state.chooser)]
    return ranks.index(thrifty_rank(ranks, highest_played(state)))
