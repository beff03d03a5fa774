"""Picking an open card by pointer, key or pad, as both the game and the puzzles do."""

from war.core.readout import Readout
from war.ui.actions import DIRECTIONS, Action, Command, Decision, Play
from war.ui.games.pick import open_cards
from war.ui.games.pick.open_cards import NUDGE, PickCard
from war.ui.motion.layout import Layout
from war.ui.motion.timeline import LONG_AGO
from war.ui.scenes.scene import Scene
from war.ui.table.pacing import Pacer
from war.ui.table.variant import Variant
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Lull
from war.ui.widgets.emblems import BECKONING
from war.words import picking as words
from war.words import table
from war.words.table import Caption


class PickingVariant(Variant):
    def __init__(self, table: Scene, pacer: Pacer) -> None:
        super().__init__(table, pacer)
        self.advice: int | None = None
        """The place of the card that the hand points at."""
        self._waited: float | None = None
        """Seconds for which a person has had the turn, or None if nobody has."""
        self._nudged = LONG_AGO
        """Seconds since a click that picked no card."""
        self._lull: Lull | None = None
        """For an Enter that was pressed before the turn came, and may be pressed on and on."""
        self._resting_pointer = table.controls.pointer

    @property
    def deciding(self) -> int | None:
        return self.game.history.state.chooser if self.pacer.picking else None

    @property
    def caption(self) -> Caption | None:
        """Under the lock too, since it says whose turn it is."""
        readout, rules = self.pacer.playback.readout, self.game.history.setup.rules
        return table.caption(readout, rules, self.game.seating)

    @property
    def lit(self) -> int | None:
        """The card in focus, or that the pointer has moved to, or the advised or the only one."""
        controls, seat = self.table.controls, self.deciding
        if seat is None:
            return None
        moved = controls.pointer != self._resting_pointer
        for control in (controls.in_focus, controls.hovered if moved else None):
            if control is not None and isinstance(control.action, PickCard):
                return control.action.place
        return 0 if len(self.game.history.state.open_cards(seat)) == 1 else self.advice

    def advise(self) -> int | None:
        """Asked as a person's turn begins."""
        return None

    def ask_again(self) -> None:
        self._waited = None

    def point_at(self, place: int) -> None:
        self.advice, self._waited = place, 0
        self._resting_pointer, self.table.controls.focused = self.table.controls.pointer, None

    def do(self, action: Action) -> bool:
        controls, seat, lit = self.table.controls, self.deciding, self.lit
        if seat is None:
            if action is Command.CONFIRM:
                self._lull = Lull()
            return False
        match action:
            case PickCard(place):
                self._pick(place)
            case Command.CONFIRM if lit is not None and (not self._lull or self._lull.has_come()):
                self._pick(lit)
            case Command() if action in DIRECTIONS and lit is not None and not controls.focused:
                controls.focused = f"open:{lit}"
            case Command() if action in DIRECTIONS:
                own = [each for each in controls.all if isinstance(each.action, Decision)]
                controls.steer(action, own)
            case Play() | Command.CONFIRM if self._nudged >= NUDGE:
                self._nudged = 0
                return False  # The table says whose turn it is.
            case _:
                return False
        return True

    def _pick(self, place: int) -> None:
        self.pacer.pick(self.table.settings, place)
        # Or the next Enter, meant for a war, would pick a card too.
        self.table.controls.focused = None
        self.advice, self._waited, self._nudged = None, None, LONG_AGO

    def update(self, seconds: float) -> bool:
        self._nudged += seconds
        if self._lull is not None:
            self._lull.update(seconds)
        if self.deciding is None:
            self.advice = self._waited = None
            self._resting_pointer = self.table.controls.pointer
            return False
        if self._waited is None:
            self.advice, self._waited = self.advise(), 0
        else:
            self._waited += seconds
        return min(self._waited, self._nudged) < BECKONING + seconds

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        readout = self.pacer.playback.readout
        open_cards.draw_new_cards(canvas, layout, readout)
        if (seat := self.deciding) is not None:
            open_cards.draw_choices(canvas, layout, readout, self.advice, self.lit)
            waited, nudged = self._waited or 0, self._nudged
            if self.table.settings.reduced_motion:
                waited, nudged = BECKONING, NUDGE / 2 if nudged < NUDGE else LONG_AGO
            boxes = open_cards.showing(layout, readout, seat)
            open_cards.draw_pointing(canvas, boxes, self.advice, waited, nudged)

    def say(self, readout: Readout, usual: list[str]) -> list[str]:
        if self.advice is None or readout.chooser is None:
            return usual
        return [*usual, words.try_key(self.advice)]
