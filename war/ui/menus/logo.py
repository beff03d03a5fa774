"""The game's name on the courts' sash, between a king and a queen."""

import math

from war.ui.geometry import Box
from war.ui.motion.easing import ease_out
from war.ui.render import text
from war.ui.render.drawings import drawn
from war.ui.render.theme import AMBER, INK
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import size_to_fill
from war.words import controls

ASPECT = 3.7
BREATHING = 6.0
"""Seconds, after which it rests so that the window can too."""

# In the units of the drawings, from the middle of the logo.
_HEIGHT = 200
_SASH, _FIGURE, _LETTERS, _CROWN = (740, 56), (240, 180), (330, 130), (120, 64)
_APART = 232
_WAIT, _PART, _BREATH = 0.15, 0.7, 2.0
_GLINTS = ((-150, -62), (142, -40), (-118, 34), (160, 30))


def draw_logo(canvas: Canvas, box: Box, age: float) -> None:
    unit = min(box.h, box.w / ASPECT) / _HEIGHT
    with canvas.unmirrored(box) as box:

        def put(name: str, size: tuple[int, int], x: float, y: float, shown: bool = True) -> None:
            recipe = (drawn, f"regalia/{name}", *(canvas.px(side * unit) for side in size), "")
            if shown:
                canvas.put(recipe, box.cx + x * unit, box.cy + y * unit)
            else:
                canvas.soon.append(recipe)

        # The figures step out from behind the name, after the first frame so as not to delay it.
        apart = _APART * (0.4 + 0.6 * ease_out((age - _WAIT) / _PART))
        for side, name in ((-1, "king"), (1, "queen")):
            put(name, _FIGURE, side * apart, -8 + 2.5 * side * _breath(age), age > _WAIT)
        put("crown", _CROWN, 6, -71 - 2 * abs(_breath(age)))
        put("sash", _SASH, 0, 76)
        if controls.logo() == "WAR":
            put("letters", _LETTERS, 0, 10)
        else:
            _draw_name(canvas, box.cx, box.cy + 2 * unit, unit)
        for index, (x, y) in enumerate(_GLINTS):
            if size := round(24 * max(0, _breath(age, index / len(_GLINTS))) / 3) * 3:
                put("glint", (size, size), x, y)


def _breath(age: float, phase: float = 0) -> float:
    """How far the logo has swelled, from -1 to 1. It dies away with time."""
    strength = max(0, min(age, 1, BREATHING - age))
    return strength * math.sin(2 * math.pi * (age / _BREATH + phase))


def _draw_name(canvas: Canvas, x: float, y: float, unit: float) -> None:
    """Write the game's name in any script, with the outline of the drawn letters."""
    name, edge = controls.logo(), 3 * unit
    size = unit * min(100, size_to_fill(canvas, name, _LETTERS[0] - 20))
    outline = (text.render, name, text.BLACK, canvas.px(size), INK)
    for turn in range(8):
        angle = turn * math.pi / 4
        canvas.put(outline, x + edge * math.cos(angle), y + edge * (1.4 * math.sin(angle) + 0.4))
    canvas.put((*outline[:-1], AMBER), x, y)
