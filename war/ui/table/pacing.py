"""When the next step is taken: on a click or a pick, by a computer, on auto-play, or in a skip."""

from war.core.history import transition
from war.core.readout import Moment
from war.core.state import Phase
from war.storage import Settings
from war.ui.motion import tempo
from war.ui.motion.choreography import Choreographer, ShownStep, clearing, stepping
from war.ui.motion.dealing import dealing
from war.ui.motion.playback import Playback
from war.ui.motion.sounds import Sound
from war.ui.play.game import Game
from war.ui.table.shown_steps import MAX, next_step_to_show, pace, standing_at, step_to_show

# At Max the game runs ahead unseen, and the table shows one still round in every batch.
_ROUNDS_A_GLANCE = 30
_SLICE = 0.008
_QUICK_HAND = 0.9
"""Seconds between clicks."""
_IMPATIENCE = 2
"""How many times as fast a war is paid out while a click waits."""
_BEAT, _WAR_BEAT = 0.55, 1.3
"""Seconds for which a computer thinks, in a round and in a war."""
_QUIET_AT_SPEED = ("flip", "deal", "sweep", "shuffle", "roll", "drum", "strike", "clash")


class Pacer:
    """Steps first and animates afterwards, so an animation can be cut short.

    Two moments are never cut: a war's deciding cards and payout, and the game's last step.
    """

    def __init__(self, game: Game, settings: Settings, speeds: bool = True) -> None:
        """Without `speeds`, auto-play is never hurried."""
        self.game = game
        self.speeds = speeds
        self.auto = False
        self.skipping = False
        self.playback = standing_at(game.history, game.history.steps, game.seating, settings)
        self._hurried = False
        steps = game.history.steps
        self._shown = game.history.taken(steps) if steps else None
        """The step whose cards are on the table; None if there are none."""
        self._thought = 0.0
        self._under_way: Choreographer | None = None
        """A step that has not been taken, since some people have yet to play to it."""
        self._owed: list[int | None] = []
        """Who has clicked while cards were being read. Each click counts once that is over."""
        if game.asking:
            shown_step = step_to_show(game.history, game.history.steps, game.seating, settings)
            shown_step = shown_step._replace(asks=True, last=game.over)
            self.playback = Playback(
                stepping(shown_step, pace(shown_step, settings, auto=False)[0])
            )
            self.playback.jump(self.playback.timeline.asks_at or 0)

    @property
    def finished(self) -> bool:
        """Whether the game is over, and its last card has been seen."""
        return self.game.over and self.playback.done

    @property
    def waiting(self) -> bool:
        busy = self.auto or self.skipping or self._owed or self.game.over
        return self.playback.done and not (busy or self._must_clear or self._computers_go_on)

    @property
    def picking(self) -> bool:
        """Whether it waits for a person to pick a card."""
        return self.waiting and self.game.history.state.chooser is not None

    @property
    def _must_clear(self) -> bool:
        """Whether the last round has to be put away before anybody picks a card."""
        state = self.game.history.state
        return state.chooser is not None and not state.in_round and self._shown is not None

    @property
    def _computers_go_on(self) -> bool:
        """Whether only computers have to pick or play, and so no click is awaited."""
        state = self.game.history.state
        seats = state.fighters if state.chooser is None else (state.chooser,)
        return state.rules.choose > 1 and not set(seats) & set(self.game.seating.people)

    @property
    def asking(self) -> bool:
        """Whether all stands still until a question is answered."""
        return self.game.asking and self.playback.readout.moment is Moment.ASKING

    @property
    def under_way(self) -> bool:
        """Whether some people have played to the next step, and others not."""
        return self._under_way is not None

    def to_play(self) -> list[int]:
        """The people whose cards the next step waits for."""
        if self._under_way is not None:
            seats = self._under_way.to_lay
        else:
            seats = [event.seat for event in transition(self.game.history.state).played]
        return [seat for seat in self.game.seating.people if seat in seats]

    def show_deal(self, settings: Settings) -> None:
        start = self.game.history.setup.start()
        if start.phase is Phase.DEALING:
            timing = tempo.AUTO.still() if settings.reduced_motion else tempo.AUTO
            self.playback = Playback(dealing(transition(start), timing))

    def click(self, settings: Settings, seat: int | None = None) -> None:
        """Play one person's card, or with None everybody's."""
        playback = self.playback
        if playback.holding_breath:
            playback.jump(playback.timeline.breath_until)
        elif playback.timeline.asks_at is not None and self._unread:
            # Not even later: the second click of a double-click on an answer is no card.
            self._owed = []
        elif self.game.history.state.chooser is not None:
            # It picks nothing, but need not wait long for a round that has been read.
            if self._must_clear and not self._unread and not self.game.over:
                self._clear(settings)
        elif self._being_read(seat):
            if seat not in self._owed:
                self._owed.append(seat)
        elif not self.game.over:
            self._play(settings, seat)

    def pick(self, settings: Settings, place: int) -> None:
        if self.picking:
            self._play(settings, None, place)

    def toggle_auto(self) -> None:
        self.auto = not (self.auto or self.skipping)
        self.skipping = False

    def stop(self) -> None:
        self.auto = self.skipping = False
        self._owed = []

    def speed(self, settings: Settings) -> str:
        return settings.speed if self.auto and self.speeds else "1"

    def update(self, seconds: float, settings: Settings, hold: bool = False) -> list[Sound]:
        """Let time pass, and return the sounds to play. With `hold`, auto-play takes no step."""
        settings = settings._replace(speed=self.speed(settings))
        if self.skipping and not self.game.over:
            self._rush(None, settings)
            return []
        hurried = self.auto and settings.speed in ("4", MAX)
        if hurried and not self._hurried and not self.game.over:
            self.playback.finish()  # Or a slow war already under way would keep the player waiting.
        self._hurried = hurried
        self.playback.answered = not self.game.asking
        sounds = self.playback.advance(seconds * (_IMPATIENCE if self._paying_out else 1))
        while self._owed and not self._being_read(self._owed[0]):
            seat = self._owed.pop(0)
            self.click(settings, seat)
        if self.playback.done and not self.game.over and not hold:
            self._go_on(seconds, settings)
        # At speed, one sound a round is plenty.
        return [each for each in sounds if not (hurried and each.name.startswith(_QUIET_AT_SPEED))]

    def _go_on(self, seconds: float, settings: Settings) -> None:
        """Do what needs no person."""
        if settings.speed == MAX:
            self._rush(_ROUNDS_A_GLANCE, settings)
        elif self._must_clear:
            self._clear(settings)
        elif self.auto or self._computers_go_on:
            self._thought += seconds * float(settings.speed)
            state = self.game.history.state
            if state.chooser is None or self._thought >= (_WAR_BEAT if state.depth else _BEAT):
                self._play(settings, None, self.game.automatic_choice())

    def _clear(self, settings: Settings) -> None:
        shown_step = self._next_step(settings, 0)
        timing, rate = pace(shown_step, settings._replace(speed=self.speed(settings)), self.auto)
        self.playback, self._shown = (
            Playback(clearing(shown_step, timing), rate, self.playback),
            None,
        )

    def _being_read(self, seat: int | None) -> bool:
        """Whether a click has to wait, so that a slower child can see the cards first."""
        guarded = bool(self.playback.timeline.breath_until) or seat is not None
        return guarded and self._unread and not self.playback.holding_breath

    @property
    def _paying_out(self) -> bool:
        """Whether a click is waiting for a war's payout, whose cards have been read."""
        breath = self.playback.timeline.breath_until
        return bool(self._owed) and 0 < breath < self.playback.time - tempo.READING

    @property
    def _unread(self) -> bool:
        return self.playback.time < self.playback.timeline.read_by and not self.playback.done

    def _play(self, settings: Settings, seat: int | None, choice: int = 0) -> None:
        self._thought = 0
        awaited = [] if seat is None else self.to_play()
        if awaited and seat not in awaited:
            return
        if self._under_way is None:
            shown_step = self._next_step(settings, choice)
            timing, rate = pace(
                shown_step, settings._replace(speed=self.speed(settings)), self.auto
            )
            quick = not self.playback.done and self.playback.time < _QUICK_HAND
            if quick and timing is tempo.BY_HAND and self._shown is not None:
                timing = tempo.BRISK
            self._under_way = Choreographer(shown_step, timing)
            self.playback = Playback(self._under_way.timeline, rate, self.playback)
        if seat is not None and len(awaited) > 1:
            self._under_way.lay(seat, self.playback.time)
            return
        self.game.step(choice)
        self._under_way.finish(self.playback.time)
        self._shown, self._under_way = self._under_way.shown_step.taken, None

    def _next_step(self, settings: Settings, choice: int) -> ShownStep:
        shown_step = next_step_to_show(
            self._shown, choice, self.game.history, self.game.seating, settings
        )
        return shown_step._replace(
            last=self.game.ends_at(shown_step.taken.after),
            asks=self.game.questions is not None and bool(shown_step.taken.compared),
        )

    def _rush(self, rounds: int | None, settings: Settings) -> None:
        game = self.game
        game.rush(rounds, _SLICE)
        self._under_way = None
        shown_step = step_to_show(game.history, game.history.steps, game.seating, settings)
        self._shown = shown_step.taken
        if game.over:
            shown_step = shown_step._replace(last=True)
            timing, _rate = pace(shown_step, settings, auto=True)
        else:
            shown_step, timing = shown_step._replace(callout=None, show_spoils=False), tempo.GLANCE
        self.playback = Playback(stepping(shown_step, timing))
