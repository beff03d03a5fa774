"""A player's progress at each level: a row of a table each, or a card each."""

from collections.abc import Mapping
from functools import partial

from war.core.number_games import Level, Question
from war.storage.progress import Marks, Progress
from war.ui.geometry import Box
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import BLUE, CREAM, GOLD, SOFT, Colour, faded
from war.ui.widgets.blocks import (
    AtMost,
    Block,
    Column,
    FirstThatFits,
    Grid,
    Panel,
    Picture,
    Row,
    Text,
    space,
)
from war.ui.widgets.buttons import Readable
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.words import progress as words
from war.words.catalogue import paragraph
from war.words.levels import level_name, pair

_GAP = 5
_COLUMNS, _COLUMN_GAP = (174, 116, 84, 202), 10
_FIGURES = 41
"""The height of a count over its bar, and of a pair over its count."""
_CHIP = 62
_WITH_PERCENT = 115
"""The least width at which a count has room for its percentage too."""
_MOST_PAIRS = 5


def level_rows(canvas: Canvas, progress: Mapping[Level, Progress]) -> Block:
    titles = (words.right_first_time(), words.lately(), words.most_missed())
    headings = [space(), *(Text(title, 14, CREAM, SEMIBOLD) for title in titles)]
    table, cards = [_columns(headings, 18)], []
    for level, found in progress.items():
        name, aloud = Text(level_name(level), 16, CREAM, BOLD), _aloud(canvas, level, found)
        when, figures = Text(_played(found), 13, SOFT), _figures(found)
        wins = Text(words.who_wins(found.who_wins), 13, SOFT) if found.who_wins.asked else None
        row = _columns([Column(name, when, wins, gap=0), *figures], _FIGURES + 14 * bool(wins))
        table.append(Readable(aloud, Panel(row, 4).heightened()))
        headed = [
            Column(Text(title, 13, SOFT, SEMIBOLD), figure, gap=2)
            for title, figure in zip(titles, figures, strict=False)
        ]
        meters = [Grid(headed[:2], 2, 20), headed[2]]
        card = Panel(Column(Row(name, space(), when), *meters, wins), 12)
        cards.append(Readable(aloud, card))
    rows = AtMost(Column(*table, gap=_GAP), height=80 * len(progress) + 20)
    return FirstThatFits(rows, Column(*cards, gap=_GAP))


def _columns(cells: list[Block], height: float) -> Block:
    """Every row has the same, whatever it holds."""

    def draw(canvas: Canvas, row: Box) -> None:
        row = row.inset(7, 0)
        share = (row.w - _COLUMN_GAP * (len(_COLUMNS) - 1)) / sum(_COLUMNS)
        for cell, width in zip(cells, _COLUMNS, strict=False):
            box, row = row.cut_left(width * share, _COLUMN_GAP)
            cell.draw_within(canvas, box)

    return Picture(draw, sum(_COLUMNS) + 4 * _COLUMN_GAP, height)


def _figures(progress: Progress) -> list[Block]:
    return [
        Picture(partial(_draw_marks, marks=progress.total, colour=GOLD), _WITH_PERCENT, _FIGURES),
        Picture(partial(_draw_marks, marks=progress.recent, colour=BLUE), _WITH_PERCENT, _FIGURES),
        Picture(partial(draw_missed, missed=progress.most_missed), height=_FIGURES),
    ]


def _played(progress: Progress) -> str:
    return words.played(progress.games, progress.played_at)


def _draw_marks(canvas: Canvas, box: Box, marks: Marks, colour: Colour) -> None:
    if not marks.asked:
        return
    figures, bar = box.cut_top(23, 5)
    if box.w >= _WITH_PERCENT:
        share = words.share(marks.right, marks.asked)
        percent, figures = figures.cut_right(canvas.measure(share, 13, BOLD), 4)
        canvas.text(share, percent, 13, colour, BOLD, "right")
    canvas.text(words.out_of(marks.right, marks.asked), figures, 15, CREAM, SEMIBOLD)
    with canvas.unmirrored(bar.topmost(8)) as track:
        canvas.plate(track, faded(CREAM, 45), 4)
        canvas.plate(track.leftmost(track.w * marks.right / marks.asked), colour, 4)


def draw_missed(canvas: Canvas, box: Box, missed: list[tuple[Question, Marks]]) -> None:
    if not missed:
        canvas.text(words.none_missed(), box, 14, SOFT)
    room = min(int((box.w + _GAP) / (_CHIP + _GAP)), _MOST_PAIRS)
    for (question, marks), chip in zip(missed, box.columns(room, _GAP), strict=False):
        canvas.plate(chip, radius=8, edge=faded(CREAM, 60), edge_width=1)
        upper, lower = chip.inset(2, 3).cut_top(20)
        canvas.text(pair(question), upper, 15, CREAM, BOLD, "centre")
        canvas.text(words.out_of(marks.missed, marks.asked), lower, 12, SOFT, align="centre")


def _aloud(canvas: Canvas, level: Level, progress: Progress) -> Control:
    """The row takes the focus too, so that it can be heard again, and scrolled to."""
    name, missed = level_name(level), progress.most_missed[:_MOST_PAIRS]
    sentences = words.level_aloud(progress.total, progress.recent, missed)
    if progress.who_wins.asked:
        sentences = paragraph(sentences, words.who_wins(progress.who_wins))
    control = Control(f"level:{level.value}", name, state=_played(progress), about=sentences)
    canvas.tell(control.id, words.row_aloud(name, control.state, sentences))
    return control
