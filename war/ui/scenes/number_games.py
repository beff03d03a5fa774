"""Choosing a number game by its picture, for one child or two."""

from functools import partial

from war.core.cards import Card
from war.core.lessons import Level
from war.core.seating import Seating
from war.ui.motion.geometry import Box
from war.ui.motion.pose import ASPECT, Pose
from war.ui.play.household import new_deal
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, INK, SOFT, faded
from war.ui.scenes.navigation import Page, ToNewGame
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.buttons import button, face
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.cards import draw_card
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.page import page
from war.ui.widgets.portraits import draw_portrait
from war.words import controls, people
from war.words import quiz as words
from war.words.catalogue import listing
from war.words.game import name_of
from war.words.levels import level_name

# A pair, and the sign between its cards.
_PICTURES = {
    Level.MORE_TO_5: (Card(2, "C"), "question", Card(4, "H")),
    Level.MORE: (Card(9, "D"), "question", Card(6, "S")),
    Level.DIFFERENCE: (Card(7, "H"), "minus", Card(4, "C")),
    Level.SUM: (Card(3, "S"), "plus", Card(5, "D")),
    Level.PRODUCT: (Card(4, "D"), "times", Card(6, "H")),
}


class NumberGamesScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.children = 1

    @property
    def level(self) -> Level:
        """Any will do: its pictures are of number cards."""
        return Level.MORE

    @property
    def least_height(self) -> float:
        return 760 if self.bounds.narrow else super().least_height

    def refresh(self) -> None:
        self.children = min(2, len(self.household.seating.people))

    def _seating(self, children: int) -> Seating:
        return self.household.first_people(2, children)

    def _choose_children(self, children: int) -> None:
        self.children = children

    def _play(self, level: Level) -> None:
        # A second child who is new joins the household, so that their progress is kept.
        seating = self.household.joined(self._seating(self.children))
        self.navigator.go(ToNewGame(new_deal(level.rules, seating), seating, level=level))

    def draw(self, canvas: Canvas) -> None:
        narrow = canvas.bounds.narrow
        body, footer = page(
            canvas, controls.number_games(), self.navigator.back, 640 if narrow else 500
        )
        who, body = body.cut_top(46, 10)
        for children, cell in enumerate(who.centred(460, who.h).columns(2, 10), 1):
            self._draw_children(canvas, cell, children)
        if narrow:
            cells = body.grid(2, 3, 10)
        else:
            upper, lower = body.rows(2, 10)
            cells = lower.columns(3, 10)
            cells = [*upper.centred(2 * cells[0].w + 10, upper.h).columns(2, 10), *cells]
        for number, (level, cell) in enumerate(zip(Level, cells, strict=False), 1):
            self._draw_level(canvas, cell, level, str(number))

        players, progress = footer.centred(460, footer.h).columns(2, 10)
        go = self.navigator.go
        button(
            canvas,
            players,
            "players",
            people.who_is_playing(),
            partial(go, Page.PLAYERS),
            "w",
            "people",
        )
        button(
            canvas, progress, "progress", words.progress(), partial(go, Page.PROGRESS), "p", "chart"
        )

    def _draw_children(self, canvas: Canvas, box: Box, children: int) -> None:
        chosen, players = children == self.children, self._seating(children).players[:children]
        label = words.one_child() if children == 1 else words.two_children()
        control = Control(
            f"children:{children}",
            label,
            box,
            partial(self._choose_children, children),
            state=controls.chosen(chosen),
            about=listing(*map(name_of, players)),
        )
        box = face(canvas, control, CREAM if chosen else None).inset(10, 4)
        wanted = 40 * children + 6 + canvas.measure(label, 17, SEMIBOLD)
        faces, text = box.centred(wanted, box.h).cut_left(40 * children, 6)
        for player, place in zip(players, faces.columns(children), strict=True):
            draw_portrait(canvas, player, place.cx, place.cy, 38)
        canvas.text(label, text, 17, INK if chosen else CREAM, SEMIBOLD)

    def _draw_level(self, canvas: Canvas, box: Box, level: Level, key: str) -> None:
        name, play = level_name(level), partial(self._play, level)
        control = Control(f"level:{level.value}", name, box, play, key, about=words.example(level))
        inside = face(canvas, control, canvas.look.panel, faded(CREAM, 50)).inset(8, 9)
        note, inside = inside.cut_bottom(17)
        heading, picture = inside.cut_bottom(22, 6)
        first, sign, second = _PICTURES[level]
        width = min(picture.h / ASPECT, picture.w / 2.6)
        with canvas.unmirrored(picture) as picture:
            for side, card in ((-1, first), (1, second)):
                draw_card(
                    canvas, card, Pose(picture.cx + side * width * 0.74, picture.cy, width, turn=1)
                )
            draw_badge(canvas, sign, picture.cx, picture.cy, width * 0.5, GOLD)
        canvas.text(name, heading, 17, CREAM, BOLD, "centre")
        canvas.text(words.example(level), note, 13, SOFT, align="centre")
