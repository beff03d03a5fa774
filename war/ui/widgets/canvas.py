"""One frame in the making: scenes describe it in layout units, and it lists the sprites."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from war.ui.motion.geometry import Box, Viewport
from war.ui.render import shapes, text
from war.ui.render.cache import Recipe
from war.ui.render.painter import Sprite
from war.ui.render.theme import CLEAR, CREAM, Colour, Look
from war.ui.widgets.controls import Control, Controls

Align = Literal["left", "centre", "right"]

SMALLEST_TEXT = 11
LEADING = 1.28
_CAP_HEIGHT = 0.66
_STRIP = 128
_SPARE_ON_THE_LEFT = {"left": 0, "centre": 0.5, "right": 1}


class Label(NamedTuple):
    """A line of text as drawn, kept so that its fit and contrast can be checked."""

    text: str
    ink: Box
    room: Box
    colour: Colour
    whole: bool


class Memo(NamedTuple):
    """What a part of the screen drew last time, and what that depended on."""

    key: object
    sprites: list[Sprite]
    labels: list[Label]


class Canvas:
    def __init__(
        self, viewport: Viewport, look: Look, controls: Controls, earlier: Mapping[str, Memo]
    ) -> None:
        """`earlier` is the `memos` of the frame before."""
        self.size = viewport.pixels
        self.scale = viewport.scale
        self.bounds = viewport.bounds
        self.look = look
        self.input = controls
        self.sprites = [Sprite((shapes.felt, look.felt, *self.size), 0, 0, fleeting=True)]
        self.labels: list[Label] = []
        self.controls: list[Control] = []
        self.soon: list[Recipe] = []
        """Cards that a coming frame will show, and that are worth making ahead of it."""
        self.memos: dict[str, Memo] = {}
        self._earlier = earlier

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        scale = self.scale
        x, y = round(box.x * scale), round(box.y * scale)
        return x, y, round((box.x + box.w) * scale) - x, round((box.y + box.h) * scale) - y

    def cover(self, controls: Controls) -> None:
        """Veil all that is drawn so far, and hand the input to the scene drawn next."""
        self.input = controls
        self.wash(self.bounds, (0, 0, 0, 150))
        self.labels, self.controls = [], []

    def reuse(self, part: str, key: object, draw: Callable[[], None]) -> None:
        """Call `draw`, which adds no controls, only if `key` has changed since the last frame."""
        key = (key, self.size, self.scale, self.look)
        memo = self._earlier.get(part)
        if memo is not None and memo.key == key:
            self.sprites += memo.sprites
            self.labels += memo.labels
        else:
            sprites, labels = len(self.sprites), len(self.labels)
            draw()
            memo = Memo(key, self.sprites[sprites:], self.labels[labels:])
        self.memos[part] = memo

    def put(self, recipe: Recipe, x: float, y: float, fleeting: bool = False) -> None:
        """A picture centred on a point."""
        scale = self.scale
        self.sprites.append(Sprite(recipe, round(x * scale), round(y * scale), True, fleeting))

    def wash(self, box: Box, colour: Colour) -> None:
        """A flat tint, laid in strips so that no window-sized picture is needed."""
        x, y, width, height = self.pixels(box)
        for top in range(0, height, _STRIP):
            strip = (shapes.solid, width, min(_STRIP, height - top), colour)
            self.sprites.append(Sprite(strip, x, y + top))

    def plate(
        self,
        box: Box,
        fill: Colour = CLEAR,
        radius: float = 12,
        edge: Colour = CLEAR,
        edge_width: float = 1.5,
        fleeting: bool = False,
    ) -> None:
        x, y, width, height = self.pixels(box)
        if width > 0 and height > 0:
            line = 0 if edge is CLEAR else max(1, self.px(edge_width))
            recipe = (shapes.plate, width, height, self.px(radius), fill, edge, line)
            self.sprites.append(Sprite(recipe, x, y, False, fleeting))

    def disc(self, x: float, y: float, size: float, fill: Colour, edge: Colour = CLEAR) -> None:
        side = max(2, self.px(size))
        line = 0 if edge is CLEAR else max(1, side // 14)
        self.put((shapes.plate, side, side, side, fill, edge, line), x, y)

    def pill(
        self, x: float, y: float, width: float, height: float, fill: Colour, edge: Colour
    ) -> None:
        """Centred on a point, so that it keeps its picture as it moves."""
        tall = self.px(height)
        self.put((shapes.plate, self.px(width), tall, tall, fill, edge, self.px(2)), x, y)

    def lettering(self, words: str, x: float, y: float, size: float, colour: Colour) -> None:
        """Heavy letters that are part of a picture, centred on a point."""
        self.put((text.render, words, text.BLACK, self.px(size), colour), x, y - size * 0.02)

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour = CREAM) -> None:
        self.put((shapes.icon, name, self.px(size), colour), x, y)

    def measure(self, words: str, size: float, weight: str = text.REGULAR) -> float:
        return text.width_of(words, weight, self.px(size)) / self.scale

    def text(
        self,
        words: str,
        box: Box,
        size: float = 15,
        colour: Colour = CREAM,
        weight: str = text.REGULAR,
        align: Align = "left",
    ) -> None:
        """One line, centred on the box's height and shrunk if it is too wide."""
        if not words:
            return
        scale = self.scale
        shown, px, width = text.fit(
            words, weight, round(size * scale), round(SMALLEST_TEXT * scale), int(box.w * scale) + 1
        )
        spare = box.w * scale - width
        x = round(box.x * scale + spare * _SPARE_ON_THE_LEFT[align])
        baseline = round((box.y + box.h / 2) * scale + px * _CAP_HEIGHT / 2)
        recipe = (text.render, shown, weight, px, colour)
        self.sprites.append(Sprite(recipe, x, baseline - text.ascent(weight, px)))
        ink = Box(x / scale, (baseline - px * 0.72) / scale, width / scale, px * 0.88 / scale)
        self.labels.append(Label(words, ink, box, colour, shown == words))

    def lines(self, words: str, width: float, size: float) -> tuple[str, ...]:
        return text.wrap(words, text.REGULAR, self.px(size), int(width * self.scale))

    def paragraph(
        self, words: str, box: Box, size: float = 15, colour: Colour = CREAM, align: Align = "left"
    ) -> None:
        """Wrapped text from the top of the box, shrunk if it is too long."""
        lines = self.lines(words, box.w, size)
        while len(lines) * size * LEADING > box.h + 1 and size > SMALLEST_TEXT:
            size -= 0.5
            lines = self.lines(words, box.w, size)
        pitch = size * LEADING
        room = max(1, int((box.h + 1) / pitch))
        # What does not fit goes on the last line, which is then visibly cut short.
        for index, line in enumerate((*lines[: room - 1], " ".join(lines[room - 1 :]))):
            row = Box(box.x, box.y + index * pitch, box.w, pitch)
            self.text(line, row, size, colour, align=align)
