"""When the next step is taken: on a click, on auto-play, or on the way to the end."""

from war.core.history import History, Transition, transition
from war.core.readout import at_rest
from war.core.state import Phase
from war.storage import Settings
from war.ui.motion import choreography
from war.ui.motion.playback import Playback
from war.ui.play.game import Game

MAX = "max"
# Pale cards crossing dark felt are a flash, and three a second is the safe limit. So above this
# speed cards appear in place, and a war, where they cross more often, is hurried less.
_QUICKEST_TRAVEL = 2
_QUICKEST_WAR_TRAVEL = 1.2
# At Max the game runs ahead unseen, and the table shows one still round in every batch.
_ROUNDS_A_GLANCE = 30
_SLICE = 0.008


def playback_of(
    taken: Transition, steps: int, settings: Settings, auto: bool, linger: bool = False
) -> Playback:
    """The speed applies to auto-play alone. With `linger` it stops with the cards on the table."""
    tempo = choreography.AUTO if auto else choreography.BY_HAND
    rate = float(settings.speed.replace(MAX, "4")) if auto else 1
    if settings.reduced_motion or rate > _QUICKEST_TRAVEL:
        tempo = tempo.still()
    elif taken.before.depth or taken.after.depth:
        rate = min(rate, _QUICKEST_WAR_TRAVEL)
    timeline = choreography.stepping(taken, steps, tempo, settings.show_spoils)
    return Playback(timeline, rate, timeline.peak if linger else None)


def standing_at(history: History, steps: int) -> Playback:
    done = history.rounds_done(steps)
    state = history.state_at(steps)
    last = history.rounds[done - 1] if done else None
    return Playback(choreography.standing(state, at_rest(state, steps, last)))


class Pacer:
    """Steps first and animates afterwards, so an animation can always be cut short."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.auto = False
        self.skipping = False
        self._hurried = False
        self.playback = standing_at(game.history, game.history.steps)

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
            tempo = choreography.AUTO.still() if settings.reduced_motion else choreography.AUTO
            self.playback = Playback(choreography.dealing(transition(start), tempo))

    def click(self, settings: Settings) -> None:
        self.playback.finish()
        if not self.game.over:
            taken = self.game.step()
            self.playback = playback_of(taken, self.game.history.steps, settings, self.auto)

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
        hurried = self.auto and settings.speed in ("4", MAX)
        if hurried and not self._hurried:
            self.playback.finish()  # Or a slow war already under way would keep the player waiting.
        self._hurried = hurried
        sounds = self.playback.advance(seconds)
        if self.auto and self.playback.done and not self.game.over:
            if settings.speed == MAX:
                self._glance()
            else:
                self.click(settings)
        # At speed, one sound a round is plenty.
        return [name for name in sounds if not (hurried and name in ("flip", "deal"))]

    def _glance(self) -> None:
        taken = self.game.rush(_ROUNDS_A_GLANCE, _SLICE)
        timeline = choreography.stepping(taken, self.game.history.steps, choreography.GLANCE, False)
        self.playback = Playback(timeline)
