"""Help after a wrong answer, on a board over the cards.

After one miss their things hop into a picture, and after two they are counted.
"""

import math
from collections.abc import Sequence

from war.core.cards import Card
from war.core.number_games import Question
from war.core.rules import Value
from war.ui.games.numbers import models
from war.ui.games.numbers.models import Hop, Model, Numeral
from war.ui.geometry import Box, clamp
from war.ui.motion.easing import ease_in_out, hump, mix
from war.ui.motion.pose import ASPECT, THING_SIZE, Pose, thing_place
from war.ui.render.drawings import drawn
from war.ui.render.text import BLACK, SEMIBOLD
from war.ui.render.theme import CLEAR, CREAM, INK, faded
from war.ui.table.pairs import draw_result
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_card
from war.words import number_games as words
from war.words import values

_SLIDE, _HOP, _RIPPLE, _BEAT = 0.35, 0.4, 0.025, 0.55
"""Seconds: for the cards to make room, for a hop, between things that go together, and from one
count to the next. A child can count aloud at that pace."""
LONGEST = 12.0
"""Seconds after which every picture is still."""
_PAPER = (240, 232, 211)
_MARGIN = 12


class Board:
    """`sides` are the cards that the question is about: one lot, or a lot for each seat.

    `hint` is the height kept under the picture for its sentence.
    """

    def __init__(
        self, box: Box, question: Question, sides: Sequence[Sequence[Card]], hint: float = 0
    ) -> None:
        self._box, self._question = box, question
        padding = clamp(box.h / 24, 4, 8)
        self._hint, inside = box.inset(_MARGIN, padding).cut_bottom(hint, padding / 2)
        kind, cards = question.level.kind, [card for side in sides for card in side]
        if kind is Value.DIFFERENCE and not question.compares:
            sides = [[card] for card in sorted(cards, reverse=True)]
        elif not question.compares:
            sides = [cards]
        self.lanes = inside.rows(len(sides), 6)
        width = min(self.lanes[0].h / ASPECT, inside.w * 0.125)
        self._pitch = pitch = width * 1.08
        self._poses = {
            card: Pose(lane.x + pitch * (place + 0.5), lane.cy, width, turn=1)
            for lane, side in zip(self.lanes, sides, strict=True)
            for place, card in enumerate(side)
        }
        rooms = [lane.indented(pitch * len(sides[0]) + 14) for lane in self.lanes]
        self._model = _model(question, rooms, sides)

    def beats(self, misses: int, age: float) -> int:
        """How many have gone by."""
        steps = self._model.hops if misses == 1 else self._model.counts
        beats = {each.beat for each in steps if misses < 3}
        return sum(age >= _SLIDE + _HOP + beat * _BEAT for beat in beats)

    def draw(
        self, canvas: Canvas, lying: dict[Card, Pose], misses: int, age: float, still: bool
    ) -> None:
        """`age` is that of the last miss. With `still`, things appear in their places."""
        model, hopping = self._model, age if misses == 1 else math.inf
        canvas.plate(self._box, _PAPER, 18, CREAM, 2)
        hint, size = words.hint(self._question), _hint_size(self._box)
        canvas.paragraph(hint, self._hint, size, INK, "centre", weight=SEMIBOLD)
        slid = 1 if still else ease_in_out(hopping / _SLIDE)
        for card, pose in self._poses.items():
            start = lying.get(card, pose)
            x, y, width = (mix(a, b, slid) for a, b in zip(start[:3], pose[:3], strict=True))
            draw_card(canvas, card, pose._replace(x=x, y=y, width=width))
        if slid < 1:
            return
        for seat, lane in enumerate(self.lanes if self._question.against else ()):
            result = values.result(self._question.level.kind, self._question.sides[seat])
            height = clamp(lane.h * 0.3, 20, 34)
            draw_result(
                canvas, result, seat, lane.x + self._pitch, lane.bottom - height * 0.6, height
            )
        for cell in model.cells:
            models.draw_cell(canvas, cell)
        for tie in model.ties if hopping > _SLIDE + _BEAT else ():
            canvas.wash(tie, faded(INK, 130))
        flights = [(hop, _progress(hop, hopping)) for hop in model.hops]
        for hop, progress in flights:
            if progress >= 1 and hop.fill is not CLEAR:
                models.draw_cell(canvas, hop.cell, hop.fill)
        for hop, progress in sorted(flights, key=lambda each: -each[1]):
            if hop.thing >= 0 and progress > (1 if still else 0):
                self._draw_thing(canvas, hop, min(progress, 1))
        if model.finish is not None and misses > 1:
            top, bottom = self.lanes[0].y + 4, self.lanes[1].bottom - 4
            canvas.wash(Box(model.finish - 2, top, 4, bottom - top), INK)
        for count in model.counts if misses > 1 else ():
            if misses > 2 or age >= _SLIDE + _HOP + count.beat * _BEAT:
                _draw_count(canvas, count)

    def _draw_thing(self, canvas: Canvas, hop: Hop, progress: float) -> None:
        card, (across, down) = self._poses[hop.card], thing_place(hop.thing)
        along, rise = ease_in_out(progress), hump(progress) * self._box.h * 0.2
        x = mix(card.x + across * card.width, hop.cell.cx, along)
        y = mix(card.y + down * card.width, hop.cell.cy, along) - rise
        grown = round(along * 3) / 3
        side = canvas.px(mix(card.width * THING_SIZE, min(hop.cell.w, hop.cell.h) * 0.86, grown))
        canvas.put((drawn, f"things/{hop.card.suit}", side, side, ""), x, y)


def hint_height(canvas: Canvas, board: Box, question: Question) -> float:
    """The height that the sentence needs, on a board of that size."""
    width = board.w - 2 * _MARGIN
    return canvas.height_of(words.hint(question), width, _hint_size(board), SEMIBOLD)


def _hint_size(board: Box) -> float:
    return clamp(board.h / 9, 14, 16)


def _model(question: Question, rooms: list[Box], sides: Sequence[Sequence[Card]]) -> Model:
    kind = question.level.kind
    if len(sides) == 1:
        picture = {
            Value.SUM: models.ten_frames,
            Value.PRODUCT: models.array,
            Value.TENS: models.rods_and_ones,
            Value.FRACTION: models.bar,
        }[kind]
        return picture(rooms[0], max(sides[0]), min(sides[0]))
    if not question.against:
        return models.paired_off(rooms, sides, Value.RANK)
    if kind is Value.FRACTION:
        return models.two_bars(rooms, sides)
    if kind in (Value.SUM, Value.DIFFERENCE):
        return models.paired_off(rooms, sides, kind)
    return models.two_lines(rooms, sides, kind)


def _progress(hop: Hop, age: float) -> float:
    return (age - _SLIDE - hop.beat * _BEAT - max(hop.thing, 0) * _RIPPLE * (not hop.beat)) / _HOP


def _draw_count(canvas: Canvas, count: Numeral) -> None:
    """On the corner of its thing, if there is room for both."""
    place, text = count.place, str(count.number)
    room = min(place.w, place.h)
    size = clamp(room * 0.56, min(room, 20), 32)
    x, y = place.cx + (room - size) / 2, place.cy + (room - size) / 2
    wide = max(size, canvas.measure(text, size * 0.74, BLACK) + size * 0.3)
    canvas.pill(x, y, wide, size, INK, CLEAR)
    canvas.lettering(text, x, y, size * 0.74, CREAM)
