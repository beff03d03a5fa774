"""The sound, the look, and the menu entry."""

import sys
from collections.abc import Iterator
from functools import partial

from war.core.cards import Card
from war.desktop import shortcut
from war.storage import BACKS, FELTS
from war.ui.motion.geometry import Box
from war.ui.render import cards, shapes
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, faded
from war.ui.scenes.navigation import Page, ToDialog
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.buttons import button, face, stepper, switch
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.cards import draw_row
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.page import page, panel
from war.words import controls, dialogs, numbers, people
from war.words import menus as words

_FULL_SCREEN_KEY = "ctrl+cmd+f" if sys.platform == "darwin" else "f11"
_SAMPLE = (Card(14, "S"), Card(13, "H"), Card(7, "C"), Card(10, "D"))


class SettingsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._in_menu = shortcut.installed()

    def _set_volume(self, volume: int) -> None:
        self.preferences.change(volume=max(0, min(100, volume)), muted=False)
        self.speaker.play("flip")

    def _toggle_shortcut(self) -> None:
        try:
            if self._in_menu:
                shortcut.remove()
            else:
                shortcut.add()
        except shortcut.ShortcutError as error:
            self.navigator.go(ToDialog(dialogs.menu_unchanged(str(error))))
        self._in_menu = shortcut.installed()

    def draw(self, canvas: Canvas) -> None:
        body, _ = page(canvas, words.settings(), self.navigator.back, 460, footer=False)
        left, right = body.centred(780, body.h).columns(2, 12)
        self._draw_play(canvas, panel(canvas, left))
        self._draw_look(canvas, panel(canvas, right))

    def _draw_play(self, canvas: Canvas, box: Box) -> None:
        players, volume, *rows = (row.centred(row.w, 40) for row in box.rows(8, 6))
        choose = partial(self.navigator.go, Page.PLAYERS)
        button(canvas, players, "players", people.who_is_playing(), choose, icon="people")
        level = self.settings.volume
        quieter, louder = (partial(self._set_volume, level + by) for by in (-10, 10))
        entry = _labelled(canvas, volume, words.volume())
        stepper(
            canvas, entry, "volume", words.volume(), numbers.percent(level / 100), quieter, louder
        )
        sound, full_screen, motion, spoils, side_panel, in_menu = rows
        mute = partial(self.preferences.toggle, "muted")
        switch(canvas, sound, "sound", controls.sound(), not self.settings.muted, mute, "m")
        self._switch(canvas, full_screen, "fullscreen", words.full_screen(), _FULL_SCREEN_KEY)
        self._switch(canvas, motion, "reduced_motion", words.reduced_motion())
        self._switch(canvas, spoils, "show_spoils", words.show_spoils())
        self._switch(canvas, side_panel, "panel", words.panel())
        label = words.in_application_menu()
        switch(canvas, in_menu, "shortcut", label, self._in_menu, self._toggle_shortcut)

    def _switch(
        self, canvas: Canvas, box: Box, setting: str, label: str, key: str | None = None
    ) -> None:
        toggle = partial(self.preferences.toggle, setting)
        switch(canvas, box, setting, label, getattr(self.settings, setting), toggle, key)

    def _draw_look(self, canvas: Canvas, box: Box) -> None:
        backs, box = box.cut_top(box.h * 0.35, 8)
        felts, box = box.cut_top(box.h * 0.36, 14)
        colours, sample = box.cut_top(40, 12)
        for name, inside in self._swatches(canvas, backs, words.card_back(), "back", BACKS):
            width = canvas.px(min(inside.w, inside.h / 1.4))
            picture = cards.picture_of(None, canvas.look._replace(back=name), width)
            canvas.put(picture, inside.cx, inside.cy)
        for name, inside in self._swatches(canvas, felts, words.felt(), "felt", FELTS):
            _x, _y, width, height = canvas.pixels(inside)
            canvas.put((shapes.felt, name, width, height), inside.cx, inside.cy)
            canvas.text(words.colour(name), inside, 14, CREAM, SEMIBOLD, "centre")
        self._switch(canvas, colours, "four_colour", words.four_colour())
        draw_row(canvas, sample, _SAMPLE)

    def _swatches(
        self, canvas: Canvas, box: Box, label: str, setting: str, names: tuple[str, ...]
    ) -> Iterator[tuple[str, Box]]:
        """A button for each name; the caller draws its picture in the box yielded with it."""
        heading, row = box.cut_top(20, 4)
        canvas.text(label, heading, 15, CREAM, SEMIBOLD)
        for name, cell in zip(names, row.columns(len(names), 8), strict=True):
            chosen = getattr(self.settings, setting) == name
            choose = partial(self.preferences.change, **{setting: name})
            spoken = controls.one_of(label, words.colour(name))
            control = Control(f"{setting}:{name}", spoken, cell, choose)
            cell = face(canvas, control, edge=GOLD if chosen else faded(CREAM, 0))
            yield name, cell.inset(7)
            if chosen:
                draw_badge(canvas, "check", cell.right - 6, cell.y + 6, 20, GOLD)


def _labelled(canvas: Canvas, row: Box, label: str) -> Box:
    name, rest = row.cut_left(66, 6)
    canvas.text(label, name, 15, CREAM, SEMIBOLD)
    return rest
