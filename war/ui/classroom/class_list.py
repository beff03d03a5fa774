"""A class list, pasted or in a file: its table, and the likeliest place of the names in it."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from war.core.errors import InputError, printable
from war.decoding import text_of
from war.hands.files import dropped_bytes
from war.storage.pupils import Listed
from war.words import pupils as words
from war.words.hand_files import about_file

Rows = list[list[str]]

MAX_BYTES = 1024 * 1024
_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL, _MOST_WORDS = 200, 100, 100, 7
_NUMBERING = re.compile(r"^(?:\d+\s*[.):、]|\d+\s|[-*•·–])\s*(?=[^\W\d])")
_BETWEEN_NAMES = re.compile(r"[\t,;、，،]")  # noqa: RUF001
_IN_NAMES = " -\u2010'’`.,()・·\"\u200c\u200d"

# Whole headings, without their spaces. A list need not be in the window's language.
_GIVEN = """firstname first forename givenname preferredname vorname rufname prénom prénoms nombre
    nombres nome imię imiona имя الاسمالأول 名"""
_FAMILY = """lastname last surname familyname nachname familienname nomdefamille apellido apellidos
    sobrenome apelido nazwisko фамилия उपनाम اللقب 姓"""
_WHOLE = """name names fullname student students studentname pupil pupils pupilname child children
    namen schüler schülerin schülerinnen nom noms élève élèves alumno alumnos alumna estudiante
    nomes aluno alunos uczeń uczniowie имена фио ученик ученики नाम छात्र اسم الاسم الأسماء الطالب
    名前 なまえ 氏名 名簿 姓名 名字 学生 学生姓名 名单"""
_SEXES = "male female boy girl boys girls männlich weiblich 男 女"


def read_file(path: str) -> Rows:
    """As `read_rows`, and the error names the file."""
    try:
        if len(data := dropped_bytes(path, MAX_BYTES + 1)) > MAX_BYTES:
            raise InputError(words.too_large())
        if (decoded := text_of(data)) is None:
            raise InputError(words.not_text())
        return read_rows(decoded.text)
    except InputError as error:
        raise InputError(about_file(printable(Path(path).name or path), str(error))) from None


def read_rows(text: str) -> Rows:
    r"""Rows of one length, without empty rows or numbering. `InputError` names what is wrong.

    >>> read_rows("Name;Age\r\n\r\n1. Ana;6\r\n")
    [['Name', 'Age'], ['Ana', '6']]
    """
    text = text.replace("\ufeff", "").replace("\0", "").replace("\x1a", "")
    lines = [line for line in text.splitlines() if any(map(str.isalpha, line))]
    if len(lines) > _MOST_ROWS or len(text) > MAX_BYTES:
        raise InputError(words.too_long())
    try:
        reader = csv.reader(io.StringIO(text, None), delimiter=_delimiter(lines))
        rows = [[*map(_tidied, row[:_MOST_COLUMNS])] for row in reader if "".join(row).strip()]
    except csv.Error:
        raise InputError(words.no_names()) from None
    across = _BETWEEN_NAMES.split(lines[0]) if len(lines) == 1 else []
    if len(across) > 2 and not _holds_headings(across):
        on_one_line = [[_tidied(each)] for each in across[:_MOST_ROWS] if each.strip()]
        rows = on_one_line if all(_is_name(name) for (name,) in on_one_line) else rows
    # A printed list may number its names down two columns.
    rows = [
        [_NUMBERING.sub("", cell) for cell in part]
        for row in rows
        for part in ([[each] for each in row] if _all_numbered(row) else [row])
        if any(map(str.isalpha, "".join(part)))
    ]
    width = max(map(len, rows), default=0)
    rows = [row + [""] * (width - len(row)) for row in rows]
    named = sum(any(map(_is_name, row)) and not _holds_headings(row) for row in rows)
    if not named or len(rows) > 3 * named + 6:
        raise InputError(words.no_names())
    return rows


def _delimiter(lines: Sequence[str]) -> str:
    """The one that splits most lines. The comma of `Bell, Ann` splits nothing."""
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines]
    best = max("\t;,|", key=lambda mark: sum(mark in line for line in bare))
    inverted = all(line.count(",") == line.count(", ") <= 1 for line in bare)
    headed = any(_is(_GIVEN, line.split(",")[0]) for line in bare)
    return "\t" if best == "," and inverted and not headed else best


def _tidied(cell: str) -> str:
    shown = (each for each in cell[: 2 * _LONGEST_CELL] if each.isprintable() or _belongs(each))
    text = " ".join("".join(shown).split())
    text = text[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' else text
    return unicodedata.normalize("NFKC", text)[:_LONGEST_CELL]


def _belongs(char: str) -> bool:
    return char in _IN_NAMES or char.isspace() or unicodedata.category(char)[0] in "LM"


def _all_numbered(row: list[str]) -> bool:
    return all(_NUMBERING.match(cell) for cell in row if cell)


def _is(vocabulary: str, cell: str) -> bool:
    return re.sub(r"[\s._:*()-]", "", cell).casefold() in vocabulary.split()


def _is_heading(cell: str) -> bool:
    return any(_is(f"{_GIVEN} {_FAMILY} {_WHOLE}", part) for part in cell.split(","))


def _holds_headings(row: list[str]) -> bool:
    """A heading that is a surname too counts only where no name stands before it."""
    first = next(filter(_is_name, row), "")
    return any(_is_heading(cell) and (cell is first or not _is("child last", cell)) for cell in row)


def _is_name(cell: str) -> bool:
    letters = sum(map(str.isalpha, cell))
    if _is(_SEXES, cell) or len(cell.split()) > _MOST_WORDS or not all(map(_belongs, cell)):
        return False
    return letters > 1 or _stays_whole(cell)


def _stays_whole(name: str) -> bool:
    """Whether it is Chinese or Japanese."""
    return any(unicodedata.name(each, "").startswith(("CJK", "HIRAG", "KATAK")) for each in name)


class ClassList:
    """The guesses are only where it starts: `column` and `flipped` are the teacher's to change."""

    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self._start = self._after_headings()
        self.headings = rows[self._start - 1] if self._start else [""] * len(rows[0])
        worded = (
            column
            for column in range(len(rows[0]))
            if any(map(str.isalpha, "".join(self.cells(column))))
        )
        self.columns = sorted(worded, key=self._likelihood, reverse=True) or [0]
        """Those with any letters, the likeliest first."""
        self.column = self.columns[0]
        self.flipped: set[int] = set()
        """The rows that were wrongly taken for a pupil, or for none."""

    def cells(self, column: int) -> list[str]:
        """Those under the headings that hold anything."""
        return [row[column] for row in self.rows[self._start :] if row[column]]

    def names(self) -> dict[int, Listed]:
        """By row, for those that are not left out."""
        family = self._family_column()
        return {
            index: self._listed(row, family)
            for index, row in enumerate(self.rows)
            if row[self.column] and self._likely_pupil(index) != (index in self.flipped)
        }

    def _after_headings(self) -> int:
        """Only a title or two can stand above the headings, so later ones are a second page's."""
        index = next((index for index, row in enumerate(self.rows) if _holds_headings(row)), -1)
        if index < 0 or sum(any(map(_is_name, row)) for row in self.rows[:index]) > 3:
            return 0
        # A title may be one of those words too, as "Pupils" is.
        while (
            sum(map(bool, self.rows[index])) == 1
            and index + 1 < len(self.rows)
            and _holds_headings(self.rows[index + 1])
        ):
            index += 1
        return index + 1

    def _likely_pupil(self, index: int) -> bool:
        row = self.rows[index]
        cell, alone = row[self.column], sum(map(bool, row)) == 1
        title = alone and all(self.rows[-1][:3]) and len(row) > 2 and index < len(self.rows) - 1
        return index >= self._start and _is_name(cell) and not (title or _is_heading(cell))

    def _holds_names(self, column: int) -> bool:
        cells = self.cells(column)
        return 2 * sum(map(_is_name, cells)) >= len(cells) > 0

    def _likelihood(self, column: int) -> tuple[bool, ...]:
        heading, cells = self.headings[column], self.cells(column)
        return (
            _is(_GIVEN, heading),
            _is_heading(heading) and not _is(_FAMILY, heading) and self._holds_names(column),
            self._holds_names(column),
            not _is(_FAMILY, heading),
            2 * len(cells) > len(self.rows) - self._start,
            len(cells) < 4 or 2 * len(set(cells)) > len(cells),  # A class's name is repeated.
            not all(" " in cell or cell.isupper() for cell in cells),
        )

    def _family_column(self) -> int | None:
        others = [each for each in self.columns if each != self.column and self._holds_names(each)]
        if self._start and _is_heading(self.headings[self.column]):
            # Beside a given name, a heading such as "Nom" or "Name" means the family's.
            kinds = [_FAMILY, _WHOLE] if _is(_GIVEN, self.headings[self.column]) else [_FAMILY]
            found = (each for kind in kinds for each in others if _is(kind, self.headings[each]))
        else:
            found = (each for each in others if abs(each - self.column) == 1)
        return next(found, None)

    def _listed(self, row: list[str], family_column: int | None) -> Listed:
        name, family = row[self.column], "" if family_column is None else row[family_column]
        if _stays_whole(name):
            if family_column is None or not _stays_whole(family) or len(name + family) > 7:
                return Listed(name)
            surname_first = self._start or family_column < self.column
            return Listed(family + name if surname_first else name + family)
        before, _comma, after = (part.strip() for part in name.partition(","))
        if before and after:
            return Listed(after, before)
        # As in "DUPONT Marie".
        capitals = [word for word in name.split() if word.isupper() and "." not in word]
        rest = [word for word in name.split() if word not in capitals]
        if rest and any(len(word) > 2 for word in capitals):
            return Listed(" ".join(rest), " ".join(capitals))
        return Listed(name, family if _is_name(family) else "")
