"""What a finished game has added: its medals, stamped one by one, and the standings."""

from collections.abc import Sequence
from typing import NamedTuple

from war.core.seating import Seating
from war.ui.finale.ceremony import Ceremony
from war.ui.geometry import Box
from war.ui.motion.easing import mix
from war.ui.play.medals import Award, Medal
from war.ui.play.standings import Standing
from war.ui.render.text import BOLD
from war.ui.render.theme import AMBER, GOLD, SOFT, faded
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.growing import grown
from war.ui.widgets.medals import MEDAL_ASPECT, Standings, draw_medal
from war.ui.widgets.portraits import draw_portrait
from war.words import medals as words

_GAP, _PADDING = 10, 6
_RAISED = 3.2
"""How much larger a medal is as it starts to come down."""


class Stamp(NamedTuple):
    """A medal, once for all who have earned it."""

    medal: Medal
    figure: int | None
    seats: tuple[int, ...]


def stamps_of(awards: Sequence[Award]) -> list[Stamp]:
    seats: dict[tuple[Medal, int | None], list[int]] = {}
    # In a match a figure may have been bettered since.
    latest = {(seat, medal): figure for seat, medal, figure in awards}
    for (seat, medal), figure in latest.items():
        seats.setdefault((medal, figure), []).append(seat)
    return [Stamp(*key, tuple(each)) for key, each in seats.items()]


class News(NamedTuple):
    seating: Seating
    stamps: list[Stamp]
    standings: list[Standing]

    def draw(self, canvas: Canvas, row: Box, ceremony: Ceremony) -> None:
        """Draw the medals and standings. The medals lose their words if room is short."""
        size = min(row.h - 8, 46, row.w / (18 if self.stamps else 9))
        table = Standings(self.standings, size)
        beside = table.width(canvas) + 2 * _GAP if self.standings else 0
        widths = [self._width(canvas, stamp, row.h) for stamp in self.stamps]
        named = sum(widths) + beside <= row.w
        if not named:
            bare = min(row.h / MEDAL_ASPECT + _GAP, (row.w - beside) / len(widths))
            widths = [bare] * len(widths)
        row = row.centred(sum(widths) + beside, row.h)
        if self.standings and ceremony.age >= ceremony.buttons.start:
            table.draw(canvas, row.rightmost(beside).inset(_GAP, 0).centred(beside, size))
        for number, (stamp, width) in enumerate(zip(self.stamps, widths, strict=True)):
            cell, row = row.cut_left(width)
            if down := ceremony.share(ceremony.stamping(number)):
                self._draw_stamp(canvas, cell.inset(_GAP / 2, 0), stamp, down, named)

    def _width(self, canvas: Canvas, stamp: Stamp, height: float) -> float:
        size, kind = _text_size(height), stamp.medal.value
        below = canvas.measure(words.engraving(kind, stamp.figure), size - 2)
        below += self._faces(stamp) * (size + 6)
        text = max(canvas.measure(words.name(kind), size, BOLD), below)
        return height / MEDAL_ASPECT + text + 4 * _PADDING + _GAP

    def _faces(self, stamp: Stamp) -> int:
        """How many faces show whose medal it is: none if only one person played."""
        return len(stamp.seats) if len(self.seating.people) > 1 else 0

    def _draw_stamp(self, canvas: Canvas, box: Box, stamp: Stamp, down: float, named: bool) -> None:
        width = min(box.h / MEDAL_ASPECT, box.w)
        x = box.x + width / 2
        if named and down == 1:
            plate = box.indented(width / 2).centred(box.w, max(box.h * 0.7, 38))
            canvas.plate(plate, canvas.look.panel, 12, faded(GOLD, 150))
            self._draw_words(canvas, plate.indented(width / 2).inset(_PADDING, 3), stamp, box.h)
        with grown(canvas, mix(_RAISED, 1, down * down), x, box.cy + box.h * 0.4):
            draw_medal(canvas, stamp.medal, x, box.cy, width)

    def _draw_words(self, canvas: Canvas, box: Box, stamp: Stamp, height: float) -> None:
        size, kind = _text_size(height), stamp.medal.value
        engraving = words.engraving(kind, stamp.figure)
        name, below = box.rows(2) if engraving or self._faces(stamp) else (box, box)
        canvas.text(words.name(kind), name, size, AMBER, BOLD)
        for seat in stamp.seats[: self._faces(stamp)]:
            face, below = below.cut_left(size + 4, 2)
            draw_portrait(canvas, self.seating.players[seat], face.cx, face.cy, face.w, seat)
        canvas.text(engraving, below, size - 2, SOFT)


def _text_size(height: float) -> int:
    return 16 if height > 60 else 13
