"""The title screen: the logo, three doors, and the deck, waiting to be shuffled and dealt."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from war.core.cards import Card
from war.core.rules import Rules, deck_of
from war.luck import random_deal
from war.storage import Plan, SavedGame
from war.ui.actions import BESIDE_THE_TABLE, Action, Command, Keymap
from war.ui.geometry import SMALLEST, Box, bars, clamp
from war.ui.kinds import KINDS
from war.ui.menus import doorways, logo
from war.ui.motion import riffle
from war.ui.motion.pose import ASPECT, Pose
from war.ui.play.doors import Door, Doors, door_of
from war.ui.play.standings import standings
from war.ui.render.theme import CREAM, GOLD, SOFT
from war.ui.scenes.corner import GAP, ICON_ONLY, draw_corner, speech_button
from war.ui.scenes.scene import Context, Scene
from war.ui.table.variant import Kind
from war.ui.widgets.blocks import Block, Picture
from war.ui.widgets.buttons import Button, Style, faceless
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_fan, draw_stack
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import BECKONING, draw_badge, draw_hand
from war.ui.widgets.medals import standings_aloud
from war.ui.widgets.portraits import draw_portrait
from war.words import controls, menus
from war.words import title as words
from war.words.catalogue import listing, paragraph
from war.words.game import name_of, window_title
from war.words.speech import sentences

_KEYS = {Door.COMPUTER: "c", Door.TOGETHER: "t"}
_FOOT = 108


class _Places(NamedTuple):
    logo: Box
    doors: Box
    rules: Box
    deck: Box
    deal: Box
    resume: Box


class TitleScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._doors = Doors(self.store, self.household, self.live_settings)
        self._first_launch = self.store.last_played() is None
        self._deal = random_deal()
        self._since_shuffle = riffle.SECONDS
        self._waited = self._age = 0.0

    @property
    def window_title(self) -> str:
        title = window_title(self.household.seating, 0, (0,) * self.rules.seats)
        return words.offering_speech(title) if self._first_launch and not self.speech.on else title

    @property
    def about(self) -> Plan:
        return self._doors.usual._replace(deal=self._deal)

    @property
    def rules(self) -> Rules:
        return self.about.setup.rules

    @property
    def keymap(self) -> Keymap:
        return BESIDE_THE_TABLE

    def refresh(self) -> None:
        store = self.store
        self._plans = {door: self._doors.plan(door) for door in Door}
        self._standings = {door: standings(store, self._plans[door].seating) for door in Door}
        last = store.last_played()
        self._unfinished: SavedGame | None = None if last is None or last.finished else last

    def shuffle(self) -> None:
        last = self._deal
        while self._deal == last:
            self._deal = random_deal()
        self.sounds.play("shuffle")
        self.speech.say(words.shuffled())
        self._since_shuffle = self._waited = 0

    def deal(self, auto: bool = False) -> None:
        plan = self._doors.enter(door_of(self.household.seating))
        self.navigator.deal(plan._replace(deal=self._deal), auto)

    def _set_up(self, door: Door) -> None:
        from war.ui.menus.set_up import SetUpScene  # The start does not wait for other screens.

        self.navigator.open(SetUpScene, door)

    def _choose_language(self) -> None:
        from war.ui.menus.language import LanguageScene

        self.navigator.open(LanguageScene)

    def action_at(self, x: float, y: float) -> Action | None:
        return self.deal

    def do(self, action: Action) -> bool:
        if action is Command.AUTO_PLAY:
            self.deal(auto=True)
        return action is Command.AUTO_PLAY or super().do(action)

    def update(self, seconds: float) -> bool:
        moving = self._waited < BECKONING or self._age < logo.BREATHING
        self._since_shuffle += seconds
        self._waited += seconds
        self._age += seconds
        if self.settings.reduced_motion:
            self._since_shuffle = self._waited = self._age = logo.BREATHING
        return moving

    def content(self, canvas: Canvas) -> Block:
        return Picture(self._draw, height=_upper_height(canvas) + _FOOT if _cramped(canvas) else 0)

    def _draw(self, canvas: Canvas, bounds: Box) -> None:
        canvas.name = words.title_screen()
        places = self._cramped_places(canvas, bounds) if _cramped(canvas) else self._places(bounds)
        logo.draw_logo(canvas, places.logo, self._age)
        self._draw_doors(canvas, places.doors)
        self._draw_rules(canvas, places.rules)
        self._draw_deck(canvas, places.deck)
        self._draw_deal(canvas, places.deal, places.resume)
        top = bars(bounds).top
        globe, speech = top.inset(14, 7).cut_left(ICON_ONLY, GAP)
        tongue = Button(
            "language", menus.language(), self._choose_language, "g", "globe", size=17, shown=""
        )
        tongue.draw(canvas, globe)
        speech_button(self).draw(canvas, speech.leftmost(ICON_ONLY))
        draw_corner(canvas, self, top, speech=False)

    def _places(self, bounds: Box) -> _Places:
        stage = bounds.inset(14, 6).centred(860, 660)
        crest, rest = stage.cut_top(clamp(stage.h * 0.27, 0, _tallest_logo(bounds)), 10)
        foot, doors = rest.cut_bottom(_FOOT, 12)
        deck, foot = foot.cut_left(stage.w * 0.17, 4)
        deal, rules = foot.cut_right((stage.w - 28) / 3, 12)
        resume, above = deal.cut_bottom(31, 1)
        return _Places(crest, doors, rules, deck, above if self._unfinished else deal, resume)

    def _cramped_places(self, canvas: Canvas, bounds: Box) -> _Places:
        """Lay out a small window, so that all that can be pressed is in view."""
        page = bounds.centred(bounds.w, _upper_height(canvas) + _FOOT)
        upper, rules = page.inset(14, 0).cut_top(_upper_height(canvas))
        crest, rest = upper.inset(0, 4).cut_top(min(upper.h * 0.24, _tallest_logo(bounds)), 5)
        foot, doors = rest.cut_bottom(clamp(upper.h * 0.25, 78, _FOOT), 5)
        deck, deal = foot.centred(540 if self._unfinished else 330, foot.h).cut_left(foot.h, 4)
        resume, beside = deal.cut_right(deal.w * 0.35, 10)
        _name, resume = _name_and_button(resume)
        deal = beside if self._unfinished else deal
        return _Places(crest, doors, rules.inset(0, 4), deck, deal, resume)

    def _draw_doors(self, canvas: Canvas, row: Box) -> None:
        own = [(kind, kind.door) for kind in KINDS if kind.door is not None]
        boxes = row.columns(len(Door) + len(own), 14)
        for door, box, colour in zip(Door, boxes, doorways.COLOURS, strict=False):
            plan, table = self._plans[door], self._standings[door]
            who = standings_aloud(table) or listing(*map(name_of, plan.seating.players))
            about = sentences(who, self._doors.name(plan))
            enter = partial(self._set_up, door)
            control = Control(door.value, words.door(door.value), enter, _KEYS[door], about=about)
            faces = partial(doorways.draw_company, seating=plan.seating, standings=table)
            doorways.draw_door(canvas, box, control, colour, faces)
        for (kind, way), box in zip(own, boxes[len(Door) :], strict=True):
            control = Control(way.id, way.label(), self.to(way.scene), way.key)
            cards = partial(self._draw_cards, kind, way.cards)
            doorways.draw_door(canvas, box, control, doorways.COLOURS[-1], cards)

    def _draw_cards(
        self, kind: Kind, cards: Sequence[Card], canvas: Canvas, box: Box, welcoming: bool
    ) -> None:
        # They follow the first frame, so as not to delay it.
        if self._age:
            usual, canvas.look = canvas.look, canvas.look._replace(numbers=kind.number_cards)
            box = box.bottommost(box.h * 0.86).centred(box.w * 0.9, box.h * 0.7)
            draw_fan(canvas, box, cards, 0.76 if welcoming else 0.64)
            canvas.look = usual

    def _draw_rules(self, canvas: Canvas, box: Box) -> None:
        rules = words.three_rules(self.rules)
        canvas.tell("rules", paragraph(*rules))
        lines = zip(("crown", "swords", "trophy"), rules, strict=True)
        for (icon, line), row in zip(lines, box.rows(3), strict=True):
            canvas.icon(icon, row.x + 10, row.cy, 17, GOLD)
            canvas.paragraph(line, row.indented(28), 14, CREAM, middle=True)

    def _draw_deck(self, canvas: Canvas, box: Box) -> None:
        deck = Pose(box.cx, box.cy + 6, (box.h - 22) / ASPECT)
        for pose, count in riffle.riffle(deck, len(deck_of(self.rules)), self._since_shuffle):
            draw_stack(canvas, pose, count)
        reach = box.centred(deck.width + 24, box.h)
        control = Control("shuffle", words.shuffle(), self.shuffle, "s")
        faceless(canvas, control, reach)
        ground = GOLD if canvas.under_pointer(reach) else SOFT
        draw_badge(canvas, "shuffle", deck.box.right - 2, deck.box.bottom - 12, 26, ground)

    def _draw_deal(self, canvas: Canvas, box: Box, back: Box) -> None:
        """Draw Deal with the players' faces, and at `back` any Resume button."""
        name, button = _name_and_button(box)
        players = self.household.seating.players
        label = controls.deal()
        game = self._doors.name(self.about)
        about = sentences(listing(*map(name_of, players)), game)
        deal = Button("deal", label, self.deal, "enter", style=Style.MAIN, size=20, about=about)
        deal.draw(canvas, button)
        for seat, player in enumerate(players):
            across, down = divmod(seat, 2) if len(players) > 2 else (seat, 0.5)
            x, y = button.x + 18 + 19 * across, button.cy + 19 * (down - 0.5)
            draw_portrait(canvas, player, x, y, 22 if len(players) > 2 else 26)
        canvas.paragraph(game, name.inset(24, 0), 12, SOFT, "centre", middle=True)
        if self._unfinished is not None:
            from war.words import played_games  # A start with a game to resume skips the title.

            resume = partial(self.navigator.resume, self._unfinished)
            Button("resume", played_games.resume(), resume, "b", "play").draw(canvas, back)
        draw_hand(canvas, button.right - 16, button.bottom - 13, 38, self._waited)


def _name_and_button(box: Box) -> tuple[Box, Box]:
    """Split a box into the game's name and, above that, the Deal button."""
    name, rest = box.centred(box.w, 84).cut_bottom(30, 2)
    return name, rest.bottommost(min(rest.h, 50))


def _tallest_logo(bounds: Box) -> float:
    """The greatest height at which the logo fits between the corner buttons."""
    return (bounds.w - 190) / logo.ASPECT


def _upper_height(canvas: Canvas) -> float:
    """The height of all but the rules, in a cramped window."""
    return min(canvas.window.h, 440)


def _cramped(canvas: Canvas) -> bool:
    return canvas.window.narrow or canvas.window.h < SMALLEST[1] - 1
