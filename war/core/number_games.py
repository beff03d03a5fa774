"""Number games: the levels, and the questions that each asks about the cards that are turned up.

A question only holds back what a step means. The machine knows nothing of it.
"""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from itertools import product
from typing import NamedTuple

from war.core.cards import LOW_ACE
from war.core.errors import InputError, quoted
from war.core.options import Keyword
from war.core.rules import OPTIONS, Pickup, Rules, Value, with_options
from war.core.showings import worth
from war.core.state import leader

HIGHEST = 10
CHOICES = 4
_ROUNDS, _TABLE_ROUNDS = 21, 10

Numbers = tuple[int, ...]


class Level(Keyword):
    """What a number game asks. The values are stored, so they never change."""

    MORE_TO_5 = "more-to-5"
    MORE = "more"
    ADD_TO_10 = "add-to-10"
    ADD_TO_20 = "add-to-20"
    TAKE_AWAY = "take-away"
    TENS = "tens"
    TIMES = "times"
    FRACTIONS = "fractions"
    # One table. Each seat turns up one card, and the answers count as those of Times.
    TIMES_2 = "times-2"
    TIMES_3 = "times-3"
    TIMES_4 = "times-4"
    TIMES_5 = "times-5"
    TIMES_6 = "times-6"
    TIMES_7 = "times-7"
    TIMES_8 = "times-8"
    TIMES_9 = "times-9"
    TIMES_10 = "times-10"
    # No game asks these, but answers that were saved have them. Their cards were one a seat.
    DIFFERENCE = "difference"
    SUM = "sum"
    PRODUCT = "product"

    @property
    def offered(self) -> "Level":
        """The nearest in the picker: itself, unless it is one table or is no longer asked."""
        return _SUCCESSORS.get(self, self.recorded)

    @property
    def table(self) -> int:
        """The one times table that it asks, or 0."""
        return int(self.value.removeprefix("times-")) if self.value.startswith("times-") else 0

    @property
    def recorded(self) -> "Level":
        """The level of its questions."""
        return Level.TIMES if self.table else self

    @property
    def kind(self) -> Value:
        """What is worked out."""
        return _KINDS.get(self.offered, Value.RANK)

    @property
    def pairs(self) -> bool:
        """Whether each seat turns up two cards."""
        return self in _KINDS

    @property
    def rules(self) -> Rules:
        small = self in (Level.MORE_TO_5, Level.ADD_TO_10)
        ranks = (LOW_ACE, 5 if small else self.kind.highest)
        if self.pairs:
            return Rules(face_down=0, pickup=Pickup.SCORE_PILE, ranks=ranks, value=self.kind)
        return Rules(face_down=1, limit=_TABLE_ROUNDS if self.table else _ROUNDS, ranks=ranks)


_KINDS = {
    Level.ADD_TO_10: Value.SUM,
    Level.ADD_TO_20: Value.SUM,
    Level.TAKE_AWAY: Value.DIFFERENCE,
    Level.TENS: Value.TENS,
    Level.TIMES: Value.PRODUCT,
    Level.FRACTIONS: Value.FRACTION,
}
_SUCCESSORS = {
    Level.DIFFERENCE: Level.TAKE_AWAY,
    Level.SUM: Level.ADD_TO_20,
    Level.PRODUCT: Level.TIMES,
}
LEVELS = tuple(level for level in Level if level.offered is level)
"""Those in the picker, easiest first."""
TABLES = tuple(level for level in Level if level.table)
KINDS = ("more", "difference", "sum", "product", "tens", "fraction")
"""What `--practice` takes."""


def practice(kind: str, preset: Rules, given: Mapping[str, str]) -> tuple[Level, Rules]:
    """The number game that `--practice KIND` starts, with the written options that were `given`.

    A kind about pairs brings its value, score piles and ranks that fit. `InputError` names any
    option that cannot go with it.
    """
    if kind not in KINDS:
        raise InputError(f"practice must be one of {', '.join(KINDS)}, not {quoted(kind)}")
    value = Value.RANK if kind == "more" else Value(kind)
    if (asked := OPTIONS["value"].read(given.get("value", value))) is not value:
        wanted = "more" if asked is Value.RANK else f"{asked} too"
        raise InputError(f"with --value {asked}, --practice must be {wanted}")
    if value is not Value.RANK:
        ranks = preset.ranks if preset.ranks[1] <= value.highest else (LOW_ACE, value.highest)
        preset = replace(
            preset, pickup=Pickup.SCORE_PILE, ranks=ranks, choose=1, jokers=0, value=value
        )
    rules = with_options(preset, given)
    _lowest, highest = rules.ranks
    if rules.seats != 2:
        raise InputError(f"--practice asks about a pair, so it needs 2 seats, not {rules.seats}")
    if rules.jokers:
        raise InputError("--practice needs number cards, and a joker has no number")
    if highest > HIGHEST:
        ranks_text = OPTIONS["ranks"].kind.write(rules.ranks)
        raise InputError(
            f"--practice needs number cards, so the ranks must lie within A-10, not {ranks_text}; "
            "try --ranks A-10"
        )
    fitting = (level for level in LEVELS if level.kind is value and highest <= level.rules.ranks[1])
    return next(fitting), rules


def level_for_rules(text: object, rules: Rules) -> Level:
    """The level that is stored as `text`. `ValueError` if it cannot be played under `rules`."""
    _lowest, highest = rules.ranks
    if rules.seats != 2 or rules.jokers or highest > HIGHEST:
        raise ValueError(f"a number game needs two seats, no jokers and no rank above {HIGHEST}")
    if (level := Level(text)).rules.value is not rules.value:
        raise ValueError(f"the level {text} does not go with value {rules.value}")
    return level


class Question(NamedTuple):
    """What two cards come to, or else which side has more."""

    level: Level
    first: int
    second: int
    against: Numbers = ()
    """The other seat's pair, when it is asked who wins."""

    @property
    def compares(self) -> bool:
        """Whether it is answered with a side, and not with a number."""
        return bool(self.against) or self.level.kind is Value.RANK

    @property
    def ranks(self) -> Numbers:
        return self.first, self.second

    @property
    def sides(self) -> tuple[Numbers, Numbers]:
        """Each seat's numbers."""
        return (self.ranks, self.against) if self.against else ((self.first,), (self.second,))

    @property
    def values(self) -> tuple[int, ...]:
        """What each side comes to."""
        kind = self.level.kind if self.against else Value.RANK
        return tuple(worth(kind, side) for side in self.sides)

    @property
    def winner(self) -> int | None:
        return leader(self.values)

    @property
    def answer(self) -> int:
        """The right number. Where sides are compared, it is the larger value."""
        return max(self.values) if self.compares else worth(self.level.kind, self.ranks)

    @property
    def in_order(self) -> "Question":
        """The question with its cards sorted, so that all their orders count as one."""
        own, *other = sorted(sorted(pair) for pair in (self.ranks, self.against) if pair)
        return Question(self.level, own[0], own[1], tuple(*other))

    def choices(self, salt: str, one_table: bool = False) -> dict[int, Numbers]:
        """The answer among near misses, each with cards that come to it. `salt` is all their luck.

        The table of all pairs is cut in four, wherever the answer is, and the misses come from the
        answer's part. So it is hardly likelier to be the least of them, or one in the middle.
        With `one_table`, all are in the table of the second number.
        """

        def luck(purpose: object) -> int:
            return int.from_bytes(sha256(f"{salt} {purpose}".encode()).digest()[:4], "big")

        def near(rank: int, card: str) -> range:
            # Differences are all near each other.
            whole = highest < 2 * CHOICES or self.level.kind is Value.DIFFERENCE
            cut = highest if whole else CHOICES + luck(card) % (highest - 2 * CHOICES + 1)
            return range(1, cut + 1) if rank <= cut else range(cut + 1, highest + 1)

        _lowest, highest = self.level.rules.ranks
        offered = {self.answer: self.ranks}
        seconds = [self.second] if one_table else near(self.second, "b")
        for pair in sorted(product(near(self.first, "a"), seconds), key=luck):
            if len(offered) < CHOICES:
                offered.setdefault(worth(self.level.kind, pair), pair)
        return {each: offered[each] for each in sorted(offered, key=luck)}
