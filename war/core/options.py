"""The kinds of value that a rule option can take. Each checks, reads and writes its values."""

from collections.abc import Sequence
from enum import Enum
from typing import Any, NamedTuple

from war.core.cards import ACE, KING, LOW_ACE, RANK_SYMBOLS, RANKS_BY_SYMBOL
from war.core.errors import InputError, quoted
from war.core.numbers import check_whole, parse_whole


class Keyword(str, Enum):
    """A choice that equals, and prints as, its word on the command line."""

    def __str__(self) -> str:
        return str(self.value)


class OptionKind:
    """The values that an option can have. `name` is for the error about a wrong one."""

    offered: Sequence[Any] = ()
    """The values that a screen offers as buttons."""
    placeholder: str
    """What stands for the value in `--help`."""
    allowed: str
    """The values, as `--help` lists them."""

    def check(self, name: str, value: object) -> Any:
        """A value given by a program, in its one stored form."""
        raise NotImplementedError

    def read(self, name: str, text: str) -> Any:
        return self.check(name, text)

    def write(self, value: Any) -> str:
        return str(value)


class Count(OptionKind):
    """One of a few whole numbers."""

    placeholder = "N"

    def __init__(self, low: int, high: int) -> None:
        self.offered = range(low, high + 1)
        self.allowed = f"{low} to {high}"

    def check(self, name: str, value: object) -> int:
        return check_whole(value, name, self.offered[0], self.offered[-1])

    def read(self, name: str, text: str) -> int:
        return parse_whole(text, name, self.offered[0], self.offered[-1])


class Either(OptionKind):
    """One of two whole numbers."""

    placeholder = "N"

    def __init__(self, one: int, other: int) -> None:
        self.offered = (one, other)
        self.allowed = f"{one} or {other}"

    def check(self, name: str, value: object) -> int:
        if type(value) is not int or value not in self.offered:
            raise InputError(f"{name} must be {self.allowed}, not {quoted(value)}")
        return value

    def read(self, name: str, text: str) -> int:
        return self.check(name, {str(each): each for each in self.offered}.get(text.strip(), text))


class OnOrOff(OptionKind):
    """Off or on. A program may give a `bool` or the word."""

    offered = (False, True)
    placeholder = "WORD"
    allowed = "off or on"

    def check(self, name: str, value: object) -> bool:
        if isinstance(value, bool):
            return value
        word = str(value).strip().lower()
        if word not in ("off", "on"):
            raise InputError(f"{name} must be {self.allowed}, not {quoted(value)}")
        return word == "on"

    def write(self, value: bool) -> str:
        return "on" if value else "off"


class Limit(OptionKind):
    """Any whole number from 1 to `most`, or None."""

    placeholder = "N"

    def __init__(self, most: int, usual: Sequence[int]) -> None:
        self.most = most
        self.offered = (*usual, None)
        self.allowed = f"1 to {most:,}, or none"

    def check(self, name: str, value: object) -> int | None:
        return None if value is None else check_whole(value, name, 1, self.most, " or none")

    def read(self, name: str, text: str) -> int | None:
        if text.strip().lower() == "none":
            return None
        return parse_whole(text, name, 1, self.most, " or none")

    def write(self, value: int | None) -> str:
        return "none" if value is None else str(value)


class Choice(OptionKind):
    """A member of an enumeration."""

    def __init__(self, keywords: type[Keyword], placeholder: str) -> None:
        self._keywords = keywords
        self.offered = tuple(keywords)
        self.placeholder = placeholder
        self.allowed = ", ".join(keywords)

    def check(self, name: str, value: object) -> Keyword:
        try:
            return self._keywords(str(value).strip().lower())
        except ValueError:
            raise InputError(f"{name} must be one of {self.allowed}, not {quoted(value)}") from None


class RankRange(OptionKind):
    """The lowest rank and the highest."""

    placeholder = "LOW-HIGH"
    allowed = "such as 2-A, 9-A, 2-10, or A-K with the ace low"

    def check(self, name: str, value: object) -> tuple[int, int]:
        if not isinstance(value, tuple | list) or len(value) != 2:
            raise InputError(f"{name} must be a pair such as (9, 14), not {quoted(value)}")
        low = check_whole(value[0], "the lowest rank", LOW_ACE, KING)
        # A deck has one set of aces, at the bottom or at the top.
        top = KING if low == LOW_ACE else ACE
        return low, check_whole(value[1], "the highest rank", low + 1, top)

    def read(self, name: str, text: str) -> tuple[int, int]:
        first, _, last = text.upper().replace("–", "-").partition("-")
        low, high = RANKS_BY_SYMBOL.get(first.strip()), RANKS_BY_SYMBOL.get(last.strip())
        if low == ACE and high != ACE:
            low = LOW_ACE
        if low is None or high is None or low >= high:
            raise InputError(
                f"{name} must run from a lower rank to a higher one, {self.allowed}, "
                f"not {quoted(text)}"
            )
        return low, high

    def write(self, value: tuple[int, int]) -> str:
        return "-".join(RANK_SYMBOLS[rank] for rank in value)


class Option(NamedTuple):
    """One row of `Rules`."""

    field: str
    default: Any
    kind: OptionKind
    summary: str
    """For `--help`."""

    @property
    def name(self) -> str:
        """The option's name as a flag, and in saved rules."""
        return self.field.replace("_", "-")

    def read(self, text: str) -> Any:
        return self.kind.read(self.name, text)
