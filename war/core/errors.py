"""The one error for input that a person got wrong, and what its messages are made from."""

_LONGEST_QUOTE = 40
# Windows' sharing violation and lock violation.
_HELD_OPEN = (32, 33)


class InputError(ValueError):
    """A rule, deal number or hand that cannot be played. The message names the cause."""


def quoted(value: object) -> str:
    """Someone's input made fit for a message: short, and with control characters escaped."""
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return f"'{printable(text)}'"


def described(value: object) -> str:
    """A program's argument of the wrong type, for a message.

    >>> described("2C"), described(3)
    ("the str '2C'", "the int '3'")
    """
    return "None" if value is None else f"the {type(value).__name__} {quoted(value)}"


def is_held_open(error: BaseException) -> bool:
    """Whether Windows refused a file because another program is using it."""
    return getattr(error, "winerror", None) in _HELD_OPEN


def printable(text: str) -> str:
    """`text` with anything that could steer a terminal written as an escape."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
