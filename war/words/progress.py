"""A player's progress in the number games, for a parent or a teacher."""

from collections.abc import Sequence

from war.core.number_games import Level, Question
from war.core.seating import Player
from war.words import levels, numbers
from war.words.catalogue import gettext as _
from war.words.catalogue import listing, ngettext, paragraph, pgettext, phrase, phrase_in
from war.words.game import name_of

# Translators: a heading over the questions that were answered rightly at the first try.
right_first_time = phrase_in("heading", "Right first time")
# Translators: a heading over the same figure for the latest questions only.
lately = phrase_in("heading", "Lately")
# Translators: a heading over the sums that a child most often got wrong.
most_missed = phrase_in("heading", "Most often missed")
none_missed = phrase_in("of a number game's questions", "None missed")
not_played = phrase_in("of a number game", "Not played yet")
save = phrase("Save as CSV")


def progress_of(player: Player) -> str:
    # Translators: a page of one player's answers in the number games.
    return _("Progress: {name}").format(name=name_of(player))


def nothing_yet() -> str:
    return _(
        "No number games yet. Play one together, and this page will show how each level is "
        "going, and which pairs to try again."
    )


def note(recent: int) -> str:
    return ngettext(
        "“Lately” is the last {count} question of a level.",
        "“Lately” is the last {count} questions of a level.",
        recent,
    ).format(count=recent)


def out_of(part: int, total: int) -> str:
    message = pgettext("so many questions out of so many", "{part} of {total}")
    return message.format(part=numbers.whole(part), total=numbers.whole(total))


def share(part: int, total: int) -> str:
    """Only all is 100%, and only none is 0%.

    >>> share(999, 1000), share(1, 1000), share(2, 3)
    ('99%', '1%', '67%')
    """
    exact = part / total
    return numbers.percent(exact if part in (0, total) else min(max(exact, 0.01), 0.99))


def played(games: int, at: float | None) -> str:
    if at is None:
        return numbers.games(games)
    # Translators: such as "3 games", and when the last of them was played.
    message = _("{games} · {date}")
    return message.format(games=numbers.games(games), date=numbers.date_and_time(at))


def level_aloud(
    total: tuple[int, int],
    recent: tuple[int, int],
    missed: Sequence[tuple[Question, tuple[int, int]]],
) -> str:
    """Each figure is the questions asked, and then those that were right first time."""
    # Translators: read aloud. Both figures are such as "17 of 20".
    figures = _("Right first time: {total}. Lately: {recent}.").format(
        total=out_of(*total[::-1]), recent=out_of(*recent[::-1])
    )
    return paragraph(figures, missed_aloud(missed)) if missed else figures


def missed_aloud(missed: Sequence[tuple[Question, tuple[int, int]]]) -> str:
    if not missed:
        return ""
    # Translators: read aloud, such as "3 plus 5 (2 of 6)": missed twice in six times.
    one = _("{pair} ({missed})")
    pairs = (
        one.format(pair=levels.pair_aloud(pair), missed=out_of(asked - right, asked))
        for pair, (asked, right) in missed
    )
    return _("Most often missed: {pairs}.").format(pairs=listing(*pairs))


def lately_aloud(marks: tuple[int, int]) -> str:
    # Translators: read aloud. The count is such as "17 of 20".
    return _("Right first time lately: {count}").format(count=out_of(*marks[::-1]))


def at_level(level: Level, marks: tuple[int, int]) -> str:
    # Translators: read aloud: a number game's name, and a count such as "17 of 20".
    message = _("{level}, in all: {count}")
    return message.format(level=levels.level_name(level), count=out_of(*marks[::-1]))


def elsewhere(right: int, asked: int) -> str:
    # Translators: short, for a child who has not yet played at their own level. Such as "8 of 10".
    return _("Other levels: {count}").format(count=out_of(right, asked))


def who_wins(marks: tuple[int, int]) -> str:
    # Translators: how often the question "Who wins?" was right first time, such as "8 of 10".
    return _("“Who wins?”: {count}").format(count=out_of(*marks[::-1]))


def row_aloud(name: str, played: str, sentences: str) -> str:
    # Translators: read aloud: a number game's name, and how often and when it was played.
    return paragraph(_("{level} ({played}).").format(level=name, played=played), sentences)
