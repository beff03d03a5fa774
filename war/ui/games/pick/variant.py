"""What Pick a card adds to the table: picking an open card, and being helped to."""

from functools import partial

from war.core.readout import Readout
from war.ui.actions import DIRECTIONS, SPEED_KEYS, Action, Command, Keymap, Play
from war.ui.games.pick.advice import Advice, Adviser
from war.ui.games.pick.open_cards import NUDGE, PickCard, draw_choices
from war.ui.motion.layout import Layout
from war.ui.motion.timeline import LONG_AGO
from war.ui.scenes.scene import Scene
from war.ui.table.pacing import Pacer
from war.ui.table.variant import Variant
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import BECKONING
from war.words import keys, table, turns
from war.words import picking as words
from war.words.controls import on_or_off
from war.words.speech import sentences
from war.words.table import Caption


class PickVariant(Variant):
    def __init__(self, table: Scene, pacer: Pacer) -> None:
        super().__init__(table, pacer)
        self._adviser = Adviser(self.game, table.live_settings)
        self._advice: Advice | None = None
        self._waited: float | None = None
        """Seconds for which a person has had the turn, or None if nobody has."""
        self._nudged = LONG_AGO
        """Seconds since a click that picked no card."""

    @property
    def keymap(self) -> Keymap:
        """The digits pick cards, so they set a speed only during auto-play."""
        return SPEED_KEYS if self.pacer.auto else {"h": self._toggle_help_by_key}

    @property
    def deciding(self) -> int | None:
        return self.game.history.state.chooser if self.pacer.picking else None

    @property
    def caption(self) -> Caption | None:
        """Under the lock too, since it says whose turn it is."""
        readout, seating = self.pacer.playback.readout, self.game.seating
        if readout.chooser is not None and (tip := self._tip(readout)):
            return Caption(turns.whose_turn(seating, readout.chooser), tip)
        return table.caption(readout, self.game.history.setup.rules, seating)

    def do(self, action: Action) -> bool:
        controls, seat = self.table.controls, self.deciding
        match action:
            case PickCard(place) if seat is not None:
                self._adviser.picked(seat)
                self.pacer.pick(self.table.settings, place)
                # Or the next Enter, meant for a war, would pick a card too.
                controls.focused = None
                self._advice, self._waited, self._nudged = None, None, LONG_AGO
            case Command() if action in DIRECTIONS and seat is not None:
                cards = [each for each in controls.all if isinstance(each.action, PickCard)]
                controls.steer(action, cards)
            case Play() | Command.CONFIRM if seat is not None and self._nudged >= NUDGE:
                self._nudged = 0
                return False  # The table says whose turn it is.
            case _:
                return False
        return True

    def update(self, seconds: float) -> bool:
        self._nudged += seconds
        if self.deciding is None:
            self._advice = self._waited = None
            return False
        if self._waited is None:
            self._advice, self._waited = self._adviser.advice(), 0
        else:
            self._waited += seconds
        return min(self._waited, self._nudged) < BECKONING + seconds

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        settings = self.table.settings
        if self.deciding is not None:
            good = None if self._advice is None else self._advice.place
            waited, nudged = self._waited or 0, self._nudged
            if settings.reduced_motion:
                waited, nudged = BECKONING, NUDGE / 2 if nudged < NUDGE else LONG_AGO
            draw_choices(canvas, layout, self.pacer.playback.readout, good, waited, nudged)
        if settings.child_lock:
            return
        if not self.pacer.auto and canvas.usable("h"):
            canvas.keys["h"] = keys.helping_hand()
        for seat in self.game.seating.people:
            self._help_switch(seat).draw(canvas, layout.areas[seat].station.switch)

    def introduce(self, standing: list[str], news: list[str], keys: list[str]) -> list[str]:
        locked = self.table.settings.child_lock
        return [words.how_to_pick_locked() if locked else words.how_to_pick(), *standing, *news]

    def say(self, readout: Readout, usual: list[str]) -> list[str]:
        if self._advice is None or readout.chooser is None:
            return usual
        return [*usual, self._tip(readout), words.try_key(self._advice.place)]

    def _tip(self, readout: Readout) -> str:
        """Why the hand points at its card, during the lesson."""
        if self._advice is None or not self._advice.lesson or readout.chooser is None:
            return ""
        return words.tip(readout, readout.open_cards[readout.chooser][self._advice.place])

    def _help_switch(self, seat: int) -> Button:
        on = self._adviser.helps(seat)
        return Button(
            f"help:{seat}",
            words.helping_hand(self.game.seating.players[seat]),
            partial(self._toggle_help, seat),
            icon="hand",
            style=Style.lit(on),
            shown="",
            state=on_or_off(on),
        )

    def _toggle_help(self, seat: int) -> None:
        self._adviser.toggle(seat)
        self._waited = None  # So the advice is asked for again.

    def _toggle_help_by_key(self) -> None:
        """Toggle it for the person whose turn it is, or else for the first."""
        seating, chooser = self.game.seating, self.game.history.state.chooser
        seat = chooser if chooser is not None and chooser in seating.people else seating.people[0]
        self._toggle_help(seat)
        state = on_or_off(self._adviser.helps(seat))
        self.table.speech.say(sentences(words.helping_hand(seating.players[seat]), state))
