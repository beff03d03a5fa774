"""The card that is pointed out to a person: in their first two rounds, or by a helping hand."""

from typing import NamedTuple

from war.core.seating import Player
from war.core.skills import Skill
from war.ui.play.game import Game
from war.ui.play.live_settings import LiveSettings

_LESSON = 2
"""Rounds."""


class Advice(NamedTuple):
    place: int
    """Among the open cards."""
    lesson: bool
    """Whether the reason is given too."""


class Adviser:
    def __init__(self, game: Game, live_settings: LiveSettings) -> None:
        self._game = game
        self._live_settings = live_settings

    def helps(self, seat: int) -> bool:
        return _known_as(self._game.seating.players[seat]) in self._live_settings.settings.helped

    def toggle(self, seat: int) -> None:
        who = _known_as(self._game.seating.players[seat])
        self._live_settings.change(helped=self._live_settings.settings.helped ^ {who})

    def advice(self) -> Advice | None:
        """For the seat that is to choose."""
        game, seat = self._game, self._game.history.state.chooser
        if seat is None or seat not in game.seating.people:
            return None
        if self._untaught(seat) and len(game.history.rounds) < _LESSON:
            # Its reasons are the ones that can be said in a line.
            return Advice(game.choice_by(Skill.THRIFTY), lesson=True)
        if not self.helps(seat):
            return None
        game.aid(seat)
        return Advice(game.choice_by(Skill.SHARP), lesson=False)

    def picked(self, seat: int) -> None:
        """Call it before the step is taken."""
        if self._untaught(seat) and len(self._game.history.rounds) >= _LESSON - 1:
            who = _known_as(self._game.seating.players[seat])
            self._live_settings.change(taught=self._live_settings.settings.taught | {who})

    def _untaught(self, seat: int) -> bool:
        return (
            _known_as(self._game.seating.players[seat]) not in self._live_settings.settings.taught
        )


def _known_as(player: Player) -> str:
    """A guest has only a portrait."""
    return player.portrait if player.id is None else str(player.id)
