"""Setting up a game behind one of the doors: who, which game, and how long."""

from dataclasses import replace
from functools import partial
from typing import Any

from war.core.cards import Card
from war.core.match import Match
from war.core.rules import CLASSIC, PRESETS, Rules, once_through, preset_of
from war.odds import lengths
from war.storage import Plan
from war.ui.actions import Action, Command
from war.ui.geometry import Box
from war.ui.kinds import kind_of
from war.ui.menus.more_games import MoreGamesScene
from war.ui.menus.seats import Seats
from war.ui.play.doors import IN_FRONT, Door, Doors, can_run_long
from war.ui.play.household import with_person
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, SOFT
from war.ui.scenes.house_rules import HouseRulesScene
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import AtMost, Block, Column, Grid, Paragraph, Picture, Row, Text, space
from war.ui.widgets.buttons import Button, Style, Ticked, choice, main_button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_fan
from war.ui.widgets.controls import Control
from war.ui.widgets.page import Page
from war.ui.widgets.portraits import draw_name
from war.words import controls, options, pads, people, title
from war.words import match as match_words
from war.words import set_up as words
from war.words.catalogue import listing, paragraph
from war.words.game import name_of, rules_name
from war.words.local_games import local_game

_FINISH_LINES = (5, 10, 15, 0)
_MATCHES = (0, 3, 5)
_FANS = {
    "classic": ((None, None, None, Card(13, "H")), 0.3),
    "quick": ((None, Card(7, "D")), 0.3),
    "pick-a-card": ((Card(4, "C"), Card(12, "H"), Card(9, "S")), 0.8),
}
_MOST_IN_A_ROW = 7
_DOUBLE_CLICK = 0.5
"""Seconds."""


class SetUpScene(Scene):
    """Sets up a door's game. Each change is remembered at once."""

    def __init__(self, context: Context, door: Door) -> None:
        super().__init__(context)
        self.door = door
        self._doors = Doors(self.store, self.household, self.live_settings)
        self._age = 0.0
        self._came_by: Box | None = None

    @property
    def about(self) -> Plan:
        return self.plan

    @property
    def rules(self) -> Rules:
        return replace(self.plan.rules, seats=len(self.plan.seating.players))

    def refresh(self) -> None:
        self.plan = self._doors.plan(self.door)
        self._came_by = self._came_by or Box.around(*self.controls.pointer, 8, 8)

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return False

    def press(self, x: float, y: float) -> Action | None:
        # The second half of a double-click on the door must not choose what lies behind it.
        if self._age < _DOUBLE_CLICK and self._came_by and self._came_by.holds(x, y):
            return None
        return super().press(x, y)

    def from_pad(self, pad: int, command: Command) -> Action | None:
        """A pad's first press takes a seat. Among people, one is added if there is none."""
        seating = self.plan.seating
        free = self.pads.free_seats(seating)
        if command is not Command.CONFIRM or pad in self.pads.seats:
            return super().from_pad(pad, command)
        if not free and self.door is Door.TOGETHER:
            seating = with_person(seating, self.household.newcomer(seating))
            self._change("seating", seating)
        if (seat := self.pads.take_seat(pad, seating)) is None:
            return command
        self.sounds.play("right")
        self.speech.say(pads.seated(seating.players[seat]))
        return None

    def spare(self, seconds: float) -> bool:
        return lengths.work_on([self.rules], seconds)

    def _change(self, answer: str, value: Any) -> None:
        self._doors.remember(self.plan._replace(**{answer: value}))
        self.refresh()

    def _deal(self, deal: int | None = None) -> None:
        self.navigator.deal(self._doors.enter(self.door)._replace(deal=deal))

    def content(self, canvas: Canvas) -> Block:
        seating, choose = self.plan.seating, partial(self._change, "rules")
        seats = Seats(self, seating, partial(self._change, "seating"), kind_of(self.plan).skill)
        warning = options.warning(self.rules)
        canvas.tell("plan", listing(*map(name_of, seating.players), self._doors.name(self.plan)))
        canvas.tell("warning", warning)
        note = Paragraph(
            warning or _in_words(self.rules), 14, AMBER if warning else SOFT, align="centre"
        )
        on = self.settings.controllers
        joining = pads.how_to_join() if on else ""
        canvas.tell("joining", joining)
        who = paragraph(people.who_is_playing(), joining) if on else people.who_is_playing()
        body = Column(
            _question(who, seats.block(canvas)).heightened(3),
            _question(words.which_game(), self._games(canvas), note).heightened(2),
            _question(words.how_long(), self._length(canvas)),
            gap=8,
        )
        edit = self.to(HouseRulesScene, self.rules, choose, len(seating.people))
        more = self.to(MoreGamesScene, self.plan, choose, self._deal)
        footer = Row(
            Button("house-rules", options.house_rules(), edit, "h", "home"),
            Button("more-games", words.more_games(), more, "g", "more"),
            extra(self, self.plan) if (extra := kind_of(self.plan).extra) else None,
            space(),
            main_button("deal", controls.deal(), self._deal, "cards"),
            wraps=True,
        )
        page = Page(title.door(self.door.value), AtMost(body, 800, 500), AtMost(footer, 800))
        switch = Button(
            "controllers",
            pads.controllers(),
            partial(self.live_settings.toggle, "controllers"),
            icon="pad",
            style=Style.lit(on),
            shown="" if canvas.window.narrow else None,
            state=controls.on_or_off(on),
        )
        page.corner = Row(space(), switch)
        return page

    def _name(self, rules: Rules) -> str:
        return rules_name(rules, self.household.named_rules)

    def _games(self, canvas: Canvas) -> Block:
        """The tiles of the games to choose from, and of any other that has been chosen."""
        games = {f"preset:{name}": PRESETS[name] for name in IN_FRONT}
        if local := local_game():
            games = {"preset:classic": CLASSIC, "local": local.rules} | games
        games |= {f"named:{name}": rules for name, rules in self.household.named_rules.items()}
        if self.plan.rules not in games.values():
            games["chosen"] = self.plan.rules
        tiles = [self._game(canvas, *each) for each in games.items()]
        return Grid(tiles, _MOST_IN_A_ROW, 6)

    def _game(self, canvas: Canvas, control_id: str, rules: Rules) -> Block:
        name, preset = self._name(rules), preset_of(rules)
        chosen = rules == replace(self.rules, seats=CLASSIC.seats)
        knocks_out = self.rules.seats > 2 and not once_through(rules)

        def draw(canvas: Canvas, box: Box) -> None:
            label, picture = box.cut_bottom(26, 2)
            if preset in _FANS:
                draw_fan(canvas, picture, *_FANS[preset])
            elif control_id == "local":
                courts = (Card(rules.ranks[0], "D"), Card(11, "C"), Card(12, "H"), Card(13, "S"))
                draw_fan(canvas, picture, courts, 0.3)
            else:
                icon = "home" if preset is None else "cards"
                canvas.icon(icon, picture.cx, picture.cy, min(picture.h, picture.w) * 0.8, AMBER)
            draw_name(canvas, name, label, 17, GOLD if chosen else CREAM, BOLD)
            if knocks_out:
                tag = picture.inset(-4, 0).bottommost(17)
                tag = tag.centred(canvas.measure(words.knock_out(), 12, BOLD) + 12, tag.h)
                canvas.plate(tag, canvas.look.red, 8)
                canvas.text(words.knock_out(), tag.inset(3, 0), 12, CREAM, BOLD, "centre")

        choose = partial(self._change, "rules", rules)
        about = paragraph(_in_words(rules), words.sitting_out() if knocks_out else "")
        control = Control(control_id, name, choose, about=about)
        return Ticked(control, Picture(draw, 90, 62).heightened(), chosen, canvas.look.panel)

    def _length(self, canvas: Canvas) -> Block:
        found = lengths.duration(self.rules, len(self.plan.seating.people))
        usually = "" if found is None else options.duration(*found)
        if once_through(self.rules):
            return self._matches(canvas, usually)
        if not can_run_long(self.rules):
            canvas.tell("length", usually)
            return Picture(Text(usually, 15, CREAM, align="centre").draw, height=36)
        names = {
            each: words.minutes(each) if each else words.to_the_end() for each in _FINISH_LINES
        }
        about = {each: words.then_most_cards() if each else usually for each in _FINISH_LINES}
        note = about[_FINISH_LINES[0] if self.plan.minutes else 0]
        choose = partial(self._change, "minutes")
        lines = choice(
            "minutes", words.how_long(), names, round(self.plan.minutes), choose, about=about
        )
        return _with_note(lines, note)

    def _matches(self, canvas: Canvas, usually: str) -> Block:
        """`usually` is how long one game takes."""
        goal = 0 if self.plan.match is None else self.plan.match.goal
        names = {each: match_words.first_to(each) for each in _MATCHES} | {
            0: match_words.one_game()
        }
        about = {each: match_words.how_it_goes(each) for each in _MATCHES} | {0: usually}
        canvas.tell("length", "" if goal else usually)

        def choose(goal: int) -> None:
            self._change("match", Match(goal) if goal else None)

        lengths = choice("match", words.how_long(), names, goal, choose, about=about)
        return _with_note(lengths, match_words.how_it_goes(goal) if goal else usually)


def _with_note(choices: Block, note: str) -> Block:
    return Row(
        choices, Picture(Paragraph(note, 14, SOFT, align="centre").draw, 170, 36), wraps=True
    )


def _question(heading: str, *answers: Block) -> Block:
    return Column(Paragraph(heading, 14, GOLD, SEMIBOLD), *answers, gap=3)


def _in_words(rules: Rules) -> str:
    preset = preset_of(rules)
    return options.summary(rules) if preset is None else options.preset_sentence(preset)
