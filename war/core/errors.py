"""The one error for input that a person got wrong."""

_LONGEST_QUOTE = 40


class InputError(ValueError):
    """A rule, deal number or hand that cannot be played. The message names the cause."""


def quoted(value: object) -> str:
    """Someone's input made fit for a message: short, and with control characters escaped."""
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return f"'{printable(text)}'"


def printable(text: str) -> str:
    """`text` with anything that could steer a terminal written as an escape."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
