"""When the next step is taken: on a click, on auto-play, or on the way to the end."""

from war.core.history import History, Transition, transition
from war.core.state import Phase
from war.storage import Settings
from war.ui import motion
from war.ui.game import Game
from war.ui.playback import Playback
from war.ui.readout import at_rest

MAX = "max"
# Two pale cards coming and going on dark felt are a flash, and three a second is the safe limit.
_QUICKEST_ROUND = 0.34
# At Max the game runs ahead unseen, and the table shows one still round in every batch.
_ROUNDS_A_GLANCE = 30
_SLICE = 0.008


def tempo_for(settings: Settings, auto: bool) -> motion.Tempo:
    tempo = motion.AUTO if auto else motion.BY_HAND
    return tempo.still() if settings.reduced_motion else tempo


def rate_for(speed: str) -> float:
    """How much faster than normal a timeline runs."""
    fastest = (motion.AUTO.throw + motion.AUTO.hold + motion.AUTO.sweep) / _QUICKEST_ROUND
    return fastest if speed == MAX else min(int(speed), fastest)


def standing_at(history: History, steps: int) -> Playback:
    done = history.rounds_done(steps)
    state = history.state_at(steps)
    last = history.rounds[done - 1] if done else None
    return Playback(motion.standing(state, at_rest(state, steps, last)))


class Pacer:
    """Steps first and animates afterwards, so an animation can always be cut short."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.auto = False
        self.skipping = False
        self.playback = standing_at(game.history, game.history.steps)
        self._glancing = False

    @property
    def finished(self) -> bool:
        """The game is over, and its last card has been seen."""
        return self.game.over and self.playback.done

    @property
    def waiting(self) -> bool:
        return self.playback.done and not (self.auto or self.skipping or self.game.over)

    def show_deal(self, settings: Settings) -> None:
        start = self.game.history.setup.start()
        if start.phase is Phase.DEALING:
            self.playback = Playback(motion.dealing(transition(start), tempo_for(settings, False)))

    def click(self, settings: Settings) -> None:
        self.playback.finish()
        if not self.game.over:
            self._show(self.game.step(), tempo_for(settings, self.auto), settings)

    def toggle_auto(self) -> None:
        self.auto = not (self.auto or self.skipping)
        self.skipping = False

    def skip(self) -> None:
        self.playback.finish()
        self.skipping = True

    def update(self, seconds: float, settings: Settings) -> list[str]:
        """Let time pass, and return the sounds to play."""
        if self.skipping and not self.game.over:
            self.game.rush(None, _SLICE)
            self.playback = standing_at(self.game.history, self.game.history.steps)
            return []
        rate = 1 if self._glancing else rate_for(settings.speed)
        sounds = self.playback.advance(seconds * rate)
        if self.auto and self.playback.done and not self.game.over:
            if settings.speed == MAX:
                self._show(self.game.rush(_ROUNDS_A_GLANCE, _SLICE), motion.GLANCE, settings)
            else:
                self.click(settings)
        # At speed, one sound a round is plenty.
        busy = self.auto and settings.speed in ("4", MAX)
        return [name for name in sounds if not (busy and name in ("flip", "deal"))]

    def _show(self, taken: Transition, tempo: motion.Tempo, settings: Settings) -> None:
        steps = self.game.history.steps
        self.playback = Playback(motion.stepping(taken, steps, tempo, settings.show_spoils))
        self._glancing = tempo is motion.GLANCE
