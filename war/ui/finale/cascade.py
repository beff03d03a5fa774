"""The winner's cards in the air, as a function of time alone."""

from collections.abc import Sequence

from war.core.cards import Card
from war.ui.geometry import Box
from war.ui.motion.easing import ease_out, mix
from war.ui.motion.pose import ASPECT, Pose
from war.ui.render.card_pictures import picture_of
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_card

# They fly in volleys, to both sides. Singly, they would pass a place often enough to flash.
_VOLLEYS, _IN_A_VOLLEY = 6, 4
_APART, _BEHIND, _FLIGHT = 1.05, 0.06, 1.6
SECONDS = _APART * (_VOLLEYS // 2 - 1) + _BEHIND * (_IN_A_VOLLEY - 1) + _FLIGHT
_WIDTH = 0.2
"""Of a card, as a share of the window's shorter side."""
_NOTICE = 0.4
"""How long before its launch a card's picture is asked for."""
_FIRST_LANDING = 0.52
_HELD = 1 / 30
"""A card moves in every frame, but keeps its size and angle for this long."""
_BEST, _SHUFFLE = 16, 5
"""So many of the cards are thrown, in steps of so many."""


def draw_cascade(canvas: Canvas, source: Box, cards: Sequence[Card], time: float) -> None:
    """Draw cards that leap from `source`, bounce, and leave by the window's sides."""
    window = canvas.window
    width = _WIDTH * min(window.w, window.h)
    for index in range(_VOLLEYS * _IN_A_VOLLEY):
        volley, place = divmod(index, _IN_A_VOLLEY)
        card = cards[index * _SHUFFLE % _BEST % len(cards)]
        age = time - volley // 2 * _APART - place * _BEHIND
        if -_NOTICE < age <= 0:
            canvas.soon.append(picture_of(card, canvas.look, canvas.px(width)))
        elif 0 < age < _FLIGHT:
            # Turning a picture is slow, so the two halves of a volley do it in alternate frames.
            held = (time + (place % 2 + 0.5) * _HELD / 2) % _HELD
            x, y = _place(volley, age / _FLIGHT, source, window, width)
            share, angle = _size_and_angle(volley, max(0, round(age - held, 6)) / _FLIGHT)
            draw_card(canvas, card, Pose(x, y, width * share, angle, turn=1), width, 0)


def _side_and_luck(volley: int) -> tuple[int, float]:
    return 1 if volley % 2 else -1, (volley + 1) * 0.618 % 1


def _size_and_angle(volley: int, progress: float) -> tuple[float, float]:
    side, luck = _side_and_luck(volley)
    return mix(0.4, 1, ease_out(progress * 4)), -side * (35 + mix(300, 520, luck) * progress)


def _place(
    volley: int, progress: float, source: Box, window: Box, width: float
) -> tuple[float, float]:
    side, luck = _side_and_luck(volley)
    start, end = source.cx + side * source.w * 0.45, window.cx + side * (window.w / 2 + width)
    floor = window.bottom - width * ASPECT * 0.42
    launch = floor - source.y - source.h * 0.2
    leap = window.h * mix(0.16, 0.36, luck)
    if progress < _FIRST_LANDING:
        share = progress / _FIRST_LANDING
        height = launch * (1 - share) + 4 * leap * share * (1 - share)
    else:
        # It has left the window before it lands again.
        share = 0.72 * (progress - _FIRST_LANDING) / (1 - _FIRST_LANDING)
        height = 6 * leap * share * (1 - share)
    x = mix(start, end, progress ** mix(0.7, 1.15, (volley + 1) * 0.41 % 1))
    return x, floor - height
