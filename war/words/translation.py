"""A language's catalogue. Each message is checked when first wanted, and is English if wrong."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from gettext import c2py
from pathlib import Path

from war.words import po

_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?")
# Every language's rule has repeated itself by then.
_TRIED = range(200)

_Key = tuple[str | None, tuple[str, ...]]


class Translation:
    def __init__(self, path: Path) -> None:
        """Raises `OSError` or `ValueError` if the file is missing or damaged."""
        entries = po.entries(path.read_text(encoding="utf-8-sig").split("\n"))
        self._headers = po.headers(next(entries, None)) | {"language": path.stem}
        self.entries = {(entry.context, entry.english): entry for entry in entries}
        self._checked: dict[_Key, tuple[str, ...]] = {}
        rule = _PLURAL_FORMS.fullmatch(self._headers.get("plural-forms", ""))
        if rule is None:
            raise ValueError("the header has no valid Plural-Forms")
        self.plurals = int(rule[1])
        try:
            self._form_for = c2py(rule[2])
        except SyntaxError:
            raise ValueError("the header has no valid Plural-Forms") from None
        if not all(self._form(number) in range(self.plurals) for number in _TRIED):
            raise ValueError("the header's Plural-Forms picks a form that does not exist")

    def info(self) -> Mapping[str, str]:
        return self._headers

    def gettext(self, message: str) -> str:
        return self.pgettext(None, message)

    def pgettext(self, context: str | None, message: str) -> str:
        forms = self._forms((context, (message,)))
        return forms[0] if forms else message

    def ngettext(self, singular: str, plural: str, number: int) -> str:
        return self.npgettext(None, singular, plural, number)

    def npgettext(self, context: str | None, singular: str, plural: str, number: int) -> str:
        forms, form = self._forms((context, (singular, plural))), self._form(number)
        if form in range(len(forms)):
            return forms[form]
        return singular if number == 1 else plural

    @cached_property
    def numbers(self) -> list[list[int]]:
        """The small numbers that each plural form stands for."""
        forms = [self._form(number) for number in _TRIED]
        return [[n for n in _TRIED if forms[n] == form] for form in range(self.plurals)]

    def faults(self, entry: po.PoEntry) -> Iterator[str]:
        """Why the entry cannot be used."""
        plural = len(entry.english) > 1
        if entry.fuzzy:
            yield "is marked fuzzy"
        if not all(form.strip() for form in entry.forms):
            yield "is not translated"
            return
        if plural and len(entry.forms) != self.plurals:
            yield f"has {len(entry.forms)} plural forms, and needs {self.plurals}"
            return
        known = _placeholders(" ".join(entry.english))
        for index, form in enumerate(entry.forms):
            used = _placeholders(form)
            needed = _needed(entry.english, self.numbers[index]) if plural else known
            where = f" in form {index}" if plural else ""
            if {"{", "}"} & set(_PLACEHOLDER.sub("", form)):
                yield f"has a stray brace{where}"
            if "\0" in form:
                yield f"has a null character{where}"
            yield from (f"has an unknown {name}{where}" for name in sorted(used - known))
            yield from (f"lacks {name}{where}" for name in sorted(needed - used))

    def _form(self, number: int) -> int:
        try:
            return self._form_for(number)
        except ZeroDivisionError:
            return -1

    def _forms(self, key: _Key) -> tuple[str, ...]:
        if key not in self._checked:
            entry = self.entries.get(key)
            self._checked[key] = () if entry is None or any(self.faults(entry)) else entry.forms
        return self._checked[key]


def _placeholders(message: str) -> set[str]:
    return set(_PLACEHOLDER.findall(message))


def _needed(english: tuple[str, ...], numbers: list[int]) -> set[str]:
    """A form that stands for one number alone need not spell it out."""
    singular, plural = english
    needed = _placeholders(plural)
    if len(numbers) == 1:
        needed -= _count_in(singular, plural)
    if numbers in ([1], [0, 1]):
        needed &= _placeholders(singular)
    return needed


def _count_in(singular: str, plural: str) -> set[str]:
    """The placeholder that the plural goes by.

    >>> _count_in("{name} took the {most} card.", "{name} took all {most} cards.")
    {'{most}'}
    """
    names = _placeholders(plural)
    if "{count}" in names:
        return {"{count}"}
    for words in (1, 2):
        pattern = rf"(\{{\w+\}})((?: \w+){{{words}}})"
        if changed := set(re.findall(pattern, plural)) - set(re.findall(pattern, singular)):
            return {name for name, _words in changed}
    return names if len(names) == 1 else set()
