"""Why a hand file is refused, and which reading was taken where there were two."""

from war.core.errors import quoted
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, paragraph


def about_file(name: str, sentence: str) -> str:
    # Translators: a file's name, and one or more whole sentences about it.
    return _("{name}: {sentence}").format(name=name, sentence=sentence)


def standard_input() -> str:
    return _("standard input")


# The file


def missing() -> str:
    return _("It cannot be read, because there is no such file.")


def is_a_folder() -> str:
    return _("It cannot be read, because it is a folder.")


def not_a_file() -> str:
    return _("It is a pipe or a device, and only an ordinary file can be dropped here.")


def closed() -> str:
    return _("It cannot be read, because it is closed.")


def held_open() -> str:
    return _("It cannot be read, because another program has it open. Close it there first.")


def not_allowed() -> str:
    return _("It cannot be read, because permission is denied.")


def unreadable(cause: str) -> str:
    # Translators: the cause is in the system's own words.
    return _("It cannot be read ({cause}).").format(cause=cause)


def too_large(kibibytes: int) -> str:
    return _("It is over {size} KiB, which is too large for a hand file.").format(size=kibibytes)


def not_text() -> str:
    return _("It is not plain text. Save the piles as a UTF-8 text or CSV file.")


def save_as_utf_8() -> str:
    return _("If any letters look garbled, save the file as UTF-8.")


# Its cards


def unknown_card(word: str, line: int) -> str:
    message = _(
        "There is an unknown card {word} on line {line}. Write cards like AS, 10h or 7, "
        "end a name with a colon, and start other text with #."
    )
    return with_english_cards(_at(message, word, line), word)


def other_letters(words: str, line: int) -> str:
    # Translators: {word} is one card or several, such as 'R♥ V♠'.
    message = _(
        "The text {word}, from line {line}, has the letters of another language’s cards. "
        "If it is a name, end it with a colon."
    )
    return with_english_cards(_at(message, words, line), words)


def with_english_cards(sentence: str, word: str) -> str:
    """Adds which letters to use, unless the word that is spoken of has none."""
    # Translators: keep the Latin letters, and say which rank or suit each is.
    letters = _("Ranks and suits are written in English: J, Q, K, A and C, D, H, S.")
    return paragraph(sentence, letters if any(map(str.isalpha, word)) else "")


def ambiguous_one(word: str, line: int) -> str:
    message = _(
        "The card {word} on line {line} is ambiguous, as 1 may be the ace or the lowest card. "
        "Write A for an ace."
    )
    # Translators: "Aces low" is a button in the house rules.
    remedy = _("For ranks from 1 to 13, choose Aces low in the house rules, or use --ranks A-K.")
    return paragraph(_at(message, word, line), remedy)


def outside_ranks(word: str, line: int, ranks: str) -> str:
    message = _("The card {word} on line {line} is outside the ranks in play, {ranks}.")
    return _at(message, word, line, ranks=ranks)


def no_jokers(word: str, line: int) -> str:
    message = _(
        "The card {word} on line {line} is a joker, but these rules have none. "
        "Turn jokers on in the house rules, or with --jokers 2."
    )
    return _at(message, word, line)


def three_jokers(word: str, line: int) -> str:
    message = _("The card {word} on line {line} makes three jokers, but a deck has two.")
    return _at(message, word, line)


def card_twice(word: str, line: int, first: int) -> str:
    message = _("The card {word} on line {line} appears twice, first on line {first}.")
    return _at(message, word, line, first=first)


def five_of_a_rank(word: str, line: int) -> str:
    message = _("The card {word} on line {line} makes five of a rank, but a deck has four.")
    return _at(message, word, line)


# Its piles


def cards_before_colon(word: str, line: int) -> str:
    message = _(
        "The cards from {word} on line {line} come before a colon, where a name belongs. "
        "Take the colon out, or start other text with #."
    )
    return _at(message, word, line)


def second_label(word: str, line: int) -> str:
    message = _(
        "There is a second label, {word}, among the cards on line {line}. "
        "Give each pile a line of its own, and start other text with #."
    )
    return _at(message, word, line)


def empty_pile(word: str, line: int) -> str:
    return _at(_("The pile {word} on line {line} is empty."), word, line)


def wrong_count(word: str, line: int, cards: int) -> str:
    message = ngettext(
        "The count on line {line} is {word}, but {cards} card follows it.",
        "The count on line {line} is {word}, but {cards} cards follow it.",
        cards,
    )
    return _at(message, word, line, cards=cards)


def too_many_piles(word: str, line: int, seats: int) -> str:
    # Translators: {seats} is 2, 3 or 4.
    message = _(
        "Pile {extra} starts at {word} on line {line}, but this game has {seats} piles. "
        "If a pile takes several lines or a column, put a name above each pile."
    )
    return _at(message, word, line, extra=seats + 1, seats=seats)


def too_many_for_any_game(word: str, line: int, seats: int) -> str:
    # Translators: {seats} is 4.
    message = _(
        "Pile {extra} starts at {word} on line {line}, but a game has {seats} piles at most. "
        "If a pile takes several lines or a column, put a name above each pile."
    )
    return _at(message, word, line, extra=seats + 1, seats=seats)


def needs_seats(piles: int) -> str:
    return ngettext(
        "To play it as {piles} pile, use --seats {piles}.",
        "To play it as {piles} piles, use --seats {piles}.",
        piles,
    ).format(piles=piles)


def no_cards(seats: int) -> str:
    # Translators: {seats} is 2, 3 or 4.
    message = _("There are no cards in it, but this game needs {seats} piles, one to a line.")
    return message.format(seats=seats)


def too_few_piles(piles: int, seats: int, line: int) -> str:
    message = ngettext(
        "There is only {piles} pile, from line {line}, but this game needs {seats}.",
        "There are only {piles} piles, the last from line {line}, but this game needs {seats}.",
        piles,
    )
    return message.format(piles=piles, seats=seats, line=line)


def too_few_piles_below(piles: int, seats: int, word: str, line: int) -> str:
    message = ngettext(
        "There is {piles} pile, but this game needs {seats}. "
        "The word {word} on line {line} is not a card, so that line is not a pile.",
        "There are {piles} piles, but this game needs {seats}. "
        "The word {word} on line {line} is not a card, so that line is not a pile.",
        piles,
    )
    return with_english_cards(_at(message, word, line, piles=piles, seats=seats), word)


# Notes on a file that is played


def read_as_card(word: str, line: int) -> str:
    message = _(
        "The first word {word} on line {line} has no suit, and was read as a card. "
        "If it is a count, take it out."
    )
    return _at(message, word, line)


def read_as_count(word: str, line: int) -> str:
    message = _("The number {word} on line {line} was read as a count, and not as a card.")
    return _at(message, word, line)


def read_as_suit(word: str, line: int) -> str:
    # Translators: {word} is such as 'K D', which was taken for the king of diamonds.
    message = _("In {word} on line {line}, the lone letter was read as a suit.")
    return with_english_cards(_at(message, word, line), word)


def read_as_rows(line: int) -> str:
    return _(
        "The header on line {line} suggests columns, but each row was read as a pile. "
        "If the piles are the columns, write each on a line of its own."
    ).format(line=line)


def read_as_columns(line: int) -> str:
    return _("Each column from line {line} down was read as a pile.").format(line=line)


def read_as_continued(line: int) -> str:
    message = _("The cards on line {line} were read as more of the pile above, not as a new pile.")
    return message.format(line=line)


def not_your_pile(word: str, line: int, yours: int) -> str:
    # Translators: leave "You" and "Computer" in English. They are words to type into the file.
    message = _(
        "Your pile is the one on line {yours}, and not {word} on line {line}. "
        "To choose, label the piles You and Computer."
    )
    return _at(message, word, line, yours=yours)


def not_played(word: str, line: int) -> str:
    message = _("The text {word} on line {line} was read as part of a name or title, not as cards.")
    return _at(message, word, line)


def more_not_played(lines: int) -> str:
    return ngettext(
        "{lines} more line has a name or title that could be read as cards, and was not.",
        "{lines} more lines have names or titles that could be read as cards, and were not.",
        lines,
    ).format(lines=lines)


def _at(message: str, word: str, line: int, **others: object) -> str:
    return message.format(word=quoted(word), line=line, **others)
