"""The rules in force, with pictures."""

from functools import partial

from war.storage import Plan
from war.ui.actions import Command, Keymap
from war.ui.geometry import Box
from war.ui.kinds import kind_of
from war.ui.menus.illustrations import ILLUSTRATIONS
from war.ui.render.text import BOLD
from war.ui.render.theme import GOLD, SOFT
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import AtMost, Block, Column, Grid, Panel, Paragraph, Picture, Text
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import Page
from war.words import how_to_play as words
from war.words.speech import sentences

# On each page, one topic across the top and two below it.
_PAGES = (("ranks", "round", "war"), ("end", "pickup", "short"))
_UPRIGHT = 800
"""In a window taller than this, the topics are one below another."""


class RulesScene(Scene):
    def __init__(self, context: Context, plan: Plan) -> None:
        super().__init__(context)
        self._plan, self._rules = plan, plan.setup.rules
        self.page = 0

    @property
    def number_cards(self) -> bool:
        return kind_of(self._plan).number_cards

    @property
    def keymap(self) -> Keymap:
        return {"r": Command.BACK}

    def scroll(self, lines: int) -> None:
        self.page = max(0, min(self.page + lines, len(_PAGES) - 1))
        self.scroller.do(Command.FIRST)

    def content(self, canvas: Canvas) -> Block:
        topics = words.topics(self._rules, self.number_cards)
        number = words.page_number(self.page + 1, len(_PAGES))
        said = (text for name in _PAGES[self.page] for text in topics[name])
        canvas.tell("topics", sentences(number, *said))
        size = 13.5 if canvas.bounds.h < 560 else 15.5
        first, *others = (self._topic(name, topics[name], size) for name in _PAGES[self.page])
        columns = 1 if canvas.bounds.h > _UPRIGHT else 2
        body = Column(first, Grid(others, columns, 10).heightened(3 - columns), gap=10)

        before, after = ("right", "left") if canvas.mirrored else ("left", "right")
        back = partial(self.scroll, -1) if self.page else None
        on = partial(self.scroll, 1) if self.page + 1 < len(_PAGES) else None
        turning = [
            Button("previous", words.previous_page(), back, before, "left"),
            Text(number, 14, SOFT, align="centre"),
            Button("next", words.next_page(), on, after, "right", style=Style.MAIN),
        ]
        plan = self._plan.with_new_cards
        title = words.title(kind_of(plan).name(plan, self.household.named_rules))
        return Page(title, AtMost(body, height=860), AtMost(Grid(turning, 3, 10), 460))

    def _topic(self, name: str, topic: words.Topic, size: float) -> Block:
        def illustrate(canvas: Canvas, box: Box) -> None:
            with canvas.unmirrored(box.inset(8, 0).centred(box.w, 150)) as box:
                ILLUSTRATIONS[name](canvas, box, self._rules)

        heading = Text(topic.heading, 17, GOLD, BOLD, "centre")
        picture = Picture(illustrate, 260, 46).heightened()
        return Panel(
            Column(heading, picture, Paragraph(topic.text, size, align="centre"), gap=6), 10
        )
