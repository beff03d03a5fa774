"""What is not a pile: titles, headings and the names of rows."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from war.hands.lines import Line, Run
from war.hands.spelling import Word, written

NUMBERINGS = (("1", "2", "3", "4"), ("a", "b", "c", "d"), ("one", "two", "three", "four"))


def is_text(line: Line) -> bool:
    """Whether the line reads as a title or a heading, even if, like `Game 2`, it holds a rank."""
    cards = [word for word in line.words if word.card]
    if not cards or _are_numbered(line.words):
        return not line.all_cards
    if line.all_cards or 2 * len(cards) > len(line.with_labels):
        return False
    # The rest tells `Game 2` and `Jack,Jill` from a pile with a slip in it.
    if any(word.suited or word.misspelt for word in line.words):
        return False
    first = line.with_labels[0]
    cells = Counter(word.cell for word in line.with_labels)
    return not any(
        word == first or cells[word.cell] == 1 for word in cards if not _is_rank_name(word)
    )


def could_be_title(line: Line) -> bool:
    """As `is_text`, for a line that is not needed as a pile, and so gets the benefit of doubt."""
    if line.all_cards:
        return len(line.words) == 1 and line.words[0].doubtful
    return is_text(line) or not any(word.plain for word in line.words)


def _are_numbered(words: Sequence[Word]) -> bool:
    texts = tuple(word.text.casefold() for word in words)
    return len(texts) > 1 and any(texts == series[: len(texts)] for series in NUMBERINGS)


def with_row_names(lines: list[Line], seats: int) -> list[Line]:
    """`lines`, where the names in rows such as `Ann,KH,10S` have become labels.

    Every row must have one, or a misspelt first card would pass for a name.
    """
    rows = _numbered_rows(lines[-seats:]) or _named_rows(lines)
    titles = lines[: len(lines) - len(rows)]
    return titles + rows if all(map(is_text, titles)) else lines


def _numbered_rows(lines: list[Line]) -> list[Line]:
    """`Player 1 KH` over `Player 2 QS`, or `1,KH` over `2,QS`."""
    if not lines or any(line.labelled for line in lines):
        return []
    size = len(_leading_text(lines[0].words))
    if any(len(line.words) < size + 2 for line in lines):
        return []
    rows = [_named(line, size + 1) for line in lines]
    labels = [row.runs[0].label for row in rows]
    alike = len({written(label[:-1]) for label in labels}) == 1
    set_apart = size > 0 or all(word.suited for row in rows for word in row.words)
    return rows if alike and set_apart and _are_numbered([label[-1] for label in labels]) else []


def _named_rows(lines: list[Line]) -> list[Line]:
    rows: list[Line] = []
    names: set[str] = set()
    holds_pile = False
    for line in reversed(lines):
        row = _named(line, _name_size(line.words))
        if line.labelled or not row.labelled or not row.words:
            break
        if holds_pile and len(names) > 1 and is_text(line) and row.runs[0].name not in names:
            break
        holds_pile = holds_pile or not is_text(line)
        names.add(row.runs[0].name)
        rows.append(row)
    # With no name but `Jack` or `King`, these are cards.
    if all(row.runs[0].first.card for row in rows):
        return []
    return rows[::-1]


def _name_size(words: tuple[Word, ...]) -> int:
    if len(words) > 1 and _is_rank_name(words[0]) and not _is_rank_name(words[1]):
        return 1 + len(_leading_text(words[1:]))
    return len(_leading_text(words))


def _is_rank_name(word: Word) -> bool:
    return word.doubtful and len(word.text) > 1 and word.text.isalpha()


def _leading_text(words: tuple[Word, ...]) -> list[Word]:
    return list(takewhile(lambda word: not word.card and not word.misspelt, words))


def _named(line: Line, size: int) -> Line:
    return line._replace(runs=(Run(line.words[:size], line.words[size:]),))
