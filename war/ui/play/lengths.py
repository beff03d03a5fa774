"""About how long games take, worked out in a screen's spare time."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from war.core.rules import Rules
from war.odds.length import Length

SECONDS_A_CLICK = 1.5
"""An unhurried pace, a little slower than auto-play at 1×."""


class Duration(NamedTuple):
    minutes: float
    at_least: bool
    """Whether most games were still going when the count stopped."""


@lru_cache(maxsize=64)
def _length(rules: Rules) -> Length:
    return Length(rules)


def duration(rules: Rules) -> Duration | None:
    """None until `work_on` has got that far."""
    length = _length(rules)
    return Duration(length.steps * SECONDS_A_CLICK / 60, length.capped) if length.done else None


def work_on(choices: Iterable[Rules], seconds: float) -> bool:
    """Returns whether one more of them is known."""
    for rules in choices:
        if not (length := _length(rules)).done:
            length.work(seconds)
            return length.done
    return False
