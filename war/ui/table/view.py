"""The whole table as a playback shows it. The scenes add their own buttons."""

from war.core.history import History
from war.core.readout import Moment, Readout
from war.core.seating import Seating
from war.core.state import Phase, Seat
from war.storage import Settings
from war.ui.motion.geometry import Box
from war.ui.motion.layout import Layout, layout_for
from war.ui.motion.playback import Playback
from war.ui.motion.spots import Spot, Zone
from war.ui.motion.timeline import Timeline
from war.ui.render import cards
from war.ui.render.theme import SHADE
from war.ui.table.caption import draw_caption
from war.ui.table.cards import draw_cards, draw_invitation, draw_places
from war.ui.table.panel import SidePanel
from war.ui.table.scores import draw_heading, draw_seats, draw_tug
from war.ui.widgets.canvas import Canvas
from war.words import table as words
from war.words.table import Caption

_TUG_RATE = 9
_SETTLED = 60.0
"""An age at which every flourish is long over."""


class TableView:
    def __init__(
        self, history: History, seating: Seating, before_play: Caption | None = None
    ) -> None:
        """`before_play` takes the place of the caption that asks for the first card."""
        self.history = history
        self.seating = seating
        self.panel = SidePanel(history)
        self._before_play = before_play
        self._tug: float | None = None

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

    def spare(self, seconds: float, playback: Playback, settings: Settings, bounds: Box) -> bool:
        if layout_for(bounds, settings.panel).panel is None:
            return False
        return self.panel.work(playback.readout.steps, settings.show_spoils, seconds)

    def draw(
        self, canvas: Canvas, playback: Playback, settings: Settings, waited: float | None = None
    ) -> Layout:
        layout = layout_for(canvas.bounds, settings.panel)
        timeline = playback.timeline
        readout, age = timeline.readout_at(playback.time)
        if settings.reduced_motion or playback.done:
            age = _SETTLED
        if layout.panel is not None:
            self.panel.draw(canvas, layout.panel, readout.steps)
        key = (self.history, self.seating, layout, readout)
        canvas.reuse("setting", key, lambda: self._draw_setting(canvas, layout, readout))
        draw_tug(canvas, layout, readout.counts, 0.5 if self._tug is None else self._tug)
        arrangement = timeline.sample(playback.time, layout)
        if not readout.banner:
            canvas.reuse("caption", key, lambda: self._draw_caption(canvas, layout, readout, age))
        draw_cards(canvas, arrangement, readout, age)
        if readout.banner:
            self._draw_caption(canvas, layout, readout, age)
        if waited is not None:
            draw_invitation(canvas, layout, arrangement, waited)
        canvas.reuse(
            "soon", (timeline, layout), lambda: self._ask_for_faces(canvas, layout, timeline)
        )
        return layout

    def _draw_caption(self, canvas: Canvas, layout: Layout, readout: Readout, age: float) -> None:
        caption = words.caption(readout, self.history.setup.rules, self.seating)
        if readout.moment is Moment.DEALT:
            caption = self._before_play or caption
        if caption is not None:
            draw_caption(canvas, layout, readout, caption, age)

    def _draw_setting(self, canvas: Canvas, layout: Layout, readout: Readout) -> None:
        """All that stays still while cards move."""
        setup = self.history.setup
        canvas.wash(layout.top, SHADE)
        canvas.wash(layout.bottom, SHADE)
        draw_heading(canvas, layout.top, words.heading(readout.round, setup.rules.limit), setup)
        draw_seats(canvas, layout, readout.counts, self.seating)
        draw_places(canvas, layout, readout, setup.rules.face_down + 1)

    def _ask_for_faces(self, canvas: Canvas, layout: Layout, timeline: Timeline) -> None:
        """Those that this step will show, and those of the next round."""
        faces = [(move.card, move.target) for move in timeline.moves if move.target.face_up]
        if self.history.state.phase is Phase.ROUND:
            faces += [(pile[0], Spot(Zone.DUEL)) for pile in self.history.state.piles]
        # A card can move several times in a step, and is asked for once at each size.
        sized = dict.fromkeys((card, canvas.px(layout.pose(spot).width)) for card, spot in faces)
        canvas.soon += (cards.picture_of(card, canvas.look, width) for card, width in sized)
