"""The card game War. The names in `__all__` are the public API; every submodule is internal.

>>> import war
>>> state = war.new_game(hands=war.parse_hands("9 2 3 4 K\\n9 5 6 7 J"))
>>> state, events = war.step(state)
>>> state.phase.value
'war'
>>> end = war.play(state)
>>> end.outcome.winner.name, end.outcome.reason.value, end.rounds, end.wars
('PLAYER', 'all-cards', 1, 1)
"""

from war.core.cards import Card
from war.core.errors import InputError
from war.core.events import (
    Collected,
    Dealt,
    DroppedOut,
    Ended,
    Event,
    Played,
    Reshuffled,
    SetAside,
    Tied,
    Won,
)
from war.core.machine import play, step
from war.core.rules import PRESETS, Fight, Pickup, Rules, Short, Value, WarCard
from war.core.setup import new_game
from war.core.state import Outcome, Phase, Reason, Seat, State
from war.hands import parse_hands

__version__ = "1.1.0"

__all__ = [
    "PRESETS",
    "Card",
    "Collected",
    "Dealt",
    "DroppedOut",
    "Ended",
    "Event",
    "Fight",
    "InputError",
    "Outcome",
    "Phase",
    "Pickup",
    "Played",
    "Reason",
    "Reshuffled",
    "Rules",
    "Seat",
    "SetAside",
    "Short",
    "State",
    "Tied",
    "Value",
    "WarCard",
    "Won",
    "new_game",
    "parse_hands",
    "play",
    "step",
]
