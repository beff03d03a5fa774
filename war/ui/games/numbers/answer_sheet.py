"""A number game's questions: whose turn it is, and what they have answered."""

from war.core.number_games import Level, Numbers, Question
from war.storage.answers import WHO_WINS, Answer
from war.ui.play.game import Game


class AnswerSheet:
    """It only reads the game, so no answer can change a card.

    With pairs, each child works out their own, and then one says who wins. They take turns at that.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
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
    def waiting(self) -> bool:
        return not all(part.solved for part in self._parts)

    @property
    def choices(self) -> dict[int, Numbers]:
        asked = self._parts[0]
        return asked.question.choices(f"{self._game.saved.id} {asked.step} {asked.part}")

    def stars(self, seat: int) -> int:
        """One for each right answer, however many tries it took."""
        return sum(answer.solved for answer in self._answers.values() if answer.seat == seat)

    def worked_out(self, seat: int) -> bool:
        """Whether a pair's value may be shown. A computer's comes when the children's are known."""
        open_parts = [part.part for part in self._parts if not part.solved]
        if seat in self._game.saved.seating.people:
            return seat not in open_parts
        return self._parts[0].part == WHO_WINS

    def follow(self) -> None:
        """Take up the step that was last played."""
        self._parts = [self._answers.get((new.step, new.part), new) for new in self._to_ask()]
        self.go_on()

    def go_on(self) -> None:
        """To the next question about the same cards, if this one has been answered."""
        while len(self._parts) > 1 and self._parts[0].solved:
            del self._parts[0]

    def drop(self) -> None:
        self._parts = []

    def answer(self, number: int) -> bool:
        """Returns whether it is right."""
        return self._mark(number == self._parts[0].question.answer)

    def pick(self, seat: int | None) -> bool:
        """The side that has more, or with None that they are the same."""
        return self._mark(seat == self._parts[0].question.winner)

    def _to_ask(self) -> list[Answer]:
        step, people = self._game.history.steps, self._game.seating.people
        level = Level(self._game.saved.level)
        if not step or not (compared := self._game.history.taken(step).compared):
            return []
        earlier = {asked for asked, _part in self._answers if asked < step}
        in_turn, (left, right) = people[len(earlier) % len(people)], compared
        if not level.pairs:
            return [Answer(step, in_turn, Question(level, left.value, right.value), 0, False)]
        own = [Question(level, each.ranks[0], each.ranks[1]) for each in compared]
        return [
            *(Answer(step, seat, own[seat], 0, False, seat) for seat in people),
            Answer(step, in_turn, own[0]._replace(against=right.ranks), 0, False, WHO_WINS),
        ]

    def _mark(self, right: bool) -> bool:
        asked = self._parts[0]
        asked = asked._replace(mistakes=asked.mistakes + (not right), solved=right)
        self._parts[0] = self._answers[asked.step, asked.part] = asked
        self._classwork.save_answer(self._game.saved, asked)
        return right
