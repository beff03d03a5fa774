"""Telling when a file writes its court cards with the letters of another language."""

from war.hands.lines import Line, Run
from war.hands.spelling import Courts, Word, spelt
from war.words.local_games import LOCAL_LETTERS


def courts_of(lines: list[Line], letters: str) -> Courts:
    """How to read `lines` with a language's `letters`. A lone C, H or S makes a lone D a suit."""
    parts = {part for line in lines for word in line.words for part in word.text.upper().split()}
    return Courts(letters, lone_suits=not parts.isdisjoint(("C", "H", "S")))


def queens_as_suits(piles: list[Run], courts: Courts) -> list[Word]:
    """The cards such as `K D`, where `courts` would read the D as a queen and not as diamonds."""
    lone = (word for pile in piles for word in pile.words if word.has_lone_suit)
    return [word for word in lone if spelt(courts.in_english(word.text)) is None]


def local_cards(
    unplayed: list[Word], lines: list[Line], piles: list[Run], courts: Courts
) -> list[Word]:
    """The unplayed words that are cards as the game draws them in some language, and not names."""
    all_suited = all(word.suited for pile in piles for word in pile.words)
    rows = {line.number: line.words for line in lines}
    names = [pile.label[0] for pile in piles if pile.label]
    others_are_named = not all(word.foreign for word in names)

    def is_card(word: Word) -> bool:
        cards = (spelt(Courts(letters).in_english(word.text)) for letters in LOCAL_LETTERS)
        card = next(filter(None, cards), None)
        if card is None:
            return False
        row = rows[word.line]
        # No name has a suit's symbol in it.
        if not word.text.isalpha() or any(each.is_suit_symbol for each in row):
            return True
        if word in names and others_are_named:
            return False
        # Before cards that all have suits, a bare letter is a name.
        return (bool(card.suit) or not all_suited) and not _is_initial(word, row, courts)

    return [word for word in unplayed if word.foreign and is_card(word)]


def _is_initial(word: Word, row: tuple[Word, ...], courts: Courts) -> bool:
    """As the B of `Emma B,7,4`. In `Emma B 7 4` too, unless `courts` has that letter."""
    first = row[0]
    if first.card or first.foreign or word.cell != first.cell:
        return False
    return row[-1].cell > first.cell or spelt(courts.in_english(word.text)) is None
