"""Stepping back and forth through what has been played of a game."""

from war.core.history import History
from war.storage import Plan
from war.ui.actions import IN_A_REPLAY, Action, Command, Keymap
from war.ui.geometry import BOTTOM_BAR, MOST_CRAMPED, Box
from war.ui.motion.choreography import stepping
from war.ui.motion.playback import Playback
from war.ui.render import shapes
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, INK, SHADE, SOFT, faded
from war.ui.scenes.scene import Context, Scene
from war.ui.table.charts import wars_among
from war.ui.table.shown_steps import pace, standing_at, step_to_show
from war.ui.table.variant import Kind
from war.ui.table.view import TableView
from war.ui.widgets.blocks import Block, Picture, Row
from war.ui.widgets.buttons import BUTTON_HEIGHT, Button, Style, back_button, faceless
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import MARGIN
from war.words import commentary, controls, keys
from war.words import played_games as words
from war.words.game import window_title
from war.words.speech import sentences

_LEAVE, _SPROCKETS = 200, 10


class ReplayScene(Scene):
    """Steps through a game. It only reads the history, so it cannot show the future."""

    explains_keys = True
    mirrors = False

    def __init__(
        self,
        context: Context,
        history: History,
        plan: Plan,
        kind: Kind,
        rewind: bool = False,
    ) -> None:
        """It opens at the deal, or to `rewind` at the step before the last."""
        super().__init__(context)
        self.history = history
        self.view = TableView(history, plan, kind, self.household.named_rules, past=True)
        self.playing = False
        self._rewind = rewind
        self._wars = [done.step for done in wars_among(history.rounds)]
        self.seek(history.steps - 1 if rewind else 0)

    @property
    def keymap(self) -> Keymap:
        return IN_A_REPLAY

    @property
    def window_title(self) -> str:
        readout = self.playback.readout
        return window_title(self.view.seating, readout.round, readout.scores)

    @property
    def about(self) -> Plan:
        return self.view.plan

    @property
    def number_cards(self) -> bool:
        return self.view.kind.number_cards

    def refresh(self) -> None:
        self.view.seating = self.household.current(self.view.seating)

    def seek(self, steps: int) -> None:
        self.playing = False
        self.steps = max(0, min(steps, self.history.steps))
        self.playback = standing_at(self.history, self.steps, self.view.seating, self.settings)

    def _forward(self) -> None:
        self.playing = False
        if self.steps < self.history.steps:
            self._show(self.steps + 1)

    def _show(self, steps: int) -> None:
        self.steps = steps
        shown_step = step_to_show(self.history, steps, self.view.seating, self.settings)
        tempo, rate = pace(shown_step, self.settings, self.playing)
        self.playback = Playback(stepping(shown_step, tempo), rate)

    def _toggle(self) -> None:
        if self.playing:
            self.seek(self.steps)
        else:
            self.playing = True
            self._show(self.steps % self.history.steps + 1)

    def _seek_war(self, direction: int) -> None:
        ahead = [step for step in self._wars[::direction] if (step - self.steps) * direction > 0]
        self.seek(ahead[0] if ahead else direction * self.history.steps)

    def action_at(self, x: float, y: float) -> Action | None:
        if not self.view.layout(self.scroller.page, self.settings).felt.holds(x, y):
            return None
        return Command.BACK if self._rewind else Command.STEP_FORWARD

    def do(self, action: Action) -> bool:
        match action:
            case Command.STEP_BACK:
                self.seek(self.steps - 1)
            case Command.STEP_FORWARD:
                self._forward()
            case Command.FIRST:
                self.seek(0)
            case Command.LAST:
                self.seek(self.history.steps)
            case Command.UP:
                self._seek_war(1)
            case Command.DOWN:
                self._seek_war(-1)
            case _:
                return super().do(action)
        return True

    def update(self, seconds: float) -> bool:
        settings = self.settings
        moving = self.playing or not self.playback.done
        for sound in self.playback.advance(seconds):
            self.sounds.play(*sound)
        if self.playing and self.playback.done and not self.speech.speaking:
            self.playing = self.steps < self.history.steps
            if self.playing:
                self._show(self.steps + 1)
        return self.view.update(seconds, self.playback, settings) or moving

    def spare(self, seconds: float) -> bool:
        return self.view.spare(seconds, self.playback, self.settings, self.bounds)

    def content(self, canvas: Canvas) -> Block:
        return Picture(self._draw, height=MOST_CRAMPED[1] + BOTTOM_BAR + 2 * _SPROCKETS)

    def _draw(self, canvas: Canvas, bounds: Box) -> None:
        layout = self.view.layout(bounds, self.settings)
        heading = words.replay_heading(self._rewind, max(self.playback.readout.round, 1))
        caption = None if self.steps else words.the_deal()
        self.view.draw(canvas, self.playback, self.settings, _LEAVE + MARGIN, caption, heading)
        canvas.name, canvas.keys = heading, keys.in_a_replay()
        if self.speech.on:
            self._tell(canvas)
        canvas.wash(layout.bottom, SHADE)
        self._draw_sprockets(canvas, layout.felt)
        self._buttons().draw(canvas, layout.bottom.inset(MARGIN, 0).centred(1000, BUTTON_HEIGHT))
        label, icon = (
            (words.back_to_game(), "play") if self._rewind else (words.leave_replay(), "close")
        )
        leave = layout.top.inset(MARGIN, 7).rightmost(_LEAVE)
        back_button(label, icon, Style.CHOSEN).draw(canvas, leave)

    def _buttons(self) -> Block:
        label, icon = (controls.pause(), "pause") if self.playing else (words.play_on(), "play")
        play = Button("play", label, self._toggle, "space", icon, style=Style.MAIN, shown="")
        return Row(
            Button("step-back", words.step_back(), Command.STEP_BACK, "left", size=18, shown="←"),
            Picture(play.draw, 84, BUTTON_HEIGHT),
            Button(
                "step-forward",
                words.step_forward(),
                Command.STEP_FORWARD,
                "right",
                size=18,
                shown="→",
            ),
            Picture(self._draw_scrubber, 100, BUTTON_HEIGHT).widened(),
            gap=5,
        )

    def _tell(self, canvas: Canvas) -> None:
        """Say the step in view, once its cards have turned."""
        readout, rules = self.playback.readout, self.history.setup.rules
        said = commentary.call(readout, rules, self.view.seating, self.number_cards)
        if not self.steps:
            said = [words.the_deal().headline]
        canvas.tell("step", sentences(*said) if readout.steps == self.steps else "")
        canvas.tell("keys", words.replay_keys())

    def _draw_sprockets(self, canvas: Canvas, felt: Box) -> None:
        """Draw the edges of a strip of film."""
        for strip in (felt.topmost(_SPROCKETS), felt.bottommost(_SPROCKETS)):
            canvas.wash(strip, INK)
            for hole in strip.columns(round(strip.w / 26)):
                canvas.pill(hole.cx, hole.cy, 12, 5, SOFT, SOFT)

    def _draw_scrubber(self, canvas: Canvas, box: Box) -> None:
        total, box = self.history.steps, box.inset(10, 0)
        reached_step = words.replay_place(self.steps, total)
        control = Control(
            "scrubber", reached_step, drag=lambda share: self.seek(round(share * total))
        )
        faceless(canvas, control, box)
        above, lane = box.cut_top(14, 2)
        place, hint = above.cut_left(canvas.measure(reached_step, 13, SEMIBOLD), 8)
        canvas.text(reached_step, place, 13, CREAM, SEMIBOLD)
        if self._wars and canvas.measure(words.war_marks(), 12) <= hint.w:
            canvas.text(words.war_marks(), hint, 12, SOFT, align="right")
        track = lane.centred(lane.w, 6)
        reached = track.w * self.steps / total
        canvas.plate(track, faded(CREAM, 60), 3)
        canvas.plate(track._replace(w=reached), GOLD, 3, fleeting=True)
        mark = (shapes.solid, max(1, canvas.px(2)), canvas.px(15), (255, 130, 120))
        for step in self._wars:
            canvas.put(mark, track.x + track.w * step / total, track.cy)
        canvas.disc(track.x + reached, track.cy, 17, CREAM, INK)
