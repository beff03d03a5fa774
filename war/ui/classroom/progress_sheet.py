"""Progress in the number games, as a CSV file for a spreadsheet. It is in English."""

import csv
import io
import sys
import unicodedata
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from war.core.number_games import Level, Question
from war.core.seating import Player
from war.desktop.language import list_separator
from war.storage import Store
from war.storage.progress import Tries

# The pair has two columns, as a spreadsheet would take "5-3" for a date.
COLUMNS = (
    "player",
    "level",
    "smaller",
    "larger",
    "asked",
    "right_first_time",
    "missed",
    "date",
    "question",
    "other_smaller",
    "other_larger",
    "player_number",
    "wrong_answers",
    "tries",
)
_NO_PAIR: tuple[object, ...] = ("", "")

# A spreadsheet reads these, in its own language, as true or false.
_TRUTHS = """TRUE FALSE WAHR FALSCH VRAI FAUX VERDADERO VERDADEIRO VERO FALSO WAAR ONWAAR
    PRAWDA FAŁSZ PRAVDA NEPRAVDA ИСТИНА ЛОЖЬ DOĞRU YANLIŞ SANT SANN SAND FALSKT FALSK USANN
    TOSI EPÄTOSI IGAZ HAMIS"""


class SheetRow(NamedTuple):
    number: int
    """The player's place in the household, from 1. It tells two of one name apart."""
    player: Player
    level: Level
    day: date | None = None
    question: Question | None = None
    """None in the one row of somebody who has not played."""
    tally: Tries = Tries()


def rows_of(store: Store, player: Player, by_day: bool) -> list[SheetRow]:
    """By day in the order asked, or else by level and question."""
    places = {each.id: place for place, each in enumerate(store.players(), 1)}
    number = places.get(player.id, 0)
    tallies = [*store.classwork.tallies(player.id, by_day).items()]
    if not by_day:
        tallies.sort(key=lambda each: ([*Level].index(each[0][1].level), each[0][1]))
    rows = [SheetRow(number, player, asked.level, day, asked, how) for (day, asked), how in tallies]
    own = store.classwork.levels().get(player.id or 0, Level.MORE_TO_5)
    return rows or [SheetRow(number, player, own.offered)]


def sheet(lines: Iterable[SheetRow]) -> bytes:
    """Without its byte order mark, Excel would not read UTF-8."""
    text = io.StringIO()
    # All text is quoted, for a spreadsheet that would also split at a semicolon or a space.
    writer = csv.writer(text, delimiter=list_separator(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    writer.writerows(map(_row, lines))
    return text.getvalue().encode("utf-8-sig")


def _row(line: SheetRow) -> tuple[object, ...]:
    number, player, level, day, question, (asked, right, tries, wrong) = line
    name = as_text(player.name if player.name.strip() else player.portrait.capitalize())
    asks, own, other = "", _NO_PAIR, _NO_PAIR
    if question is not None:
        asks = "who-wins" if question.compares else "value"
        own, other = question.ranks, question.against or _NO_PAIR
    # A spreadsheet would take "2/5" for a date.
    given = " | ".join(wrong).replace("/", " of ")
    figures = (asked, right, asked - right)
    return name, level.value, *own, *figures, day or "", asks, *other, number, given, tries


def as_text(name: str) -> str:
    """After an apostrophe, if a spreadsheet might take it for a formula, number, date or truth.

    Quotation marks do not stop that.

    >>> as_text("Zoë"), as_text("007"), as_text("May 4")
    ('Zoë', "'007", "'May 4")
    """
    plain = (
        name[0].isalpha()
        and not name[0].isnumeric()
        and not any(char.isdigit() for char in name)
        and name.strip().upper() not in _TRUTHS.split()
    )
    return name if plain else f"'{name}"


def file_name(player: Player, day: date) -> str:
    """
    >>> file_name(Player("knight", 1, "../Zoë: B."), date(2026, 3, 14))
    'war-progress-Zoë-B-2026-03-14.csv'
    """
    encoding = sys.getfilesystemencoding()
    writable = player.name.encode(encoding, "replace").decode(encoding)
    # Letters, digits, and the marks that many scripts write their vowels with.
    kept = "".join(char if unicodedata.category(char)[0] in "LNM" else " " for char in writable)
    words = [word for word in kept.split() if any(map(str.isalnum, word))]
    return f"war-progress-{'-'.join(words) or player.portrait}-{day.isoformat()}.csv"
