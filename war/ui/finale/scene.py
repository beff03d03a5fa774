"""The finale, which goes on from the table's last picture. `ceremony.py` has its order."""

import math

from war.core.readout import standing
from war.storage import Plan
from war.storage.results import can_count, stopped_while_ahead
from war.ui.actions import (
    BESIDE_THE_TABLE,
    DIRECTIONS,
    Action,
    Callback,
    Command,
    Keymap,
    Play,
    Shortcut,
)
from war.ui.finale import cascade
from war.ui.finale.ceremony import Ceremony
from war.ui.finale.facts import facts_of
from war.ui.finale.more import MoreScene
from war.ui.finale.news import News, stamps_of
from war.ui.finale.picture import FinalePicture
from war.ui.finale.rooms import rooms_in
from war.ui.geometry import Box
from war.ui.kinds import kind_of, others_wait
from war.ui.motion.easing import ease_out
from war.ui.play.game import Game
from war.ui.play.standings import standings
from war.ui.render.text import BOLD
from war.ui.render.theme import CREAM, GOLD, SHADE
from war.ui.scenes.corner import GAP, corner_width, draw_corner
from war.ui.scenes.scene import Context, Scene
from war.ui.table.bar import draw_heading
from war.ui.table.variant import NextGame
from war.ui.table.view import TableView
from war.ui.widgets.blocks import Block, Picture, Row, Text
from war.ui.widgets.buttons import Button, Style, Tile
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import BECKONING, draw_hand
from war.ui.widgets.medals import standings_aloud
from war.ui.widgets.portraits import computer_portrait
from war.words import finale, medals, people
from war.words import played_games as words
from war.words.game import final_title, window_title
from war.words.speech import key_does, sentences

_AIM = 40
"""A press so far from the one before it was aimed."""


class FinaleScene(Scene):
    arrows_start_focus = False
    mirrors = False

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game
        self.explains_keys = self.settings.child_lock
        game.finish()
        self._stamps = stamps_of(game.awards)
        self.ceremony = Ceremony(facts_of(game), len(self._stamps), self.settings.reduced_motion)
        self._kind = kind_of(game.plan)
        self._view = TableView(game.history, game.plan, self._kind, self.household.named_rules)
        self._pressed_at: tuple[float, float] | None = None
        self._aimed = False

    @property
    def window_title(self) -> str:
        state = self.game.history.state
        scores = standing(state, self.game.history.steps).scores
        if stopped_while_ahead(self.game.saved):
            return window_title(self.game.seating, state.rounds, scores)
        return final_title(self.game.seating, state.rounds, scores, self.game.winner)

    @property
    def about(self) -> Plan:
        return self.game.plan

    @property
    def number_cards(self) -> bool:
        return self._kind.number_cards

    @property
    def keymap(self) -> Keymap:
        return BESIDE_THE_TABLE

    @property
    def moving(self) -> bool:
        ceremony = self.ceremony
        ends = (ceremony.buttons.start + BECKONING, ceremony.crowning.start + cascade.SECONDS)
        return ceremony.age <= (ceremony.buttons.start if ceremony.still else max(ends))

    @property
    def _takes_turns(self) -> bool:
        return others_wait(self.game.plan, self.household, self.settings)

    @property
    def _way_on(self) -> tuple[str, str]:
        """The main button's label and icon."""
        if self._takes_turns:
            return people.who_is_next(), "people"
        if self.settings.child_lock:
            return words.again(), "replay"
        return words.play_again(), "cards"

    def refresh(self) -> None:
        game = self.game
        game.seating = self.household.current(game.seating)
        self._picture = FinalePicture(game, self.ceremony, self.settings)
        table = standings(self.store, game.seating) if can_count(game.plan) else []
        self._news = News(game.seating, self._stamps, table)
        offer = None if self.settings.child_lock else self._kind.offer
        self._next_game = offer(self, game) if offer else None

    def update(self, seconds: float) -> bool:
        moving = self.moving
        for sound in self.ceremony.update(seconds):
            self.sounds.play(sound)
        return moving

    def press(self, x: float, y: float) -> Action | None:
        self._aimed = math.dist(self._pressed_at or (x, y), (x, y)) > _AIM
        self._pressed_at = (x, y)
        return super().press(x, y)

    def action_at(self, x: float, y: float) -> Action | None:
        return Play()

    def from_pad(self, pad: int, command: Command) -> Action | None:
        nudged = command in DIRECTIONS and not self.ceremony.ready
        return None if nudged else super().from_pad(pad, command)

    def do(self, action: Action) -> bool:
        match action:
            case Command.PLAY_AGAIN | Command.CONFIRM | Command.AUTO_PLAY:
                if self._heeded():
                    self._play_again()
            case Shortcut("n"):
                self._play_again()
            case Play():
                self._heeded()
            case _:
                return super().do(action)
        return True

    def _heeded(self) -> bool:
        aimed, self._aimed = self._aimed or self.controls.focused is not None, False
        return self.ceremony.press(aimed, self.speech.on)

    def _play_again(self) -> None:
        if self._takes_turns:
            self.navigator.home()
        else:
            self.navigator.play(self.game.plan.with_new_cards)

    def _if_heeded(self, action: Callback) -> Callback:
        def act() -> None:
            self._aimed |= self.controls.keyboard
            if self._heeded():
                action()

        return act

    def _offer(self, offer: NextGame, height: float) -> Block:
        start, about = self._if_heeded(offer.start), people.strength(offer.opponent)
        face = computer_portrait(offer.opponent, height - 6)
        label = Text(offer.label, round(height * 0.42) - 2, CREAM, BOLD)
        control = Control("harder", offer.label, start, "x", about=about)
        return Tile(control, Row(face, label), edge=GOLD, padding=3)

    def content(self, canvas: Canvas) -> Block:
        return Picture(self._draw)

    def _draw(self, canvas: Canvas, bounds: Box) -> None:
        locked, ceremony, news = self.settings.child_lock, self.ceremony, self._news
        corner = corner_width(bounds) + GAP
        tied = self._picture.decider is not None
        rooms = rooms_in(bounds, corner, locked, bool(news.stamps), bool(news.standings), tied)
        canvas.wash(rooms.top, SHADE)
        if rooms.heading is not None:
            name = self._kind.name(self.game.plan, self.household.named_rules)
            draw_heading(canvas, rooms.heading, words.game_over(), name)
        podium = self._picture.draw(canvas, self._view.layout(bounds, self.settings), rooms)
        news.draw(canvas, rooms.news, ceremony)
        if ceremony.age >= ceremony.buttons.start:
            below = rooms.buttons.h * 0.6 * (1 - ease_out(ceremony.share(ceremony.buttons)))
            self._draw_buttons(canvas, rooms.buttons._replace(y=rooms.buttons.y + below))
        if not locked:
            draw_corner(canvas, self, rooms.top)
        self._picture.draw_cascade(canvas, podium)
        self._tell(canvas)

    def _draw_buttons(self, canvas: Canvas, row: Box) -> None:
        locked, size = self.settings.child_lock, round(row.h * 0.42)
        label, icon = self._way_on
        again = Button(
            "play-again", label, Command.PLAY_AGAIN, icon=icon, style=Style.MAIN, size=size
        )
        show_more = self._if_heeded(self.to(MoreScene, self.game))
        more = Button("more", finale.more(), show_more, "c", "plus", size=size - 2)
        buttons: list[tuple[Block, float]] = [(again, again.width(canvas) + row.h * 1.6)]
        if self._next_game is not None:
            offer = self._offer(self._next_game, row.h)
            buttons.append((offer, offer.width(canvas) + 24))
        if not locked:
            buttons.append((more, more.width(canvas)))
        wanted, gaps = sum(width for _button, width in buttons), 12 * (len(buttons) - 1)
        rest = box = row.centred(wanted + gaps, row.h)
        for button, width in buttons:
            cell, rest = rest.cut_left(width * (box.w - gaps) / wanted, 12)
            button.draw(canvas, cell)
        waited = (
            BECKONING if self.ceremony.still else self.ceremony.age - self.ceremony.buttons.start
        )
        draw_hand(canvas, box.x + box.h * 0.42, box.y + box.h * 0.3, box.h * 0.8, waited)

    def _tell(self, canvas: Canvas) -> None:
        """Say the whole result as one text, since a later sentence would cut an earlier short."""
        canvas.name, *told = self._picture.told
        if self.speech.on:
            players = self.game.seating.players
            told += [
                medals.earned(players[seat], stamp.medal.value, stamp.figure)
                for stamp in self._stamps
                for seat in stamp.seats
            ]
            told.append(standings_aloud(self._news.standings))
            label, _icon = self._way_on
            told.append(key_does("enter", label))
            if self._next_game is not None:
                told.append(key_does(canvas.usable("x"), self._next_game.label))
            canvas.tell("news", sentences(*told))
