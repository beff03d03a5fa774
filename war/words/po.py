"""Reading a gettext `.po` file, with no compiling step and in a few milliseconds."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_STRING = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r"}


class PoEntry(NamedTuple):
    context: str | None
    english: tuple[str, ...]
    """The message, and its plural if it has one."""
    forms: tuple[str, ...]
    fuzzy: bool


def entries(lines: Iterable[str]) -> Iterator[PoEntry]:
    """The header first. Raises `ValueError`, naming the line, where the file is damaged."""
    fields: dict[str, str] = {}
    key, fuzzy, number = "", False, 0
    for number, line in enumerate(lines, 1):
        line = line.strip()
        if not line:
            continue
        if key.startswith("msgstr") and not line.startswith(('"', "msgstr")):
            yield _entry(fields, fuzzy, number)
            fields, key, fuzzy = {}, "", False
        if line[0] == "#":
            # The flags above an obsolete entry are its own.
            fuzzy = line[1:2] != "~" and (fuzzy or (line[1:2] == "," and "fuzzy" in line))
            continue
        if line[0] != '"':
            key, _, line = line.partition(" ")
            if key in fields:
                raise ValueError(f"line {number} has a second {key}")
            fields[key] = ""
        string = _STRING.fullmatch(line.lstrip())
        if string is None or not key:
            raise ValueError(f"line {number} is not a keyword and a quoted text")
        text = string[1]
        fields[key] += _ESCAPE.sub(_unescaped, text) if "\\" in text else text
    if fields:
        yield _entry(fields, fuzzy, number + 1)


def headers(first: PoEntry | None) -> dict[str, str]:
    """By their names in lower case."""
    if first is None or first.english != ("",):
        raise ValueError("there is no header")
    lines = (line.partition(":") for line in first.forms[0].split("\n") if line)
    return {name.lower(): value.strip() for name, _, value in lines}


def _unescaped(escape: re.Match[str]) -> str:
    return _ESCAPED.get(escape[1], escape[1])


def _entry(fields: dict[str, str], fuzzy: bool, next_line: int) -> PoEntry:
    context = fields.pop("msgctxt", None)
    try:
        if "msgid_plural" in fields:
            english: tuple[str, ...] = (fields.pop("msgid"), fields.pop("msgid_plural"))
            forms = tuple(fields.pop(f"msgstr[{form}]") for form in range(len(fields) or 1))
        else:
            english, forms = (fields.pop("msgid"),), (fields.pop("msgstr"),)
    except KeyError as error:
        raise ValueError(f"the entry before line {next_line} has no {error.args[0]}") from None
    if fields:
        raise ValueError(f"the entry before line {next_line} has a stray {next(iter(fields))}")
    return PoEntry(context, english, forms, fuzzy)
