"""The sound, the screen and the table, each on a tab."""

import sys
from collections.abc import Callable
from functools import partial

from war.core.cards import Card
from war.desktop import shortcut
from war.storage import BACKS, FELTS
from war.ui.actions import Command
from war.ui.geometry import Box
from war.ui.menus.language import LanguageScene
from war.ui.motion.pose import ASPECT
from war.ui.render import card_pictures, shapes
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import AMBER, CREAM
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import (
    AtMost,
    Block,
    Column,
    Grid,
    Padded,
    Panel,
    Paragraph,
    Picture,
    Text,
)
from war.ui.widgets.buttons import Button, Switch, Ticked, choice, stepper
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_row
from war.ui.widgets.controls import Control
from war.ui.widgets.page import Page
from war.words import controls, dialogs, numbers
from war.words import menus as words
from war.words.catalogue import language
from war.words.languages import LANGUAGES
from war.words.local_games import ENGLISH_LETTERS, court_letters

_SAMPLE = (Card(14, "S"), Card(13, "H"), Card(7, "C"), Card(10, "D"))


class SettingsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._in_menu = shortcut.installed()
        self.tab = "general"

    def _open(self, tab: str) -> None:
        self.tab = tab

    def _set_volume(self, volume: int) -> None:
        self.live_settings.change(volume=max(0, min(100, volume)), muted=False)
        self.sounds.play("flip")

    def _toggle_shortcut(self) -> None:
        try:
            if self._in_menu:
                shortcut.remove()
            else:
                shortcut.add()
        except shortcut.ShortcutError as error:
            self.navigator.ask(dialogs.menu_unchanged(str(error)))
        self._in_menu = shortcut.installed()

    def content(self, canvas: Canvas) -> Block:
        names = {"general": words.general(), "screen": words.seeing(), "table": words.cards()}
        tabs = choice("tab", words.settings(), names, self.tab, self._open, 16)
        if self.tab == "screen":
            rows = self._screen(canvas)
        else:
            rows = self._general() if self.tab == "general" else self._table()
        panel = Panel(rows.heightened(), 14)
        return Page(words.settings(), AtMost(Column(tabs, panel), 600, 440))

    def _general(self) -> Block:
        settings, name = self.settings, LANGUAGES[language()]
        quieter, louder = (partial(self._set_volume, settings.volume + by) for by in (-10, 10))
        volume = numbers.percent(settings.volume / 100)
        tongue = Button(
            "language",
            words.language(),
            self.to(LanguageScene),
            icon="globe",
            shown=name,
            state=name,
        )
        # A Mac keeps F11 for itself, and its own key only leads out of our full screen.
        on_a_mac = "ctrl+cmd+f" if settings.fullscreen else None
        full_screen_key = on_a_mac if sys.platform == "darwin" else "f11"
        in_menu = Switch(
            "shortcut", words.in_application_menu(), self._in_menu, self._toggle_shortcut
        )
        return Column(
            _labelled(words.language(), tongue),
            _labelled(words.volume(), stepper("volume", words.volume(), volume, quieter, louder)),
            Switch("sound", controls.sound(), not settings.muted, Command.MUTE, "m"),
            self._switch("speech", controls.speech(), "v"),
            self._switch("fullscreen", words.full_screen(), full_screen_key),
            None if shortcut.comes_from_installer() else in_menu,
        )

    def _screen(self, canvas: Canvas) -> Block:
        wanted, label = self.settings.text_size, words.text_size()
        smaller, larger = (partial(self.live_settings.enlarge_text, by) for by in (-1, 1))
        sample: Block = Picture(partial(draw_row, cards=_SAMPLE), height=80).heightened()
        if canvas.zoomed < wanted:
            note = controls.text_size(wanted, canvas.zoomed)
            canvas.tell("room", note)
            sample = Paragraph(note, 15, AMBER, align="centre").heightened()
        return Column(
            _labelled(
                label, stepper("text-size", label, numbers.percent(wanted / 100), smaller, larger)
            ),
            self._switch("high_contrast", words.high_contrast()),
            self._switch("four_colour", words.four_colour()),
            self._switch("reduced_motion", words.reduced_motion()),
            sample,
        )

    def _table(self) -> Block:
        backs = self._swatches("back", words.card_back(), BACKS, _draw_back)
        felts = self._swatches("felt", words.felt(), FELTS, _draw_felt)
        other_letters = court_letters() != ENGLISH_LETTERS
        return Column(
            Grid([backs, felts], 2, 16),
            self._switch("ladder", words.ladder()),
            self._switch("show_spoils", words.show_spoils()),
            self._switch("panel", words.panel()),
            self._switch("english_letters", words.english_letters()) if other_letters else None,
        )

    def _switch(self, setting: str, label: str, key: str | None = None) -> Switch:
        toggle = partial(self.live_settings.toggle, setting)
        return Switch(setting, label, getattr(self.settings, setting), toggle, key)

    def _swatches(
        self,
        setting: str,
        label: str,
        names: tuple[str, ...],
        draw: Callable[[str, Canvas, Box], None],
    ) -> Block:
        def swatch(name: str) -> Block:
            choose = partial(self.live_settings.change, **{setting: name})
            control = Control(
                f"{setting}:{name}", controls.one_of(label, words.colour(name)), choose
            )
            chosen = getattr(self.settings, setting) == name
            return Ticked(control, Picture(partial(draw, name), 44, 56).heightened(), chosen)

        return Column(
            Text(label, 15, CREAM, SEMIBOLD), Grid(map(swatch, names), len(names)), gap=4
        ).heightened()


def _labelled(label: str, control: Block) -> Block:
    return Grid([Padded(Text(label, 15, CREAM, SEMIBOLD), 12), control], 2)


def _draw_back(name: str, canvas: Canvas, box: Box) -> None:
    look = canvas.look._replace(back=name, high_contrast=False)
    canvas.put(
        card_pictures.picture_of(None, look, canvas.px(min(box.w, box.h / ASPECT))), box.cx, box.cy
    )


def _draw_felt(name: str, canvas: Canvas, box: Box) -> None:
    _x, _y, width, height = canvas.pixels(box)
    canvas.put((shapes.felt, name, width, height), box.cx, box.cy)
