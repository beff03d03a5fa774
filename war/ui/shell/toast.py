"""A notice over the foot of the window. It takes no input, so the game plays on."""

from war.ui.render.theme import CREAM, GOLD
from war.ui.widgets.canvas import Canvas

_SIZE, _PADDING = 15, 12
_AT_LEAST, _SECONDS_A_LETTER = 1.5, 0.1


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._left = 0.0

    def show(self, text: str) -> None:
        self.text, self._left = text, _AT_LEAST + _SECONDS_A_LETTER * len(text)

    def update(self, seconds: float) -> bool:
        """Returns whether it has just gone."""
        self._left -= seconds
        gone = bool(self.text) and self._left <= 0
        if gone:
            self.text = ""
        return gone

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        room = canvas.window.inset(22, 10)
        width = min(canvas.measure(self.text, _SIZE) + 8, room.w - 2 * _PADDING, 560)
        height = canvas.height_of(self.text, width, _SIZE) + 2 * _PADDING
        box = room.bottommost(height).centred(width + 2 * _PADDING, height)
        canvas.conceal(box)
        canvas.plate(box, canvas.look.panel, 14, GOLD, 2)
        canvas.paragraph(self.text, box.inset(_PADDING), _SIZE, CREAM, "centre")
