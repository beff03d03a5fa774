"""What a question is asked and answered with: its band, the tray of choices, and the two sides."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from war.core.number_games import Numbers
from war.core.rules import Value
from war.core.seating import Seating
from war.storage.answers import Answer
from war.ui.actions import Decision
from war.ui.games.numbers.models import draw_fraction
from war.ui.geometry import Box, clamp
from war.ui.render.text import BLACK, BOLD, SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, INK, SEAT_COLOURS, SOFT, faded
from war.ui.widgets.buttons import face, focus_ring
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import BECKONING, POP, draw_badge, draw_hand
from war.ui.widgets.portraits import Mood, draw_name, draw_portrait
from war.words import number_games as words
from war.words.game import player_name

SHOWN_THE_ANSWER = 3
"""After so many misses, a hand points at it."""
_WIDEST_CHOICE = 150
_FILLED = (226, 110, 60)


@dataclass(frozen=True)
class GiveNumber(Decision):
    """The answer to a sum."""

    number: int


@dataclass(frozen=True)
class PickSeat(Decision):
    """The answer to who has more: a seat, or None if both have the same."""

    seat: int | None


def draw_band(canvas: Canvas, box: Box, asked: Answer, typed: str) -> None:
    """The sum, a slot for its answer, and the question in words."""
    question = asked.question
    canvas.plate(box, canvas.look.panel, box.h / 2, GOLD, 2)
    size, working = box.h * 0.62, words.working(question)
    text = words.right() if asked.solved else words.asking(question)
    shown = str(question.answer) if asked.solved and not question.compares else typed
    fraction = question.level.kind is Value.FRACTION
    slot = size * 2 if not fraction and (shown or not question.compares) else 0
    inside = box.inset(box.h * 0.4, 0)
    lead = canvas.measure(working, size, BLACK) + 2 if working else size * 1.2
    lead = min(lead, inside.w - slot - 8)
    if question.level.kind is Value.TENS and working:
        text = ""
    said = canvas.measure(text, box.h * 0.42, BOLD) + 14 if text else 0
    sign, inside = inside.centred(lead + slot + said + 8, box.h).cut_left(lead, 8)
    if working:
        canvas.text(working, sign, size, CREAM, BLACK)
    else:
        canvas.icon("crown", sign.cx, sign.cy, size * 1.1, GOLD)
    if slot:
        place, inside = inside.cut_left(slot)
        place = place.inset(0, 6)
        canvas.plate(place, CREAM if shown else faded(CREAM, 24), 8, GOLD, 1.5)
        canvas.text(shown or "?", place, size, INK if shown else AMBER, BLACK, "centre")
    canvas.text(text, inside.indented(10), box.h * 0.42, CREAM, BOLD, "centre")


def draw_turn(canvas: Canvas, cards: Box, seat: int) -> None:
    """Round the pair that is asked about."""
    canvas.plate(cards.inset(-5), radius=cards.h * 0.08, edge=SEAT_COLOURS[seat], edge_width=3.5)


def draw_tray(canvas: Canvas, tray: Box, asked: Answer, seating: Seating) -> Box:
    """With the face of whoever is asked, and the names. Returns the room for the answers.

    Two children have a half each, so that one who goes on clicking cannot answer for the other.
    """
    canvas.conceal(tray)
    canvas.plate(tray, canvas.look.panel, 18, SEAT_COLOURS[asked.seat], 2)
    inside = tray.inset(12, min(12, tray.h * 0.09))
    cut = Box.cut_right if asked.seat else Box.cut_left
    if seating.you is None:
        room, rest = cut(inside, inside.w / 2 - 4, 12)
        face, rest = cut(rest, min(inside.h, rest.w * 0.3), 6)
        label, other = cut(rest, rest.w * 0.54, 6)
        draw_name(canvas, player_name(seating, 1 - asked.seat), other, 15, SOFT, SEMIBOLD)
    else:
        face, rest = cut(inside, inside.h, 6)
        label, room = cut(rest, inside.w * 0.17, 8)
    player, mood = seating.players[asked.seat], Mood.PLEASED if asked.solved else Mood.CALM
    draw_portrait(canvas, player, face.cx, face.cy, face.w, asked.seat, mood)
    draw_name(canvas, player_name(seating, asked.seat), label, 24, SEAT_COLOURS[asked.seat], BOLD)
    return room


def draw_choices(
    canvas: Canvas, row: Box, asked: Answer, offered: Mapping[int, Numbers], tried: Collection[int]
) -> None:
    """Those that have been tried are gone. A fraction's are pictures."""
    question = asked.question
    boxes = row.centred(len(offered) * _WIDEST_CHOICE, row.h).columns(len(offered), 7)
    for (number, ranks), box in zip(offered.items(), boxes, strict=True):
        right = number == question.answer
        if right and asked.solved:
            canvas.plate(box, GOLD, 10)
        elif asked.solved or number in tried:
            canvas.plate(box, radius=10, edge=faded(CREAM, 40))
            continue
        else:
            label = words.choice(question.level.kind, ranks)
            box = face(canvas, Control(f"answer:{number}", label, GiveNumber(number)), box, CREAM)
        if question.level.kind is Value.FRACTION:
            draw_fraction(canvas, box.inset(7).centred(box.w, box.h * 0.5), ranks, _FILLED)
        else:
            canvas.text(str(number), box, min(box.h * 0.72, box.w * 0.5), INK, BLACK, "centre")
        if right and not asked.solved:
            _point_at(canvas, box, asked)


def draw_sides(
    canvas: Canvas, places: Sequence[Box], same: Box, asked: Answer, seating: Seating
) -> None:
    """A side is picked by its cards."""
    question = asked.question
    for seat, box in enumerate(places):
        control = Control(f"card:{seat}", words.side(question, seating, seat), PickSeat(seat))
        canvas.add(control, box)
        edge = CREAM if canvas.under_pointer(box) and not asked.mistakes else SEAT_COLOURS[seat]
        canvas.plate(box.inset(-3), radius=12, edge=edge, edge_width=3.5)
        focus_ring(canvas, control, box.inset(-3))
        if not asked.mistakes:
            size = box.h * 0.2
            draw_hand(canvas, box.right - size * 0.45, box.y + box.h * 0.44, size, BECKONING)
    same = face(canvas, Control("same", words.same(), PickSeat(None)), same, edge=GOLD)
    size = min(same.h * 0.7, 52)
    wanted = size + 8 + canvas.measure(words.same(), 21, BOLD)
    sign, label = same.inset(10, 0).centred(wanted, same.h).cut_left(size, 8)
    canvas.icon("equal", sign.cx, sign.cy, size, CREAM)
    canvas.text(words.same(), label, 21, CREAM, BOLD)
    _point_at(canvas, same if question.winner is None else places[question.winner], asked)


def draw_well_done(canvas: Canvas, box: Box, age: float) -> None:
    draw_badge(canvas, "check", box.cx, box.cy, box.h * 0.8, GOLD, min(age, POP))


def _point_at(canvas: Canvas, box: Box, asked: Answer) -> None:
    if asked.mistakes >= SHOWN_THE_ANSWER:
        size = clamp(box.h * 0.6, 30, 56)
        canvas.plate(box.inset(-3), radius=12, edge=_FILLED, edge_width=6)
        draw_hand(canvas, box.x + size * 0.4, box.bottom - size * 0.8, size, BECKONING)
