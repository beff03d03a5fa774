"""The buttons at the top right of the table, the deck and the result."""

from functools import partial

from war.ui.motion.geometry import Box
from war.ui.motion.layout import PANEL_NEEDS
from war.ui.scenes.navigation import Page
from war.ui.scenes.scene import Scene
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.words import controls as words

_GAP = 5
_ICON_ONLY = 52


def draw_corner(canvas: Canvas, scene: Scene, top: Box, panel: bool = False) -> None:
    """With `panel`, also the side panel's switch, where there is room for the panel."""
    wide = top.w >= PANEL_NEEDS
    menu, row = top.inset(14, 7).cut_right(101 if wide else 62, _GAP)
    rules, row = row.cut_right(92 if wide else _ICON_ONLY, _GAP)
    sound, row = row.cut_right(_ICON_ONLY, _GAP)

    small = partial(button, canvas, size=14, shown="")
    named = partial(small, shown=None) if wide else small
    go, toggle = scene.navigator.go, scene.preferences.toggle
    if panel and wide:
        box = row.rightmost(_ICON_ONLY)
        small(box, "panel", words.side_panel(), lambda: toggle("panel"), "p", "chart")
    speaker = "muted" if scene.settings.muted else "sound"
    small(sound, "sound", words.sound(), lambda: toggle("muted"), "m", speaker)
    named(rules, "rules", words.rules(), lambda: go(Page.RULES), "r", "book")
    named(menu, "menu", words.menu(), lambda: go(Page.MENU), "escape", "menu")
