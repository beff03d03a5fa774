"""The name, the sound, the look, and the menu entry."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from war.core.cards import Card
from war.desktop import shortcut
from war.storage import BACKS, FELTS, clean_name
from war.ui.art import cards, shapes
from war.ui.art.text import SEMIBOLD
from war.ui.art.theme import CREAM, GOLD, faded
from war.ui.geometry import Box
from war.ui.scenes.scene import Scene
from war.ui.widgets.buttons import face, field, stepper, switch
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.cards import draw_row
from war.ui.widgets.controls import Control, Field
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.page import page, panel

if TYPE_CHECKING:
    from war.ui.app import App

_SAMPLE = (Card(14, "S"), Card(13, "H"), Card(7, "C"), Card(10, "D"))


class SettingsPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.name = Field(app.settings.name, clean_name, lambda name: app.change(name=name))
        self._in_menu = shortcut.installed()

    def _set_volume(self, volume: int) -> None:
        self.app.change(volume=max(0, min(100, volume)), muted=False)
        self.app.speaker.play("flip")

    def _toggle(self, setting: str) -> None:
        self.app.change(**{setting: not getattr(self.app.settings, setting)})

    def _toggle_shortcut(self) -> None:
        try:
            if self._in_menu:
                shortcut.remove()
            else:
                shortcut.add()
        except shortcut.ShortcutError as error:
            self.app.tell("The menu was not changed", str(error))
        self._in_menu = shortcut.installed()

    def draw(self, canvas: Canvas) -> None:
        body, _ = page(canvas, "Settings", self.app.back, 460, footer=False)
        left, right = body.centred(780, body.h).columns(2, 12)
        self._draw_play(canvas, panel(canvas, left))
        self._draw_look(canvas, panel(canvas, right))

    def _draw_play(self, canvas: Canvas, box: Box) -> None:
        app, settings = self.app, self.app.settings
        name, volume, *rows = (row.centred(row.w, 40) for row in box.rows(8, 6))
        field(canvas, _labelled(canvas, name, "Name"), "Name", self.name, "You")
        quieter, louder = (partial(self._set_volume, settings.volume + by) for by in (-10, 10))
        level = f"{settings.volume}%"
        stepper(canvas, _labelled(canvas, volume, "Volume"), "Volume", level, quieter, louder)
        switch(canvas, rows[0], "Sound", not settings.muted, app.toggle_mute, "M")
        switch(canvas, rows[1], "Full screen", settings.fullscreen, app.toggle_fullscreen, "F11")
        plain = {
            "reduced_motion": "Reduced motion",
            "show_spoils": "Show the cards won in a war",
            "panel": "Odds panel, in a wide window",
        }
        for (setting, label), row in zip(plain.items(), rows[2:5], strict=True):
            switch(canvas, row, label, getattr(settings, setting), partial(self._toggle, setting))
        switch(canvas, rows[5], "In the application menu", self._in_menu, self._toggle_shortcut)

    def _draw_look(self, canvas: Canvas, box: Box) -> None:
        backs, box = box.cut_top(box.h * 0.35, 8)
        felts, box = box.cut_top(box.h * 0.36, 14)
        colours, sample = box.cut_top(40, 12)
        for name, inside in self._swatches(canvas, backs, "Card back", "back", BACKS):
            width = canvas.px(min(inside.w, inside.h / 1.4))
            picture = cards.picture_of(None, canvas.look._replace(back=name), width)
            canvas.put(picture, inside.cx, inside.cy)
        for name, inside in self._swatches(canvas, felts, "Felt", "felt", FELTS):
            canvas.put((shapes.felt, name, *canvas.pixels(inside)[2:]), inside.cx, inside.cy)
            canvas.text(name.title(), inside, 14, CREAM, SEMIBOLD, "centre")
        on = self.app.settings.four_colour
        switch(canvas, colours, "Four-colour deck", on, partial(self._toggle, "four_colour"))
        draw_row(canvas, sample, _SAMPLE)

    def _swatches(
        self, canvas: Canvas, box: Box, label: str, setting: str, names: tuple[str, ...]
    ) -> Iterator[tuple[str, Box]]:
        """A button for each name; the caller draws its picture in the box yielded with it."""
        heading, row = box.cut_top(20, 4)
        canvas.text(label, heading, 15, CREAM, SEMIBOLD)
        for name, cell in zip(names, row.columns(len(names), 8), strict=True):
            chosen = getattr(self.app.settings, setting) == name
            control = Control(f"{label}: {name}", cell, partial(self.app.change, **{setting: name}))
            cell = face(canvas, control, edge=GOLD if chosen else faded(CREAM, 0))
            yield name, cell.inset(7)
            if chosen:
                draw_badge(canvas, "check", cell.right - 6, cell.y + 6, 20, GOLD)


def _labelled(canvas: Canvas, row: Box, label: str) -> Box:
    name, rest = row.cut_left(66, 6)
    canvas.text(label, name, 15, CREAM, SEMIBOLD)
    return rest
