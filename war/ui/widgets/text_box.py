"""A `Field` on the screen, with its caret."""

import re
from functools import partial

from war.ui.geometry import Box
from war.ui.render.text import SEMIBOLD, clusters
from war.ui.render.theme import CREAM, GOLD, SOFT, faded
from war.ui.widgets.blocks import Block
from war.ui.widgets.buttons import BUTTON_HEIGHT, face
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.field import Field
from war.words import controls as words
from war.words.direction import direction_of

_SIZE, _PADDING = 15, 11


class TextBox(Block):
    """It wants room for its hint, or `least` if that is more."""

    def __init__(
        self, control_id: str, label: str, field: Field, hint: str, least: float, lit: bool = False
    ) -> None:
        self._control = Control(control_id, label, state=words.typed(field.text), field=field)
        self._field, self._hint, self._least, self._lit = field, hint, least, lit
        self._shown = field.text[: field.caret] + field.unfinished + field.text[field.caret :]

    def width(self, canvas: Canvas) -> float:
        return max(self._least, canvas.measure(self._hint, 14) + 36)

    def height(self, canvas: Canvas, width: float) -> float:
        return BUTTON_HEIGHT

    def draw(self, canvas: Canvas, box: Box) -> None:
        field, edge = self._field, CREAM if self._lit else faded(CREAM, 70)
        control = self._control._replace(drag=partial(self._point, canvas, box))
        inner = face(canvas, control, box, canvas.look.panel, edge).inset(_PADDING, 0)
        focused = canvas.input.focused == control.id
        if not self._shown:
            canvas.text(self._hint, inner.inset(4 if focused else 0, 0), 14, SOFT)
        with canvas.running(inner, field.leftwards if self._shown else canvas.mirrored) as inner:
            canvas.text(self._shown, inner, _SIZE, CREAM, SEMIBOLD)
            if focused:
                start, caret = (
                    inner.x + self._offset(canvas, place, inner.w)
                    for place in (field.caret, field.caret + len(field.unfinished))
                )
                if field.unfinished:
                    canvas.wash(Box(min(start, caret), box.cy + 9, abs(caret - start), 1.5), GOLD)
                # A still caret: a blinking one would keep the window redrawing.
                canvas.wash(Box(caret - 0.5, box.cy - 9, 1.5, 18), GOLD)

    def _point(self, canvas: Canvas, box: Box, share: float) -> None:
        """Put the caret as near as it can be to a click, which is `share` of the way across."""
        field, room = self._field, box.w - 2 * _PADDING
        x = (1 - share if field.leftwards else share) * box.w - _PADDING
        field.caret = min(field.stops, key=lambda stop: abs(self._offset(canvas, stop, room) - x))

    def _offset(self, canvas: Canvas, place: int, room: float) -> float:
        """How far the caret is from where the line starts, with `place` characters before it."""
        width = partial(canvas.measure, size=_SIZE, weight=SEMIBOLD)
        text = self._shown
        # The rest is measured, since a letter that joins on changes less at a start than at an end.
        offset = width(text) - width(text[place:])
        for start, end in _contrary_runs(text, self._field.leftwards):
            if start < place <= end:
                offset = width(text) - width(text[start:]) + width(text[place:end])
        return offset * min(1, room / max(width(text), 1))


def _contrary_runs(text: str, leftwards: bool) -> list[tuple[int, int]]:
    """The spans that run against the line, such as a Latin word or a number in an Arabic name."""
    kinds = "".join(
        ("L" if each[0].isdecimal() else direction_of(each[0]) or " ") * len(each)
        for each in clusters(text)
    )
    return [run.span() for run in re.finditer("L( *L)*" if leftwards else "R( *R)*", kinds)]
