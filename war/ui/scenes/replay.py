"""Stepping back and forth through what has been played of a game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from war.core.history import History, transition
from war.core.rules import Rules
from war.ui.art import cards, shapes
from war.ui.art.text import SEMIBOLD
from war.ui.art.theme import CREAM, GOLD, INK, SOFT, faded
from war.ui.geometry import Box
from war.ui.pacing import playback_of, standing_at
from war.ui.scenes.scene import Scene
from war.ui.table.view import TableView
from war.ui.widgets.buttons import button, focus_ring
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.charts import wars_among
from war.ui.widgets.controls import Control
from war.ui.widgets.page import BUTTON_HEIGHT, MARGIN

if TYPE_CHECKING:
    from war.ui.app import App


class Replay(Scene):
    """It only reads the history, so it can neither change a game nor show its future."""

    def __init__(self, app: App, history: History, steps: int) -> None:
        super().__init__(app)
        self.history = history
        self.view = TableView(history)
        self.playing = False
        self._wars = [done.step for done in wars_among(history.rounds)]
        self._unsketched = [card for pile in history.dealt.piles for card in pile]
        self.seek(steps)

    @property
    def title(self) -> str:
        return self.playback.readout.title

    @property
    def rules(self) -> Rules:
        return self.history.setup.rules

    def seek(self, steps: int) -> None:
        """Show a step at the moment when its cards lie on the table."""
        self.playing = False
        self._show(max(0, min(steps, self.history.steps)))
        self.playback.finish()
        self.playback.sought = True

    def forward(self) -> None:
        self.playing = False
        if self.steps < self.history.steps:
            self._show(self.steps + 1)

    def _show(self, steps: int) -> None:
        self.steps = steps
        if steps == 0:
            self.playback = standing_at(self.history, 0)
            readout = self.playback.readout._replace(headline="The deal", detail="Press → to step")
            self.playback.timeline.readouts = [(0, readout)]
            return
        taken = transition(self.history.state_at(steps - 1))
        linger = not self.playing or steps == self.history.steps
        self.playback = playback_of(taken, steps, self.app.settings, self.playing, linger)

    def _toggle(self) -> None:
        if self.playing:
            self.seek(self.steps)
        else:
            self.playing = True
            self._show(self.steps % self.history.steps + 1)

    def _seek_war(self, direction: int) -> None:
        ahead = [step for step in self._wars[::direction] if (step - self.steps) * direction > 0]
        self.seek(ahead[0] if ahead else direction * self.history.steps)

    def click(self, x: float, y: float) -> None:
        self.forward()

    def key(self, key: str) -> bool:
        jumps = {
            "home": partial(self.seek, 0),
            "end": partial(self.seek, self.history.steps),
            "up": partial(self._seek_war, 1),
            "down": partial(self._seek_war, -1),
        }
        if key in jumps:
            jumps[key]()
        return key in jumps or self.controls.key(key)

    def update(self, seconds: float) -> bool:
        settings = self.app.settings
        moving = self.playing or not self.playback.done
        for name in self.playback.advance(seconds):
            self.app.speaker.play(name)
        if self.playing and self.playback.done:
            self.playing = self.steps < self.history.steps
            if self.playing:
                self._show(self.steps + 1)
        return self.view.update(seconds, self.playback, settings) or moving

    def spare(self, seconds: float) -> bool:
        if self._unsketched:
            # Ready for a jump, after which the cards could not all be rasterised in one frame.
            card = self._unsketched.pop()
            cards.sketch(card, self.app.look.ink(card.suit))
            return False
        return self.view.spare(seconds, self.playback, self.app.settings)

    def draw(self, canvas: Canvas) -> None:
        layout = self.view.draw(canvas, self.playback, self.app.settings)
        leave = layout.top.inset(MARGIN, 7).cut_right(168)[0]
        row = layout.bottom.inset(MARGIN, 0).centred(1000, BUTTON_HEIGHT)
        back, row = row.cut_left(40, 5)
        play, row = row.cut_left(84, 5)
        ahead, row = row.cut_left(40, 16)
        step_back = lambda: self.seek(self.steps - 1)  # noqa: E731
        button(canvas, back, "←", step_back, "left", name="Step back", size=18, show_key=False)
        icon = "pause" if self.playing else "play"
        button(canvas, play, "", self._toggle, "space", icon, primary=True, name="Play")
        button(canvas, ahead, "→", self.forward, "right", name="Step", size=18, show_key=False)
        self._draw_scrubber(canvas, row.cut_right(8)[1])
        button(canvas, leave, "Leave replay", self.app.back, "escape", "close")

    def _draw_scrubber(self, canvas: Canvas, box: Box) -> None:
        total = self.history.steps
        control = Control("Scrubber", box, drag=lambda share: self.seek(round(share * total)))
        canvas.controls.append(control)
        focus_ring(canvas, control)
        words, lane = box.cut_top(14, 2)
        place, hint = words.columns(2)
        canvas.text(f"Replay: step {self.steps:,} of {total:,}", place, 13, CREAM, SEMIBOLD)
        if self._wars:
            canvas.text("Marks are wars: ↑ next, ↓ previous", hint, 12, SOFT, align="right")
        track = lane.centred(lane.w, 6)
        reached = track.w * self.steps / total
        canvas.plate(track, faded(CREAM, 60), 3)
        canvas.plate(track._replace(w=reached), GOLD, 3, fleeting=True)
        mark = (shapes.solid, max(1, canvas.px(2)), canvas.px(15), (255, 130, 120))
        for step in self._wars:
            canvas.put(mark, track.x + track.w * step / total, track.cy)
        canvas.disc(track.x + reached, track.cy, 17, CREAM, INK)
