"""The sand-glass at the table, and what it says as time runs out."""

from war.ui.geometry import Box
from war.ui.play.game import Game
from war.ui.render import sand
from war.ui.render.text import BOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, faded
from war.ui.widgets.canvas import Canvas
from war.words import set_up as words

_NOTICE = 4.0
"""Seconds for which the last minute is announced. The call of time stays."""
_SOUNDS = {1: "last-minute", 0: "time"}
_GLASS = 26
GLASS_WIDTH = _GLASS + 26


class SandGlass:
    def __init__(self, game: Game) -> None:
        assert game.finish_line is not None
        self._game, self._line = game, game.finish_line
        self._notice = 0.0

    @property
    def _picture(self) -> tuple[int, int, bool]:
        line = self._line
        level = round(sand.LEVELS * line.left / (60 * line.minutes))
        return line.minutes_left, level, self._notice > 0

    def update(self, seconds: float) -> tuple[bool, str | None]:
        """Returns whether its picture has changed, and any sound to play."""
        before, minutes = self._picture, self._line.minutes_left
        self._game.let_time_pass(seconds)
        self._notice -= seconds
        sound = _SOUNDS.get(self._line.minutes_left) if self._line.minutes_left < minutes else None
        if sound:
            self._notice = _NOTICE
        return self._picture != before, sound

    @property
    def left(self) -> str:
        minutes = self._line.minutes_left
        return words.time_left(minutes) if minutes else words.time_is_up()

    def draw(self, canvas: Canvas, room: Box, worded: bool) -> None:
        """Draw the glass at the end of `room`. If it is `worded`, a notice takes the rest."""
        minutes, level, noticed = self._picture
        box, rest = room.inset(0, 6).cut_right(GLASS_WIDTH)
        ink = CREAM if minutes > 1 else AMBER
        if worded and (noticed or not minutes):
            canvas.conceal(room)
            canvas.wash(room, canvas.look.panel)
            notice = room.leftmost(rest.w).inset(12, 2)
            canvas.paragraph(self.left, notice, 18, AMBER, middle=True, weight=BOLD)
        canvas.plate(box, canvas.look.panel, 10, faded(ink, 40 if minutes > 1 else 255))
        glass, figure = box.inset(2, 0).cut_left(_GLASS)
        canvas.put((sand.glass, canvas.px(_GLASS), level, ink, GOLD), glass.cx, glass.cy)
        canvas.text(str(minutes), figure, 16, ink, BOLD, "centre")
