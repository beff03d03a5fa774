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

from importlib import import_module
from typing import TYPE_CHECKING

from war.core.cards import Card
from war.core.errors import InputError
from war.core.rules import PRESETS, Fight, Pickup, Rules, Short, Value, WarCard
from war.core.setup import new_game
from war.core.state import Outcome, Phase, Reason, Seat, State
from war.hands import parse_hands

if TYPE_CHECKING:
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
else:

    def __getattr__(name: str) -> object:
        """Load the machine and its events at first use. The title screen needs neither."""
        if name not in __all__:
            raise AttributeError(f"module 'war' has no attribute {name!r}")
        module = import_module(
            "war.core.machine" if name in ("play", "step") else "war.core.events"
        )
        globals()[name] = getattr(module, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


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
