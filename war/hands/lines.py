"""From text to lines of words, with labels told apart from what they label."""

import re
from itertools import takewhile
from typing import NamedTuple

from war.core.errors import InputError
from war.core.rules import Rules
from war.hands.spelling import ENGLISH, Courts, Word, count_cards, is_short, with_cards, written
from war.words import hand_files as say

_NUMBER_SIGN = re.compile(r"\b((?:player|hand|pile|deck|seat) ?)#(?= ?\d)", re.IGNORECASE)
# A spreadsheet's error stands where a card should, and must not hide the rest of its row.
_COMMENT = re.compile(r"#(?!N/A|NAME\?|(?:DIV/0|NULL|NUM|REF|VALUE)!)")
_DECORATION = re.compile(
    r"""
      ^\s*\d+[.)](?=\s+\w)      # the number of an item in a list
    | (?<=[a-z]{2})['’]s\b      # Ann's, whose s is no suit
    | [.。।]\s*$
    """,
    re.VERBOSE,
)
# Beside ordinary commas, one of another script that is between letters is a part of a name.
_COMMA_IN_NAME = re.compile(r"(?<=[^\W0-9A-Za-z])[、،؛](?= ?[^\W0-9A-Za-z])")
_TOKEN = re.compile(
    r"""
      \d\d?(?::\d\d)+(?=[^:]*:)             # a time of day, inside a label
    | (?P<label_end>:|=(?!\d+\s*$))         # but limit=3 is a setting
    | (?P<cell_end>[,;\t|、،؛])
    | (?P<group_end>[][(){}]|(?<!\S)/(?!\S))
    | [^][(){}\s,;|、،؛:="'`“”„‘’«»「」]+
    """,
    re.VERBOSE,
)
_BULLETS_AND_RULES = "-–—*•_>"
_PUNCTUATION = set("[](){}=|.")


class Run(NamedTuple):
    """Words that belong together, and their label if they have one. In the end, a pile."""

    label: tuple[Word, ...]
    words: tuple[Word, ...]

    @property
    def first(self) -> Word:
        return (self.label or self.words)[0]

    @property
    def name(self) -> str:
        return written(self.label).casefold()


class Line(NamedTuple):
    runs: tuple[Run, ...]
    paragraph: int
    """How many blank lines come before it."""

    @property
    def number(self) -> int:
        return self.runs[0].first.line

    @property
    def labelled(self) -> bool:
        return any(run.label for run in self.runs)

    @property
    def words(self) -> tuple[Word, ...]:
        """All but the labels."""
        return tuple(word for run in self.runs for word in run.words)

    @property
    def with_labels(self) -> tuple[Word, ...]:
        return tuple(word for run in self.runs for word in run.label + run.words)

    @property
    def all_cards(self) -> bool:
        return 0 < count_cards(self.words) == len(self.words)


def split_lines(text: str, rules: Rules, courts: Courts = ENGLISH) -> list[Line]:
    """The lines that hold more than blanks, punctuation and a comment."""
    lines = []
    paragraph = group = 0
    for number, whole in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        kept, *comment = _COMMENT.split(_NUMBER_SIGN.sub(r"\1 ", whole), maxsplit=1)
        stretches, group = _stretches(kept, number, group, courts)
        if any(stretches):
            runs = _runs([with_cards(words, rules, courts) for words in stretches])
            lines.append(Line(runs, paragraph))
        elif not comment:
            paragraph += 1
    return lines


def _stretches(line: str, number: int, group: int, courts: Courts) -> tuple[list[list[Word]], int]:
    """The words before, between and after the colons, and the group in which the line ends."""
    stretches: list[list[Word]] = [[]]
    cell = 0
    if re.search(r"[,;\t|]", line):
        line = _COMMA_IN_NAME.sub(" ", line)
    for token in _TOKEN.finditer(_DECORATION.sub(lambda found: " " * len(found[0]), line)):
        start, end = token.span()
        if token["label_end"]:
            stretches.append([])
        elif token["cell_end"]:
            cell += 1
        elif token["group_end"]:
            group += 1
        elif token[0].strip(_BULLETS_AND_RULES):
            neighbours = line[start - 1 : start] + line[end : end + 1]
            plain = is_short(courts.in_english(token[0])) and _PUNCTUATION.isdisjoint(neighbours)
            stretches[-1].append(Word(token[0], number, start, cell, group, plain))
    return stretches, group


def _runs(stretches: list[tuple[Word, ...]]) -> tuple[Run, ...]:
    *before_colons, last = stretches
    runs = []
    label: list[Word] = []
    for stretch in before_colons:
        cards = _cards_before_label(stretch) if label else ()
        if cards:
            runs.append(Run(tuple(label), cards))
            label = []
        label += stretch[len(cards) :]
    runs.append(Run(tuple(label), last))
    for run in runs:
        _check_label(run.label)
    return tuple(runs)


def _cards_before_label(stretch: tuple[Word, ...]) -> tuple[Word, ...]:
    """Between two colons come the cards of one label, if any, and then the next label."""
    cards = _leading_cards(stretch[:-1])
    return () if len(cards) == 1 and cards[0].doubtful else cards


def _leading_cards(words: tuple[Word, ...]) -> tuple[Word, ...]:
    return tuple(takewhile(lambda word: word.card, words))


def _check_label(label: tuple[Word, ...]) -> None:
    """`JD` and `J K Smith` may be names, but more cards than that are part of a pile."""
    if len([word for word in label if word.suited]) > 1 or len(_leading_cards(label)) > 2:
        card = next(word for word in label if word.card)
        raise InputError(say.cards_before_colon(card.text, card.line))
