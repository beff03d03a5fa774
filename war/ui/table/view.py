"""The whole table as a playback shows it. The scenes add their own buttons."""

from war.core.history import History
from war.core.state import Phase, Seat
from war.storage import Settings
from war.ui.art import cards
from war.ui.art.theme import SHADE
from war.ui.layout import Layout, layout_for
from war.ui.playback import Playback
from war.ui.readout import Readout
from war.ui.spots import Spot, Zone
from war.ui.table.caption import draw_caption
from war.ui.table.felt import draw_cards, draw_invitation, draw_places
from war.ui.table.panel import SidePanel
from war.ui.table.scores import draw_heading, draw_seats, draw_tug
from war.ui.timeline import Timeline
from war.ui.widgets.canvas import Canvas, Memo

_TUG_RATE = 9
_LIMIT_IN_SIGHT = 100
_SETTLED = 60.0
"""An age at which every flourish is long over."""


class TableView:
    def __init__(self, history: History) -> None:
        self.history = history
        self.panel = SidePanel(history)
        self._panel_in_view = False
        self._memo = Memo()
        self._tug: float | None = None
        self._prepared: tuple[Timeline, Layout] | None = None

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
        self._panel_in_view = layout.panel is not None
        if layout.panel is not None:
            self.panel.draw(canvas, layout.panel, readout.steps)
        key = (layout, readout, settings.name)
        canvas.reuse(self._memo, key, lambda: self._draw_setting(canvas, *key))
        draw_tug(canvas, layout, readout.counts, 0.5 if self._tug is None else self._tug)
        picture = playback.timeline.sample(playback.time, layout)
        if not readout.banner:
            draw_caption(canvas, layout, readout, age)
        draw_cards(canvas, picture, readout, age, playback.sought)
        if readout.banner:
            draw_caption(canvas, layout, readout, age)
        if waited is not None:
            draw_invitation(canvas, layout, picture, waited)
        if not playback.sought:
            self._prepare(canvas, layout, playback.timeline)
        return layout

    def _draw_setting(self, canvas: Canvas, layout: Layout, readout: Readout, name: str) -> None:
        """All that stays still while cards move."""
        setup = self.history.setup
        canvas.wash(layout.top, SHADE)
        canvas.wash(layout.bottom, SHADE)
        limit = setup.rules.limit
        of = f" of {limit:,}" if limit and readout.round >= limit - _LIMIT_IN_SIGHT else ""
        draw_heading(canvas, layout.top, f"Round {readout.round:,}{of}", setup)
        draw_seats(canvas, layout, readout.counts, name)
        draw_places(canvas, layout, readout, setup.rules.face_down + 1)

    def _prepare(self, canvas: Canvas, layout: Layout, timeline: Timeline) -> None:
        """Ask for the faces that this step will show, and those of the next round."""
        if self._prepared == (timeline, layout):
            return
        self._prepared = (timeline, layout)
        faces = [(move.card, move.target) for move in timeline.moves if move.target.face_up]
        if self.history.state.phase is Phase.ROUND:
            faces += [(pile[0], Spot(Zone.DUEL)) for pile in self.history.state.piles]
        # A card can move several times in a step, and is asked for once at each size.
        sized = dict.fromkeys((card, canvas.px(layout.pose(spot).width)) for card, spot in faces)
        for card, width in sized:
            cards.prepare(cards.picture_of(card, canvas.look, width))
