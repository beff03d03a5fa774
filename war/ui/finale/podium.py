"""The players at the end of a game: the winner in front, each with their cards fanned behind."""

import math
from collections.abc import Sequence
from itertools import pairwise

from war.core.cards import Card
from war.ui.finale.ceremony import Ceremony, Part
from war.ui.finale.face_and_pile import FaceAndPile, draw_face, on_the_way
from war.ui.finale.facts import FinaleFacts, Occasion
from war.ui.geometry import Box, clamp
from war.ui.motion.easing import ease_in_out, ease_out, hump, mix, overshoot
from war.ui.motion.pose import Pose
from war.ui.render.card_pictures import picture_of
from war.ui.render.rays import rays
from war.ui.render.text import BLACK, BOLD
from war.ui.render.theme import AMBER, CREAM, GOLD, INK, SEAT_COLOURS
from war.ui.table.stars import draw_jar
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_card
from war.ui.widgets.emblems import draw_badge
from war.ui.widgets.growing import grown
from war.ui.widgets.portraits import Mood, draw_name, portrait_of
from war.words.game import player_name

# In widths of a portrait.
_ABOVE, _ACROSS, _WITH_A_JAR = 0.36, 1.72, 2.2
_CARD, _CARD_OUT = 0.46, 0.52
_BEHIND = dict.fromkeys(Occasion, 0.76) | {
    Occasion.WIN: 0.5,
    Occasion.DRAW: 0.56,
    Occasion.STARS: 0.56,
}
"""The size of those who do not come forward."""
_SMALLEST, _LARGEST, _NAME, _NARROWEST = 80, 270, 28, 96
_FAN_STEP, _CARDS_TO_A_LEAF, _MOST_LEAVES = 19, 6, 9
_RANKS_APART = 3
"""Every third of the best cards is shown, so that a fan has several ranks."""
_SULK, _TOAST = 0.9, 0.7
"""Seconds."""


def ranked(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: -card.rank)


class Podium:
    def __init__(self, room: Box, facts: FinaleFacts, seats_across: Sequence[int]) -> None:
        """Place the players, each on the side of the table where they sat."""
        self._facts = facts
        front = [seat for seat in seats_across if seat in facts.in_front]
        behind = [seat for seat in seats_across if seat not in front]
        cut = (len(behind) + (seats_across[0] in behind)) // 2
        order = [*behind[:cut], *front, *behind[cut:]]
        largest = min((room.h - _NAME) / (1 + _ABOVE), _LARGEST)
        sizes = {
            seat: largest * (1 if seat in front else _BEHIND[facts.occasion]) for seat in order
        }
        sizes = {seat: max(size, min(_SMALLEST, largest * 0.75)) for seat, size in sizes.items()}
        wanted = {seat: sizes[seat] * self._across(seat) for seat in order}
        least = min(_NARROWEST, room.w / len(order))
        spare = sum(max(each - least, 0) for each in wanted.values())
        kept = min(1, (room.w - least * len(order)) / max(spare, 1))
        widths = {seat: least + kept * max(wanted[seat] - least, 0) for seat in order}
        sizes = {seat: min(sizes[seat], widths[seat] / self._across(seat)) for seat in order}
        # Those in front are in the middle, as nearly as the others leave room for.
        before = (
            sum(widths[seat] for seat in behind[:cut]) + sum(map(widths.__getitem__, front)) / 2
        )
        x = clamp(room.cx - before, room.x, room.right - sum(widths.values()))
        foot = room.cy + (max(sizes.values()) * (1 + _ABOVE) - _NAME) / 2
        self._faces: dict[int, Box] = {}
        self._names: dict[int, Box] = {}
        for seat in order:
            size, width = sizes[seat], widths[seat]
            aside = size * (_WITH_A_JAR - _ACROSS) / 2 if seat in facts.stars else 0
            self._faces[seat] = Box.around(x + width / 2 - aside, foot - size / 2, size, size)
            self._names[seat] = Box.around(
                self._faces[seat].cx, foot + _NAME / 2 + 1, width - 2 * aside - 4, _NAME
            )
            x += width
        self._front = front

    def face(self, seat: int) -> Box:
        return self._faces[seat]

    def stand(self, seat: int) -> FaceAndPile:
        return FaceAndPile(self._faces[seat], self._leaf(seat, 0))

    def prepare(self, canvas: Canvas) -> None:
        for seat, face in self._faces.items():
            player, mood = self._facts.seating.players[seat], self._last_mood(seat)
            canvas.soon.append(portrait_of(canvas, player, face.w, True, mood))
            width = canvas.px(face.w * _CARD)
            canvas.soon += (picture_of(card, canvas.look, width) for card in {*self._fan(seat)})

    def draw(self, canvas: Canvas, origins: Sequence[FaceAndPile], ceremony: Ceremony) -> None:
        facts, arrived = self._facts, ceremony.share(ceremony.forward)
        if (
            facts.occasion in (Occasion.WIN, Occasion.STARS)
            and arrived == 1
            and not canvas.look.high_contrast
        ):
            for seat in self._front:
                face = self._faces[seat]
                canvas.put((rays, canvas.px(face.w * 2.6), SEAT_COLOURS[seat]), face.cx, face.cy)
        for seat in sorted(self._faces, key=lambda seat: seat in self._front):
            goal = self.stand(seat)
            now = on_the_way(origins[seat], goal, ease_in_out(arrived))
            if arrived == 1:
                self._draw_fan(canvas, seat, ease_out(ceremony.share(ceremony.fanning)) ** 2)
            elif fan := self._fan(seat):
                draw_card(canvas, fan[0], now.pile, goal.pile.width, shade=0)
            face = self._acting(seat, now.face, ceremony)
            draw_face(canvas, facts.seating, seat, face, goal.face.w, self._mood(seat, ceremony))
            if arrived == 1:
                self._draw_label(canvas, seat, ceremony)
            if seat == facts.winner and (fallen := ceremony.share(ceremony.crowning)):
                draw_crown(canvas, face, fallen, 0.42 if facts.occasion is Occasion.WIN else 0.3)
        if facts.occasion is Occasion.DRAW and (popped := ceremony.share(_toast(ceremony))) > 0.5:
            self._draw_equals(canvas, overshoot(2 * popped - 1))

    def _across(self, seat: int) -> float:
        return _WITH_A_JAR if seat in self._facts.stars else _ACROSS

    def _last_mood(self, seat: int) -> Mood:
        return Mood.PLEASED if seat in self._facts.in_front else Mood.GRACIOUS

    def _mood(self, seat: int, ceremony: Ceremony) -> Mood:
        """A seat's expression. Losers to a computer are sorry for a moment, and then applaud."""
        sorry = self._facts.occasion is Occasion.LOSS and seat != self._facts.winner
        if (
            sorry
            and ceremony.share(Part(ceremony.forward.start, _SULK + ceremony.forward.seconds)) < 1
        ):
            return Mood.DISMAYED
        return self._last_mood(seat)

    def _acting(self, seat: int, face: Box, ceremony: Ceremony) -> Box:
        """Move a portrait: a computer that has won hops, and those who drew lean together."""
        share, occasion = ceremony.share(_toast(ceremony)), self._facts.occasion
        if seat not in self._front or share in (0, 1):
            return face
        if occasion is Occasion.LOSS:
            return face._replace(y=face.y - face.w * 0.07 * hump(2 * share % 1))
        if occasion is Occasion.DRAW:
            middle = (self._faces[self._front[0]].cx + self._faces[self._front[-1]].cx) / 2
            return face._replace(x=face.x + (middle - face.cx) * 0.4 * hump(share) ** 2)
        return face

    def _fan(self, seat: int) -> Sequence[Card | None]:
        """The cards of a seat's fan, one for every few that it has. None is a back."""
        cards = self._facts.cards[seat]
        leaves = min(math.ceil(len(cards) / _CARDS_TO_A_LEAF), _MOST_LEAVES)
        if leaves and seat == self._facts.winner and self._facts.occasion is Occasion.WIN:
            return ranked(cards)[:: min(len(cards) // leaves, _RANKS_APART)][:leaves][::-1]
        return [None] * leaves

    def _leaf(self, seat: int, place: float) -> Pose:
        face, fan = self._faces[seat], self._fan(seat)
        angle = _FAN_STEP * ((len(fan) - 1) / 2 - place)
        out, turn = face.w * _CARD_OUT, math.radians(angle)
        x, y = face.cx - out * math.sin(turn), face.cy - out * math.cos(turn)
        return Pose(x, y, face.w * _CARD, angle, turn=1 if any(fan) else 0)

    def _draw_fan(self, canvas: Canvas, seat: int, share: float) -> None:
        """Draw a fan that is `share` of the way open."""
        fan = self._fan(seat)
        reached = share * (len(fan) - 1)
        for place, card in enumerate(fan[: int(reached) + 1]):
            draw_card(canvas, card, self._leaf(seat, place), shade=0.7)
        if fan and reached % 1:
            pose = self._leaf(seat, reached)
            draw_card(canvas, fan[math.ceil(reached)], pose, pose.width, shade=0)

    def _draw_label(self, canvas: Canvas, seat: int, ceremony: Ceremony) -> None:
        """Draw the name, and the figure that decided the game."""
        facts, face, colour = self._facts, self._faces[seat], SEAT_COLOURS[seat]
        name, size = player_name(facts.seating, seat), round(clamp(face.w * 0.13, 15, 22))
        draw_name(canvas, name, self._names[seat], size, CREAM, BOLD)
        count, chip = facts.counts[seat], clamp(face.w * 0.25, 21, 56)
        aside = face.w * 0.2 + chip * 0.85
        x, y = face.cx + aside, face.bottom - chip * 0.55
        if seat in facts.stars:
            x = face.cx - aside
            jar = Box(
                face.right + face.w * 0.06, face.y + face.h * 0.1, face.w * 0.72, face.h * 0.9
            )
            stars = facts.stars[seat]
            draw_jar(canvas, jar, seat, round(stars * ceremony.share(ceremony.starring)), stars)
        if facts.stars:
            if not (counted := ceremony.share(ceremony.fanning)):
                return
            count = round(count * counted)
        if seat == facts.gave_up:
            draw_badge(canvas, "flag", x, y, chip, colour)
        elif facts.gave_up is None:
            icon, figure = ("swords", facts.wars_won[seat]) if facts.wars_won else ("cards", count)
            canvas.pill(x, y, chip * 1.75, chip, colour, CREAM)
            canvas.icon(icon, x - chip * 0.42, y, chip * 0.52, INK)
            box = Box.around(x + chip * 0.3, y, chip * 0.86, chip)
            canvas.text(str(figure), box, round(chip * 0.64), INK, BLACK, "centre")

    def _draw_equals(self, canvas: Canvas, factor: float) -> None:
        faces = [self._faces[seat] for seat in self._front]
        for left, right in pairwise(faces):
            x = (left.cx + right.cx) / 2
            with grown(canvas, factor, x, left.cy):
                draw_badge(canvas, "equal", x, left.cy, left.w * 0.42, AMBER)


def _toast(ceremony: Ceremony) -> Part:
    return Part(ceremony.crowning.start, _TOAST)


def draw_crown(canvas: Canvas, face: Box, fallen: float, share_of_face: float) -> None:
    size = face.w * share_of_face
    x, y = face.cx, face.y - size * mix(1.2, 0.14, overshoot(fallen))
    # An outline, since there are cards behind it.
    for step in range(8):
        turn = math.tau * step / 8
        canvas.icon(
            "crown", x + size * 0.04 * math.cos(turn), y + size * 0.04 * math.sin(turn), size, INK
        )
    canvas.icon("crown", x, y, size, GOLD)
