"""The whole table as a playback shows it. The scenes add their own buttons."""

from war.core.history import History
from war.core.state import Seat
from war.storage import Settings
from war.ui.art import cards
from war.ui.art.theme import SHADE
from war.ui.layout import Layout, layout_for
from war.ui.playback import Playback
from war.ui.table.caption import draw_caption
from war.ui.table.felt import draw_felt
from war.ui.table.panel import SidePanel
from war.ui.table.scores import draw_heading, draw_seats, draw_tug
from war.ui.widgets.canvas import Canvas

_TUG_RATE = 9
_SETTLED = 60.0
"""An age at which every flourish is long over."""


class TableView:
    def __init__(self, history: History) -> None:
        self.history = history
        self.panel = SidePanel(history)
        self._panel_in_view = False
        self._tug: float | None = None
        self._prepared: tuple[int, int] | None = None

    def update(self, seconds: float, playback: Playback, settings: Settings) -> bool:
        """Slide the tug-of-war bar, and return whether it moved."""
        readout = playback.readout
        dealt = sum(readout.counts) == sum(self.history.dealt.counts)
        goal = readout.counts[Seat.PLAYER] / sum(readout.counts) if dealt else 0.5
        if self._tug == goal:
            return False
        if self._tug is None or settings.reduced_motion or abs(goal - self._tug) < 0.001:
            self._tug = goal
        else:
            self._tug += (goal - self._tug) * min(1, seconds * _TUG_RATE)
        return True

    def spare(self, seconds: float, playback: Playback, settings: Settings) -> bool:
        if not self._panel_in_view:
            return False
        return self.panel.work(playback.readout.steps, settings.show_spoils, seconds)

    def draw(
        self, canvas: Canvas, playback: Playback, settings: Settings, waited: float | None = None
    ) -> Layout:
        layout = layout_for(canvas.bounds, settings.panel)
        readout, age = playback.timeline.readout_at(playback.time)
        if settings.reduced_motion or playback.done:
            age = _SETTLED
        canvas.wash(layout.top, SHADE)
        canvas.wash(layout.bottom, SHADE)
        limit = self.history.setup.rules.limit
        of = f" of {limit:,}" if limit and (limit <= 100 or readout.round > limit - 100) else ""
        draw_heading(canvas, layout.top, f"Round {readout.round:,}{of}", self.history.setup)
        draw_tug(canvas, layout.top, readout.counts, 0.5 if self._tug is None else self._tug)
        self._panel_in_view = layout.panel is not None
        if layout.panel is not None:
            self.panel.draw(canvas, layout.panel, readout.steps)
        draw_seats(canvas, layout, readout.counts, settings.name)
        picture = playback.timeline.sample(playback.time, layout)
        if not readout.banner:
            draw_caption(canvas, layout, readout, age)
        draw_felt(canvas, layout, picture, readout, age, waited)
        if readout.banner:
            draw_caption(canvas, layout, readout, age)
        return layout

    def prepare_next(self, canvas: Canvas, layout: Layout) -> None:
        """Ask for the faces that the coming step may show."""
        width = canvas.px(layout.duel_width)
        if self._prepared != (self.history.steps, width):
            self._prepared = (self.history.steps, width)
            for pile in self.history.state.piles:
                if pile:
                    cards.prepare(cards.picture_of(pile[0], canvas.look, width))
