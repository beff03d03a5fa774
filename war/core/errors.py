"""The one error for input that a person got wrong, and what its messages are made from."""

_LONGEST_QUOTE = 40
# Windows' sharing violation and lock violation.
_HELD_OPEN = (32, 33)
# No-break and ideographic spaces, the joiners that Persian, Hindi and emoji are spelt with, and
# the marks that say which way a message's parts run.
_HARMLESS = "\xa0\u202f\u3000\u200c\u200d\u200e\u200f"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


class InputError(ValueError):
    """A rule, deal number or hand that cannot be played. The message names the cause."""


def quoted(value: object) -> str:
    """Someone's input made fit for a message: short, and with all that is invisible escaped."""
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return f"'{_escaped(text, '')}'"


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
    # An isolate that is closed again has no effect on what is around it.
    isolates = "".join(char for char in text if char in (_ISOLATE, _END_ISOLATE))
    closed = not isolates.replace(_ISOLATE + _END_ISOLATE, "")
    return _escaped(text, _HARMLESS + isolates if closed else _HARMLESS)


def _escaped(text: str, spared: str) -> str:
    return "".join(
        char if char.isprintable() or char in spared else ascii(char)[1:-1] for char in text
    )
