"""The odds lab when room is short: the chart is in view, and the rest below the window's edge."""

from war.ui.geometry import SMALLEST, Box
from war.ui.widgets.blocks import Block, Column, Padded
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.scrolling import BAR

_GAP = 5
_TALLEST, _TO_SPARE = 640, 66


def is_cramped(window: Box) -> bool:
    return window.narrow or round(window.h) < SMALLEST[1]


def projected(canvas: Canvas, first: list[Block], rest: list[Block]) -> Block:
    screenful = _Screenful(Column(*first, gap=_GAP), _room(canvas))
    return Padded(Column(screenful, *rest, gap=_GAP + 1), _GAP)


def fits(canvas: Canvas, first: list[Block], roomily: bool = False) -> bool:
    """Whether they fit in the window. `roomily` leaves the chart more than its least height."""
    return overflow(canvas, first) + (_TO_SPARE if roomily else 0) <= 0


def overflow(canvas: Canvas, first: list[Block]) -> float:
    """How much too tall they are for the window. It is negative if there is room to spare."""
    return Column(*first, gap=_GAP).height(canvas, canvas.window.w - BAR - 2 * _GAP) - _room(canvas)


def with_notes_below(canvas: Canvas, page: Block, notes: Block) -> Block | None:
    """`page` filling the window and `notes` below its edge, or None if the page is too tall."""
    if page.height(canvas, canvas.window.w - BAR) > canvas.window.h:
        return None
    return Column(_Screenful(page.heightened(), canvas.window.h), Padded(notes, _GAP), gap=0)


def _room(canvas: Canvas) -> float:
    return min(canvas.window.h - 2 * _GAP, _TALLEST)


class _Screenful(Padded):
    """A block that is at least as tall as `room`, and no taller than it needs to be."""

    def __init__(self, child: Block, room: float) -> None:
        super().__init__(child, 0)
        self.heightened(0)
        self._room = room

    def height(self, canvas: Canvas, width: float) -> float:
        return max(super().height(canvas, width), self._room)
