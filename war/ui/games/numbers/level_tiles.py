"""The number games' levels, as tiles with a picture each."""

from collections.abc import Callable, Mapping
from functools import partial

from war.core.cards import Card
from war.core.number_games import LEVELS, Level
from war.ui.geometry import Box
from war.ui.motion.pose import ASPECT, Pose
from war.ui.render.text import BOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, INK
from war.ui.widgets.blocks import Block, Column, Grid, Paragraph, Picture, Text
from war.ui.widgets.buttons import Ticked
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_card
from war.ui.widgets.controls import Control
from war.words import values
from war.words.levels import level_name
from war.words.number_games import example
from war.words.speech import sentences

_PAIRS = {
    Level.MORE_TO_5: (Card(2, "C"), Card(4, "H")),
    Level.MORE: (Card(9, "D"), Card(6, "S")),
    Level.ADD_TO_10: (Card(3, "S"), Card(2, "D")),
    Level.ADD_TO_20: (Card(8, "H"), Card(7, "C")),
    Level.TAKE_AWAY: (Card(7, "D"), Card(4, "C")),
    Level.TENS: (Card(5, "S"), Card(3, "H")),
    Level.TIMES: (Card(4, "D"), Card(6, "H")),
    Level.FRACTIONS: (Card(3, "C"), Card(4, "S")),
}


def level_tiles(
    canvas: Canvas,
    current: Level | None,
    choose: Callable[[Level], object],
    notes: Mapping[Level, str] = {},
) -> Block:
    """A level's note stands under its name."""

    def tile(key: int, level: Level) -> Block:
        ticked = current if current is not None and current.offered is level else None
        name, note = level_name(ticked or level), notes.get(level, "")
        about = sentences(note, example(level)) if note else example(level)
        control = Control(
            f"level:{level.value}", name, partial(choose, level), str(key), about=about
        )
        content = Column(
            Picture(partial(_draw_pair, level), 124, 56).heightened(),
            Paragraph(name, 15, CREAM, BOLD, "centre").at_least(1 if notes else 2),
            Text(note, 14, AMBER, BOLD, "centre") if notes else None,
            gap=2,
        )
        return Ticked(control, content, ticked is not None, canvas.look.panel)

    return Grid((tile(*each) for each in enumerate(LEVELS, 1)), 4, 8)


def _draw_pair(level: Level, canvas: Canvas, box: Box) -> None:
    width = min((box.h - 4) / ASPECT, box.w / 2.5)
    sign = values.sign(level.kind) if level.pairs else "?"
    with canvas.unmirrored(box) as box:
        for side, card in zip((-1, 1), _PAIRS[level], strict=True):
            x = box.cx + side * width * (0.68 if sign else 0.5)
            draw_card(canvas, card, Pose(x, box.cy, width, turn=1))
        if sign:
            canvas.disc(box.cx, box.cy, width * 0.54, GOLD, CREAM)
            canvas.lettering(sign, box.cx, box.cy, width * 0.44, INK)
