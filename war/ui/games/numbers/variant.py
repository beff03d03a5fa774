"""What a number game adds to the table: its question, the answers, and the jars of stars."""

from collections.abc import Callable
from functools import partial

from war.core.cards import Card
from war.core.readout import Moment, Readout
from war.core.rules import Value
from war.core.seating import Seating
from war.storage.answers import Answer
from war.ui.actions import DIRECTIONS, Action, Command, Digit, Keymap
from war.ui.games.numbers import answers, helping
from war.ui.games.numbers.answer_sheet import AnswerSheet
from war.ui.games.numbers.answers import GiveNumber, PickSeat
from war.ui.games.numbers.children import name_of_level
from war.ui.geometry import Box
from war.ui.motion.layout import Layout
from war.ui.motion.pose import Pose
from war.ui.motion.spots import Spot, Zone, front_slots
from war.ui.motion.timeline import LONG_AGO
from war.ui.scenes.scene import Scene
from war.ui.table.pacing import Pacer
from war.ui.table.pairs import draw_pair
from war.ui.table.stars import FLIGHT, JAR, draw_flying_star, draw_jar
from war.ui.table.variant import Variant
from war.ui.widgets.canvas import Canvas
from war.words import editing, keys
from war.words import number_games as words
from war.words.speech import sentences

_MOST_DIGITS = 3
_ANY_ROOM = Box(0, 0, 800, 400)
"""The help keeps the same time at every size."""
_PRAISE = 1.0
"""Seconds for which a right answer is shown before the next question about the same cards."""


class NumberVariant(Variant):
    def __init__(self, table: Scene, pacer: Pacer) -> None:
        super().__init__(table, pacer)
        assert isinstance(self.game.questions, AnswerSheet)
        self._sheet = self.game.questions
        self._controls, self._sounds, self._speech = table.controls, table.sounds, table.speech
        self._has_asked = False
        self.typed = ""
        self._since_try = self._since_star = LONG_AGO
        self._star_for = 0
        """The seat that got the last one."""
        self._tried: set[int] = set()
        self._beats = 0

    @property
    def keymap(self) -> Keymap:
        """The digits type an answer, so they set no speed."""
        return {}

    @property
    def deciding(self) -> int | None:
        asked = self._sheet.asked
        return asked.seat if self.pacer.asking and asked is not None else None

    def introduce(self, standing: list[str], news: list[str], keys: list[str]) -> list[str]:
        rest = news if self.pacer.asking else super().introduce(standing, news, keys)
        return [name_of_level(self.game.plan), *rest]

    def say(self, readout: Readout, usual: list[str]) -> list[str]:
        lines = usual[len(readout.compared) :]  # The question names the cards.
        if self.pacer.asking and (asked := self._sheet.asked):
            lines.append(_ask(asked, self.game.seating))
            if not self._has_asked:
                self._has_asked = True
                lines.append(words.how_to_answer(asked.question))
        return lines

    def do(self, action: Action) -> bool:
        if not self.pacer.asking:
            return False
        seating = self.game.seating
        if isinstance(action, Digit) or action in (Command.NEXT, *DIRECTIONS):
            self._sheet.go_on()
        if (asked := self._sheet.asked) is None or asked.solved:
            return False
        match action:
            case GiveNumber(number):
                self._tried.add(number)
                self._try(partial(self._sheet.answer, number), seating)
            case PickSeat(seat):
                self._try(partial(self._sheet.pick, seat), seating)
            case Command.CONFIRM if self.typed:
                self.do(GiveNumber(int(self.typed)))
            case Command.CONFIRM:
                self._speech.say(
                    sentences(words.how_to_answer(asked.question), _ask(asked, seating))
                )
            case Command.SAY_AGAIN:
                self._speech.say(sentences(_help(asked), _ask(asked, seating)))
            case Digit(digit) if asked.question.level.kind is not Value.FRACTION:
                self._controls.focused = None
                self._type((self.typed + digit)[-_MOST_DIGITS:])
            case Command.ERASE:
                self._type(self.typed[:-1])
            case Command.DELETE | Command.ERASE_ALL:
                self._type("")
            case Command() if action in DIRECTIONS:
                shown = self._controls.all
                offered = [each for each in shown if isinstance(each.action, GiveNumber | PickSeat)]
                self._controls.steer(action, offered)
            case _:
                return False
        return True

    def _type(self, typed: str) -> None:
        self.typed = typed
        self._speech.say(typed or editing.nothing_typed())

    def _try(self, attempt: Callable[[], bool], seating: Seating) -> None:
        right, asked = attempt(), self._sheet.asked
        assert asked is not None
        self.typed, self._since_try, self._beats, self._controls.focused = "", 0, 0, None
        self._sounds.play("right" if right else "help")
        if right:
            self._since_star, self._star_for, self._tried = 0, asked.seat, set()
            self._speech.say(sentences(words.right(), words.star()))
        else:
            again = words.asking_aloud(asked.question, seating)
            self._speech.say(sentences(words.wrong(), _help(asked), again))

    def update(self, seconds: float) -> bool:
        readout = self.pacer.playback.readout
        asked, flying = self._sheet.asked, self._since_star < FLIGHT
        self._since_try += seconds
        self._since_star += seconds
        if flying and self._since_star >= FLIGHT:
            self._sounds.play("star")
        if asked is None:
            return flying
        if asked.solved:
            if self._since_try >= _PRAISE:
                self._sheet.go_on()
            return flying or self._sheet.asked is not asked
        if not (asked.mistakes and readout.compared) or self._since_try > helping.LONGEST:
            return flying
        board = helping.Board(_ANY_ROOM, asked.question, _sides(readout, asked))
        if (beats := board.beats(asked.mistakes, self._since_try)) > self._beats:
            self._beats = beats
            if not self._speech.on:
                self._sounds.play(f"count-{(beats - 1) % 5 + 1}")
        return True

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        readout, seating = self.pacer.playback.readout, self.game.seating
        still = self.table.settings.reduced_motion
        asked = self._sheet.asked
        if asked is not None and readout.moment is Moment.ASKING:
            self._draw_question(canvas, layout, readout, seating, asked, still)
        for seat in seating.people:
            flying = seat == self._star_for and self._since_star < FLIGHT and not still
            jar = _jar(layout, seat)
            draw_jar(canvas, jar, seat, self._sheet.stars(seat) - flying)
            if flying:
                draw_flying_star(canvas, layout.station_row, jar, self._since_star)

    def _draw_question(
        self,
        canvas: Canvas,
        layout: Layout,
        readout: Readout,
        seating: Seating,
        asked: Answer,
        still: bool,
    ) -> None:
        question, kind = asked.question, asked.question.level.kind
        places = [place.showing for place in layout.areas]
        tray = layout.station_row.inset(-4)
        age = LONG_AGO if still or not asked.solved else self._since_try
        if asked.mistakes and not asked.solved:
            top = layout.band.bottom + 6
            box = tray._replace(y=top, h=tray.y - 6 - top)
            lying = _lying(layout, readout, asked.question.level.kind)
            hint = helping.hint_height(canvas, box, question)
            board = helping.Board(box, question, _sides(readout, asked), hint)
            board.draw(canvas, lying, asked.mistakes, self._since_try, still)
            places = [lane.inset(-3, 1) for lane in board.lanes]
        elif question.level.pairs:
            for each in readout.compared:
                new = age if each.seat == asked.part else LONG_AGO
                known = new if self._sheet.worked_out(each.seat) else None
                draw_pair(canvas, layout.areas[each.seat], kind, each, known)
            if not question.compares and not asked.solved:
                answers.draw_turn(canvas, places[asked.seat], asked.seat)
        canvas.keys = {"enter": keys.give_answer()}
        if kind is not Value.FRACTION:
            canvas.keys |= {"digits": keys.type_answer(), "backspace": keys.erase()}
        answers.draw_band(canvas, layout.caption, asked, self.typed)
        inside = answers.draw_tray(canvas, tray, asked, seating)
        if not question.compares:
            offered = self._sheet.choices
            answers.draw_choices(canvas, inside, asked, offered, self._tried)
        elif not asked.solved:
            answers.draw_sides(canvas, places, tray.centred(210, inside.h), asked, seating)
        else:
            answers.draw_well_done(canvas, tray.centred(inside.h, inside.h), age)


def _ask(asked: Answer, seating: Seating) -> str:
    return words.put_to(seating, asked.seat, asked.question)


def _help(asked: Answer) -> str:
    return words.helping(asked.question, asked.mistakes) if asked.mistakes else ""


def _jar(layout: Layout, seat: int) -> Box:
    """At the caption's end, on that seat's side."""
    band, (side, _down) = layout.caption, layout.areas[seat].outwards
    height = min(band.h * 1.15, ((layout.field.w - band.w) / 2 - 14) / JAR)
    x = band.cx + side * (band.w / 2 + height * JAR / 2 + 10) - 3
    return Box.around(x, band.cy, height * JAR, height)


def _sides(readout: Readout, asked: Answer) -> list[list[Card]]:
    """The cards that are asked about: each seat's, or only the child's own."""
    sides = [list(front_slots(asked.question.level.kind, each.cards)) for each in readout.compared]
    return sides if asked.question.compares else [sides[asked.seat]]


def _lying(layout: Layout, readout: Readout, kind: Value) -> dict[Card, Pose]:
    """Where the cards are that were turned up."""
    return {
        card: layout.pose(Spot(Zone.FRONT, each.seat, slot))
        for each in readout.compared
        for card, slot in front_slots(kind, each.cards).items()
    }
