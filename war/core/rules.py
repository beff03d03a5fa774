"""The rules of a game as one validated value, the presets, and their written form."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from types import MappingProxyType
from typing import Any, TypeVar

from war.core.cards import ACE, LOWEST, RANK_SYMBOLS, RANKS_BY_SYMBOL
from war.core.errors import InputError, quoted
from war.core.numbers import check_whole, parse_whole

MAX_FACE_DOWN = 4
MAX_LIMIT = 1_000_000

_FACE_DOWN = ("face-down", 0, MAX_FACE_DOWN)
_LIMIT = ("limit", 1, MAX_LIMIT, " or none")


class Word(str, Enum):
    """A choice that equals, and prints as, its word on the command line."""

    def __str__(self) -> str:
        return str(self.value)


W = TypeVar("W", bound=Word)


class Pickup(Word):
    """The order in which won cards go under the pile."""

    WINNER_FIRST = "winner-first"
    PLAYER_FIRST = "player-first"
    HIGH_FIRST = "high-first"
    SHUFFLED = "shuffled"


class Short(Word):
    """What happens to a seat with too few cards for a war."""

    LAST_CARD = "last-card"
    LOSE = "lose"
    DRAW = "draw"


def _choice(kind: type[W], name: str, value: object) -> W:
    try:
        return kind(str(value).strip().lower())
    except ValueError:
        raise InputError(f"{name} must be one of {', '.join(kind)}, not {quoted(value)}") from None


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options of a game; the defaults are the classic preset.

    >>> Rules(face_down=1, limit=None, short="lose") == PRESETS["traditional"]
    True
    """

    face_down: int = 3
    pickup: Pickup = Pickup.WINNER_FIRST
    short: Short = Short.LAST_CARD
    limit: int | None = 1000
    ranks: tuple[int, int] = (LOWEST, ACE)

    def __post_init__(self) -> None:
        check_whole(self.face_down, *_FACE_DOWN)
        if self.limit is not None:
            check_whole(self.limit, *_LIMIT)
        if not isinstance(self.ranks, tuple | list) or len(self.ranks) != 2:
            raise InputError(f"ranks must be a pair such as (9, 14), not {quoted(self.ranks)}")
        low = check_whole(self.ranks[0], "the lowest rank", LOWEST, ACE - 1)
        high = check_whole(self.ranks[1], "the highest rank", low + 1, ACE)
        object.__setattr__(self, "ranks", (low, high))
        object.__setattr__(self, "pickup", _choice(Pickup, "pickup", self.pickup))
        object.__setattr__(self, "short", _choice(Short, "short", self.short))


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(),
        "three-rounds": Rules(face_down=1, limit=3),
        "traditional": Rules(face_down=1, short=Short.LOSE, limit=None),
        "short": Rules(ranks=(9, ACE)),
    }
)
CLASSIC = PRESETS["classic"]


def preset_of(rules: Rules) -> str | None:
    """The name of the preset with exactly these rules; None for house rules."""
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def can_repeat(rules: Rules) -> bool:
    """Whether only spotting a repeat can end some games."""
    return rules.limit is None and rules.pickup is not Pickup.SHUFFLED


def parse_preset(text: str) -> Rules:
    try:
        return PRESETS[text.strip().lower()]
    except KeyError:
        raise InputError(
            f"preset must be one of {', '.join(PRESETS)}, not {quoted(text)}"
        ) from None


def _parse_limit(text: str) -> int | None:
    return None if text.strip().lower() == "none" else parse_whole(text, *_LIMIT)


def _parse_ranks(text: str) -> tuple[int, int]:
    first, _, last = text.upper().replace("–", "-").partition("-")
    low, high = RANKS_BY_SYMBOL.get(first.strip()), RANKS_BY_SYMBOL.get(last.strip())
    if low is None or high is None or low >= high:
        raise InputError(
            "ranks must run from a lower rank to a higher one, such as 2-A, 9-A or 2-10, "
            f"not {quoted(text)}"
        )
    return low, high


OPTIONS: Mapping[str, Callable[[str], Any]] = {
    "face-down": lambda text: parse_whole(text, *_FACE_DOWN),
    "pickup": lambda text: _choice(Pickup, "pickup", text),
    "short": lambda text: _choice(Short, "short", text),
    "limit": _parse_limit,
    "ranks": _parse_ranks,
}
"""Each option's name, and the reader of its written value."""


def with_options(rules: Rules, options: Mapping[str, str]) -> Rules:
    """`rules` changed by written options, such as `{"limit": "none"}`."""
    changes = {name.replace("-", "_"): OPTIONS[name](text) for name, text in options.items()}
    return replace(rules, **changes)


def as_options(rules: Rules) -> dict[str, str]:
    """Every option in the written form that `with_options` reads."""
    return {
        "face-down": str(rules.face_down),
        "pickup": rules.pickup.value,
        "short": rules.short.value,
        "limit": str(rules.limit or "none"),
        "ranks": "-".join(RANK_SYMBOLS[rank] for rank in rules.ranks),
    }
