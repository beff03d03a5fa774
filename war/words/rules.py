"""The presets and options, and how to play, in words for a parent."""

from typing import Any, NamedTuple

from war.core.cards import ordered_deck
from war.core.rules import OPTIONS, Pickup, Rules, Short
from war.words import numbers
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, paragraph, pgettext, phrase, phrase_in
from war.words.game import rank_name, rules_name

house_rules = phrase("House rules")
other_limit = phrase("Other…")
lowest_rank = phrase("Lowest card")
highest_rank = phrase("Highest card")
range_to = phrase_in("between the lowest card and the highest", "to")

TYPICAL_ROUNDS = {"classic": 150, "three-rounds": 3, "traditional": 220, "short": 20}
"""The median length, rounded."""
_SHORT_LIMIT = 100


class OptionWords(NamedTuple):
    """An option as it is set in some rules."""

    name: str
    meaning: str
    """A sentence."""
    brief: str
    """For a list of all the options."""
    warning: str = ""


class Topic(NamedTuple):
    heading: str
    text: str


def preset_sentence(preset: str) -> str:
    return {
        "classic": _("The full deck, with three cards face down in a war."),
        "three-rounds": _("Whoever holds more cards after three rounds wins."),
        "traditional": _("One card down in a war, and running out loses."),
        "short": _("Only nines to aces, so wars come thick and fast."),
    }[preset]


def typical_length(preset: str) -> str:
    rounds = TYPICAL_ROUNDS[preset]
    if preset == "three-rounds":
        return numbers.rounds(rounds)
    return ngettext("About {count} round", "About {count} rounds", rounds).format(count=rounds)


def option(name: str, rules: Rules) -> OptionWords:
    return _OPTIONS[name](rules)


def value_name(value: Any) -> str:
    """One of the values that an option offers, on its button."""
    names = {
        None: _("No limit"),
        Pickup.WINNER_FIRST: _("Winner’s first"),
        Pickup.PLAYER_FIRST: _("Yours first"),
        Pickup.HIGH_FIRST: _("Highest first"),
        Pickup.SHUFFLED: _("Shuffled"),
        Short.LAST_CARD: _("Last card fights"),
        Short.LOSE: _("Loses the game"),
        Short.DRAW: _("Game is a draw"),
    }
    return numbers.whole(value) if isinstance(value, int) else names[value]


def summary(rules: Rules) -> str:
    return " · ".join(option(name, rules).brief for name in OPTIONS)


def warning(rules: Rules) -> str:
    """What a family should know before it plays by these rules; empty if nothing."""
    return next(filter(None, (option(name, rules).warning for name in OPTIONS)), "")


def bad_limit(typed: str, most: int) -> str:
    message = _("The limit must be a whole number from 1 to {most} or none, not '{typed}'.")
    return message.format(most=numbers.whole(most), typed=typed)


def _face_down(rules: Rules) -> OptionWords:
    count = rules.face_down
    meaning = ngettext(
        "On a tie, each lays {count} card face down and one face up.",
        "On a tie, each lays {count} cards face down and one face up.",
        count,
    )
    if not count:
        meaning = _("On a tie, each turns up the next card at once.")
    brief = ngettext("{count} down", "{count} down", count)
    return OptionWords(_("Cards face down"), meaning.format(count=count), brief.format(count=count))


def _pickup(rules: Rules) -> OptionWords:
    name = _("Picking up")
    return {
        Pickup.WINNER_FIRST: OptionWords(
            name,
            _("Won cards go under the pile: the winner’s first, then the loser’s."),
            _("winner’s first"),
        ),
        Pickup.PLAYER_FIRST: OptionWords(
            name,
            _("Won cards go under the pile: yours first, whoever won them."),
            _("yours first"),
            _("Unfair: it favours the computer, and games often never end."),
        ),
        Pickup.HIGH_FIRST: OptionWords(
            name,
            _("Won cards go under the pile from the highest to the lowest."),
            _("highest first"),
        ),
        Pickup.SHUFFLED: OptionWords(
            name, _("Won cards are shuffled before they go under the pile."), _("shuffled")
        ),
    }[rules.pickup]


def _short(rules: Rules) -> OptionWords:
    name = _("Short of cards")
    return {
        Short.LAST_CARD: OptionWords(
            name,
            _("Whoever is short of cards in a war fights with their last one."),
            _("last card fights"),
        ),
        Short.LOSE: OptionWords(
            name, _("Whoever runs out of cards in a war loses the game."), _("loses the game")
        ),
        Short.DRAW: OptionWords(
            name,
            _("If anyone runs out of cards in a war, the game is a draw."),
            _("game is a draw"),
        ),
    }[rules.short]


def _limit(rules: Rules) -> OptionWords:
    name = _("Round limit")
    if rules.limit is not None:
        meaning = _("After round {limit}, whoever holds more cards wins.")
        limit = numbers.whole(rules.limit)
        return OptionWords(name, meaning.format(limit=limit), numbers.rounds(rules.limit))
    if rules.pickup is Pickup.SHUFFLED:
        return OptionWords(name, _("There is no limit to the rounds."), _("no limit"))
    meaning = _("There is no limit, but a game that starts to repeat itself is a draw.")
    return OptionWords(name, meaning, _("no limit"))


def _ranks(rules: Rules) -> OptionWords:
    low, high = map(rank_name, rules.ranks)
    count = len(ordered_deck(rules.ranks))
    meaning = ngettext(
        "The deck has {count} card, from {low} (lowest) to {high}.",
        "The deck has {count} cards, from {low} (lowest) to {high}.",
        count,
    )
    return OptionWords(
        pgettext("of cards", "Deck"),
        meaning.format(count=count, low=low, high=high),
        _("{low} to {high}").format(low=low, high=high),
    )


_OPTIONS = {
    "face-down": _face_down,
    "pickup": _pickup,
    "short": _short,
    "limit": _limit,
    "ranks": _ranks,
}


def how_to_play(rules: Rules) -> str:
    return _("How to play: {rules}").format(rules=rules_name(rules))


def topics(rules: Rules) -> dict[str, Topic]:
    def meaning(name: str) -> str:
        return option(name, rules).meaning

    turning = _("Each turns up a card, and the higher takes both.")
    deciding = _("The higher new card takes the whole table. Another tie is another war.")
    return {
        "round": Topic(
            _("The higher card wins"),
            paragraph(turning, meaning("ranks"), _("Suits do not matter.")),
        ),
        "war": Topic(_("A tie is a war"), paragraph(meaning("face-down"), deciding)),
        "pickup": Topic(_("Keep what you win"), paragraph(meaning("pickup"), meaning("short"))),
        "end": Topic(
            _("Take them all"),
            paragraph(_("Whoever takes every card wins the game."), meaning("limit")),
        ),
    }


def in_three_lines(rules: Rules) -> tuple[str, str, str]:
    """A round, a war and the goal."""
    goal = _("Take all the cards to win.")
    if rules.limit is not None and rules.limit <= _SHORT_LIMIT:
        goal = _("Hold more cards after round {limit} to win.").format(limit=rules.limit)
    return (
        _("Each turns up a card. The higher one takes both."),
        _("A tie is a war: lay more cards, and one takes them all."),
        goal,
    )
