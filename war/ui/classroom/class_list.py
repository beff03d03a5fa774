"""A list of names as a teacher pastes it: one to a line, or from a spreadsheet's column."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from war.core.errors import InputError
from war.core.seating import MOST_PLAYERS, Player
from war.storage import Store, clean_name
from war.ui.play.household import Household
from war.words import pupils as words

LONGEST = 20_000
"""Characters."""
_MOST_COLUMNS = 2
"""A first name and a last."""
_NUMBERING = re.compile(r"^(?:\d+\s*[.):、]|\d+\s|[-*•·–])\s*")
_BETWEEN_NAMES = re.compile(r"[\t,;、，،]")  # noqa: RUF001
# A list need not be in the window's language, so these are all looked for.
_HEADINGS = """name names firstname surname student students pupil pupils child children class
    roster vorname nachname namen schüler schülerin klasse klassenliste nom noms prénom prénoms
    élève élèves classe nombre nombres apellido apellidos alumno alumnos alumna estudiante
    estudiantes clase nome nomes aluno alunos turma imię imiona nazwisko uczeń uczniowie klasa
    имя имена фамилия фио ученик ученики класс नाम छात्र कक्षा
    اسم الاسم الأسماء الطالب الصف
    名前 なまえ 氏名 名簿 姓名 名字 学生 名单"""


class ClassList(NamedTuple):
    names: list[str]
    """Those that are new, and have room."""
    headings: list[str]
    already_here: list[str]
    no_room: list[str]


def read_names(text: str) -> tuple[list[str], list[str]]:
    r"""The names, and the headings above them. `InputError` names what is wrong.

    >>> read_names("Name\r\n\r\n1. Ana\r\n2\tBen\tOkafor\r\n")
    (['Ana', 'Ben Okafor'], ['Name'])
    """
    if len(text) > LONGEST:
        raise InputError(words.too_long())
    lines = [line for line in text.replace("\ufeff", "").splitlines() if line.strip()]
    if len(lines) == 1 and len(across := _BETWEEN_NAMES.split(lines[0])) > _MOST_COLUMNS:
        lines = across
    rows = [cells for line in lines if (cells := _cells(line))]
    headings = [*takewhile(_is_heading, map(" ".join, rows))]
    if not (rows := rows[len(headings) :]):
        raise InputError(words.no_names())
    if (columns := max(map(len, rows))) > _MOST_COLUMNS:
        raise InputError(words.too_many_columns(columns))
    return [clean_name(" ".join(cells)).strip() for cells in rows], headings


def _cells(line: str) -> list[str]:
    """A cell with no letter is a pupil's number, a mark or a date."""
    cells = (_NUMBERING.sub("", " ".join(cell.split())) for cell in line.split("\t"))
    return [cell for cell in cells if any(map(str.isalpha, cell))]


def _is_heading(row: str) -> bool:
    found = {word.strip(".,:/()").casefold() for word in row.split()}
    return row.endswith((":", "：")) or not found.isdisjoint(_HEADINGS.split())  # noqa: RUF001


def class_list(text: str, household: Household, store: Store) -> ClassList:
    """A list that is pasted again adds nobody twice, but two pupils of one name are two."""
    names, headings = read_names(text)
    present = Counter(player.name.strip().casefold() for player in household.players)
    new, known = list[str](), list[str]()
    for name in names:
        present[name.casefold()] -= 1
        (new if present[name.casefold()] < 0 else known).append(name)
    room = MOST_PLAYERS - len(household.players) + len(_unused(household, store))
    return ClassList(new[:room], headings, known, new[room:])


def enrol(names: Sequence[str], household: Household, store: Store) -> None:
    unused = _unused(household, store)
    for name in names:
        if unused:
            household.change(unused.pop()._replace(name=name))
        else:
            household.add(name=name)


def _unused(household: Household, store: Store) -> list[Player]:
    """The player that a new store comes with, until they have a name or a game."""
    first, *others = household.players
    return [] if others or first.name.strip() or store.count() else [first]
