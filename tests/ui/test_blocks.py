"""Rows, columns and grids, with pictures of known sizes in them."""

import pytest

from war.ui.geometry import Box
from war.ui.widgets.blocks import AtMost, Column, FirstThatFits, Grid, Paragraph, Picture, Row


@pytest.fixture
def canvas(start):
    return start().app.compose()


@pytest.fixture
def boxes():
    return []


@pytest.fixture
def picture(boxes):
    return lambda *size: Picture(lambda _canvas, box: boxes.append(tuple(map(round, box))), *size)


def test_a_column_gives_its_spare_height_to_the_tall(canvas, boxes, picture):
    column = Column(picture(5, 10), None, picture(7, 20).heightened(), gap=4)
    assert (column.width(canvas), column.height(canvas, 50)) == (7, 34)
    column.draw(canvas, Box(0, 0, 50, 100))
    assert boxes == [(0, 0, 50, 10), (0, 14, 50, 86)]


def test_a_row_gives_its_spare_width_to_the_wide_or_else_to_its_ends(canvas, boxes, picture):
    Row(picture(20, 10), picture(30, 4).widened(), gap=10).draw(canvas, Box(0, 0, 100, 10))
    Row(picture(20, 10), picture(30, 10), gap=10).draw(canvas, Box(0, 0, 100, 10))
    assert boxes == [(0, 0, 20, 10), (30, 3, 70, 4), (20, 0, 20, 10), (50, 0, 30, 10)]


@pytest.mark.parametrize(("width", "lines"), [(400, 1), (360, 1), (300, 2), (150, 4)])
def test_a_row_squeezes_a_little_and_then_wraps_evenly(canvas, boxes, picture, width, lines):
    row = Row(*(picture(100, 10) for _ in range(4)), gap=0, wraps=True)
    assert row.height(canvas, width) == 10 * lines
    row.draw(canvas, Box(0, 0, width, 10 * lines))
    assert [y for _x, y, _w, _h in boxes] == [10 * (index * lines // 4) for index in range(4)]
    assert all(x >= 0 and x + w <= width for x, _y, w, _h in boxes)


def test_a_grid_drops_columns_that_have_no_room_and_centres_its_last_row(canvas, boxes, picture):
    grid = Grid([picture(100, 10), picture(100, 30), picture(100, 10)], 3, gap=0)
    assert [grid.height(canvas, width) for width in (300, 200, 100)] == [30, 60, 90]
    grid.draw(canvas, Box(0, 0, 200, 60))
    assert boxes == [(0, 0, 100, 30), (100, 0, 100, 30), (50, 30, 100, 30)]


def test_the_first_way_that_fits_is_taken_or_else_the_last(canvas, picture):
    ways = FirstThatFits(picture(300, 1), picture(200, 2), picture(100, 3))
    assert [ways.height(canvas, width) for width in (300, 200, 100, 50)] == [1, 2, 3, 3]


def test_a_limit_on_height_gives_way_to_what_is_needed(canvas, boxes, picture):
    for needed in (10, 60):
        AtMost(picture(0, needed).heightened(), 20, 40).draw(canvas, Box(0, 0, 100, 100))
    assert boxes == [(40, 30, 20, 40), (40, 20, 20, 60)]


def test_a_paragraph_gets_the_height_in_which_it_is_whole(canvas):
    paragraph = Paragraph("The higher card takes both. " * 5)
    heights = [paragraph.height(canvas, width) for width in (1000, 300, 150)]
    assert heights == sorted(set(heights))
    canvas.labels.clear()
    paragraph.draw(canvas, Box(0, 0, 150, heights[-1]))
    assert " ".join(label.text for label in canvas.labels).count("takes both.") == 5
    assert all(label.whole for label in canvas.labels)
