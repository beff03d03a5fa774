"""The number games' levels, and their questions in short."""

from war.core.number_games import Level, Question
from war.words import values
from war.words.catalogue import gettext as _
from war.words.catalogue import pgettext


def level_name(level: Level) -> str:
    if level.table:
        # Translators: multiplication by one number only, from 2 to 10.
        return _("{number} times table").format(number=level.table)
    return {
        # Translators: a number game that asks whose card is higher, with cards from 1 to 5.
        Level.MORE_TO_5: pgettext("number game", "Who has more? To 5"),
        # Translators: the same game, with cards from 1 to 10.
        Level.MORE: pgettext("number game", "Who has more? To 10"),
        Level.ADD_TO_10: pgettext("number game", "Adding to 10"),
        Level.ADD_TO_20: pgettext("number game", "Adding to 20"),
        # Translators: it asks for the difference between two cards.
        Level.DIFFERENCE: pgettext("number game", "How many more?"),
        # Translators: it asks for the sum of two cards.
        Level.SUM: pgettext("number game", "How many together?"),
        # Translators: multiplication of the two players' single cards.
        Level.PRODUCT: pgettext("number game", "Times, one card each"),
    }.get(level) or values.name(level.kind)


def pair(question: Question) -> str:
    """
    >>> pair(Question(Level.TAKE_AWAY, 3, 5)), pair(Question(Level.TIMES, 3, 5, (4, 4)))
    ('5 − 3', '15 or 16')
    """
    if not question.compares:
        return values.working(question.level.kind, question.ranks)
    return _either(*(values.result(question.level.kind, side) for side in question.sides))


def pair_aloud(question: Question) -> str:
    if not question.compares:
        return values.working_aloud(question.level.kind, question.ranks)
    return _either(*(values.result_aloud(question.level.kind, side) for side in question.sides))


def _either(first: str, second: str) -> str:
    # Translators: two numbers, of which a child is asked for the larger.
    return _("{first} or {second}").format(first=first, second=second)


def answers_unreadable() -> str:
    return _(
        "Some answers in the number games come from a newer version of War, or are damaged. War "
        "leaves them out, and keeps them as they are."
    )
