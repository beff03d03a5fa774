"""Whole numbers as people type them."""

import re

from war.core.errors import InputError, quoted

_WHOLE = re.compile(r"[0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9}")


def check_whole(value: object, name: str, low: int, high: int, otherwise: str = "") -> int:
    """Return `value` if it is an int from `low` to `high`. The texts word the error."""
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise InputError(
            f"{name} must be a whole number from {low:,} to {high:,}{otherwise}, "
            f"not {quoted(value)}"
        )
    return value


def parse_whole(text: str, name: str, low: int, high: int, otherwise: str = "") -> int:
    """Read `1000` or `1,000`, and check it as `check_whole` does."""
    value = int(text.replace(",", "")) if _WHOLE.fullmatch(text.strip()) else text
    return check_whole(value, name, low, high, otherwise)
