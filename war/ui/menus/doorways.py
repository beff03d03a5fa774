"""The title screen's doors: an arch, a picture and a name."""

from collections.abc import Callable, Sequence

from war.core.seating import Seating
from war.ui.geometry import Box, clamp
from war.ui.play.standings import Standing
from war.ui.render.arch import arch
from war.ui.render.text import BLACK, BOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, INK, Colour, blend
from war.ui.widgets.buttons import faceless
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.portraits import Mood, draw_portrait

COLOURS = ((31, 53, 87), (110, 26, 44), (74, 46, 110))
# For so many faces: their size, and their centres, in a picture one unit wide and tall.
_GROUPS = {
    2: (0.6, ((-0.27, 0.08), (0.27, 0.08))),
    3: (0.5, ((-0.29, 0.22), (0, -0.22), (0.29, 0.22))),
    4: (0.46, ((-0.25, 0.25), (0.25, 0.25), (0.25, -0.22), (-0.25, -0.22))),
}
_WIDEST = 1.14


def draw_door(
    canvas: Canvas,
    box: Box,
    control: Control,
    colour: Colour,
    picture: Callable[[Canvas, Box, bool], object],
) -> None:
    """Draw a door. `picture` is told whether the door is pointed at."""
    welcoming = canvas.under_pointer(box) or canvas.input.focused == control.id
    if canvas.look.high_contrast:
        colour = canvas.look.panel
    ground = blend(colour, CREAM, 0.1) if welcoming else colour
    frame = CREAM if welcoming else blend(colour, GOLD, 0.8)
    canvas.put(
        (arch, canvas.px(box.w), canvas.px(box.h), canvas.scale, ground, frame), box.cx, box.cy
    )
    faceless(canvas, control, box)
    label, room = box.inset(13, 12).cut_bottom(clamp(box.h * 0.22, 46, 54))
    picture(canvas, room.inset(2, 0).bottommost(room.h - box.h * 0.05), welcoming)
    size = clamp(box.w / 11, 17, 23)
    canvas.paragraph(control.label, label, size, CREAM, "centre", middle=True, weight=BOLD)


def draw_company(
    canvas: Canvas, box: Box, welcoming: bool, seating: Seating, standings: Sequence[Standing]
) -> None:
    """Draw each face with its wins, and a crown for whoever leads alone."""
    share, places = _GROUPS[len(seating.players)]
    unit = min(box.h * (1.3 if len(places) == 2 else 1), box.w / _WIDEST)
    size, mood = unit * share, Mood.PLEASED if welcoming else Mood.CALM
    centres = [(box.cx + x * unit, box.cy + y * unit) for x, y in places]
    for player, (x, y) in zip(seating.players, centres, strict=True):
        draw_portrait(canvas, player, x, y, size, mood=mood)
    for each in standings:
        (x, y), leads = centres[each.seat], each.wins > standings[1].wins
        figure, tall = str(each.wins), clamp(size * 0.3, 20, 30)
        crown = tall * 0.8 if leads else 0
        wide = max(tall, canvas.measure(figure, tall * 0.7, BLACK) + 12) + crown
        badge = Box.around(x, y + size * 0.44, wide, tall)
        canvas.plate(badge, AMBER if leads else CREAM, tall / 2, INK)
        canvas.text(figure, badge.indented(crown), tall * 0.7, INK, BLACK, "centre")
        if leads:
            canvas.icon("crown", badge.x + tall * 0.58, badge.cy, tall * 0.66, INK)
