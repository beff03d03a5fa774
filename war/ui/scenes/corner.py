"""The buttons at the top right of the table, the title screen and the result."""

from functools import partial

from war.ui.motion.geometry import Box
from war.ui.scenes.navigation import Page
from war.ui.scenes.scene import Scene
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.words import controls as words

GAP = 5
ICON_ONLY, _NAMED = 38, 96
_WIDE = 860


def corner_width(top: Box) -> float:
    """With its margin."""
    return 14 + (_NAMED if top.w >= _WIDE else ICON_ONLY) + 2 * (GAP + ICON_ONLY)


def draw_corner(canvas: Canvas, scene: Scene, top: Box) -> None:
    row = top.inset(0, 7).rightmost(corner_width(top))
    speech, row = row.leftmost(row.w - 14).cut_left(ICON_ONLY, GAP)
    sound, menu = row.cut_left(ICON_ONLY, GAP)
    settings, toggle = scene.settings, scene.preferences.toggle
    small = partial(button, canvas, shown="", size=16)

    icon, state = "speech" if settings.speech else "speech-off", words.on_or_off(settings.speech)
    small(speech, "speech", words.speech(), partial(toggle, "speech"), "v", icon, state=state)
    icon, state = "muted" if settings.muted else "sound", words.on_or_off(not settings.muted)
    small(sound, "sound", words.sound(), partial(toggle, "muted"), "m", icon, state=state)
    show_menu = partial(scene.navigator.go, Page.MENU)
    shown = None if top.w >= _WIDE else ""
    button(canvas, menu, "menu", words.menu(), show_menu, "escape", "menu", shown=shown)
