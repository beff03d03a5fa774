"""A report as a picture for a slide."""

from functools import partial

from war.ui.motion.geometry import Box, Viewport
from war.ui.play.report import Report
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import CREAM, Look
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Controls
from war.ui.widgets.survey_charts.poster import Poster
from war.words import odds as words
from war.words.catalogue import right_to_left
from war.words.game import rules_name

_PIXELS = (1920, 1080)
# The text is as large as leaves the charts room.
_ZOOMS = (1.3, 1.15, 1, 0.85)
_ROOM_TO_SPARE = 40


def slide(report: Report, look: Look) -> Canvas:
    for zoom in _ZOOMS:
        canvas = Canvas(Viewport(_PIXELS, zoom=zoom), look, Controls(), {})
        title, body = canvas.bounds.inset(16, 12).cut_top(34, 6)
        poster = Poster(canvas, report, body.w, stacked=False)
        if poster.least_height + _ROOM_TO_SPARE <= body.h:
            break
    canvas.mirrored = right_to_left()
    canvas.text(words.slide_title(report.chart), title, 26, CREAM, BOLD, "centre")
    poster.draw(canvas, body, None if len(report.sides) > 1 else partial(_draw_rules_name, report))
    return canvas


def _draw_rules_name(report: Report, canvas: Canvas, box: Box, side: int) -> None:
    """In place of the chart's title, which the slide has already."""
    canvas.text(rules_name(report.sides[side].rules), box, 17, CREAM, SEMIBOLD)
