"""Medals, and the standings of a table."""

from collections.abc import Sequence

from war.ui.geometry import Box
from war.ui.play.medals import FOR_BEATING, Medal
from war.ui.play.standings import Standing
from war.ui.render.drawings import drawn
from war.ui.render.text import BLACK
from war.ui.render.theme import AMBER, CREAM, GOLD, INK, SOFT, blend, faded
from war.ui.widgets.blocks import Block
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.portraits import draw_portrait
from war.words import medals as words
from war.words.controls import one_of
from war.words.game import name_of, named_counts

MEDAL_ASPECT = 1.3
_RED, _BLUE, _GREEN, _PLUM = "#cf3640", "#2f62a8", "#2a8458", "#7a4fb0"
_LOOKS = {
    Medal.PUZZLES: ("puzzle", _BLUE),
    Medal.FIRST_WIN: ("crown", _RED),
    Medal.CHAMPION: ("trophy", _RED),
    Medal.TOGETHER: ("people", _GREEN),
    Medal.IN_A_ROW: ("bolt", _PLUM),
    Medal.GREAT_WAR: ("swords", _PLUM),
    Medal.COMEBACK: ("ladder", _PLUM),
    Medal.MARATHON: ("flag", _PLUM),
}


def draw_medal(
    canvas: Canvas, medal: Medal, x: float, y: float, width: float, held: bool = True
) -> None:
    """With its ribbon, centred on a point. One that is not held is only its place on the shelf."""
    icon, ribbon = _LOOKS.get(medal, ("", _BLUE))
    middle = y + width * (MEDAL_ASPECT - 1) / 2
    if held:
        canvas.put(
            (drawn, "regalia/medal", canvas.px(width), canvas.px(width * MEDAL_ASPECT), ribbon),
            x,
            y,
        )
    else:
        canvas.disc(x, middle, width * 0.86, faded(CREAM, 14), faded(CREAM, 40))
    if medal in FOR_BEATING:
        draw_portrait(canvas, FOR_BEATING[medal], x, middle, width * 0.72)
        if not held:
            canvas.disc(x, middle, width * 0.73, faded(canvas.look.panel, 175))
    else:
        ink = INK if held else blend(canvas.look.panel, SOFT, 0.4)
        canvas.icon(icon, x, middle, width * 0.46, ink)


def standings_aloud(standings: Sequence[Standing]) -> str:
    wins = [(name_of(each.player), each.wins) for each in standings]
    return one_of(words.standings(), named_counts(wins)) if wins else ""


class Standings(Block):
    """Each face with its wins, and a crown on whoever leads alone. It grows with its box."""

    def __init__(self, standings: Sequence[Standing], size: float = 36) -> None:
        self._standings, self._size = standings, size

    def width(self, canvas: Canvas) -> float:
        return sum(self._shares) * self._size

    def height(self, canvas: Canvas, width: float) -> float:
        return self._size

    @property
    def _shares(self) -> list[float]:
        return [1.5 + 0.36 * len(str(each.wins)) for each in self._standings]

    def draw(self, canvas: Canvas, box: Box) -> None:
        size = min(box.h, box.w / sum(self._shares))
        row = box.centred(size * sum(self._shares), size)
        canvas.plate(row.inset(-2), canvas.look.panel, size / 2 + 2, faded(GOLD, 110), 1)
        for each, share in zip(self._standings, self._shares, strict=True):
            cell, row = row.cut_left(size * share)
            face, count = cell.cut_left(size)
            leads = each.wins > self._standings[1].wins
            draw_portrait(canvas, each.player, face.cx, face.cy, size, each.seat)
            if leads:
                canvas.icon("crown", face.cx, face.y - size * 0.1, size * 0.44, AMBER)
            ink = AMBER if leads else CREAM
            canvas.text(str(each.wins), count, size * 0.62, ink, BLACK, "centre")
