"""Each seat's portrait, name and count."""

from war.core.cards import ACE
from war.core.readout import Moment, Readout
from war.core.rules import Rules
from war.core.seating import Seating
from war.ui.geometry import Box, clamp
from war.ui.motion.seat_areas import LEFT, Station
from war.ui.render.text import BLACK, BOLD, SEMIBOLD
from war.ui.render.theme import CREAM, INK, SEAT_COLOURS, SOFT, faded
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_seat
from war.ui.widgets.portraits import Mood, draw_name, draw_portrait, draw_strength, fits_a_line
from war.words import table as words
from war.words.game import player_name


def is_out(readout: Readout, seat: int) -> bool:
    return readout.moment is not Moment.DEALING and not readout.counts[seat]


def mood_of(readout: Readout, seat: int, numbers: bool = False) -> Mood:
    """A seat's expression. It goes by the readout, so no face reacts before a card turns.

    A lost round gets a glance, and the gasp is kept for a war, an ace or a last card.
    In a number game nobody is dismayed, since they have only just been told that they are right.
    """
    if readout.winner == seat:
        return Mood.PLEASED
    if seat not in readout.fighters:
        return Mood.GRACIOUS if is_out(readout, seat) else Mood.CALM
    if readout.moment in (Moment.SETTLED, Moment.SET_ASIDE):
        if readout.winner is None or numbers:
            return Mood.CALM
        ace = any(card.rank == ACE for each in readout.compared for card in each.cards)
        last_card = not readout.won and readout.counts[seat] <= 1
        return Mood.DISMAYED if readout.depth or ace or last_card else Mood.RUEFUL
    return Mood.TENSE


def draw_station(
    canvas: Canvas,
    station: Station,
    seat: int,
    seating: Seating,
    readout: Readout,
    rules: Rules,
    score: int,
) -> None:
    face, plate = station.portrait, station.plate
    out = is_out(readout, seat)
    # The plate reaches in behind the portrait.
    reach = plate.w + face.w / 2
    ground = plate.rightmost(reach) if station.side == LEFT else plate.leftmost(reach)
    canvas.plate(ground, canvas.look.panel, 14, faded(SEAT_COLOURS[seat], 60 if out else 170))
    draw_portrait(
        canvas,
        seating.players[seat],
        face.cx,
        face.cy,
        face.w,
        seat,
        mood_of(readout, seat, canvas.look.numbers),
    )
    if out:
        canvas.disc(face.cx, face.cy, face.w, faded(canvas.look.panel, 110))
    if rules.choose > 1 and not seating.players[seat].person:
        draw_strength(canvas, seating.players[seat], face)
    if rules.wars_to_win is not None and readout.wars_won:
        _draw_wars_won(canvas, face, words.wars_won(readout.wars_won[seat], rules.wars_to_win))

    box = plate.inset(3, 3 if plate.h > 42 else 1)
    name = player_name(seating, seat)
    above, label = box.cut_top(
        box.h * (0.64 if fits_a_line(canvas, name, box.w, SEMIBOLD) else 0.47)
    )
    size = min(above.h * 0.86, box.w / 2.3)
    emblem, count = above.centred(size * 2.25, above.h).cut_left(size * 0.86, 3)
    draw_seat(canvas, seat, emblem.cx, emblem.cy, emblem.w)
    canvas.text(str(score), count, size, SOFT if out else CREAM, BLACK, "centre")
    draw_name(canvas, name, label, clamp(label.h * 0.86, 12, 17), SEAT_COLOURS[seat], SEMIBOLD)


def _draw_wars_won(canvas: Canvas, face: Box, text: str) -> None:
    """Draw the wars won under a portrait, with swords if there is room."""
    width = canvas.measure(text, 12, BOLD) + 8
    swords = 17 if face.w > width + 12 else 0
    chip = Box.around(face.cx, face.bottom - 4, width + swords, 18)
    canvas.plate(chip, CREAM, 9)
    if swords:
        canvas.icon("swords", chip.x + 11, chip.cy, 12, INK)
    canvas.text(text, chip.indented(swords), 12, INK, BOLD, "centre")
