"""Choosing the language. Each is listed in its own name, and takes over at once."""

import math
from functools import partial

from war.ui.render.text import covered
from war.ui.render.theme import SOFT
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import page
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

    @property
    def least_height(self) -> float:
        return 560 if self.bounds.narrow else super().least_height

    def draw(self, canvas: Canvas) -> None:
        body, _footer = page(canvas, words.language(), self.navigator.back, 500, footer=False)
        note, grid = body.centred(720, body.h).cut_bottom(54, 8)
        names = self._names | {None: words.system_language()}
        columns = 2 if canvas.bounds.narrow else 3
        cells = grid.grid(columns, math.ceil(len(names) / columns), 10)
        for (code, name), cell in zip(names.items(), cells, strict=False):
            choose = partial(self.preferences.change, language=code)
            chosen = code == self.settings.language
            icon = "globe" if code is None else "check" if code == language() else None
            state = controls.chosen(chosen)
            button(
                canvas,
                cell,
                f"language:{code}",
                name,
                choose,
                icon=icon,
                chosen=chosen,
                size=19,
                state=state,
            )
        if language() != ENGLISH:
            canvas.paragraph(words.model_written(), note, 14, SOFT, "centre", middle=True)
