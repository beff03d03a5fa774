"""The buttons at the top right of the table, the title screen and the result."""

from dataclasses import replace

from war.ui.actions import Command
from war.ui.geometry import Box
from war.ui.scenes.scene import Scene
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.canvas import Canvas
from war.words import controls as words

GAP = 5
ICON_ONLY, _NAMED = 38, 96
_WIDE = 860


def corner_width(top: Box, speech: bool = True) -> float:
    """The width of the corner's buttons, with their margin."""
    return 14 + (_NAMED if top.w >= _WIDE else ICON_ONLY) + (2 if speech else 1) * (GAP + ICON_ONLY)


def draw_corner(canvas: Canvas, scene: Scene, top: Box, speech: bool = True) -> None:
    row = top.inset(14, 7).rightmost(corner_width(top, speech) - 14)
    if speech:
        box, row = row.cut_left(ICON_ONLY, GAP)
        speech_button(scene).draw(canvas, box)
    left, right = row.cut_left(ICON_ONLY, GAP)
    muted = scene.settings.muted
    icon, state = "muted" if muted else "sound", words.on_or_off(not muted)
    Button("sound", words.sound(), Command.MUTE, "m", icon, shown="", state=state).draw(
        canvas, left
    )
    shown = None if top.w >= _WIDE else ""
    Button("menu", words.menu(), Command.SHOW_MENU, "escape", "menu", shown=shown).draw(
        canvas, right
    )


def speech_button(scene: Scene) -> Button:
    on = scene.settings.speech
    button = Button("speech", words.speech(), Command.SPEECH, "v", "speech", size=18, shown="")
    return replace(button, style=Style.lit(on), state=words.on_or_off(on))
