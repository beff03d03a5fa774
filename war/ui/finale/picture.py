"""The finale's picture at any moment of its ceremony, and the words over it."""

from war.storage import Settings
from war.ui.finale import cascade
from war.ui.finale.ceremony import Ceremony, Part
from war.ui.finale.collecting import draw_collecting
from war.ui.finale.face_and_pile import FaceAndPile
from war.ui.finale.facts import Occasion, facts_of
from war.ui.finale.level_finish import deciding_round, draw_level_finish
from war.ui.finale.match_podium import MatchPodium, podium_aloud
from war.ui.finale.podium import Podium, ranked
from war.ui.finale.ribbons import Ribbons
from war.ui.finale.rooms import Rooms
from war.ui.geometry import Box, clamp
from war.ui.motion.easing import ease_in_out, overshoot
from war.ui.motion.layout import Layout
from war.ui.play.game import Game
from war.ui.render.text import SEMIBOLD
from war.ui.render.theme import AMBER, CREAM, Colour
from war.ui.table.shown_steps import standing_at
from war.ui.table.stations import draw_station
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.emblems import draw_display_text, size_to_fill
from war.words import finale
from war.words import game as game_words
from war.words import match as match_words
from war.words import played_games as words
from war.words.speech import sentences

_POP = 0.35
"""Seconds."""


class FinalePicture:
    def __init__(self, game: Game, ceremony: Ceremony, settings: Settings) -> None:
        history = game.history
        self._facts = facts_of(game)
        self._state, self._gave_up = history.state, game.gave_up
        self._ceremony = ceremony
        self._aided_win = game.missed_a_medal
        self.decider = None if self._facts.match else deciding_round(history, self._facts)
        self._table = standing_at(history, history.steps, game.seating, settings)

    @property
    def told(self) -> list[str]:
        """The sentences that are spoken. The first is the screen's name."""
        facts = self._facts
        if facts.stars:
            stars = (finale.stars_of(facts.seating, *each) for each in facts.stars.items())
            return [self._headline, *stars, self._why]
        if facts.match is not None:
            return [self._headline, self._why, *podium_aloud(facts.seating, facts.match)]
        if facts.counted:
            counts = game_words.seat_counts(facts.seating, facts.counts)
            return [finale.who_has_most(), counts, self._headline, self._why]
        return [self._headline, self._why]

    @property
    def _headline(self) -> str:
        facts = self._facts
        if facts.stars:
            return finale.stars(sum(facts.stars.values()))
        if facts.occasion is Occasion.STOPPED:
            return words.were_ahead()
        if facts.match is not None and facts.winner is not None:
            return match_words.won_by(facts.seating, facts.winner)
        return words.headline(facts.seating, facts.winner)

    @property
    def _why(self) -> str:
        facts = self._facts
        if facts.occasion is Occasion.STOPPED:
            return words.stopped_early()
        if facts.match is not None:
            return match_words.games_won(facts.seating, facts.match)
        why = words.why_it_ended(facts.seating, self._state, self._gave_up, facts.winner)
        if facts.stars:
            return sentences(game_words.verdict(facts.seating, facts.winner), why)
        return sentences(why, words.no_medal_for_skill()) if self._aided_win else why

    def draw(self, canvas: Canvas, layout: Layout, rooms: Rooms) -> Podium | MatchPodium:
        ceremony, facts = self._ceremony, self._facts
        origins = [
            FaceAndPile(place.station.portrait, place.station.pile) for place in layout.areas
        ]
        across = sorted(self._state.seats, key=lambda seat: origins[seat].face.x)
        ribbons = Ribbons(rooms.counting, facts)
        podium = (
            Podium(rooms.podium, facts, across)
            if facts.match is None
            else MatchPodium(rooms.podium, facts.seating, facts.match)
        )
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

    def draw_cascade(self, canvas: Canvas, podium: Podium | MatchPodium) -> None:
        """Draw the leaping cards, if a person has won."""
        facts, winner = self._facts, self._facts.winner
        time = self._ceremony.age - self._ceremony.crowning.start
        if winner is None or winner not in facts.seating.people or self._ceremony.still:
            return
        if facts.cards[winner]:
            cascade.draw_cascade(canvas, podium.face(winner), ranked(facts.cards[winner]), time)

    def _draw_verdict(self, canvas: Canvas, rooms: Rooms) -> None:
        ceremony = self._ceremony
        ink = AMBER if self._facts.occasion in (Occasion.WIN, Occasion.STARS) else CREAM
        self._announce(canvas, self._headline, rooms.headline, ink, ceremony.starring.end)
        if ceremony.age >= ceremony.crowning.start and (room := rooms.why).h:
            size = round(clamp(rooms.podium.h * 0.07, 14, 19))
            if self.decider is not None:
                room = draw_level_finish(canvas, room, self._facts, self.decider)
            why = self._why
            # A match's pips say the same, so its score gives way to long names.
            if self._facts.match is None or canvas.measure(why, size, SEMIBOLD) <= room.w:
                canvas.paragraph(why, room, size, CREAM, "centre", middle=True, weight=SEMIBOLD)

    def _draw_table(self, canvas: Canvas, layout: Layout) -> None:
        table, seating, ceremony = self._table, self._facts.seating, self._ceremony
        for seat, place in enumerate(layout.areas):
            rules, score = self._state.rules, table.scores[seat]
            draw_station(canvas, place.station, seat, seating, table.readout, rules, score)
        lying = table.timeline.sample(table.time, layout)
        draw_collecting(canvas, layout, lying, self._facts, ceremony.share(ceremony.collecting))

    def _announce(self, canvas: Canvas, text: str, box: Box, ink: Colour, at: float) -> None:
        if share := self._ceremony.share(Part(at, _POP)):
            size = min(box.h * 0.92, size_to_fill(canvas, text, box.w))
            grown = round(0.4 + 0.6 * overshoot(share), 3)
            draw_display_text(canvas, text, box.cx, box.cy, size, ink, grown)
