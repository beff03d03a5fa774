"""Buttons, tiles, choices and switches."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from war.ui.actions import Action, Command
from war.ui.geometry import Box
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import CLEAR, CREAM, GOLD, INK, SOFT, Colour, alpha_of, blend, faded
from war.ui.widgets.blocks import Block, Padded, Picture, Row, Text
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import draw_badge
from war.words import controls as words

T = TypeVar("T")

BUTTON_HEIGHT = 36
_RADIUS, _GAP, _PADDING, _CAP_HEIGHT = 10, 5, 12, 18
_MAIN_WIDTH = 150
_TRACK = (40, 22)


def face(
    canvas: Canvas, control: Control, box: Box, fill: Colour | None = None, edge: Colour = CLEAR
) -> Box:
    """Add a control and draw its ground. Returns where its content goes."""
    canvas.add(control, box)
    ground, fill = box, fill or blend(canvas.look.panel, CREAM, 0.13)
    if canvas.look.high_contrast and not alpha_of(edge):
        edge = faded(CREAM, 120)
    if canvas.under_pointer(box):
        pressed = canvas.input.pressed == control.id
        fill = blend(fill, (0, 0, 0), 0.16) if pressed else blend(fill, (255, 255, 255), 0.13)
        if pressed:
            ground = box._replace(y=box.y + 1.5)
    canvas.plate(ground, fill, _RADIUS, edge, 2)
    focus_ring(canvas, control, box)
    return ground


def focus_ring(canvas: Canvas, control: Control, box: Box) -> None:
    if canvas.input.focused == control.id:
        canvas.plate(box.inset(-3.5), CLEAR, _RADIUS + 3, (255, 255, 255), 2.2)


def faceless(canvas: Canvas, control: Control, box: Box) -> None:
    """Add a control that is drawn by other means, or is only a stop for Tab to be read aloud."""
    canvas.add(control, box)
    focus_ring(canvas, control, box)


class Readable(Padded):
    def __init__(self, control: Control, child: Block) -> None:
        super().__init__(child, 0)
        self._control = control

    def draw(self, canvas: Canvas, box: Box) -> None:
        super().draw(canvas, box)
        faceless(canvas, self._control, box)


class Tile(Padded):
    """A button with any content."""

    def __init__(
        self,
        control: Control,
        child: Block,
        fill: Colour | None = None,
        edge: Colour = CLEAR,
        padding: float = 8,
        shows_key: bool = False,
    ) -> None:
        super().__init__(child, padding)
        self._control, self._fill, self._edge = control, fill, edge
        self._shows_key = shows_key

    def draw(self, canvas: Canvas, box: Box) -> None:
        super().draw(canvas, face(canvas, self._control, box, self._fill, self._edge))
        wanted = self._shows_key and (canvas.input.keyboard or canvas.under_pointer(box))
        if wanted and (key := canvas.usable(self._control.key)):
            _cut_cap(canvas, box.inset(6).topmost(_CAP_HEIGHT), words.key_cap(key), CREAM)


class Ticked(Tile):
    """One of several, of which the chosen one has a gold edge and a tick."""

    def __init__(
        self, control: Control, child: Block, chosen: bool, fill: Colour | None = None
    ) -> None:
        edge = GOLD if chosen else faded(CREAM, 30 if fill else 0)
        super().__init__(control._replace(state=words.chosen(chosen)), child, fill, edge, 7)
        self._chosen = chosen

    def draw(self, canvas: Canvas, box: Box) -> None:
        super().draw(canvas, box)
        if self._chosen:
            draw_badge(canvas, "check", box.right - 12, box.y + 12, 22, GOLD)


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    """Gold: what the screen is for."""
    CHOSEN = auto()

    @staticmethod
    def lit(chosen: bool) -> "Style":
        return Style.CHOSEN if chosen else Style.PLAIN


@dataclass(eq=False, repr=False)
class Button(Block):
    """A labelled button, disabled if it has no action. See `Control` for the shared fields."""

    id: str
    label: str
    action: Action | None
    key: str | None = None
    icon: str | None = None
    _: KW_ONLY
    style: Style = Style.PLAIN
    size: float = 15
    shown: str | None = None
    """Written in place of the label, which is then only spoken."""
    state: str = ""
    about: str = ""

    @property
    def _text(self) -> str:
        return self.label if self.shown is None else self.shown

    @property
    def _icon_width(self) -> float:
        return self.size * 1.2 + (7 if self._text else 0) if self.icon else 0

    def _cap(self, canvas: Canvas) -> str:
        cap = words.key_cap(key) if (key := canvas.usable(self.key)) else ""
        return "" if cap == self._text else cap

    def width(self, canvas: Canvas) -> float:
        if not self._text:
            return BUTTON_HEIGHT
        cap = self._cap(canvas)
        wanted = self._icon_width + canvas.measure(self._text, self.size, BOLD) + 2 * _PADDING
        wanted += _cap_width(canvas, cap) if cap else 0
        return max(wanted, _MAIN_WIDTH if self.style is Style.MAIN else BUTTON_HEIGHT)

    def height(self, canvas: Canvas, width: float) -> float:
        return BUTTON_HEIGHT

    def draw(self, canvas: Canvas, box: Box) -> None:
        fill = {Style.MAIN: GOLD, Style.CHOSEN: CREAM}.get(self.style)
        if self.action is None:
            canvas.plate(box, faded(canvas.look.panel, 150), _RADIUS, faded(CREAM, 24), 1)
            ink: Colour = blend(SOFT, canvas.look.panel, 0.22)
        else:
            control = Control(self.id, self.label, self.action, self.key, self.state, self.about)
            box, ink = face(canvas, control, box, fill), INK if fill else CREAM
        weight = BOLD if fill else SEMIBOLD
        wanted = self._icon_width + canvas.measure(self._text, self.size, weight)
        inner = box.inset(7, 0)
        content = inner.centred(wanted, box.h)
        # Keys show only on hover or keyboard use. But Space is how the game plays itself.
        wanted_now = canvas.under_pointer(box) or self.key == "space"
        cap = self._cap(canvas) if self.action and (canvas.input.keyboard or wanted_now) else ""
        if cap and wanted + 6 + _cap_width(canvas, cap) <= inner.w:
            inner = _cut_cap(canvas, inner, cap, ink)
            # The label gives way only as far as it must.
            content = content._replace(x=min(content.x, inner.right - wanted))
        elif cap and (wanted_now or not self._text):
            _draw_tag(canvas, box, cap)
        if self.icon:
            canvas.icon(self.icon, content.x + self.size * 0.6, box.cy, self.size * 1.2, ink)
        canvas.text(self._text, content.indented(self._icon_width), self.size, ink, weight)


def main_button(control_id: str, label: str, action: Action, icon: str) -> Button:
    """The button for what a page is for. Enter presses it too."""
    return Button(control_id, label, action, "enter", icon, style=Style.MAIN, size=17)


def back_button(label: str, icon: str | None = None, style: Style = Style.PLAIN) -> Button:
    return Button("back", label, Command.BACK, "escape", icon, style=style)


def _cap_width(canvas: Canvas, cap: str) -> float:
    return max(_CAP_HEIGHT, canvas.measure(cap, 11, SEMIBOLD) + 9)


def _cut_cap(canvas: Canvas, box: Box, cap: str, ink: Colour) -> Box:
    """Draw a key's cap at the end of a box, and return the rest."""
    place, rest = box.cut_right(_cap_width(canvas, cap), 6)
    place = place.centred(place.w, _CAP_HEIGHT)
    canvas.plate(place, CLEAR, 5, faded(ink, 110), 1)
    canvas.text(cap, place, 11, ink, SEMIBOLD, "centre")
    return rest


def _draw_tag(canvas: Canvas, box: Box, cap: str) -> None:
    """Draw a key's cap under a button that has no room for it, or over it at the foot."""
    y = box.bottom + 10 if box.bottom + 20 < canvas.window.bottom else box.y - 10
    tag = Box.around(box.cx, y, _cap_width(canvas, cap), _CAP_HEIGHT)
    canvas.plate(tag, canvas.look.panel, 5)
    _cut_cap(canvas, tag, cap, CREAM)


def choice(
    control_id: str,
    name: str,
    options: Mapping[T, str],
    current: T,
    choose: Callable[[T], object],
    size: float = 14,
    about: Mapping[T, str] = {},
) -> Row:
    """A button for each option. The current one is lit."""
    buttons = (
        Button(
            f"{control_id}:{value}",
            words.one_of(name, label),
            partial(choose, value),
            style=Style.lit(value == current),
            size=size,
            shown=label,
            state=words.chosen(value == current),
            about=about.get(value, ""),
        ).widened()
        for value, label in options.items()
    )
    return Row(*buttons, gap=_GAP, wraps=True)


def stepper(control_id: str, name: str, value: str, down: Action | None, up: Action | None) -> Row:
    """A value between buttons for less and more, which stay still as it changes."""
    end = partial(Button, size=13, shown="", state=value)
    return Row(
        end(f"{control_id}:down", words.lower(name), down, icon="minus"),
        Picture(Text(value, 15, CREAM, BOLD, "centre").draw, 64, BUTTON_HEIGHT).widened(),
        end(f"{control_id}:up", words.higher(name), up, icon="plus"),
    )


class Switch(Block):
    wide = 1

    def __init__(
        self, control_id: str, label: str, on: bool, action: Action, key: str | None = None
    ) -> None:
        self._control = Control(control_id, label, action, key, words.on_or_off(on))
        self._on = on

    def width(self, canvas: Canvas) -> float:
        return canvas.measure(self._control.label, 15, SEMIBOLD) + _TRACK[0] + 3 * _PADDING

    def height(self, canvas: Canvas, width: float) -> float:
        return BUTTON_HEIGHT + 6

    def draw(self, canvas: Canvas, box: Box) -> None:
        on, control = self._on, self._control
        slot, rest = face(canvas, control, box).inset(_PADDING, 0).cut_right(_TRACK[0], 8)
        if control.key:
            rest = _cut_cap(canvas, rest, words.key_cap(control.key), CREAM)
        canvas.text(control.label, rest, 15, CREAM, SEMIBOLD)
        track = slot.centred(*_TRACK)
        end = track.h / 2
        canvas.plate(
            track, GOLD if on else canvas.look.panel, end, faded(CREAM, 0 if on else 40), 1
        )
        knob = track.right - end if on else track.x + end
        canvas.disc(knob, track.cy, 17, INK if on else SOFT)
        if on:
            canvas.icon("check", knob, track.cy, 11, GOLD)
