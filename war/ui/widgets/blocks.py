"""Layout that measures: rows, columns and grids take their size from what they hold.

A page says what it holds. Its height in this language and at this size of text follows from that.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from war.ui.geometry import Box
from war.ui.render.text import REGULAR
from war.ui.render.theme import CREAM, Colour, faded
from war.ui.widgets.canvas import LEADING, Align, Canvas

B = TypeVar("B", bound="Block")

GAP = 8
_SQUEEZE = 1.15
"""How much more than its room a block may want, and still fit, since a line of text can shrink."""
_NARROWEST_PARAGRAPH = 120


class Block:
    wide: float = 0
    """Whether it takes the width that a row has to spare."""
    tall: float = 0
    """Its share of the height that a column has to spare."""

    def width(self, canvas: Canvas) -> float:
        """The width that it would like."""
        raise NotImplementedError

    def height(self, canvas: Canvas, width: float) -> float:
        """The least that it needs at that width."""
        raise NotImplementedError

    def draw(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    def widened(self: B, share: float = 1) -> B:
        self.wide = share
        return self

    def heightened(self: B, share: float = 1) -> B:
        self.tall = share
        return self

    def draw_within(self, canvas: Canvas, box: Box) -> None:
        """In the middle of any height that it has no use for."""
        self.draw(canvas, box if self.tall else box.centred(box.w, self.height(canvas, box.w)))


class Text(Block):
    """One line."""

    def __init__(
        self,
        words: str,
        size: float = 15,
        colour: Colour = CREAM,
        weight: str = REGULAR,
        align: Align = "left",
    ) -> None:
        self._words, self._size, self._colour = words, size, colour
        self._weight, self._align = weight, align

    def width(self, canvas: Canvas) -> float:
        return canvas.measure(self._words, self._size, self._weight)

    def height(self, canvas: Canvas, width: float) -> float:
        return self._size * LEADING

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.text(self._words, box, self._size, self._colour, self._weight, self._align)


class Paragraph(Text):
    wide = 1
    _least_lines = 1

    def at_least(self, lines: int) -> "Paragraph":
        """Keep room for so many lines, so that its neighbours line up and stay still."""
        self._least_lines = lines
        return self

    def width(self, canvas: Canvas) -> float:
        word = canvas.widest_word(self._words, self._size, self._weight)
        return max(word, min(super().width(canvas), _NARROWEST_PARAGRAPH))

    def height(self, canvas: Canvas, width: float) -> float:
        needed = canvas.height_of(self._words, width, self._size, self._weight)
        return max(needed, self._least_lines * self._size * LEADING)

    def draw(self, canvas: Canvas, box: Box) -> None:
        size, colour, align = self._size, self._colour, self._align
        canvas.paragraph(self._words, box, size, colour, align, middle=True, weight=self._weight)


class Picture(Block):
    """Whatever `draw` makes of its box, which is at least this size."""

    def __init__(
        self, draw: Callable[[Canvas, Box], object], width: float = 0, height: float = 0
    ) -> None:
        self._draw, self._width, self._height = draw, width, height

    def width(self, canvas: Canvas) -> float:
        return self._width

    def height(self, canvas: Canvas, width: float) -> float:
        return self._height

    def draw(self, canvas: Canvas, box: Box) -> None:
        self._draw(canvas, box)


def icon(name: str, size: float, colour: Colour = CREAM) -> Picture:
    return Picture(lambda canvas, box: canvas.icon(name, box.cx, box.cy, size, colour), size, size)


def space(height: float = 0) -> Picture:
    """An empty block that pushes its neighbours in a row apart."""
    return Picture(lambda _canvas, _box: None, 1, height).widened()


class Group(Block):
    """A block made of others. A child that is None is left out."""

    def __init__(self, children: Iterable[Block | None], gap: float) -> None:
        self._children = [child for child in children if child is not None]
        self._gap = gap
        self.wide = max((child.wide for child in self._children), default=0)
        self.tall = max((child.tall for child in self._children), default=0)

    def _gaps(self, count: int) -> float:
        return self._gap * max(count - 1, 0)


class Column(Group):
    """Spare height goes to the tall children, or with none of those equally round them all."""

    def __init__(self, *children: Block | None, gap: float = GAP) -> None:
        super().__init__(children, gap)

    def width(self, canvas: Canvas) -> float:
        return max((child.width(canvas) for child in self._children), default=0)

    def height(self, canvas: Canvas, width: float) -> float:
        heights = [child.height(canvas, width) for child in self._children]
        return sum(heights) + self._gaps(len(heights))

    def draw(self, canvas: Canvas, box: Box) -> None:
        heights = [child.height(canvas, box.w) for child in self._children]
        spare = box.h - sum(heights) - self._gaps(len(heights))
        shares = [child.tall for child in self._children]
        if not any(shares):
            shares = [1] * len(shares)
        for child, height, share in zip(self._children, heights, shares, strict=True):
            cell, box = box.cut_top(height + spare * share / sum(shares), self._gap)
            child.draw(canvas, cell if child.tall else cell.centred(cell.w, height))


class Row(Group):
    """Spare width goes to the wide children, or with none of those to both ends.

    If it `wraps`, children that do not fit go on a further line.
    """

    def __init__(self, *children: Block | None, gap: float = GAP, wraps: bool = False) -> None:
        super().__init__(children, gap)
        self._wraps = wraps

    def width(self, canvas: Canvas) -> float:
        return self._wanted(canvas, self._children)

    def height(self, canvas: Canvas, width: float) -> float:
        heights = [_tallest(canvas, line) for line in self._lines(canvas, width)]
        return sum(heights) + self._gaps(len(heights))

    def draw(self, canvas: Canvas, box: Box) -> None:
        lines = self._lines(canvas, box.w)
        spare = box.h - self.height(canvas, box.w)
        for line in lines:
            row, box = box.cut_top(_tallest(canvas, line) + spare / len(lines), self._gap)
            row = row.centred(sum(width for _child, width in line) + self._gaps(len(line)), row.h)
            for child, width in line:
                cell, row = row.cut_left(width, self._gap)
                child.draw_within(canvas, cell)

    def _wanted(self, canvas: Canvas, children: Sequence[Block]) -> float:
        return sum(child.width(canvas) for child in children) + self._gaps(len(children))

    def _lines(self, canvas: Canvas, width: float) -> list[list[tuple[Block, float]]]:
        """Each line's children, with their widths. The lines are as even in number as fits."""
        children = self._children
        for count in range(1, len(children) + 1):
            each = math.ceil(len(children) / count)
            lines = [children[start : start + each] for start in range(0, len(children), each)]
            widest = max(self._wanted(canvas, line) for line in lines)
            if not self._wraps or widest <= width * _SQUEEZE or each == 1:
                return [self._shared(canvas, line, width) for line in lines]
        return []

    def _shared(self, canvas: Canvas, line: list[Block], width: float) -> list[tuple[Block, float]]:
        """The wide children take up what is over or short, each by the width that it wants."""
        wanted = [child.width(canvas) for child in line]
        spare = width - sum(wanted) - self._gaps(len(line))
        shares = [child.wide * max(own, 1) for child, own in zip(line, wanted, strict=True)]
        if spare < 0 and sum(shares) * (1 - 1 / _SQUEEZE) < -spare:
            shares = wanted
        unit = spare / (sum(shares) or math.inf)
        return [
            (child, own + unit * share)
            for child, own, share in zip(line, wanted, shares, strict=True)
        ]


def _tallest(canvas: Canvas, line: list[tuple[Block, float]]) -> float:
    return max(child.height(canvas, width) for child, width in line)


class Grid(Group):
    """Cells of one size, in as many of `columns` as have room. A short last row is centred."""

    def __init__(self, cells: Iterable[Block], columns: int, gap: float = GAP) -> None:
        super().__init__(cells, gap)
        self._most = min(columns, len(self._children))
        self.wide = 1

    def width(self, canvas: Canvas) -> float:
        return self._widest(canvas) * self._most + self._gaps(self._most)

    def height(self, canvas: Canvas, width: float) -> float:
        columns, rows = self._shape(canvas, width)
        across = (width - self._gaps(columns)) / columns
        tallest = max(cell.height(canvas, across) for cell in self._children)
        return tallest * rows + self._gaps(rows)

    def draw(self, canvas: Canvas, box: Box) -> None:
        columns, rows = self._shape(canvas, box.w)
        across = (box.w - self._gaps(columns)) / columns
        for index, row in enumerate(box.rows(rows, self._gap)):
            cells = self._children[index * columns : (index + 1) * columns]
            row = row.centred(across * len(cells) + self._gaps(len(cells)), row.h)
            for cell, place in zip(cells, row.columns(len(cells), self._gap), strict=True):
                cell.draw(canvas, place)

    def _widest(self, canvas: Canvas) -> float:
        return max(cell.width(canvas) for cell in self._children)

    def _shape(self, canvas: Canvas, width: float) -> tuple[int, int]:
        """Columns and rows."""
        room = int((width + self._gap) / (self._widest(canvas) / _SQUEEZE + self._gap))
        rows = math.ceil(len(self._children) / max(1, min(room, self._most)))
        return math.ceil(len(self._children) / rows), rows


class FirstThatFits(Block):
    """Other ways to show one thing, from the roomiest to the narrowest."""

    wide = 1

    def __init__(self, *ways: Block) -> None:
        self._ways = ways
        self.tall = max(way.tall for way in ways)

    def width(self, canvas: Canvas) -> float:
        return self._ways[-1].width(canvas)

    def height(self, canvas: Canvas, width: float) -> float:
        return self._way(canvas, width).height(canvas, width)

    def draw(self, canvas: Canvas, box: Box) -> None:
        self._way(canvas, box.w).draw_within(canvas, box)

    def _way(self, canvas: Canvas, width: float) -> Block:
        fitting = (way for way in self._ways if way.width(canvas) <= width * _SQUEEZE)
        return next(fitting, self._ways[-1])


class Padded(Block):
    def __init__(self, child: Block, padding: float) -> None:
        self._child, self._padding = child, padding
        self.wide, self.tall = child.wide, child.tall

    def width(self, canvas: Canvas) -> float:
        return self._child.width(canvas) + 2 * self._padding

    def height(self, canvas: Canvas, width: float) -> float:
        return self._child.height(canvas, width - 2 * self._padding) + 2 * self._padding

    def draw(self, canvas: Canvas, box: Box) -> None:
        self._child.draw_within(canvas, box.inset(self._padding))


class Panel(Padded):
    """A block on a dark ground."""

    def draw(self, canvas: Canvas, box: Box) -> None:
        draw_panel(canvas, box)
        super().draw(canvas, box)


def draw_panel(canvas: Canvas, box: Box, padding: float = 14) -> Box:
    """Draw a dark ground, and return the room inside it."""
    canvas.plate(box, canvas.look.panel, 14, faded(CREAM, 26), 1)
    return box.inset(padding)


class AtMost(Block):
    """In the middle of its room, no wider than `width`, and no taller than `height` if it fits."""

    def __init__(self, child: Block, width: float = math.inf, height: float = math.inf) -> None:
        self._child, self._width, self._height = child, width, height
        self.wide, self.tall = child.wide, child.tall

    def width(self, canvas: Canvas) -> float:
        return min(self._child.width(canvas), self._width)

    def height(self, canvas: Canvas, width: float) -> float:
        return self._child.height(canvas, min(width, self._width))

    def draw(self, canvas: Canvas, box: Box) -> None:
        height = max(self._height, self.height(canvas, box.w))
        self._child.draw_within(canvas, box.centred(self._width, height))
