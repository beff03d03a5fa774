"""The short beat between two games of a match: who won, the score, and any match point."""

from functools import partial

from war.storage import Plan
from war.storage.results import stopped_while_ahead
from war.ui.actions import BESIDE_THE_TABLE, DIRECTIONS, Action, Command, Keymap, Play
from war.ui.geometry import TOP_BAR, Box, clamp
from war.ui.motion.easing import overshoot
from war.ui.play.game import Game
from war.ui.render.text import BLACK, BOLD, SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, SHADE
from war.ui.scenes.corner import GAP, corner_width, draw_corner
from war.ui.scenes.scene import Context, Scene
from war.ui.table.bar import draw_heading
from war.ui.table.pips import draw_pips
from war.ui.widgets.blocks import Block, Picture
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_display_text, size_to_fill
from war.ui.widgets.portraits import Mood, draw_name, draw_portrait
from war.words import match as words
from war.words import played_games
from war.words.game import player_name, rules_name, window_title
from war.words.speech import key_does, sentences

# All in seconds.
_PIP, _POP = 0.5, 0.3
_SEEN = 1.4
"""Until then no press counts, since the children are still pressing from the last game."""
_ON_AUTO_PLAY = 2.5


class BetweenGamesScene(Scene):
    """`game` is the next one, which has been saved already. `ended` is None after a relaunch."""

    arrows_start_focus = mirrors = False
    explains_keys = True

    def __init__(self, context: Context, game: Game, auto: bool, ended: Game | None) -> None:
        super().__init__(context)
        assert game.saved.match is not None
        self._game, self._match, self._auto = game, game.saved.match, auto
        self._ended = ended
        self._age = 0.0

    @property
    def window_title(self) -> str:
        return window_title(self._game.seating, 0, self._game.history.dealt.scores)

    @property
    def about(self) -> Plan:
        return self._game.plan

    @property
    def keymap(self) -> Keymap:
        return BESIDE_THE_TABLE

    @property
    def _why(self) -> str:
        """How the last game was decided, since a level one would otherwise be a mystery."""
        if (ended := self._ended) is None:
            return ""
        if stopped_while_ahead(ended.saved):
            return played_games.stopped_early()
        seating, state = self._game.seating, ended.history.state
        return played_games.why_it_ended(seating, state, ended.gave_up, ended.winner)

    def refresh(self) -> None:
        self._game.seating = self.household.current(self._game.seating)

    def update(self, seconds: float) -> bool:
        before, self._age = self._age, self._age + seconds
        if before < _PIP <= self._age:
            self.sounds.play("draw" if self._match.last_winner is None else "stamp")
        if before < _SEEN <= self._age and self._match.at_match_point:
            self.sounds.play("callout")
        if self._auto and self._age >= _ON_AUTO_PLAY and not self.speech.speaking:
            self.navigator.table(auto=True, deal=True)
        return before < _SEEN

    def action_at(self, x: float, y: float) -> Action | None:
        return Play()

    def from_pad(self, pad: int, command: Command) -> Action | None:
        return None if command in DIRECTIONS else command

    def do(self, action: Action) -> bool:
        if action is Command.AUTO_PLAY and self._auto:
            self._auto = False
        elif isinstance(action, Play) or action in (Command.CONFIRM, Command.AUTO_PLAY):
            if self._age >= _SEEN:
                self.navigator.table(auto=self._auto or action is Command.AUTO_PLAY, deal=True)
        else:
            return super().do(action)
        return True

    def content(self, canvas: Canvas) -> Block:
        return Picture(self._draw)

    def _draw(self, canvas: Canvas, bounds: Box) -> None:
        match, seating = self._match, self._game.seating
        winner, point = match.last_winner, words.match_point_for(seating, match.at_match_point)
        canvas.name = words.drawn() if winner is None else played_games.headline(seating, winner)
        onwards = key_does("enter", words.next_game())
        canvas.tell("score", sentences(self._why, words.games_won(seating, match), point, onwards))

        top, felt = bounds.cut_top(TOP_BAR)
        if not self.settings.child_lock:
            canvas.wash(top, SHADE)
            name = rules_name(self._game.plan.rules, self.household.named_rules)
            heading = top.leftmost(top.w - corner_width(top) - GAP)
            draw_heading(canvas, heading, words.first_to(match.goal), name)
        body = felt.inset(16, 8).centred(900, 520)
        headline, rest = body.cut_top(body.h * 0.18)
        why, rest = rest.cut_top(clamp(body.h * 0.1, 29, 40))
        foot, rest = rest.cut_bottom(clamp(body.h * 0.13, 36, 60), 4)
        call, faces = rest.cut_bottom(max(body.h * 0.13, 26))
        size = min(headline.h * 0.8, size_to_fill(canvas, canvas.name, headline.w))
        draw_display_text(canvas, canvas.name, headline.cx, headline.cy, size, CREAM)
        size = round(clamp(body.h * 0.045, 14, 19))
        canvas.paragraph(self._why, why, size, CREAM, "centre", middle=True, weight=SEMIBOLD)
        seats = len(seating.players)
        for seat, box in enumerate(faces.centred(220 * seats, 260).columns(seats, 8)):
            self._draw_seat(canvas, box, seat)
        if self._age >= _SEEN:
            if canvas.measure(point, 18, BLACK) > call.w:
                point = words.match_point()
            canvas.text(point, call, min(call.h * 0.62, 32), AMBER, BLACK, "centre")
            button = partial(Button, style=Style.MAIN, size=round(foot.h * 0.42))
            next_game = button("next-game", words.next_game(), Command.CONFIRM, None, "cards")
            next_game.draw(canvas, foot.centred(next_game.width(canvas) + 60, foot.h))
        if not self.settings.child_lock:
            draw_corner(canvas, self, top)

    def _draw_seat(self, canvas: Canvas, box: Box, seat: int) -> None:
        match, seating = self._match, self._game.seating
        won = seat == match.last_winner
        face = min(box.w * 0.86, box.h - 62)
        picture, rest = box.centred(box.w, face + 62).cut_top(face)
        name, pips = rest.cut_top(28)
        size, mood = (face, Mood.PLEASED) if won else (face * 0.8, Mood.CALM)
        y = picture.bottom - size / 2
        draw_portrait(canvas, seating.players[seat], picture.cx, y, size, seat, mood)
        draw_name(canvas, player_name(seating, seat), name, 19, CREAM, BOLD)
        share = clamp((self._age - _PIP) / _POP)
        popped = float(share > 0) if self.settings.reduced_motion else overshoot(share)
        draw_pips(canvas, pips, seat, match.wins(seat), match.goal, popped if won else 1)
