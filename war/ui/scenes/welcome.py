"""The title screen: the deck, waiting to be shuffled and dealt, between the ways to play."""

from dataclasses import replace
from functools import partial

from war.core.cards import Card
from war.core.rules import Rules, deck_of
from war.core.seating import Player, Seating, guest
from war.core.setup import Setup
from war.inputs import random_deal
from war.ui.motion import riffle
from war.ui.motion.easing import ease_out
from war.ui.motion.frame import bars, showcase
from war.ui.motion.geometry import Box
from war.ui.motion.pose import Pose
from war.ui.render.cards import picture_of
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, SOFT, faded
from war.ui.scenes.corner import draw_corner
from war.ui.scenes.navigation import Page, Start, ToNewGame
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.buttons import button, face
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.cards import draw_card, draw_stack
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import BECKONING, draw_display_text, draw_hand
from war.ui.widgets.portraits import draw_portrait
from war.words import controls
from war.words import welcome as words
from war.words.game import setup_name, window_title

_COURTS = {
    -1: (Card(11, "C"), Card(12, "H"), Card(13, "S")),
    1: (Card(11, "D"), Card(12, "S"), Card(13, "H")),
}
_COURTS_WAIT, _COURTS_SLIDE = 0.15, 0.6


class WelcomeScene(Scene):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self._rules, self._saved_rules = rules, self.settings.rules
        self._deal = random_deal()
        self._since_shuffle = riffle.SECONDS
        self._waited = self._age = 0.0

    @property
    def title(self) -> str:
        return window_title(self.household.seating, 0, (0,) * self.rules.seats)

    @property
    def rules(self) -> Rules:
        return replace(self._rules, seats=len(self.household.seating.players))

    @property
    def setup(self) -> Setup:
        return Setup(self.rules, self._deal)

    def refresh(self) -> None:
        if self.settings.rules != self._saved_rules:
            # They were changed on New game, and the deck is what those rules will be dealt from.
            self._rules = self._saved_rules = self.settings.rules

    def shuffle(self) -> None:
        last = self._deal
        while self._deal == last:
            self._deal = random_deal()
        self.speaker.play("shuffle")
        self._since_shuffle = self._waited = 0

    def deal(self, auto: bool = False) -> None:
        self.navigator.go(
            ToNewGame(self.setup, self.household.seating, Start(deal=True, auto=auto))
        )

    def _alone(self) -> Seating:
        seating = self.household.seating
        return seating if seating.you is not None else self.household.first_people(2, 1)

    def _play_alone(self) -> None:
        self.household.seat(self._alone())
        self.deal()

    def click(self, x: float, y: float) -> None:
        self.deal()

    def key(self, key: str) -> bool:
        if super().key(key):
            return True
        if key == "space":
            self.deal(auto=True)
        elif key == "r":
            self.navigator.go(Page.RULES)
        return key in ("space", "r")

    def update(self, seconds: float) -> bool:
        moving = self._waited < BECKONING
        self._since_shuffle += seconds
        self._waited += seconds
        self._age += seconds
        if self.settings.reduced_motion:
            self._since_shuffle = self._waited = self._age = BECKONING
        return moving

    def draw(self, canvas: Canvas) -> None:
        stage, deck = canvas.bounds.centred(900, 700), showcase(canvas.bounds)
        unit = deck.width / 103
        logo_y = deck.box.y - 72 * unit
        self._draw_courts(canvas, logo_y, unit)
        draw_display_text(canvas, controls.logo(), stage.cx, logo_y, 70 * unit, AMBER)
        ways = Box.around(stage.cx, deck.y, min(stage.w - 32, 640 * unit), deck.box.h + 32 * unit)
        width = (ways.w - deck.width * 1.7) / 2
        self._draw_ways(canvas, ways.leftmost(width), ways.rightmost(width))
        for pose, count in riffle.riffle(deck, len(deck_of(self.rules)), self._since_shuffle):
            draw_stack(canvas, pose, count)

        below = Box(stage.x, ways.bottom + 12 * unit, stage.w, stage.bottom - ways.bottom)
        lines, below = below.cut_top(84 * min(unit, 1.15), 12 * unit)
        self._draw_rules(canvas, lines.centred(470, lines.h))
        shuffle, deal = below.topmost(46).centred(380, 46).columns(2, 14)
        button(canvas, shuffle, "shuffle", words.shuffle(), self.shuffle, "s", "shuffle", size=18)
        button(
            canvas,
            deal,
            "deal",
            controls.deal(),
            self.deal,
            "enter",
            "cards",
            primary=True,
            size=18,
        )
        canvas.text(setup_name(self.setup), canvas.bounds.inset(12, 4).bottommost(18), 12, SOFT)
        draw_corner(canvas, self, bars(canvas.bounds).top)
        draw_hand(canvas, deal.x + 24, deal.cy - 4, 44, self._waited)

    def _draw_ways(self, canvas: Canvas, left: Box, right: Box) -> None:
        """The way that Deal would take is the one that is lit."""
        seating, household = self.household.seating, self.household.players
        together = seating.you is None
        alone = Control("alone", words.against_computer(), left, self._play_alone, "c")
        _draw_way(canvas, alone, self._alone().players, lit=not together)
        family = (*household, guest(household))[: max(2, min(len(household), 4))]
        choose = partial(self.navigator.go, Page.TOGETHER)
        control = Control("together", words.together(), right, choose, "t")
        _draw_way(canvas, control, seating.players if together else family, lit=together)

    def _draw_courts(self, canvas: Canvas, y: float, unit: float) -> None:
        """Two fans come in from the sides, after the first frame so as not to delay it."""
        width = 52 * unit
        outside = (1 - ease_out((self._age - _COURTS_WAIT) / _COURTS_SLIDE)) * canvas.bounds.w / 2
        for side, fan in _COURTS.items():
            for place, card in enumerate(fan, -1):
                x = canvas.bounds.cx + side * (146 * unit + outside) + place * width * 0.4
                pose = Pose(x, y + abs(place) * width * 0.06, width, -12 * place, turn=1)
                if self._age > _COURTS_WAIT:
                    draw_card(canvas, card, pose)
                elif self._age:
                    canvas.soon.append(picture_of(card, canvas.look, canvas.px(width)))

    def _draw_rules(self, canvas: Canvas, box: Box) -> None:
        lines = zip(("crown", "swords", "trophy"), words.three_rules(self.rules), strict=True)
        canvas.plate(box, faded(canvas.look.panel, 170), 14)
        for (icon, line), row in zip(lines, box.inset(20, 6).rows(3), strict=True):
            canvas.icon(icon, row.x + 10, row.cy, 19, GOLD)
            canvas.text(line, row.indented(32), 16, CREAM, SEMIBOLD)


def _draw_way(canvas: Canvas, control: Control, players: tuple[Player, ...], lit: bool) -> None:
    box = face(canvas, control, canvas.look.panel, GOLD if lit else faded(CREAM, 50))
    label, picture = box.inset(8, 10).cut_bottom(26, 4)
    # Side by side, each a little in front of the one before.
    step = 0.86 if len(players) == 2 else 0.6
    size = min(picture.h, picture.w / (1 + step * (len(players) - 1)))
    for seat, player in enumerate(players):
        x = picture.cx + (seat - (len(players) - 1) / 2) * size * step
        draw_portrait(canvas, player, x, picture.cy, size)
    canvas.text(control.label, label, 20, GOLD if lit else CREAM, BOLD, "centre")
