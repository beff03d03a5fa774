"""The rules of a game as one validated value, the presets, and their written form."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from types import MappingProxyType
from typing import Annotated, get_args

from war.core.cards import ACE, LOWEST, Pile, ordered_deck
from war.core.errors import InputError, quoted
from war.core.options import Choice, Count, Either, Keyword, Limit, OnOrOff, Option, RankRange


class Pickup(Keyword):
    """How won cards are put away: under the pile in some order, or beside it."""

    WINNER_FIRST = "winner-first"
    PLAYER_FIRST = "player-first"
    HIGH_FIRST = "high-first"
    SHUFFLED = "shuffled"
    SIDE_PILE = "side-pile"
    SCORE_PILE = "score-pile"

    @property
    def beside(self) -> bool:
        return self in (Pickup.SIDE_PILE, Pickup.SCORE_PILE)


class Short(Keyword):
    """What happens to a seat with too few cards for a war."""

    LAST_CARD = "last-card"
    LOSE = "lose"
    DRAW = "draw"


class Fight(Keyword):
    """Who fights a war."""

    TIED = "tied"
    ALL = "all"


class WarCard(Keyword):
    """How a fighter comes by the card that decides a war."""

    BLIND = "blind"
    PICKED = "picked"


class Value(Keyword):
    """What a seat's face-up cards are worth: one card's rank, or a sum to do with two."""

    RANK = "rank"
    SUM = "sum"
    DIFFERENCE = "difference"
    PRODUCT = "product"
    TENS = "tens"
    FRACTION = "fraction"

    @property
    def cards(self) -> int:
        """How many a seat turns up at a time."""
        return 1 if self is Value.RANK else 2

    @property
    def highest(self) -> int:
        """The highest rank that a pair can be worked out with."""
        return 9 if self is Value.TENS else 10


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options of a game; the defaults are the classic preset.

    >>> Rules(face_down=1, limit=None, short="lose") == PRESETS["traditional"]
    True
    """

    # A row is all there is of an option: its flag, its checks, its saved text and its controls
    # come from here. A new one's default must play as the game did without it.
    face_down: Annotated[int, Count(0, 4), "cards each seat lays face down in a war"] = 3
    pickup: Annotated[Pickup, Choice(Pickup, "ORDER"), "how won cards are put away"] = (
        Pickup.WINNER_FIRST
    )
    short: Annotated[Short, Choice(Short, "RULE"), "if a seat runs short in a war"] = (
        Short.LAST_CARD
    )
    limit: Annotated[int | None, Limit(1_000_000, (3, 25, 100, 1000)), "the last round"] = 1000
    ranks: Annotated[tuple[int, int], RankRange(), "the ranks in the deck"] = (LOWEST, ACE)
    seats: Annotated[int, Count(2, 4), "how many play"] = 2
    fight: Annotated[Fight, Choice(Fight, "WHO"), "who fights a war"] = Fight.TIED
    jokers: Annotated[int, Either(0, 2), "jokers in the deck, which beat all else"] = 0
    underdog: Annotated[bool, OnOrOff(), "the lowest rank beats the top rank"] = False
    wars_to_win: Annotated[int | None, Limit(99, (1, 3, 5, 10)), "wars that win the game"] = None
    choose: Annotated[int, Count(1, 5), "open cards that each seat picks from"] = 1
    value: Annotated[Value, Choice(Value, "KIND"), "what wins: a card's rank, or two cards'"] = (
        Value.RANK
    )
    war_card: Annotated[WarCard, Choice(WarCard, "HOW"), "the card that decides a war"] = (
        WarCard.BLIND
    )

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            checked = option.kind.check(name, getattr(self, option.field))
            object.__setattr__(self, option.field, checked)
        if self.choose > 1 and not once_through(self):
            raise InputError(f"choose {self.choose} needs pickup score-pile, not {self.pickup}")
        if self.war_card is WarCard.PICKED and self.choose == 1:
            raise InputError("war-card picked needs choose above 1, so that there is a choice")
        if self.value is not Value.RANK and (lack := _lacking_for_pairs(self)):
            raise InputError(f"value {self.value} needs {lack}")


def _lacking_for_pairs(rules: Rules) -> str:
    _lowest, highest = rules.ranks
    ranks = OPTIONS["ranks"].kind.write(rules.ranks)
    needs = {
        f"pickup score-pile, not {rules.pickup}": once_through(rules),
        f"choose 1, not {rules.choose}": rules.choose == 1,
        "no jokers, since a joker has no number": not rules.jokers,
        "underdog off": not rules.underdog,
        f"ranks within A-{rules.value.highest}, not {ranks}": highest <= rules.value.highest,
    }
    return "; and ".join(need for need, met in needs.items() if not met)


def once_through(rules: Rules) -> bool:
    """Whether won cards are never played again."""
    return rules.pickup is Pickup.SCORE_PILE


def _options() -> dict[str, Option]:
    options = {}
    for row in fields(Rules):
        _type, kind, summary = get_args(row.type)
        option = Option(row.name, row.default, kind, summary)
        options[option.name] = option
    return options


OPTIONS: Mapping[str, Option] = _options()
"""The rows of `Rules`, by the names of their flags."""

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(),
        "three-rounds": Rules(face_down=1, limit=3),
        "traditional": Rules(face_down=1, short=Short.LOSE, limit=None),
        "short": Rules(ranks=(9, ACE)),
        "quick": Rules(face_down=1, pickup=Pickup.SCORE_PILE),
        "pick-a-card": Rules(
            face_down=1, pickup=Pickup.SCORE_PILE, choose=3, jokers=2, war_card=WarCard.PICKED
        ),
    }
)
CLASSIC = PRESETS["classic"]


def preset_of(rules: Rules) -> str | None:
    """The name of the preset with these rules, for any seats; None for house rules."""
    rules = replace(rules, seats=CLASSIC.seats)
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def known_as(rules: Rules) -> str | None:
    """The preset whose name and records a game has. Pick a card once had blind wars and no jokers.

    >>> known_as(Rules(face_down=1, pickup="score-pile", choose=3))
    'pick-a-card'
    """
    if rules.choose > 1 and rules.war_card is WarCard.BLIND and not rules.jokers:
        rules = replace(rules, war_card=WarCard.PICKED, jokers=2)
    return preset_of(rules)


def deck_of(rules: Rules) -> Pile:
    return ordered_deck(rules.ranks, rules.jokers)


def can_repeat(rules: Rules) -> bool:
    """Whether only spotting a repeat can end some games."""
    return rules.limit is None and rules.pickup is not Pickup.SHUFFLED and not rules.pickup.beside


def parse_preset(text: str) -> Rules:
    try:
        return PRESETS[text.strip().lower()]
    except KeyError:
        raise InputError(
            f"preset must be one of {', '.join(PRESETS)}, not {quoted(text)}"
        ) from None


def with_options(rules: Rules, options: Mapping[str, str]) -> Rules:
    """`rules` changed by written options, such as `{"limit": "none"}`."""
    changes = {OPTIONS[name].field: OPTIONS[name].read(text) for name, text in options.items()}
    return replace(rules, **changes)


def as_options(rules: Rules) -> dict[str, str]:
    """Every option in the written form that `with_options` reads."""
    return {name: row.kind.write(getattr(rules, row.field)) for name, row in OPTIONS.items()}


def changed_options(rules: Rules) -> dict[str, str]:
    """As `as_options`, but only those that are not at their default."""
    usual = as_options(CLASSIC)
    return {name: text for name, text in as_options(rules).items() if text != usual[name]}
