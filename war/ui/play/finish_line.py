"""The time left to a game's finish line."""

import math

_PATIENCE = 30.0
"""Seconds after a card, for which the players are taken to be still at the table."""


class FinishLine:
    def __init__(self, minutes: float, seconds: float) -> None:
        self.minutes = minutes
        self.seconds = seconds
        """Played so far."""
        self._since_card = math.inf

    @property
    def left(self) -> float:
        return max(0, 60 * self.minutes - self.seconds)

    @property
    def minutes_left(self) -> int:
        return math.ceil(self.left / 60)

    def card_played(self) -> None:
        self._since_card = 0

    def run(self, seconds: float) -> None:
        """Count seconds of play, unless the players seem to have left the table."""
        self.seconds += min(seconds, self.left, max(0, _PATIENCE - self._since_card))
        self._since_card += seconds
