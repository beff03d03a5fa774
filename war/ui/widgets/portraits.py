"""The players' faces and names."""

from enum import Enum

from war.core.seating import COMPUTERS, Player
from war.ui.geometry import Box, clamp
from war.ui.render.cache import Recipe
from war.ui.render.drawings import drawn
from war.ui.render.text import clusters
from war.ui.render.theme import AMBER, GOLD, INK, SEAT_COLOURS, Colour
from war.ui.widgets.blocks import Picture
from war.ui.widgets.canvas import SMALLEST_TEXT, Canvas

_GROUNDS = ("", "#1f9150", "#23263a", "#fdf1d3")
"""A portrait's own, and then three that none of them has."""


class Mood(Enum):
    """A portrait's expression. Each value is how its pictures' names end."""

    CALM = ""
    PLEASED = "-pleased"
    RUEFUL = "-rueful"
    DISMAYED = "-dismayed"
    TENSE = "-tense"
    GRACIOUS = "-gracious"


def draw_portrait(
    canvas: Canvas,
    player: Player,
    x: float,
    y: float,
    size: float,
    seat: int | None = None,
    mood: Mood = Mood.CALM,
) -> None:
    """Draw a portrait, and with `seat` a ring of that seat's colour."""
    if seat is not None:
        canvas.disc(x, y, size, SEAT_COLOURS[seat])
    canvas.put(portrait_of(canvas, player, size, seat is not None, mood), x, y)


def draw_strength(canvas: Canvas, computer: Player, face: Box) -> None:
    """One to three stars over a computer's portrait."""
    stars, size = COMPUTERS.index(computer) + 1, clamp(face.w * 0.24, 11, 20)
    y = face.y + size * 0.2
    canvas.pill(face.cx, y, size * (stars + 0.6), size * 1.4, INK, GOLD)
    for star in range(stars):
        canvas.icon("star", face.cx + size * (star - (stars - 1) / 2), y, size * 0.9, AMBER)


def portrait_of(canvas: Canvas, player: Player, size: float, ringed: bool, mood: Mood) -> Recipe:
    side = canvas.px(size - 2 * max(1.5, size * 0.04) if ringed else size)
    return (drawn, f"portraits/{player.portrait}{mood.value}", side, side, _GROUNDS[player.colour])


def draw_name(
    canvas: Canvas, name: str, box: Box, size: float, colour: Colour, weight: str
) -> None:
    """One too long for a line is shrunk or put on two, and a word is split only if it must be."""
    lines = [name]
    if not fits_a_line(canvas, name, box.w, weight):
        letters, size = clusters(name), SMALLEST_TEXT
        halves = [("".join(letters[:cut]), "".join(letters[cut:])) for cut in range(len(letters))]

        def width(pair: tuple[str, str]) -> float:
            return max(canvas.measure(half.strip(), size, weight) for half in pair)

        between_words = (pair for pair in halves if pair[0][-1:] in ("", " ", "-"))
        fitting = [pair for pair in between_words if width(pair) <= box.w]
        lines = [half.strip() for half in min(fitting or halves, key=width) if half]
    for line, row in zip(
        lines, box.centred(box.w, len(lines) * (size + 2)).rows(len(lines)), strict=True
    ):
        canvas.text(line, row, size, colour, weight, "centre", name)


def fits_a_line(canvas: Canvas, name: str, width: float, weight: str) -> bool:
    return canvas.measure(name, SMALLEST_TEXT + 1, weight) <= width


def portrait(
    player: Player, least: float, seat: int | None = None, mood: Mood = Mood.CALM
) -> Picture:
    """A block with a portrait as large as its room."""

    def draw(canvas: Canvas, box: Box) -> None:
        draw_portrait(canvas, player, box.cx, box.cy, min(box.w, box.h), seat, mood)

    return Picture(draw, least, least).heightened()


def computer_portrait(computer: Player, least: float) -> Picture:
    """A computer's portrait, with its strength."""

    def draw(canvas: Canvas, box: Box) -> None:
        box = box.centred(box.h, box.w)
        draw_portrait(canvas, computer, box.cx, box.cy, box.w)
        draw_strength(canvas, computer, box._replace(y=box.y + 5))

    return Picture(draw, least, least)
