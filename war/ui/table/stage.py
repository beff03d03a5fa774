"""The finale's picture at any moment of its ceremony, and the words over it."""

from war.storage import Settings
from war.ui.geometry import Box, clamp
from war.ui.motion.easing import ease_in_out, overshoot
from war.ui.motion.layout import Layout
from war.ui.play.ceremony import Ceremony, Part
from war.ui.play.game import Game
from war.ui.play.staging import standing_at
from war.ui.play.verdict import Occasion, verdict_of
from war.ui.render.text import BLACK, SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, Colour
from war.ui.table.collecting import draw_collecting
from war.ui.table.finale_layout import Rooms
from war.ui.table.podium import Podium, ranked
from war.ui.table.ribbons import Ribbons
from war.ui.table.stands import Stand
from war.ui.table.stations import draw_station
from war.ui.widgets import cascade
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_display_text
from war.words import finale, number_games
from war.words import game as game_words
from war.words import played_games as words
from war.words.speech import sentences

_POP = 0.35
"""Seconds."""


class Stage:
    def __init__(self, game: Game, ceremony: Ceremony, settings: Settings) -> None:
        history = game.history
        self._verdict = verdict_of(game)
        self._state, self._gave_up = history.state, game.gave_up
        self._ceremony = ceremony
        self._aided_win = game.missed_a_medal
        self._table = standing_at(history, history.steps, game.seating, settings)

    @property
    def told(self) -> list[str]:
        """Aloud. The first is the screen's name."""
        verdict = self._verdict
        if verdict.stars:
            stars = (number_games.stars(verdict.seating, *each) for each in verdict.stars.items())
            return [self._headline, *stars, self._why]
        if verdict.counted:
            counts = game_words.seat_counts(verdict.seating, verdict.counts)
            return [finale.who_has_most(), counts, self._headline, self._why]
        return [self._headline, self._why]

    @property
    def _headline(self) -> str:
        verdict = self._verdict
        if verdict.stars:
            return finale.stars(sum(verdict.stars.values()))
        if verdict.occasion is Occasion.STOPPED:
            return words.were_ahead()
        return words.headline(verdict.seating, verdict.winner)

    @property
    def _why(self) -> str:
        verdict = self._verdict
        if verdict.occasion is Occasion.STOPPED:
            return words.stopped_early()
        why = words.why_it_ended(verdict.seating, self._state, self._gave_up, verdict.winner)
        if verdict.stars:
            return sentences(game_words.verdict(verdict.seating, verdict.winner), why)
        return sentences(why, words.no_medal_for_skill()) if self._aided_win else why

    def draw(self, canvas: Canvas, layout: Layout, rooms: Rooms) -> Podium:
        ceremony, verdict = self._ceremony, self._verdict
        origins = [Stand(place.station.portrait, place.station.pile) for place in layout.places]
        across = sorted(self._state.seats, key=lambda seat: origins[seat].face.x)
        podium, ribbons = Podium(rooms.podium, verdict, across), Ribbons(rooms.counting, verdict)
        if ceremony.age < ceremony.forward.start:
            podium.prepare(canvas)
        if ceremony.age < ceremony.collecting.end:
            self._draw_table(canvas, layout)
        elif ceremony.age < ceremony.forward.start:
            ribbons.draw(canvas, origins, ceremony)
            room = rooms.headline.inset(0, rooms.headline.h * 0.18)
            self._announce(canvas, finale.who_has_most(), room, CREAM, ceremony.lining_up.start)
        else:
            if ceremony.counting.seconds:
                origins = ribbons.ends
                if (share := ease_in_out(ceremony.share(ceremony.forward))) < 1:
                    for seat in self._state.seats:
                        ribbons.draw_closing(canvas, seat, podium.stand(seat).pile, share)
            podium.draw(canvas, origins, ceremony)
            self._draw_verdict(canvas, rooms)
        return podium

    def draw_cascade(self, canvas: Canvas, podium: Podium) -> None:
        """Only a person's win has one."""
        verdict, winner = self._verdict, self._verdict.winner
        time = self._ceremony.age - self._ceremony.crowning.start
        if winner is None or winner not in verdict.seating.people or self._ceremony.still:
            return
        if verdict.cards[winner]:
            cascade.draw_cascade(canvas, podium.face(winner), ranked(verdict.cards[winner]), time)

    def _draw_verdict(self, canvas: Canvas, rooms: Rooms) -> None:
        ceremony = self._ceremony
        ink = AMBER if self._verdict.occasion in (Occasion.WIN, Occasion.STARS) else CREAM
        self._announce(canvas, self._headline, rooms.headline, ink, ceremony.starring.end)
        if ceremony.age >= ceremony.crowning.start and rooms.why.h:
            size = round(clamp(rooms.podium.h * 0.07, 14, 19))
            canvas.paragraph(
                self._why, rooms.why, size, CREAM, "centre", middle=True, weight=SEMIBOLD
            )

    def _draw_table(self, canvas: Canvas, layout: Layout) -> None:
        table, seating, ceremony = self._table, self._verdict.seating, self._ceremony
        for seat, place in enumerate(layout.places):
            rules, score = self._state.rules, table.scores[seat]
            draw_station(canvas, place.station, seat, seating, table.readout, rules, score)
        lying = table.timeline.sample(table.time, layout)
        draw_collecting(canvas, layout, lying, self._verdict, ceremony.share(ceremony.collecting))

    def _announce(self, canvas: Canvas, text: str, box: Box, ink: Colour, at: float) -> None:
        if share := self._ceremony.share(Part(at, _POP)):
            size = min(box.h * 0.92, 40 * box.w / canvas.measure(text, 40, BLACK))
            grown = round(0.4 + 0.6 * overshoot(share), 3)
            draw_display_text(canvas, text, box.cx, box.cy, size, ink, grown)
