"""The deck on the table, waiting to be shuffled and dealt."""

from war.core.cards import Card, ordered_deck
from war.core.readout import Readout
from war.core.rules import Rules
from war.core.setup import Setup
from war.inputs import random_deal
from war.ui.motion import riffle
from war.ui.motion.easing import ease_out
from war.ui.motion.geometry import Box
from war.ui.motion.layout import Pose, bars, showcase
from war.ui.render.cards import picture_of
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, SOFT, faded
from war.ui.scenes.corner import draw_corner
from war.ui.scenes.navigation import (
    ToNewGame,
)
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.cards import draw_card, draw_stack
from war.ui.widgets.emblems import BECKONING, draw_display_text, draw_hand
from war.words import controls, menus
from war.words.game import setup_name
from war.words.rules import in_three_lines
from war.words.table import window_title

_COURTS = {
    -1: (Card(11, "C"), Card(12, "H"), Card(13, "S")),
    1: (Card(11, "D"), Card(12, "S"), Card(13, "H")),
}
_COURTS_WAIT, _COURTS_SLIDE = 0.15, 0.6


class WelcomeScene(Scene):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self.setup = Setup(rules, random_deal())
        self._saved_rules = self.settings.rules
        self._since_shuffle = riffle.SECONDS
        self._waited = self._age = 0.0

    @property
    def title(self) -> str:
        return window_title(0, Readout().counts)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    def refresh(self) -> None:
        if self.settings.rules != self._saved_rules:
            # They were changed on New game, and the deck is what those rules will be dealt from.
            self._saved_rules = self.settings.rules
            self.setup = self.setup._replace(rules=self._saved_rules)

    def shuffle(self) -> None:
        last = self.setup
        while self.setup == last:
            self.setup = Setup(last.rules, random_deal())
        self.speaker.play("shuffle")
        self._since_shuffle = self._waited = 0

    def deal(self, auto: bool = False) -> None:
        self.navigator.go(ToNewGame(self.setup, auto))

    def click(self, x: float, y: float) -> None:
        self.deal()

    def key(self, key: str) -> bool:
        if super().key(key):
            return True
        if key == "space":
            self.deal(auto=True)
        return key == "space"

    def update(self, seconds: float) -> bool:
        moving = self._waited < BECKONING
        self._since_shuffle += seconds
        self._waited += seconds
        self._age += seconds
        if self.settings.reduced_motion:
            self._since_shuffle = self._waited = self._age = BECKONING
        return moving

    def draw(self, canvas: Canvas) -> None:
        stage = canvas.bounds.centred(520, 760)
        deck = showcase(canvas.bounds)
        unit = deck.width / 113
        title_y = deck.box.y - 72 * unit
        draw_display_text(canvas, controls.logo(), stage.cx, title_y, 66 * unit, AMBER)
        for side in (-1, 1):
            canvas.icon("swords", stage.cx + side * 100 * unit, title_y + 2, 30 * unit, GOLD)
        self._draw_courts(canvas, deck)
        cards = len(ordered_deck(self.rules.ranks))
        for pose, count in riffle.riffle(deck, cards, self._since_shuffle):
            draw_stack(canvas, pose, count)

        below = Box(stage.x, deck.box.bottom + 8, stage.w, stage.bottom - deck.box.bottom - 8)
        name, below = below.cut_top(20 * unit, 6 * unit)
        canvas.text(setup_name(self.setup), name, 13, SOFT, align="centre")
        lines, below = below.cut_top(90 * min(unit, 1.15), 12 * unit)
        self._draw_rules(canvas, lines.centred(470, lines.h))
        shuffle, deal = below.topmost(46).centred(380, 46).columns(2, 14)
        button(canvas, shuffle, "shuffle", menus.shuffle(), self.shuffle, "s", "shuffle", size=18)
        label = controls.deal()
        button(canvas, deal, "deal", label, self.deal, "enter", "cards", primary=True, size=18)
        draw_corner(canvas, self, bars(canvas.bounds).top)
        draw_hand(canvas, deal.right - 14, deal.cy - 8, 44, self._waited)

    def _draw_courts(self, canvas: Canvas, deck: Pose) -> None:
        """Two fans come in from the sides, after the first frame so as not to delay it."""
        width, away = deck.width * 0.8, deck.width * 2.1
        if canvas.bounds.w / 2 < away + width:
            return
        outside = (1 - ease_out((self._age - _COURTS_WAIT) / _COURTS_SLIDE)) * canvas.bounds.w / 2
        for side, fan in _COURTS.items():
            for place, card in enumerate(fan, -1):
                x = deck.x + side * (away + outside) + place * width * 0.36
                pose = Pose(x, deck.y + abs(place) * width * 0.05, width, -11 * place, turn=1)
                if self._age > _COURTS_WAIT:
                    draw_card(canvas, card, pose)
                elif self._age:
                    canvas.soon.append(picture_of(card, canvas.look, canvas.px(width)))

    def _draw_rules(self, canvas: Canvas, box: Box) -> None:
        lines = dict(zip(("crown", "swords", "trophy"), in_three_lines(self.rules), strict=True))
        canvas.plate(box, faded(canvas.look.panel, 170), 14)
        for (icon, line), row in zip(lines.items(), box.inset(20, 8).rows(3), strict=True):
            canvas.icon(icon, row.x + 10, row.cy, 19, GOLD)
            canvas.text(line, row.indented(32), 16.5, CREAM, SEMIBOLD)
