"""A game that is decided by counting: each pile is spread along a row, card by card, in step."""

from collections.abc import Sequence

from war.ui.finale.ceremony import Ceremony
from war.ui.finale.face_and_pile import FaceAndPile, draw_face, on_the_way
from war.ui.finale.facts import FinaleFacts
from war.ui.geometry import Box
from war.ui.motion.easing import ease_in_out
from war.ui.motion.flights import between
from war.ui.motion.pose import ASPECT, Pose
from war.ui.render.text import BLACK
from war.ui.render.theme import CREAM, SEAT_COLOURS
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_card, draw_stack
from war.ui.widgets.portraits import Mood

_TALLEST_ROW = 170
_WIDEST_PITCH = 0.6
"""In card widths."""


class Ribbons:
    def __init__(self, room: Box, facts: FinaleFacts) -> None:
        self._facts = facts
        seats, self._most = len(facts.counts), max(facts.counts)
        height = min(room.h / seats, _TALLEST_ROW, room.w / 5)
        self._face = self._figure = height * 0.8
        width, gap = height * 0.84 / ASPECT, height * 0.14
        fixed = self._face + width + self._figure + 2 * gap
        self._pitch = min(width * _WIDEST_PITCH, (room.w - fixed) / max(self._most - 1, 1))
        room = room.centred(fixed + self._pitch * max(self._most - 1, 0), height * seats)
        self._starts = [
            FaceAndPile(
                row.leftmost(self._face).centred(self._face, self._face),
                Pose(row.x + self._face + gap + width / 2, row.cy, width),
            )
            for row in room.rows(seats)
        ]

    @property
    def ends(self) -> list[FaceAndPile]:
        """Where each face and pile is once the counting is over."""
        pairs = zip(self._starts, self._facts.counts, strict=True)
        return [stand._replace(pile=self._along(stand, count - 1)) for stand, count in pairs]

    def draw(self, canvas: Canvas, origins: Sequence[FaceAndPile], ceremony: Ceremony) -> None:
        arrived = ease_in_out(ceremony.share(ceremony.lining_up))
        # The last cards, which decide, are the slowest.
        reached = round(self._most * (1 - (1 - ceremony.share(ceremony.counting)) ** 1.5))
        for seat, (origin, start) in enumerate(zip(origins, self._starts, strict=True)):
            now, count = on_the_way(origin, start, arrived), self._facts.counts[seat]
            if arrived == 1:
                self._draw_row(canvas, seat, min(reached, count))
            elif count:
                draw_card(canvas, None, now.pile, start.pile.width)
            mood = Mood.TENSE if reached <= count else Mood.GRACIOUS
            draw_face(canvas, self._facts.seating, seat, now.face, self._face, mood)

    def draw_closing(self, canvas: Canvas, seat: int, goal: Pose, share: float) -> None:
        """Draw a counted row closing up, as its first card leaves for `goal`."""
        start, count = self._starts[seat], self._facts.counts[seat]
        for place in range(0, count - 1, max(1, count // 4)):
            pose = between(self._along(start, place), goal._replace(turn=0), share)
            draw_card(canvas, None, pose, start.pile.width, shade=0)

    def _draw_row(self, canvas: Canvas, seat: int, counted: int) -> None:
        start, count = self._starts[seat], self._facts.counts[seat]
        for place in range(counted - 1):
            draw_card(canvas, None, self._along(start, place), shade=0 if place % 5 else 1)
        head = self._along(start, counted - 1)
        if count:
            draw_stack(canvas, head, count - max(counted - 1, 0))
        figure = Box.around(
            head.box.right + self._figure * 0.62, head.y, self._figure, self._figure
        )
        ink = SEAT_COLOURS[seat] if counted == self._most else CREAM
        canvas.text(str(counted), figure, round(self._figure * 0.72), ink, BLACK, "centre")

    def _along(self, start: FaceAndPile, place: int) -> Pose:
        return start.pile._replace(x=start.pile.x + self._pitch * max(place, 0))
