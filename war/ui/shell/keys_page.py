"""The keys that work on the screen below, which F1 or ? asks for."""

from collections.abc import Mapping, Sequence

from war.ui.actions import Action, Command, Play
from war.ui.geometry import Box
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import CLEAR, CREAM, GOLD, faded
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import Block, Column, Grid, Padded, Paragraph, Picture, Row, Text, space
from war.ui.widgets.buttons import Button, Readable, Style
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import pop_up
from war.words import controls
from war.words import keys as words
from war.words.catalogue import listing
from war.words.speech import key_does, key_name, sentences

_WIDTH, _CAP, _LINE = 680, 24, 30
_CAPS_WIDTH = 54
"""The least, so that most of the labels line up."""


class KeysScene(Scene):
    """Lists the keys. Whatever plays a card closes it, so that no child is stuck."""

    overlay = explains_keys = True

    def __init__(self, context: Context, keys: Mapping[str, Sequence[str]]) -> None:
        """`keys` maps each description to the keys that do it."""
        super().__init__(context)
        self.keys = keys

    def press(self, x: float, y: float) -> Action | None:
        return None if self.scroller.press(x, y) else Command.CONFIRM

    def do(self, action: Action) -> bool:
        closes = (Command.CONFIRM, Command.AUTO_PLAY, Command.SHOW_KEYS)
        if action in closes or isinstance(action, Play):
            self.navigator.back()
            return True
        return super().do(action)

    def content(self, canvas: Canvas) -> Block:
        canvas.name = words.title()
        spoken = {
            does: controls.one_of(listing(*map(key_name, keys)), does)
            for does, keys in self.keys.items()
        }
        canvas.tell("keys", sentences(*spoken.values(), key_does("enter", controls.ok())))
        lines: list[Block] = [
            Readable(Control(f"key:{keys[0]}", spoken[does]), _line(canvas, keys, does))
            for does, keys in self.keys.items()
        ]
        if len(lines) % 2:
            lines.append(space())  # Or the grid would centre the last line.
        close = Button("ok", controls.ok(), Command.CONFIRM, "enter", style=Style.MAIN)
        heading = Row(Text(canvas.name, 21, CREAM, BOLD), space(), close)
        return pop_up(Column(heading, Grid(lines, 2, 2), gap=10), _WIDTH, 16)


def _line(canvas: Canvas, keys: Sequence[str], does: str) -> Block:
    caps = [controls.key_cap(key) for key in keys]
    widths = [max(_CAP, canvas.measure(cap, 13, SEMIBOLD) + 12) for cap in caps]

    def draw_caps(canvas: Canvas, box: Box) -> None:
        for cap, width in zip(caps, widths, strict=True):
            place, box = box.cut_left(width, 3)
            place = place.centred(place.w, _CAP)
            canvas.plate(place, CLEAR, 6, faded(GOLD, 150), 1)
            canvas.text(cap, place, 13, GOLD, SEMIBOLD, "centre")

    picture = Picture(draw_caps, max(_CAPS_WIDTH, sum(widths) + 3 * len(caps)), _LINE - 4)
    return Padded(Row(picture, Paragraph(does, 15)), 3)
