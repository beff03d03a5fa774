"""What a number game adds to the table: its question, the answers, and the jars of stars."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from war.core.cards import Card
from war.core.readout import Moment, Readout
from war.core.rules import Value
from war.core.seating import Seating
from war.storage.answers import Answer
from war.ui.actions import DIRECTIONS, Action, Command, Decision, Digit, Keymap, Play
from war.ui.games.numbers import answers, helping
from war.ui.games.numbers.answer_sheet import AnswerSheet
from war.ui.games.numbers.answers import GiveNumber, PickSeat
from war.ui.games.numbers.children import name_of_level
from war.ui.geometry import Box
from war.ui.motion.layout import Layout
from war.ui.motion.pose import ASPECT, Pose
from war.ui.motion.spots import Spot, Zone, front_slots
from war.ui.motion.timeline import LONG_AGO
from war.ui.render.text import BOLD
from war.ui.render.theme import CREAM, GOLD
from war.ui.scenes.scene import Scene
from war.ui.table.pacing import Pacer
from war.ui.table.pairs import draw_pair, draw_result
from war.ui.table.stars import FLIGHT, JAR, draw_flying_star, draw_jar
from war.ui.table.variant import Variant
from war.ui.widgets.buttons import Button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_card
from war.words import editing, keys, people, values
from war.words import number_games as words
from war.words.speech import sentences

_MOST_DIGITS = 3
_ANY_ROOM = Box(0, 0, 800, 400)
"""The help keeps the same time at every size."""
_PRAISE = 1.0
"""Seconds for which a right answer is shown before the next question about the same cards."""
_QUIET, _PATIENCE = 0.8, 6.0
"""Seconds. The next question also waits for such a pause in the pressing, but not for ever."""
_GLANCE = 0.4
"""Seconds in which nobody can have read the question that has taken another's place."""


@dataclass(frozen=True)
class LeaveTurn(Decision):
    """Go back to "Who's next?". The game is kept for those whose it is."""


class NumberVariant(Variant):
    def __init__(self, table: Scene, pacer: Pacer) -> None:
        super().__init__(table, pacer)
        assert isinstance(self.game.questions, AnswerSheet)
        self._sheet = self.game.questions
        self._controls, self._sounds, self._speech = table.controls, table.sounds, table.speech
        self._has_asked = False
        self.typed = ""
        self._since_try = self._since_star = self._since_press = self._since_asked = LONG_AGO
        self._in_a_class = bool(table.store.classwork.pupils())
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
        sheet = self._sheet
        if sheet.asked is not None and self._asking:
            return sheet.asked.seat
        return next((each.seat for each in sheet.to_come_back()), None) if self._ended else None

    @property
    def _asking(self) -> bool:
        return self.pacer.asking or self._sheet.again

    @property
    def _ended(self) -> bool:
        return self.pacer.finished and not self._sheet.waiting

    @property
    def _may_leave(self) -> bool:
        settings = self.table.settings
        return settings.child_lock and (settings.taking_turns or self._in_a_class)

    def introduce(self, standing: list[str], news: list[str], keys: list[str]) -> list[str]:
        rest = news if self.pacer.asking else super().introduce(standing, news, keys)
        if self._may_leave:
            rest = [words.playing(self.game.seating), *rest, words.how_to_leave()]
        return [name_of_level(self.game.plan), *rest]

    def say(self, readout: Readout, usual: list[str]) -> list[str]:
        lines = usual[len(readout.compared) :]  # The question names the cards.
        if self._asking and (asked := self._sheet.asked):
            question = _ask(asked, self.game.seating)
            lines.append(sentences(words.once_more(), question) if self._sheet.again else question)
            if not self._has_asked:
                self._has_asked = True
                lines.append(words.how_to_answer(asked.question))
        return lines

    def do(self, action: Action) -> bool:
        if isinstance(action, LeaveTurn):
            self.table.live_settings.change(taking_turns=True)
            self.table.navigator.home()
            return True
        answering = isinstance(action, GiveNumber | PickSeat | Digit)
        if answering or isinstance(action, Play) or action is Command.CONFIRM:
            self._since_press = 0
        if not self._asking:
            return self.deciding is not None and isinstance(action, Play)
        seating = self.game.seating
        moves_on = isinstance(action, Digit) or action in (Command.NEXT, *DIRECTIONS)
        if moves_on and seating.you is not None:
            self._sheet.go_on()  # A child who is alone need not wait.
            self._since_asked = LONG_AGO
        if (asked := self._sheet.asked) is None or asked.solved or self._since_asked < _GLANCE:
            return answering or (self._sheet.again and isinstance(action, Play))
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
                # Only Up leads away from the answers, to "Who's next?".
                leaves = action is Command.UP and self._controls.focused is not None
                wanted = Decision if leaves else (GiveNumber, PickSeat)
                offered = [each for each in self._controls.all if isinstance(each.action, wanted)]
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
            self._tried = set()
            if asked.at_once:
                self._since_star, self._star_for = 0, asked.seat
            praise = words.star() if asked.at_once else words.kept_going()
            self._speech.say(sentences(words.right(), praise))
        else:
            again = words.asking_aloud(asked.question, seating)
            self._speech.say(sentences(words.wrong(), _help(asked), again))

    def update(self, seconds: float) -> bool:
        asked, flying = self._sheet.asked, self._since_star < FLIGHT
        self._since_try += seconds
        self._since_star += seconds
        self._since_press += seconds
        self._since_asked += seconds
        if flying and self._since_star >= FLIGHT:
            self._sounds.play("star")
        if asked is None or asked.solved:
            quiet = self._since_press >= _QUIET or self._since_try >= _PATIENCE
            if self._since_try >= _PRAISE and quiet:
                self._sheet.bring_back() if self._ended else self._sheet.go_on()
            if self._sheet.asked is not asked:
                self._since_asked = 0
            return flying or self._sheet.asked is not asked
        if not (asked.mistakes and self._asking) or self._since_try > helping.LONGEST:
            return flying
        board = helping.Board(_ANY_ROOM, asked.question, self._sides(asked))
        if (beats := board.beats(asked.mistakes, self._since_try)) > self._beats:
            self._beats = beats
            if not self._speech.on:
                self._sounds.play(f"count-{(beats - 1) % 5 + 1}")
        return True

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        readout, seating = self.pacer.playback.readout, self.game.seating
        still = self.table.settings.reduced_motion
        asked = self._sheet.asked
        if asked is not None and (readout.moment is Moment.ASKING or self._sheet.again):
            self._draw_question(canvas, layout, readout, seating, asked, still)
        for seat in seating.people:
            flying = seat == self._star_for and self._since_star < FLIGHT and not still
            jar = _jar(layout, seat)
            draw_jar(canvas, jar, seat, self._sheet.stars(seat) - flying)
            if flying:
                draw_flying_star(canvas, layout.station_row, jar, self._since_star)
        if self._may_leave:
            _draw_whose_turn(canvas, layout, seating)

    def _sides(self, asked: Answer) -> list[list[Card]]:
        """The cards that are asked about: each seat's, or only the child's own."""
        level, compared = self._sheet.level, self.game.history.taken(asked.step).compared
        if level.table:
            own = compared[asked.seat].cards[0]
            return [[own, Card(level.table, "D" if own.suit == "S" else "S")]]
        sides = [list(front_slots(level.kind, each.cards)) for each in compared]
        return sides if asked.question.compares else [sides[asked.seat]]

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
        top, level, sides = layout.band.bottom + 6, self._sheet.level, self._sides(asked)
        box = tray._replace(y=top, h=tray.y - 6 - top)
        if asked.mistakes and not asked.solved:
            lying = {} if self._sheet.again else _lying(layout, readout, level.rules.value)
            hint = helping.hint_height(canvas, box, question)
            board = helping.Board(box, question, sides, hint)
            canvas.conceal(box)
            board.draw(canvas, lying, asked.mistakes, self._since_try, still)
            places = [lane.inset(-3, 1) for lane in board.lanes]
        elif self._sheet.again:
            places = _draw_again(canvas, box, [card for side in sides for card in side])
        elif level.table:
            place, sign = places[asked.seat], f"{values.sign(kind)} {level.table}"
            answers.draw_turn(canvas, place, asked.seat)
            size = place.w * 0.27
            x = place.right + size * 1.2 if asked.seat else place.x - size * 1.2
            draw_result(canvas, sign, asked.seat, x, place.y + size / 2, size)
        elif level.pairs:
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
            answers.draw_sides(canvas, places, inside.centred(210, inside.h), asked, seating)
        else:
            answers.draw_well_done(canvas, inside.centred(inside.h, inside.h), age)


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


def _draw_whose_turn(canvas: Canvas, layout: Layout, seating: Seating) -> None:
    """In the strip that the lock leaves clear: the names, and the way back."""
    leave = Button("leave", people.who_is_next(), LeaveTurn(), icon="people", size=14)
    strip = layout.bounds.topmost(36).inset(6, 3)
    place, names = strip.cut_right(leave.width(canvas), 8)
    canvas.text(words.playing(seating), names.indented(48), 19, CREAM, BOLD)
    leave.draw(canvas, place)


def _draw_again(canvas: Canvas, box: Box, cards: list[Card]) -> list[Box]:
    """The two cards of a question that has come back, over the table. Returns their places."""
    canvas.conceal(box)
    canvas.plate(box, canvas.look.panel, 18, GOLD, 2)
    heading, room = box.inset(10, 6).cut_top(min(30, box.h * 0.17), 4)
    canvas.text(words.once_more(), heading, heading.h * 0.7, GOLD, BOLD, "centre")
    width = min((room.h - 8) / ASPECT, room.w / 3)
    places = room.centred(2.3 * width, width * ASPECT).columns(2, 0.3 * width)
    for card, place in zip(cards, places, strict=True):
        draw_card(canvas, card, Pose(place.cx, place.cy, width, turn=1))
    return places


def _lying(layout: Layout, readout: Readout, kind: Value) -> dict[Card, Pose]:
    """Where the cards are that were turned up."""
    return {
        card: layout.pose(Spot(Zone.FRONT, each.seat, slot))
        for each in readout.compared
        for card, slot in front_slots(kind, each.cards).items()
    }
