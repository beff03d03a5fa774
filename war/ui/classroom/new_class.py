"""Clearing last year's class. This page is the one question, and names everybody who will go."""

from collections.abc import Callable, Iterable
from functools import partial

from war.core.seating import Player
from war.ui.classroom.roll import in_order
from war.ui.render.text import BOLD
from war.ui.render.theme import AMBER, CREAM
from war.ui.scenes.guarded import GuardedScene
from war.ui.scenes.scene import Context
from war.ui.widgets.blocks import Block, Column, Grid, Paragraph, Row, space
from war.ui.widgets.buttons import Button, Style, back_button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.page import Page
from war.words import controls, progress
from war.words import pupils as words
from war.words.catalogue import paragraph
from war.words.game import name_of


class NewClassScene(GuardedScene):
    """Anyone who is not a pupil stays, unless they are picked here."""

    def __init__(self, context: Context, save: Callable[[Iterable[Player]], None]) -> None:
        """`save` writes the CSV file of those players."""
        super().__init__(context)
        self._save = save
        self._pupils = set(self.store.classwork.pupils())
        self._picked: set[int | None] = set()

    @property
    def _leaving(self) -> list[Player]:
        ids = self._pupils | self._picked
        return in_order(each for each in self.household.players if each.id in ids)

    def _pick(self, *players: Player) -> None:
        self._picked ^= {each.id for each in players}

    def _remove(self) -> None:
        leaving, game = {each.id for each in self._leaving}, self.navigator.game
        self.store.classwork.remove_class(leaving)
        self.household.read()
        if game is not None and any(each.id in leaving for each in game.seating.players):
            self.navigator.drop_game()
        self.navigator.back()
        self.offer_to_delete_copies()

    def content(self, canvas: Canvas) -> Block:
        leaving = self._leaving
        others = in_order(each for each in self.household.players if each.id not in self._pupils)
        staying = [each for each in others if each.id not in self._picked]
        warning = words.will_be_removed(len(leaving)) if leaving else words.no_pupils()
        canvas.tell("warning", paragraph(warning, words.named(leaving)))
        canvas.tell(
            "staying", paragraph(words.will_stay(), words.named(staying)) if staying else ""
        )
        save = partial(self._save, leaving) if leaving else None
        remove = self._remove if leaving else None
        ways = Row(
            Button("save", progress.save(), save, "s", "save", style=Style.MAIN).widened(),
            Button("remove", words.remove_for_good(), remove, "y", "trash").widened(),
            wraps=True,
        )
        pick_all = Button("all", words.pick_all(), partial(self._pick, *staying), size=14)
        body = Column(
            Paragraph(warning, 17, AMBER, BOLD),
            Paragraph(words.named(leaving), 15, CREAM) if leaving else None,
            ways,
            space(8),
            Row(Paragraph(words.will_stay(), 15), pick_all if len(staying) > 2 else None)
            if others
            else None,
            Grid([*map(self._other, others), *[space()] * (5 - len(others))], 5, 5),
            space().heightened(),
            gap=10,
        )
        page = Page(words.new_class(), body)
        page.back = back_button(controls.cancel(), "close")
        return page

    def _other(self, player: Player) -> Block:
        picked = player.id in self._picked
        return Button(
            f"player:{player.id}",
            name_of(player),
            partial(self._pick, player),
            icon="trash" if picked else None,
            style=Style.lit(picked),
            size=14,
            state=controls.chosen(picked),
        )
