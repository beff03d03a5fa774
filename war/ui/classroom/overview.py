"""What the class page shows: a teacher's three questions, and a tile for each child."""

from collections.abc import Sequence
from functools import partial

from war.storage.progress import most_missed
from war.ui.actions import Action
from war.ui.classroom.level_rows import draw_missed
from war.ui.classroom.roll import Child
from war.ui.geometry import Box
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import AMBER, BLUE, CLEAR, CREAM, GOLD, SEAT_COLOURS, SOFT, Colour
from war.ui.widgets.blocks import Block, Column, Grid, Panel, Paragraph, Picture, Row, icon, space
from war.ui.widgets.buttons import Readable, Tile
from war.ui.widgets.canvas import SMALLEST_TEXT, Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.portraits import draw_portrait
from war.words import progress
from war.words import pupils as words
from war.words.game import name_of
from war.words.levels import level_name
from war.words.speech import sentences

GREEN = SEAT_COLOURS[3]
_FACE, _TILE_HEIGHT, _MOST_MISSED = 36, 46, 4


def three_answers(canvas: Canvas, children: Sequence[Child]) -> Block:
    def panel(name: str, heading: str, more: str, *lines: Block) -> Block:
        canvas.tell(name, heading)
        content = Column(*lines, space().heightened(), gap=1)
        return Readable(Control(name, heading, about=more), Panel(content, 8))

    def line(sign: str, text: str, colour: Colour) -> Block:
        return Row(icon(sign, 15, colour), Paragraph(text, 14, colour, BOLD), gap=6)

    waiting = [each.player for each in children if not each.today]
    turns = words.had_a_turn(len(children) - len(waiting), len(children))
    today = panel(
        "today",
        turns,
        words.still_to_play(waiting),
        line("check", turns, GREEN),
        Paragraph(words.still_to_play(waiting, 7), 13, SOFT),
    )
    stuck = [each.player for each in children if each.stuck]
    ready = [each.player for each in children if each.ready]
    levels = panel(
        "levels",
        sentences(words.stuck(len(stuck)), words.ready(len(ready))),
        sentences(
            *(words.is_stuck(), words.named(stuck)) if stuck else (),
            *(words.is_ready(), words.named(ready)) if ready else (),
        ),
        line("flag", words.stuck(len(stuck)), AMBER),
        Paragraph(words.some(stuck, 4), 13, SOFT),
        line("up", words.ready(len(ready)), BLUE),
        Paragraph(words.some(ready, 4), 13, SOFT),
    )
    missed = most_missed(done for each in children for done in each.progress.values())
    facts = panel(
        "missed",
        progress.missed_aloud(missed[:_MOST_MISSED]) or progress.none_missed(),
        "",
        line("question", progress.most_missed(), GOLD),
        space(5),
        Picture(partial(draw_missed, missed=missed), 240, 41),
    )
    return Grid([today, levels, facts], 3, 5).heightened(0)


def child_tile(canvas: Canvas, child: Child, action: Action) -> Block:
    name, level, (asked, right) = name_of(child.player), level_name(child.level), child.lately
    totals = {each: done.total for each, done in child.progress.items()}
    count = progress.out_of(right, asked) if asked else progress.not_played()
    if totals and not asked:
        asked, right = map(sum, zip(*totals.values(), strict=True))
        count = progress.elsewhere(right, asked)
    sign, verdict = "", ""
    colour: Colour = CLEAR
    if child.stuck:
        sign, colour, verdict = "flag", AMBER, words.is_stuck()
    elif child.ready:
        sign, colour, verdict = "up", BLUE, words.is_ready()

    def draw(canvas: Canvas, box: Box) -> None:
        face, box = box.cut_left(_FACE, 5)
        draw_portrait(canvas, child.player, face.cx, face.cy, _FACE)
        if child.today:
            draw_badge(canvas, "check", face.right - 7, face.cy + 14, 17, GREEN)
        upper, middle, lower = box.rows(3)
        canvas.text(name, upper, 14, CREAM, BOLD)
        canvas.text(level, middle, SMALLEST_TEXT, SOFT)
        if sign:
            place, lower = lower.cut_right(20)
            canvas.icon(sign, place.cx, place.cy, 14, colour)
        canvas.text(count, lower, 13, CREAM if child.lately.asked else SOFT, SEMIBOLD)

    about = sentences(
        verdict,
        words.has_had_a_turn() if child.today else "",
        progress.lately_aloud(child.lately) if child.lately.asked else "",
        *(progress.at_level(each, marks) for each, marks in totals.items()),
        "" if totals else progress.not_played(),
    )
    control = Control(f"player:{child.player.id}", name, action, None, level, about)
    # A grid may squeeze its cells, and these lines cannot shrink as far.
    width = 1.15 * (
        _FACE + 7 + max(canvas.measure(each, SMALLEST_TEXT, BOLD) for each in (name, level, count))
    )
    return Tile(control, Picture(draw, width, _TILE_HEIGHT), edge=colour, padding=3)
