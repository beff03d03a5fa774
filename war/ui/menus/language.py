"""Choosing the language. Each is listed in its own name, and takes over at once."""

from functools import partial

from war.ui.render.text import covered
from war.ui.render.theme import SOFT
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import AtMost, Block, Column, Grid, Paragraph
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import Page
from war.words import controls
from war.words import menus as words
from war.words.catalogue import language
from war.words.languages import ENGLISH, LANGUAGES, english_name


class LanguageScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # A name that no font here can draw is given in English, and not as boxes.
        self._names: dict[str | None, str] = {
            code: name if covered(code) else english_name(code) for code, name in LANGUAGES.items()
        }

    def content(self, canvas: Canvas) -> Block:
        names = self._names | {None: words.system_language()}
        grid = Grid((self._button(code, name) for code, name in names.items()), 3, 10).heightened()
        note = "" if language() == ENGLISH else words.model_written()
        body = Column(grid, Paragraph(note, 14, SOFT, align="centre"), gap=16)
        return Page(words.language(), AtMost(body, 720, 480))

    def _button(self, code: str | None, name: str) -> Button:
        chosen = code == self.settings.language
        return Button(
            f"language:{code}",
            name,
            partial(self.live_settings.change, language=code),
            icon="globe" if code is None else "check" if code == language() else None,
            style=Style.lit(chosen),
            size=19,
            state=controls.chosen(chosen),
        )
