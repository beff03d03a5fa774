"""A player's progress at each level: a row of a table each, or a card each."""

from collections.abc import Collection, Mapping

from war.core.lessons import Level, Question
from war.storage.progress import Marks, Progress
from war.ui.motion.geometry import Box
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import BLUE, CREAM, GOLD, SOFT, Colour, faded
from war.ui.widgets.buttons import focus_ring
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import panel
from war.words import progress as words
from war.words.levels import level_name, pair

_GAP = 5
_CARD, _UNPLAYED_CARD = 166, 44
_CHIP = 58
_WITH_PERCENT = 115
"""The least width at which a count has room for its percentage too."""
_MOST_PAIRS = 5


def height_as_cards(played: Collection[Level]) -> float:
    return sum(_card_height(level in played) + _GAP for level in Level) - _GAP


def draw_as_cards(canvas: Canvas, box: Box, progress: Mapping[Level, Progress]) -> None:
    for level in Level:
        found = progress.get(level)
        card, box = box.cut_top(_card_height(level in progress), _GAP)
        inside = panel(canvas, card, 10).inset(4, 0)
        heading, inside = inside.cut_top(24, 0)
        name, when = heading.columns(2, 8)
        canvas.text(level_name(level), name, 16, CREAM if found else SOFT, BOLD)
        canvas.text(_played(found), when, 13, SOFT, align="right")
        shown = _most_missed(found, inside.w)
        if found:
            meters, missed = inside.cut_top(56, 6)
            total, recent = meters.columns(2, 20)
            _draw_marks(canvas, _headed(canvas, total, words.right_first_time()), found.total, GOLD)
            _draw_marks(canvas, _headed(canvas, recent, words.lately()), found.recent, BLUE)
            _draw_missed(canvas, _headed(canvas, missed, words.most_missed()), shown)
        _read_aloud(canvas, card, level, found, shown)


def draw_as_table(canvas: Canvas, box: Box, progress: Mapping[Level, Progress]) -> None:
    headings, box = box.cut_top(20, 2)
    titles = (words.right_first_time(), words.lately(), words.most_missed())
    for title, cell in zip(titles, _columns(headings)[1:], strict=True):
        canvas.text(title, cell, 14, CREAM, SEMIBOLD)
    for level, row in zip(Level, box.rows(len(Level), _GAP), strict=True):
        found = progress.get(level)
        panel(canvas, row)
        about, total, recent, missed = _columns(row.centred(row.w, 42))
        name, when = about.cut_top(23)
        canvas.text(level_name(level), name, 16, CREAM if found else SOFT, BOLD)
        canvas.text(_played(found), when, 13, SOFT)
        shown = _most_missed(found, missed.w)
        if found:
            _draw_marks(canvas, total, found.total, GOLD)
            _draw_marks(canvas, recent, found.recent, BLUE)
            _draw_missed(canvas, missed, shown)
        _read_aloud(canvas, row, level, found, shown)


def _card_height(played: bool) -> float:
    return _CARD if played else _UNPLAYED_CARD


def _columns(row: Box) -> tuple[Box, Box, Box, Box]:
    row = row.inset(12, 0)
    gap = row.w * 0.02
    about, rest = row.cut_left(max(172, row.w * 0.26), gap)
    total, rest = rest.cut_left(row.w * 0.205, gap)
    recent, missed = rest.cut_left(max(72, row.w * 0.24 - 70), gap)
    return about, total, recent, missed


def _headed(canvas: Canvas, box: Box, title: str) -> Box:
    heading, rest = box.cut_top(18, 2)
    canvas.text(title, heading, 13, SOFT, SEMIBOLD)
    return rest


def _played(progress: Progress | None) -> str:
    return words.played(progress.games, progress.played_at) if progress else words.not_played()


def _most_missed(progress: Progress | None, width: float) -> list[tuple[Question, Marks]]:
    return progress.most_missed[: _room(width)] if progress else []


def _room(width: float) -> int:
    """The pairs that fit side by side."""
    return min(int((width + _GAP) / (_CHIP + _GAP)), _MOST_PAIRS)


def _draw_marks(canvas: Canvas, box: Box, marks: Marks, colour: Colour) -> None:
    figures, bar = box.cut_top(23, 5)
    if box.w >= _WITH_PERCENT:
        share = words.share(marks.stars, marks.asked)
        percent, figures = figures.cut_right(canvas.measure(share, 13, BOLD), 4)
        canvas.text(share, percent, 13, colour, BOLD, "right")
    canvas.text(words.out_of(marks.stars, marks.asked), figures, 15, CREAM, SEMIBOLD)
    with canvas.unmirrored(bar.topmost(8)) as track:
        canvas.plate(track, faded(CREAM, 45), 4)
        canvas.plate(track.leftmost(track.w * marks.stars / marks.asked), colour, 4)


def _draw_missed(canvas: Canvas, box: Box, missed: list[tuple[Question, Marks]]) -> None:
    if not missed:
        canvas.text(words.none_missed(), box, 14, SOFT)
    for (question, marks), chip in zip(missed, box.columns(_room(box.w), _GAP), strict=False):
        canvas.plate(chip, radius=8, edge=faded(CREAM, 60), edge_width=1)
        upper, lower = chip.inset(2, 3).cut_top(20)
        canvas.text(pair(question), upper, 15, CREAM, BOLD, "centre")
        canvas.text(words.out_of(marks.missed, marks.asked), lower, 12, SOFT, align="centre")


def _read_aloud(
    canvas: Canvas,
    box: Box,
    level: Level,
    progress: Progress | None,
    missed: list[tuple[Question, Marks]],
) -> None:
    """The row takes the focus too, so that it can be heard again, and scrolled to."""
    name, sentences = level_name(level), ""
    if progress:
        total, recent = ((each.stars, each.asked) for each in (progress.total, progress.recent))
        pairs = [(question, marks.missed, marks.asked) for question, marks in missed]
        sentences = words.level_aloud(total, recent, pairs)
    control = Control(f"level:{level.value}", name, box, state=_played(progress), about=sentences)
    canvas.add(control)
    focus_ring(canvas, control)
    canvas.tell(control.id, words.row_aloud(name, control.state, sentences))
