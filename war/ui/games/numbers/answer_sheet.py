"""A number game's questions: whose turn it is, and what they have answered."""

from war.core.number_games import Level, Numbers, Question
from war.core.rules import Value
from war.core.showings import worth
from war.storage.answers import AGAIN, WHO_WINS, Answer
from war.ui.play.game import Game

_MOST_KEPT = 10
"""Of the wrong answers to one question."""


class AnswerSheet:
    """It only reads the game, so no answer can change a card.

    With pairs, each child works out their own, and then one says who wins. They take turns at that.
    After the last card, each fact that a child missed comes back once.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self.level = Level(game.saved.level)
        self._dropped = False
        self._classwork = game.store.classwork
        saved = self._classwork.answers(game.saved.id)
        self._answers = {(each.step, each.part): each for each in saved}
        self._parts: list[Answer] = []
        """How the questions about the last step stand, from the one in view on."""
        self.follow()

    @property
    def asked(self) -> Answer | None:
        """A right answer stays in view until `go_on`."""
        return next(iter(self._parts), None)

    @property
    def again(self) -> bool:
        """Whether the question in view is one that has come back."""
        return self.asked is not None and self.asked.part >= AGAIN

    @property
    def waiting(self) -> bool:
        return not (self.again or all(part.solved for part in self._parts))

    @property
    def choices(self) -> dict[int, Numbers]:
        """A question that comes back has the same, so that it is no second lucky dip."""
        asked = self._parts[0]
        salt = f"{self._game.saved.id} {asked.step} {asked.part % AGAIN}"
        return asked.question.choices(salt, one_table=bool(self.level.table))

    def stars(self, seat: int) -> int:
        """One for each answer that was right first time, or at once when it came back."""
        return sum(answer.at_once for answer in self._answers.values() if answer.seat == seat)

    def to_come_back(self) -> list[Answer]:
        """The missed facts that are still to be asked again, in the order in which they came."""
        if self._dropped or self._game.saved.finished:
            return []
        facts: dict[tuple[int, Question], Answer] = {}
        for (step, part), first in sorted(self._answers.items()):
            if first.mistakes and part < WHO_WINS:
                new = Answer(step, first.seat, first.question, 0, False, part + AGAIN)
                second = self._answers.get((step, new.part), new)
                facts.setdefault((first.seat, first.question.in_order), second)
        return [each for each in facts.values() if not each.solved]

    def bring_back(self) -> None:
        """Ask the next of those, or with none left, nothing."""
        self._parts = self.to_come_back()[:1]

    def worked_out(self, seat: int) -> bool:
        """Whether a pair's value may be shown. A computer's comes when the children's are known."""
        open_parts = [part.part for part in self._parts if not part.solved]
        if seat in self._game.saved.seating.people:
            return seat not in open_parts
        return self._parts[0].part == WHO_WINS

    def follow(self) -> None:
        """Take up the step that was last played."""
        self._dropped = False
        self._parts = [self._answers.get((new.step, new.part), new) for new in self._to_ask()]
        self.go_on()

    def go_on(self) -> None:
        """To the next question about the same cards, if this one has been answered."""
        while len(self._parts) > 1 and self._parts[0].solved:
            del self._parts[0]

    def drop(self) -> None:
        self._parts, self._dropped = [], True

    def answer(self, number: int) -> bool:
        """Returns whether it is right."""
        question, given = self._parts[0].question, str(number)
        if question.level.kind is Value.FRACTION and not question.compares:
            given = self._written(self.choices.get(number, (number,)))
        return self._mark(number == question.answer, given)

    def pick(self, seat: int | None) -> bool:
        """The side that has more, or with None that they are the same."""
        question = self._parts[0].question
        given = "same" if seat is None else self._written(question.sides[seat])
        return self._mark(seat == question.winner, given)

    def _written(self, ranks: Numbers) -> str:
        """What those cards come to, for the record."""
        if len(ranks) == 1:
            return str(ranks[0])
        if self.level.kind is Value.FRACTION:
            return f"{min(ranks)}/{max(ranks)}"
        return str(worth(self.level.kind, ranks))

    def _to_ask(self) -> list[Answer]:
        step, people = self._game.history.steps, self._game.seating.people
        level = self.level
        if not step or not (compared := self._game.history.taken(step).compared):
            return []
        earlier = {asked for asked, _part in self._answers if asked < step}
        in_turn, (left, right) = people[len(earlier) % len(people)], compared
        if level.table:
            own = [Question(level.recorded, each.value, level.table) for each in compared]
            return [Answer(step, seat, own[seat], 0, False, seat) for seat in people]
        if not level.pairs:
            return [Answer(step, in_turn, Question(level, left.value, right.value), 0, False)]
        own = [Question(level, each.ranks[0], each.ranks[1]) for each in compared]
        return [
            *(Answer(step, seat, own[seat], 0, False, seat) for seat in people),
            Answer(step, in_turn, own[0]._replace(against=right.ranks), 0, False, WHO_WINS),
        ]

    def _mark(self, right: bool, given: str) -> bool:
        asked = self._parts[0]
        wrong = asked.wrong if right else (*asked.wrong, given)[:_MOST_KEPT]
        asked = asked._replace(mistakes=asked.mistakes + (not right), solved=right, wrong=wrong)
        self._parts[0] = self._answers[asked.step, asked.part] = asked
        self._classwork.save_answer(self._game.saved, asked)
        return right
