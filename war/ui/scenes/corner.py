"""The buttons at the top right of the table, the title screen and the result."""

from war.ui.motion.geometry import Box
from war.ui.scenes.navigation import Page
from war.ui.scenes.scene import Scene
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.words import controls as words

GAP = 5
_ICON_ONLY, _NAMED = 40, 96
_WIDE = 860


def corner_width(top: Box) -> float:
    """With its margin."""
    return 14 + (_NAMED if top.w >= _WIDE else _ICON_ONLY) + GAP + _ICON_ONLY


def draw_corner(canvas: Canvas, scene: Scene, top: Box) -> None:
    row = top.inset(0, 7).rightmost(corner_width(top))
    sound, menu = row.leftmost(row.w - 14).cut_left(_ICON_ONLY, GAP)
    icon = "muted" if scene.settings.muted else "sound"
    mute = lambda: scene.preferences.toggle("muted")  # noqa: E731
    button(canvas, sound, "sound", words.sound(), mute, "m", icon, shown="", size=15)
    show_menu = lambda: scene.navigator.go(Page.MENU)  # noqa: E731
    shown = None if top.w >= _WIDE else ""
    button(canvas, menu, "menu", words.menu(), show_menu, "escape", "menu", shown=shown, size=15)
