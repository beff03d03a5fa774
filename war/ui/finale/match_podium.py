"""The podium of a match: a step for everyone, and one true, kind thing about each."""

import re
from collections.abc import Sequence
from functools import partial

from war.core.match import Match, MatchScore
from war.core.seating import Seating
from war.ui.finale.ceremony import Ceremony
from war.ui.finale.face_and_pile import FaceAndPile, draw_face, on_the_way
from war.ui.finale.podium import draw_crown
from war.ui.geometry import Box, clamp
from war.ui.motion.easing import ease_in_out, ease_out
from war.ui.motion.pose import Pose
from war.ui.render.text import BLACK, BOLD
from war.ui.render.theme import CREAM, INK, SEAT_COLOURS
from war.ui.table.pips import draw_pips
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.portraits import Mood, draw_name
from war.words import match as words
from war.words.game import player_name

_FIGURES = ("biggest_war", "longest_run", "best_game", "cards")
"""The fields of `MatchScore` that can be praised, the most exciting first."""
_ACROSS = {2: (1, 0), 3: (1, 0, 2), 4: (1, 0, 2, 3)}
"""For so many seats, their ranks from left to right."""
_WIDEST_STEP, _LARGEST_FACE = 210, 170


def kind_things(match: Match) -> dict[int, str]:
    """By seat. Those who came last choose first: a figure at which they were best, if any.

    No two get the same kind of figure while there is another to give.
    """
    things: dict[int, str] = {}
    given: set[str] = set()

    def merit(own: MatchScore, figure: str) -> tuple[bool, bool, bool]:
        count, best = getattr(own, figure), max(getattr(each, figure) for each in match.scores)
        return count > 1, figure not in given, count == best

    for seat in sorted(range(len(match.scores)), key=lambda seat: -match.places[seat]):
        figure = max(_FIGURES, key=partial(merit, match.scores[seat]))
        things[seat] = words.kind_thing(figure, count := getattr(match.scores[seat], figure))
        if count:
            given.add(figure)
    return things


def podium_aloud(seating: Seating, match: Match) -> list[str]:
    things, places = kind_things(match), match.places
    seats = sorted(things, key=places.__getitem__)
    return [
        line for seat in seats for line in (words.place(seating, seat, places[seat]), things[seat])
    ]


class MatchPodium:
    def __init__(self, room: Box, seating: Seating, match: Match) -> None:
        self._seating, self._match = seating, match
        seats, places = len(seating.players), match.places
        ranked = sorted(range(seats), key=places.__getitem__)
        room = room.centred(_WIDEST_STEP * seats, 400)
        lowest, rise = clamp(room.h * 0.26, 66, 84), room.h * 0.16 / (seats - 1)
        self._steps: dict[int, Box] = {}
        self._faces: dict[int, Box] = {}
        for rank, column in zip(_ACROSS[seats], room.columns(seats, 6), strict=True):
            seat = ranked[rank]
            step = column.bottommost(lowest + rise * (seats - places[seat]))
            # The winner's crown needs room too.
            size = min((room.h * 0.84 - lowest) * 0.84, column.w * 0.72, _LARGEST_FACE)
            self._steps[seat] = step
            self._faces[seat] = Box.around(step.cx, step.y - size / 2 - 2, size, size)

    def face(self, seat: int) -> Box:
        return self._faces[seat]

    def stand(self, seat: int) -> FaceAndPile:
        """Where a seat's face goes, with its cards out of sight behind it."""
        face = self._faces[seat]
        return FaceAndPile(face, Pose(face.cx, face.cy, face.w * 0.4))

    def prepare(self, canvas: Canvas) -> None:
        """It shows no cards, so there is nothing to make ahead."""

    def draw(self, canvas: Canvas, origins: Sequence[FaceAndPile], ceremony: Ceremony) -> None:
        match, arrived = self._match, ceremony.share(ceremony.forward)
        things = kind_things(match)
        for seat, step in self._steps.items():
            risen = step.bottommost(max(step.h * ease_out(arrived), 2))
            canvas.plate(risen, canvas.look.panel, 10, SEAT_COLOURS[seat], 2, fleeting=arrived < 1)
            now = on_the_way(origins[seat], self.stand(seat), ease_in_out(arrived)).face
            mood = Mood.PLEASED if seat == match.winner else Mood.GRACIOUS
            draw_face(canvas, self._seating, seat, now, self._faces[seat].w, mood)
            if arrived == 1:
                self._draw_step(canvas, seat, things[seat])
            if seat == match.winner and (fallen := ceremony.share(ceremony.crowning)):
                draw_crown(canvas, now, fallen, 0.42)

    def _draw_step(self, canvas: Canvas, seat: int, thing: str) -> None:
        match, step, face = self._match, self._steps[seat], self._faces[seat]
        size = clamp(face.w * 0.4, 22, 40)
        badge = Box.around(step.x + size * 0.7, step.y - size * 0.2, size, size)
        canvas.disc(badge.cx, badge.cy, size, SEAT_COLOURS[seat], CREAM)
        canvas.text(str(match.places[seat]), badge, size * 0.72, INK, BLACK, "centre")
        pips = Box.around(face.cx, step.y, step.w - 3 * size, size * 0.62)
        draw_pips(canvas, pips, seat, match.wins(seat), match.goal)
        name, rest = step.inset(5, 3).bottommost(step.h - 6 - size * 0.3).cut_top(20)
        draw_name(canvas, player_name(self._seating, seat), name, 19, SEAT_COLOURS[seat], BOLD)
        size = clamp(step.w / 11, 12, 16)
        # On two lines, the figure stays with its noun.
        broken = re.sub("(?<=[:\uff1a]) ?", "\n", thing)
        too_wide = canvas.measure(thing, size) > rest.w
        if too_wide and canvas.height_of(broken, rest.w, size) <= rest.h:
            thing = broken
        canvas.paragraph(thing, rest, size, CREAM, "centre", middle=True)
