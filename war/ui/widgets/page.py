"""The frames of the screens that are not the table: a page, and a box over another screen."""

from war.ui.geometry import BOTTOM_BAR, TOP_BAR, Box
from war.ui.render.text import BOLD
from war.ui.render.theme import CREAM, SHADE
from war.ui.widgets.blocks import AtMost, Block, Padded, Panel
from war.ui.widgets.buttons import BUTTON_HEIGHT, back_button
from war.ui.widgets.canvas import Canvas
from war.words import controls as words

MARGIN = 12
AROUND_THE_BODY = TOP_BAR + 2 * MARGIN + BOTTOM_BAR
"""With one line of buttons at the foot."""
WIDEST = 880
_TITLE = 21


class Page(Block):
    """Back and the title above the body, and any footer below it."""

    def __init__(self, title: str, body: Block, footer: Block | None = None) -> None:
        self.back: Block = back_button(words.back(), "back")
        self.corner: Block | None = None
        """Across from Back."""
        self.name = title
        """As it is said."""
        self._title = title
        self._body = Padded(AtMost(body, WIDEST), MARGIN)
        self._footer = None if footer is None else AtMost(footer, WIDEST)

    def height(self, canvas: Canvas, width: float) -> float:
        return TOP_BAR + self._body.height(canvas, width) + self._foot(canvas, width)

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.name = self.name
        top, box = box.cut_top(TOP_BAR)
        foot, body = box.cut_bottom(self._foot(canvas, box.w))
        canvas.wash(top, SHADE)
        canvas.wash(foot, SHADE)
        self._draw_heading(canvas, top.inset(MARGIN, 7))
        self._body.draw(canvas, body)
        if self._footer is not None:
            self._footer.draw_within(canvas, foot.inset(MARGIN, 0))

    def _foot(self, canvas: Canvas, width: float) -> float:
        if self._footer is None:
            return 0
        needed = self._footer.height(canvas, width - 2 * MARGIN)
        return BOTTOM_BAR + max(0, needed - BUTTON_HEIGHT)

    def _draw_heading(self, canvas: Canvas, row: Box) -> None:
        """The title is in the middle of the page if it has room there."""
        title = canvas.measure(self._title, _TITLE, BOLD) + 2 * MARGIN
        side = (row.w - title) / 2
        way_back, rest = row.cut_left(self.back.width(canvas) + 6, MARGIN)
        self.back.draw(canvas, way_back)
        widest = way_back.w
        if self.corner is not None:
            widest = max(widest, self.corner.width(canvas))
            corner, rest = rest.cut_right(max(side, self.corner.width(canvas)), MARGIN)
            self.corner.draw(canvas, corner)
        middle = row.centred(title, row.h) if widest <= side else rest
        canvas.text(self._title, middle, _TITLE, CREAM, BOLD, "centre")


def pop_up(content: Block, width: float, padding: float = 20) -> Block:
    """A panel in the middle of the window, as tall as it needs to be."""
    return Padded(AtMost(Panel(content, padding), width), 6)
