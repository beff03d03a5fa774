"""In a puzzle, what the opponent will play and what a war would lay face down, shown and said."""

from typing import NamedTuple

from war.core.cards import Card
from war.core.machine import lays_face_down
from war.core.readout import Readout
from war.core.seating import SKILLS, Player
from war.core.skills import Skill
from war.core.solver import meets
from war.core.state import Seat, State
from war.ui.games.pick.open_cards import draw_war_mark, mark_size, showing
from war.ui.geometry import Box
from war.ui.motion.layout import Layout
from war.ui.motion.pose import Pose
from war.ui.render.theme import CREAM, GOLD, INK, SEAT_COLOURS
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_card
from war.ui.widgets.emblems import draw_badge
from war.words import puzzles as words

_YOU, _THEY = Seat.PLAYER, Seat.COMPUTER


class Foresight(NamedTuple):
    state: State
    opponent: Player
    met: tuple[Card, ...]
    """The card that each of yours would meet. It is empty unless it is your turn."""

    @staticmethod
    def of(state: State, opponent: Player) -> "Foresight":
        places = range(len(state.open_cards(_YOU)) if state.chooser == _YOU else 0)
        met = tuple(meets(state, place, SKILLS[opponent]) for place in places)
        return Foresight(state, opponent, met)

    @property
    def _leading(self) -> bool:
        return bool(self.met) and not self.state.has_played(_THEY)

    @property
    def _ties(self) -> list[int]:
        """The places of your cards that would start a war."""
        pairs = zip(self.state.open_cards(_YOU), self.met, strict=False)
        return [place for place, (mine, theirs) in enumerate(pairs) if mine.rank == theirs.rank]

    def _face_down(self, lit: int | None) -> list[Card]:
        """Yours and theirs, in the war that is on or one pick away; else the first of each hand."""
        hands = [self.state.open_cards(seat) for seat in (_YOU, _THEY)]
        if not self.met:
            return [hand[0] for hand in hands] if lays_face_down(self.state) else []
        if ties := self._ties:
            place = lit if lit is not None and lit in ties else ties[0]
            tied = (hands[_YOU][place], self.met[place])
            hands = [tuple(card for card in hand if card not in tied) for hand in hands]
            return [hand[0] for hand in hands] if min(map(len, hands)) > 1 else []
        later = {card.rank for card in hands[_YOU]} & {card.rank for card in hands[_THEY]}
        return [hand[0] for hand in hands] if later and len(hands[_YOU]) > 3 else []

    @property
    def war_in_reach(self) -> bool:
        """Whether one of your cards would start a war with cards laid face down."""
        return bool(self._ties and self._face_down(None))

    def aloud(self) -> list[str]:
        mine, said = self.state.open_cards(_YOU), []
        if self._leading and SKILLS[self.opponent] is not Skill.FIRST:
            said = [
                words.would_answer(self.opponent, *pair)
                for pair in zip(mine, self.met, strict=True)
            ]
        if (self._ties or not self.met) and (down := self._face_down(None)):
            said.append(words.would_go_down(self.opponent, *down))
        return said

    def draw(self, canvas: Canvas, layout: Layout, readout: Readout, lit: int | None) -> None:
        size, colour = mark_size(layout), SEAT_COLOURS[_THEY]
        boxes: dict[Card, Box] = {}
        for seat in (_YOU, _THEY):
            boxes.update(zip(readout.open_cards[seat], showing(layout, readout, seat), strict=True))
        mine, theirs = readout.open_cards[_YOU], readout.open_cards[_THEY]
        coming = None
        if SKILLS[self.opponent] is Skill.FIRST:
            coming = theirs[0] if theirs and self.met else None
        elif self._leading:
            coming = None if lit is None else self.met[lit]
            for card, answer in zip(mine, self.met, strict=True):
                x, y = boxes[card].cx, boxes[card].y - size * 0.6
                canvas.disc(x, y, size * 1.1, colour, CREAM)
                canvas.lettering(str(answer.rank), x, y, size * 0.74, INK)
        if coming is not None:
            box = boxes[coming]
            draw_badge(canvas, "up", box.cx, box.y - size * 0.5, size * 1.2, colour)
        for place in self._ties if self._leading else ():
            draw_war_mark(canvas, boxes[mine[place]], size)
        for card in self._face_down(lit):
            back = Pose(boxes[card].cx, boxes[card].cy - size * 0.15, size * 0.9)
            canvas.plate(back.box.inset(-2), canvas.look.red, 4, GOLD, 1)
            draw_card(canvas, None, back, shade=0)
