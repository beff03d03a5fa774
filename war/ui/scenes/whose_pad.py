"""Pauses the game, and asks the people who have no controller to press theirs, one at a time.

Two controllers of one model cannot be told apart, so only a press can say whose each is.
"""

from war.core.seating import Seating
from war.ui.actions import DIRECTIONS, Action, Command
from war.ui.geometry import Box
from war.ui.render.text import BOLD
from war.ui.render.theme import AMBER, CREAM, SEAT_COLOURS
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import Block, Column, Grid, Paragraph, Picture, Row, icon, space
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.page import pop_up
from war.ui.widgets.portraits import Mood, portrait
from war.words import controls
from war.words import pads as words
from war.words.speech import key_does, sentences

_WIDTH, _FACE = 480, 96
_PAUSE = 0.6
"""Seconds for which a pad must have been still, before its press is taken for an answer."""


class WhosePadScene(Scene):
    overlay = explains_keys = enter_closes = True

    def __init__(self, context: Context, seating: Seating) -> None:
        super().__init__(context)
        self.pads.asking = True
        self._seating = seating
        self._after_unplugging = bool(self.pads.dropped)
        self._passed = 0
        """How many people have been passed over, by steering."""
        self._still_for: dict[int, float] = {}
        """By pad with no seat, the seconds since it came, or was pressed, or the face changed."""

    def leave(self) -> None:
        super().leave()
        self.pads.asking = False

    def refresh(self) -> None:
        self._waiting = self.pads.likely_seats(self._seating)

    @property
    def _asked(self) -> int:
        return self._waiting[self._passed % len(self._waiting)]

    def update(self, seconds: float) -> bool:
        self._still_for = {pad: self._still_for.get(pad, 0) + seconds for pad in self.pads.unseated}
        return False

    def from_pad(self, pad: int, command: Command) -> Action | None:
        if pad in self.pads.seats or command is Command.BACK:
            return super().from_pad(pad, command)
        if command in DIRECTIONS:
            self._passed += sum(DIRECTIONS[command])
            self._still_for = {pad: _PAUSE}
        elif command is Command.CONFIRM:
            # A child who is pressing over and over has not looked whose face it is.
            if len(self._waiting) == 1 or self._still_for.get(pad, 0) >= _PAUSE:
                self._seat(pad)
            self._still_for[pad] = 0
        return None

    def _seat(self, pad: int) -> None:
        self.pads.sit(pad, self._asked)
        self.sounds.play("right")
        self._passed, self._still_for = 0, {}
        waiting = self.pads.likely_seats(self._seating)
        if self.pads.dropped or (waiting and self.pads.unseated and not self._after_unplugging):
            self.refresh()
        else:
            self.navigator.back()

    def content(self, canvas: Canvas) -> Block:
        player, lost = self._seating.players[self._asked], self._asked in self.pads.dropped
        title = words.unplugged(player) if lost else words.seated(player)
        message = words.only_this_player(player)
        if len(self._waiting) > 1:
            message = sentences(message, words.how_to_pass())
        elif lost:
            message = words.plug_in()
        # A new name is not read out, so each person's is in what is told.
        canvas.name = words.controllers()
        canvas.tell("message", sentences(title, message, key_does("enter", controls.ok())))
        heading = Row(icon("pad", 24, AMBER), Paragraph(title, 21, CREAM, BOLD), gap=10)
        face = Picture(self._draw_face, _FACE, _FACE)
        ok = Button("ok", controls.ok(), Command.CONFIRM, "escape", style=Style.MAIN)
        body = Column(heading, face, Paragraph(message, 16), Grid([space(), ok], 2, 12), gap=10)
        return pop_up(body, _WIDTH)

    def _draw_face(self, canvas: Canvas, box: Box) -> None:
        seat = self._asked
        portrait(self._seating.players[seat], _FACE, seat, Mood.PLEASED).draw(canvas, box)
        corner = _FACE * 0.38
        draw_badge(canvas, "pad", box.cx + corner, box.cy + corner, 36, SEAT_COLOURS[seat])
