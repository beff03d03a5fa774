"""Number games: choosing one, the questions, the help and the stars."""

from math import lcm

from war.core.number_games import Level, Numbers, Question
from war.core.rules import Value
from war.core.seating import Seating
from war.words import game, levels, values
from war.words.catalogue import gettext as _
from war.words.catalogue import listing, ngettext, pgettext, phrase, phrase_in
from war.words.speech import sentences

one_child = phrase("One child")
two_children = phrase("Two children")
same = phrase_in("both cards show the same number", "The same")
right = phrase("That’s right!")
# Translators: said to a small child after a wrong answer, before the help. Keep it kind.
wrong = phrase("Good try, but that’s not right.")
star = phrase_in("for a right answer", "A star!")
# Translators: for a right answer that came after a wrong one, and so earns no star.
kept_going = phrase("Well done for trying again!")
# Translators: before a question that was missed earlier in the game, and is asked once more.
once_more = phrase("Here’s that one again.")
how_to_leave = phrase("Not your game? Go to “Who’s next?” with Tab, and press Enter.")


def playing(seating: Seating) -> str:
    names = listing(*(game.name_of(seating.players[seat]) for seat in seating.people))
    # Translators: over the table, with the names of the one or two children whose game it is.
    return _("Playing: {names}").format(names=names)


def example(level: Level) -> str:
    """What the level practises, for the adult who picks it."""
    return values.rule(level.kind) if level.pairs else _("Comparing numbers")


def working(question: Question) -> str:
    """What stands before the answer. Nothing, where sides are compared."""
    kind = question.level.kind
    if question.compares:
        return ""
    if kind is Value.FRACTION:
        return levels.pair(question)
    return f"{_tens_and_ones(question.answer) if kind is Value.TENS else levels.pair(question)} ="


def asking(question: Question) -> str:
    if question.compares:
        return _("Who wins?") if question.against else _("Who has more?")
    return {
        Value.SUM: _("How many together?"),
        Value.DIFFERENCE: _("How many are left?"),
        Value.FRACTION: _("Which picture is it?"),
    }.get(question.level.kind) or _("What does it make?")


def asking_aloud(question: Question, seating: Seating) -> str:
    """A question as it is said, with all that is needed to answer it."""
    if question.compares:
        return sentences(*(side(question, seating, seat) for seat in (0, 1)), asking(question))
    tens = question.level.kind is Value.TENS
    given = _tens_and_ones(question.answer) if tens else levels.pair_aloud(question)
    return sentences(given, asking(question))


def put_to(seating: Seating, seat: int, question: Question) -> str:
    """A question as it is said to a child, with their name if two are playing."""
    turn = _("Your turn, {name}!").format(name=game.player_name(seating, seat))
    return sentences(turn if seating.you is None else "", asking_aloud(question, seating))


def how_to_answer(question: Question) -> str:
    if question.level.kind is Value.FRACTION:
        return _("Go through the answers with Tab, and press Enter.")
    if question.compares:
        return _("Type the larger number and press Enter, or go through the answers with Tab.")
    return _("Type the number and press Enter, or go through the answers with Tab.")


def choice(kind: Value, ranks: Numbers) -> str:
    if kind is Value.FRACTION:
        # Translators: said aloud, of a picture of a fraction. Both are numbers.
        message = _("A bar. Parts: {parts}. Filled: {filled}.")
        return message.format(parts=max(ranks), filled=min(ranks))
    message = pgettext("a button with a number", "Answer {number}")
    return message.format(number=values.result(kind, ranks))


def side(question: Question, seating: Seating, seat: int) -> str:
    name, yours, ranks = game.player_name(seating, seat), seat == seating.you, question.sides[seat]
    if question.against:
        return values.has(name, yours, question.level.kind, ranks)
    message = _("Your card, {number}") if yours else _("The card of {name}, {number}")
    return message.format(name=name, number=ranks[0])


def hint(question: Question) -> str:
    """How to go about it. It stands under the picture, and is said after the first miss."""
    kind, (low, high) = question.level.kind, sorted(question.ranks)
    if question.compares:
        return {
            Value.FRACTION: _("The bars are equally long. Which one is fuller?"),
            Value.TENS: _("Compare the tens first, and then the ones."),
            Value.PRODUCT: _("Compare the tens first, and then the ones."),
        }.get(kind) or _("Pair them off. Who has some left over?")
    message = {
        Value.SUM: _("Start at {high}, and count on {low} more."),
        Value.DIFFERENCE: _("Pair them off. How many are left over?"),
        # Translators: rows of things. Both are numbers.
        Value.PRODUCT: _("Each row has {high}. Count on, a row at a time."),
        Value.TENS: _("Count the rods in tens, and then count on in ones."),
        Value.FRACTION: _(
            "The {high} cuts the bar into equal parts. The {low} says how many to fill."
        ),
    }[kind]
    return message.format(low=low, high=high)


def helping(question: Question, misses: int) -> str:
    """Said aloud: first the picture and how to use it, then the counting, and then the answer."""
    if misses == 1:
        return sentences(*_picture(question), hint(question))
    if misses == 2:
        return _compared(question) if question.compares else _counting(question)
    kind = question.level.kind
    if not question.compares:
        answer = values.result_aloud(kind, question.ranks)
    elif question.winner is None:
        answer = same()
    else:
        answer = values.result_aloud(kind, question.sides[question.winner])
    return _("The answer is: {answer}.").format(answer=answer)


def _picture(question: Question) -> list[str]:
    """What the help shows, as far as its hint does not say so."""
    kind, (low, high) = question.level.kind, sorted(question.ranks)
    if question.compares and kind is Value.FRACTION:
        return [choice(kind, each) for each in question.sides]
    if question.compares and kind in (Value.TENS, Value.PRODUCT):
        return [_("Each number is laid out in rods of ten, and ones.")]
    if question.compares or kind is Value.DIFFERENCE:
        first, second = question.values if question.compares else (high, low)
        # Translators: said aloud, of two rows of things. Both are numbers.
        message = _("One row has {first}, and the other has {second}.")
        return [message.format(first=first, second=second)]
    if kind is Value.PRODUCT:
        # Translators: said aloud, of things that are laid out in equal rows.
        rows = ngettext("There is {count} row.", "There are {count} rows.", low)
        return [rows.format(count=low)]
    if kind is Value.TENS:
        # Translators: said aloud, of base-ten blocks. Both are numbers.
        return [_("Rods of ten: {tens}. Ones: {ones}.").format(tens=high, ones=low)]
    return []


def _counting(question: Question) -> str:
    kind, (low, high) = question.level.kind, sorted(question.ranks)
    if kind is Value.FRACTION:
        return choice(kind, question.ranks)
    if kind is Value.DIFFERENCE and low == high:
        return _("Let’s count: {numbers}. Both stop there.").format(numbers=_counted(1, low))
    if kind is Value.DIFFERENCE:
        message = _("Let’s count on from {low}: {numbers}. How many steps was that?")
        return message.format(low=low, numbers=_counted(low + 1, high))
    if kind is Value.PRODUCT:
        # Translators: said aloud for each row in turn, with the count so far. Both are numbers.
        message = _("Row {row} makes {total}.")
        return sentences(*(message.format(row=row, total=row * high) for row in range(1, low + 1)))
    numbers = {
        Value.SUM: [*range(high, high + low + 1)],
        Value.TENS: [*range(10, 10 * high, 10), *range(10 * high, question.answer + 1)],
    }[kind]
    return _("Let’s count: {numbers}.").format(numbers=listing(*map(str, numbers)))


def _compared(question: Question) -> str:
    kind, (low, high) = question.level.kind, sorted(question.values)
    if kind is Value.FRACTION:
        parts = lcm(*map(max, question.sides))
        first, second = (
            values.working_aloud(kind, (min(each) * parts // max(each), parts))
            for each in question.sides
        )
        # Translators: said aloud. Both are fractions, such as "8 out of 20".
        message = _("Cut into parts of one size, they are {first}, and {second}.")
        return message.format(first=first, second=second)
    if kind in (Value.TENS, Value.PRODUCT):
        return sentences(*(f"{each}: {_tens_and_ones(each)}" for each in question.values))
    if low == high:
        message = _("Let’s count: {numbers}. Both stop there.")
    else:
        message = _("Let’s count: {numbers}. One side stops at {low}, and the other goes on.")
    return message.format(numbers=_counted(min(1, high), high), low=low)


def _tens_and_ones(number: int) -> str:
    tens, ones = divmod(number, 10)
    return listing(
        # Translators: place value, such as "9 tens".
        ngettext("{count} ten", "{count} tens", tens).format(count=tens),
        # Translators: place value, such as "2 ones" or "2 units".
        ngettext("{count} one", "{count} ones", ones).format(count=ones),
    )


def _counted(first: int, last: int) -> str:
    return listing(*map(str, range(first, last + 1)))
