"""One frame in the making: scenes describe it in layout units, and it lists the sprites."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Literal, NamedTuple

from war.ui.geometry import Box, Viewport
from war.ui.render import shapes, text
from war.ui.render.cache import Recipe
from war.ui.render.painter import Sprite
from war.ui.render.text import REGULAR
from war.ui.render.theme import CLEAR, CREAM, Colour, Look, alpha_of, faded
from war.ui.widgets.controls import Control, Controls
from war.words.catalogue import language

Align = Literal["left", "centre", "right"]

SMALLEST_TEXT = 11
LEADING = 1.28
_CAP_HEIGHT = 0.66
_STRIP = 128
_SPARE_ON_THE_LEFT = {"left": 0, "centre": 0.5, "right": 1}
_POINTING_ICONS = ("back", "left", "right")
_FAINTEST_EDGE = 190
"""In high contrast."""


class Label(NamedTuple):
    """A line of text as drawn, kept so that its fit and contrast can be checked."""

    text: str
    ink: Box
    room: Box
    colour: Colour
    whole: bool
    part_of: str
    """The longer text that it is one line of, if any."""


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
        self.zoomed = viewport.zoomed
        self.window = viewport.bounds
        self.bounds = viewport.bounds
        """The page, which reaches beyond the window if it scrolls."""
        self.mirrored = False
        """Whether all is put on the other side of the page, for a script that runs leftwards."""
        self._axis: float | None = None
        self.look = look
        self.input = controls
        self.seat_keys: Collection[str] = ()
        """No control may have one of these as its key."""
        felt = (shapes.ground,) if look.high_contrast else (shapes.felt, look.felt)
        self.sprites = [Sprite((*felt, *self.size), 0, 0, fleeting=True)]
        self.name = ""
        """What the screen is called aloud."""
        self.told: dict[str, str] = {}
        self.keys: dict[str, str] = {}
        """What each key does that works here and is on no button, for the list of keys."""
        self.labels: list[Label] = []
        self.controls: list[Control] = []
        self.soon: list[Recipe] = []
        """Cards that a coming frame will show, and that are worth making ahead of it."""
        self.memos: dict[str, Memo] = {}
        self._earlier = earlier

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        scale, box = self.scale, self.placed(box)
        x, y = round(box.x * scale), round(box.y * scale)
        return x, y, round((box.x + box.w) * scale) - x, round((box.y + box.h) * scale) - y

    def across(self, x: float) -> float:
        if not self.mirrored:
            return x
        return 2 * (self.bounds.cx if self._axis is None else self._axis) - x

    def placed(self, box: Box) -> Box:
        """Where a box comes to lie in the window."""
        return box._replace(x=self.across(box.right)) if self.mirrored else box

    @contextmanager
    def running(self, box: Box, leftwards: bool) -> Iterator[Box]:
        """A part of the page with a direction of its own. Draw in the box that it gives."""
        before = self.mirrored, self._axis
        box = self.placed(box)
        self.mirrored, self._axis = leftwards, box.cx
        yield box
        self.mirrored, self._axis = before

    def unmirrored(self, box: Box) -> AbstractContextManager[Box]:
        """Draw a part that runs the same way in every language, such as cards or a chart."""
        return self.running(box, leftwards=False)

    def add(self, control: Control, box: Box) -> None:
        self.controls.append(control._replace(box=self.placed(box), key=self.usable(control.key)))

    def usable(self, key: str | None) -> str | None:
        return None if key in self.seat_keys else key

    def under_pointer(self, box: Box) -> bool:
        return self.placed(box).holds(*self.input.pointer)

    def tell(self, part: str, sentences: str) -> None:
        """What a part of the screen says aloud: on arrival, and whenever it changes."""
        self.told[part] = sentences

    def cover(self, controls: Controls) -> None:
        """Veil all that is drawn so far, and hand the input to the scene drawn next."""
        self.input = controls
        self.bounds, self.mirrored = self.window, False
        self.wash(self.window, (0, 0, 0, 225 if self.look.high_contrast else 150))
        self.labels, self.controls, self.told, self.keys = [], [], {}, {}

    def conceal(self, box: Box) -> None:
        """Forget the labels in a box, since something solid is about to be drawn over them."""
        box = self.placed(box)
        self.labels = [each for each in self.labels if not box.holds(each.ink.cx, each.ink.cy)]

    def reuse(self, part: str, key: object, draw: Callable[[], None]) -> None:
        """Call `draw`, which only adds pictures, if `key` has changed since the last frame."""
        key = (key, self.size, self.scale, self.look, self.mirrored, language())
        memo = self._earlier.get(part)
        if memo is not None and memo.key == key:
            self.sprites += memo.sprites
            self.labels += memo.labels
        else:
            sprites, labels = len(self.sprites), len(self.labels)
            draw()
            memo = Memo(key, self.sprites[sprites:], self.labels[labels:])
        self.memos[part] = memo

    def settle(self) -> None:
        """Mark all that is drawn so far as lying still, under things that move."""
        self.sprites[-1] = self.sprites[-1]._replace(ground=True)

    def put(self, recipe: Recipe, x: float, y: float, fleeting: bool = False) -> None:
        """A picture centred on a point."""
        scale, x = self.scale, self.across(x)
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
        if self.look.high_contrast and 0 < alpha_of(edge) < _FAINTEST_EDGE:
            edge = faded(edge, _FAINTEST_EDGE)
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
        """Draw a rounded plate centred on a point, so that it keeps its picture as it moves."""
        tall = self.px(height)
        self.put((shapes.plate, self.px(width), tall, tall, fill, edge, self.px(2)), x, y)

    def lettering(self, words: str, x: float, y: float, size: float, colour: Colour) -> None:
        """Heavy letters that are part of a picture, centred on a point."""
        self.put((text.render, words, text.BLACK, self.px(size), colour), x, y - size * 0.02)

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour = CREAM) -> None:
        recipe: Recipe = (shapes.icon, name, self.px(size), colour)
        if self.mirrored and name in _POINTING_ICONS:
            recipe = (shapes.flipped, recipe)
        self.put(recipe, x, y)

    def measure(self, words: str, size: float, weight: str = REGULAR) -> float:
        return text.width_of(words, weight, self.px(size)) / self.scale

    def text(
        self,
        words: str,
        box: Box,
        size: float = 15,
        colour: Colour = CREAM,
        weight: str = REGULAR,
        align: Align = "left",
        part_of: str = "",
    ) -> None:
        """One line, centred on the box's height and shrunk if it is too wide."""
        if not words:
            return
        scale = self.scale
        shown, px, width = text.fit(
            words, weight, round(size * scale), round(SMALLEST_TEXT * scale), int(box.w * scale) + 1
        )
        box, before = self.placed(box), _SPARE_ON_THE_LEFT[align]
        spare = box.w * scale - width
        x = round(box.x * scale + spare * (1 - before if self.mirrored else before))
        baseline = round((box.y + box.h / 2) * scale + px * _CAP_HEIGHT / 2)
        recipe = (text.render, shown, weight, px, colour)
        self.sprites.append(Sprite(recipe, x, baseline - text.ascent(weight, px, shown)))
        ink = Box(x / scale, (baseline - px * 0.72) / scale, width / scale, px * 0.88 / scale)
        self.labels.append(Label(words, ink, box, colour, shown == words, part_of))

    def lines(
        self, words: str, width: float, size: float, weight: str = REGULAR
    ) -> tuple[str, ...]:
        return text.wrap(words, weight, self.px(size), int(width * self.scale))

    def widest_word(self, words: str, size: float, weight: str = REGULAR) -> float:
        return (text.widest_word(words, weight, self.px(size)) + 1) / self.scale

    def _size_for_whole_words(self, words: str, width: float, size: float, weight: str) -> float:
        """Shrunk until the longest word fits on a line, if any size is small enough for that."""
        smaller = size
        while self.widest_word(words, smaller, weight) > width:
            if smaller <= SMALLEST_TEXT:
                return size
            smaller -= 0.5
        return smaller

    def height_of(self, words: str, width: float, size: float, weight: str = REGULAR) -> float:
        """The height that a text takes as a paragraph."""
        size = self._size_for_whole_words(words, width, size, weight)
        return len(self.lines(words, width, size, weight)) * size * LEADING

    def paragraph(
        self,
        words: str,
        box: Box,
        size: float = 15,
        colour: Colour = CREAM,
        align: Align = "left",
        *,
        middle: bool = False,
        weight: str = REGULAR,
    ) -> None:
        """Wrapped text from the top of the box or in its `middle`, shrunk if it is too long."""
        size = self._size_for_whole_words(words, box.w, size, weight)
        lines = self.lines(words, box.w, size, weight)
        while len(lines) * size * LEADING > box.h + 1 and size > SMALLEST_TEXT:
            size -= 0.5
            lines = self.lines(words, box.w, size, weight)
        pitch = size * LEADING
        room = max(1, int((box.h + 1) / pitch))
        if middle:
            box = box.centred(box.w, min(len(lines), room) * pitch)
        # What does not fit goes on the last line, which is then visibly cut short.
        for index, line in enumerate((*lines[: room - 1], " ".join(lines[room - 1 :]))):
            row = Box(box.x, box.y + index * pitch, box.w, pitch)
            self.text(line, row, size, colour, weight, align, words)
