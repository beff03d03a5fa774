"""The finale: who won and with what, then the records and the running score, then the chart."""

from functools import partial
from itertools import combinations

from war.core.rules import Rules, deck_of
from war.core.seating import Player, Seating
from war.storage import Score
from war.ui.motion.easing import overshoot
from war.ui.motion.frame import bars
from war.ui.motion.geometry import Box
from war.ui.play.game import Game
from war.ui.play.household import new_deal
from war.ui.play.seat_keys import seat_keys
from war.ui.render.text import BLACK, SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, SOFT
from war.ui.scenes.corner import GAP, corner_width, draw_corner
from war.ui.scenes.navigation import Page, ToDeck, ToNewGame, ToReplay
from war.ui.scenes.scene import Context, Scene
from war.ui.table.bar import draw_heading
from war.ui.table.podium import draw_podium, last_cards, places
from war.ui.table.story import Story
from war.ui.widgets import cascade
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import BECKONING, draw_display_text, draw_hand
from war.ui.widgets.page import BUTTON_HEIGHT, MARGIN, panel
from war.ui.widgets.scores import draw_score
from war.words import controls
from war.words import past as words
from war.words.game import final_title

_QUIET = 0.6
_ENTRANCE = 0.45
_NEWS_AT, _HAND_AT = 1.0, 1.8
_MOST_RECORDS = 2


class ResultScene(Scene):
    """Nothing that plays a card leaves this screen: the felt, Enter, Space or a seat's key."""

    arrows_start_focus = False

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game
        self.story: Story | None = None
        """Shown in place of the players, when asked for."""
        self._last_cards = last_cards(game.history)
        self._age = cascade.SECONDS if self.settings.reduced_motion else 0.0
        self._deaf_until = self._age + _QUIET
        self.speaker.play("draw" if game.winner is None else "win" if self._person_won else "loss")

    @property
    def title(self) -> str:
        state = self.game.history.state
        return final_title(self.game.seating, state.rounds, state.counts, self.game.winner)

    @property
    def rules(self) -> Rules:
        return self.game.history.setup.rules

    @property
    def _person_won(self) -> bool:
        return self.game.winner in self.game.seating.people

    def refresh(self) -> None:
        """The scores are those between the household's players, or of a lone one with computers."""
        self.game.seating = self.household.current(self.game.seating)
        players = self.game.seating.players
        members = [player for player in players if player.id is not None]
        pairs = list(combinations(members, 2))
        pairs = pairs or [(one, other) for one in members for other in players if not other.person]
        self._scores: dict[tuple[Player, Player], Score] = {}
        for one, other in pairs:
            assert one.id is not None
            if any(score := self.library.store.score(one.id, other)):
                self._scores[one, other] = score

    def press(self, x: float, y: float) -> None:
        # A run of clicks that began on the table ends before any button listens.
        if self._age < self._deaf_until:
            self._deaf_until = self._age + _QUIET
        else:
            super().press(x, y)

    def key_at(self, place: str) -> bool:
        return place in seat_keys(self.game.seating)

    def key(self, key: str) -> bool:
        if key == "r":
            self.navigator.go(Page.RULES)
        return key == "r" or super().key(key)

    def update(self, seconds: float) -> bool:
        moving = self._age < cascade.SECONDS
        self._age += seconds
        return moving

    def _toggle_story(self) -> None:
        game = self.game
        self.story = None if self.story else Story(game.history, game.seating, game.winner)

    def _play_again(self) -> None:
        self.navigator.go(ToNewGame(new_deal(self.rules, self.game.seating), self.game.seating))

    def _swap_sides(self) -> None:
        *others, last = self.game.seating.players
        self.navigator.go(ToNewGame(self.game.history.setup, Seating((last, *others))))

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        top, felt, bottom = bars(canvas.bounds)
        body = felt.inset(MARGIN, 6).centred(900, 640)
        headline, body = body.cut_top(body.h * 0.14)
        reason, body = body.cut_top(28, 6)
        again, body = body.cut_bottom(46, 8)
        news, podium = body.cut_bottom(62 if game.new_records else 36, 6)
        if self.story is None:
            self._draw_cascade(canvas, podium)
            counts = game.history.state.counts
            draw_podium(canvas, podium, game.seating, counts, game.winner, self._last_cards)
            if self._age >= _NEWS_AT:
                self._draw_news(canvas, news)
        else:
            self.story.draw(canvas, panel(canvas, body))
        self._draw_verdict(canvas, headline, reason)

        for bar in (top, bottom):
            canvas.wash(bar, canvas.look.panel)  # Solid, since the cascade passes behind.
        draw_heading(canvas, top, words.game_over(), game.history.setup)
        again = again.centred(240, again.h)
        button(
            canvas,
            again,
            "play-again",
            words.play_again(),
            self._play_again,
            "n",
            "cards",
            primary=True,
            size=19,
        )
        self._draw_buttons(canvas, bottom.inset(MARGIN, 0).centred(720, BUTTON_HEIGHT))
        home = top.inset(0, 7).leftmost(top.w - corner_width(top) - GAP).rightmost(150)
        to_deck = partial(self.navigator.go, ToDeck(self.rules))
        button(canvas, home, "title", words.title_screen(), to_deck, "t", "back")
        draw_corner(canvas, self, top)
        if self._age >= _HAND_AT:
            draw_hand(canvas, again.x + 28, again.cy - 4, 44, min(self._age - _HAND_AT, BECKONING))

    def _draw_cascade(self, canvas: Canvas, podium: Box) -> None:
        winner, deck = self.game.winner, deck_of(self.rules)
        fly: cascade.Flight = cascade.crossing_arcs
        if winner is not None and self._person_won:
            place = places(podium, self.rules.seats, winner)[winner]
            fly = cascade.fountain(place.cx, place.cy)
        elif winner is not None:
            fly, deck = cascade.falling_leaves, deck[::3]
        cascade.draw_cascade(canvas, bars(canvas.bounds).felt, deck, fly, self._age)

    def _draw_verdict(self, canvas: Canvas, box: Box, reason: Box) -> None:
        game = self.game
        grown = 0.5 + 0.5 * overshoot(self._age / _ENTRANCE)
        headline = words.headline(game.seating, game.winner)
        size = min(box.h * 0.9, 40 * (box.w - 56) / canvas.measure(headline, 40, BLACK))
        colour = AMBER if self._person_won else CREAM
        why = words.why_it_ended(game.seating, game.history.state, game.gave_up, game.winner)
        # On a ground of their own, since the cascade passes behind.
        width = max(canvas.measure(headline, size, BLACK), canvas.measure(why, 17, SEMIBOLD)) + 56
        ground = box._replace(h=reason.bottom - box.y)
        canvas.plate(ground.centred(width, ground.h), canvas.look.panel, 18)
        draw_display_text(canvas, headline, box.cx, box.cy, size, colour, round(grown, 3))
        canvas.text(why, reason.inset(10, 0).topmost(22), 17, CREAM, SEMIBOLD, "centre")

    def _draw_news(self, canvas: Canvas, box: Box) -> None:
        records, scores = (
            box.cut_top(26, 4) if self.game.new_records else (box, box.centred(box.w, 32))
        )
        winner_first = sorted(self.game.new_records, key=lambda new: new.seat != self.game.winner)
        shown = winner_first[:_MOST_RECORDS]
        texts = [words.new_record(self.game.seating, *record) for record in shown]
        for text, cell in zip(texts, records.columns(len(texts) or 1, 6), strict=False):
            cell = cell.centred(canvas.measure(text, 15, SEMIBOLD) + 46, cell.h)
            canvas.plate(cell, canvas.look.panel, 13, GOLD)
            canvas.icon("trophy", cell.x + 18, cell.cy, 16, GOLD)
            canvas.text(text, cell.inset(8, 0).indented(24), 15, AMBER, SEMIBOLD)
        if not self._scores:
            return
        label = canvas.measure(words.running_score(), 14) + 12 if len(self._scores) < 4 else 0
        name, row = scores.centred(label + 128 * len(self._scores), scores.h).cut_left(label)
        if label:
            canvas.plate(
                Box(name.x - 14, name.y, label + 40, name.h), canvas.look.panel, name.h / 2
            )
            canvas.text(words.running_score(), name, 14, SOFT)
        for (pair, score), cell in zip(
            self._scores.items(), row.columns(len(self._scores), 5), strict=True
        ):
            draw_score(canvas, cell, *pair, score)

    def _draw_buttons(self, canvas: Canvas, row: Box) -> None:
        go, game = self.navigator.go, self.game
        again, row = row.cut_left(row.w * 0.3, 8)
        swap, replay, chart = row.columns(3, 8)
        repeat = partial(go, ToNewGame(game.history.setup, game.seating))
        button(canvas, again, "again", words.same_deal(), repeat, "d", "replay")
        button(canvas, swap, "swap", words.swap_sides(), self._swap_sides, "s", "shuffle")
        watch = partial(go, ToReplay(game)) if game.history.steps else None
        button(canvas, replay, "replay", controls.replay(), watch, "left", "rewind")
        chosen = self.story is not None
        button(
            canvas, chart, "chart", words.chart(), self._toggle_story, "c", "chart", chosen=chosen
        )
