"""Rectangles in layout units. A window is at least 640x480 units, until its text is enlarged."""

from __future__ import annotations

from typing import NamedTuple

Size = tuple[int, int]

SMALLEST = (640, 480)
TOP_BAR, BOTTOM_BAR, STRIP = 48, 56, 24
MOST_CRAMPED = (480, 300)
"""Larger text means fewer units, down to these: 200% in a 1280x800 window."""
# A scroll bar alone does not make the smallest window narrow.
_NARROW = 620
# Taller than this, a window shows things larger rather than further apart.
_ROOMY_HEIGHT = 600


class Viewport(NamedTuple):
    """A window's surface. The layout goes by its size in points, so density only sharpens it."""

    pixels: Size
    density: float = 1
    """Pixels to a point."""
    zoom: float = 1
    """The size of text that the player asks for. They get as much of it as there is room for."""
    strip: bool = False
    """Whether a strip along the foot is kept from the scenes, for a warning."""

    @property
    def scale(self) -> float:
        """Pixels to a layout unit."""
        width, height = (max(side, 1) for side in self.pixels)

        def to_fit(least: Size) -> float:
            return min(width / least[0], height / (least[1] + STRIP * self.strip))

        usual = min(to_fit(SMALLEST), max(self.density, height / _ROOMY_HEIGHT))
        return min(usual * self.zoom, to_fit(MOST_CRAMPED))

    @property
    def zoomed(self) -> int:
        """The size of text that there is room for, in per cent."""
        return round(100 * self.scale / self._replace(zoom=1).scale)

    @property
    def bounds(self) -> Box:
        width, height = (max(side, 1) / self.scale for side in self.pixels)
        return Box(0, 0, width, height - STRIP * self.strip)

    def to_units(self, x: float, y: float) -> tuple[float, float]:
        """A position in layout units, from the points in which the pointer is reported."""
        return x * self.density / self.scale, y * self.density / self.scale


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(high, value))


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> Box:
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def narrow(self) -> bool:
        """Whether enlarged text has left a page too little width for the usual layout."""
        return self.w < _NARROW

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, x: float, y: float | None = None) -> Box:
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def centred(self, w: float, h: float) -> Box:
        """The middle of this box, at most `w` by `h`."""
        return Box.around(self.cx, self.cy, min(w, self.w), min(h, self.h))

    def leftmost(self, w: float) -> Box:
        return self._replace(w=w)

    def rightmost(self, w: float) -> Box:
        return self._replace(x=self.right - w, w=w)

    def topmost(self, h: float) -> Box:
        return self._replace(h=h)

    def bottommost(self, h: float) -> Box:
        return self._replace(y=self.bottom - h, h=h)

    def indented(self, by: float) -> Box:
        return self._replace(x=self.x + by, w=self.w - by)

    # Each cut returns the piece cut off, then the rest.

    def cut_left(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        x, y, width, h = self
        return Box(x, y, w, h), Box(x + w + gap, y, width - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        rest, piece = self.cut_left(self.w - w - gap, gap)
        return piece, rest

    def cut_top(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        x, y, w, height = self
        return Box(x, y, w, h), Box(x, y + h + gap, w, height - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        rest, piece = self.cut_top(self.h - h - gap, gap)
        return piece, rest

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list[Box]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


class Bars(NamedTuple):
    top: Box
    felt: Box
    bottom: Box


def bars(bounds: Box) -> Bars:
    top, rest = bounds.cut_top(TOP_BAR)
    bottom, felt = rest.cut_bottom(BOTTOM_BAR)
    return Bars(top, felt, bottom)
