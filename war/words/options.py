"""The presets and options, in words for a parent."""

from dataclasses import replace
from typing import Any, NamedTuple

from war.core.rules import (
    CLASSIC,
    OPTIONS,
    Fight,
    Pickup,
    Rules,
    Short,
    WarCard,
    can_repeat,
    changed_options,
    deck_of,
    once_through,
)
from war.words import numbers, values
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, pgettext, phrase, phrase_in
from war.words.game import beats, bounding_rank, rank_name

house_rules = phrase("House rules")
other_limit = phrase("Other…")
lowest_rank = phrase("Lowest card")
highest_rank = phrase("Highest card")
range_to = phrase_in("between the lowest card and the highest", "to")

aces_low = phrase("Aces low")
rules_name_field = phrase("Name of these rules")
rules_name_hint = phrase("Name these rules…")
keep = phrase_in("rules", "Keep")
forget = phrase_in("rules", "Forget")


class OptionWords(NamedTuple):
    """An option as it is set in some rules."""

    name: str
    meaning: str
    """A sentence."""
    brief: str
    """For a list of all the options."""
    warning: str = ""


def preset_sentence(preset: str) -> str:
    return {
        "classic": _("The full deck, with three cards face down in a war."),
        "three-rounds": _("Whoever holds the most cards after three rounds wins."),
        "traditional": _("One card down in a war, and running out loses."),
        "short": _("Only nines to aces, so wars come thick and fast."),
        "quick": _("Once through the deck, and the most cards win."),
        "pick-a-card": _("Three cards lie open, and you choose which to play, even in a war."),
    }[preset]


def duration(shortest: float, longest: float, open_ended: bool) -> str:
    """In minutes, rounded as roughly as they are known."""
    low, high = (
        max(1, round(each) if each < 12 else 5 * round(each / 5)) for each in (shortest, longest)
    )
    if open_ended:
        message, high = ngettext("Over {count} minute", "Over {count} minutes", low), low
    elif longest < 0.75:
        message = _("Under a minute")
    elif low == high:
        message = ngettext("About {count} minute", "About {count} minutes", high)
    else:
        message = ngettext(
            "Usually {least} to {count} minute", "Usually {least} to {count} minutes", high
        )
    return message.format(least=numbers.whole(low), count=numbers.whole(high))


def sections() -> dict[str, tuple[str, tuple[str, ...]]]:
    """Each tab of House rules, with its name and its options."""
    return {
        "cards": (pgettext("tab", "Cards"), ("ranks", "jokers", "underdog")),
        "rounds": (pgettext("tab", "Rounds"), ("pickup", "choose", "war-card")),
        "wars": (pgettext("tab", "Wars"), ("face-down", "short", "fight")),
        "winning": (pgettext("tab", "Winning"), ("limit", "wars-to-win")),
    }


def option(name: str, rules: Rules) -> OptionWords:
    return _OPTIONS[name](rules)


def value_name(name: str, value: Any) -> str:
    """One of the values that an option offers, on its button."""
    if isinstance(value, bool):
        return pgettext("rule", "On") if value else pgettext("rule", "Off")
    if isinstance(value, int):
        return numbers.whole(value)
    if value is None:
        return _("No limit") if name == "limit" else pgettext("rule", "Off")
    return {
        # Translators: this and the next say whose cards go under the pile first. Keep them short.
        Pickup.WINNER_FIRST: _("Winner’s first"),
        Pickup.PLAYER_FIRST: _("First seat’s"),
        Pickup.HIGH_FIRST: _("Highest first"),
        Pickup.SHUFFLED: _("Shuffled"),
        Pickup.SIDE_PILE: _("Side pile"),
        Pickup.SCORE_PILE: _("Score pile"),
        Short.LAST_CARD: _("Last card fights"),
        Short.LOSE: _("Loses the war"),
        Short.DRAW: _("Game is a draw"),
        Fight.TIED: _("Those who tied"),
        Fight.ALL: _("Everyone"),
        WarCard.BLIND: pgettext("the card that decides a war", "Blind"),
        WarCard.PICKED: pgettext("the card that decides a war", "Picked"),
    }[value]


def summary(rules: Rules) -> str:
    """How they differ from the classic rules."""
    changed = (name for name in changed_options(rules) if name != "seats")
    return " · ".join(option(name, rules).brief for name in changed)


def no_room(most: int) -> str:
    message = ngettext(
        "There is room for {count} named set of rules. Forget one first.",
        "There is room for {count} named sets of rules. Forget one first.",
        most,
    )
    return message.format(count=most)


def warning(rules: Rules) -> str:
    """What a family should know before it plays by these rules; empty if nothing."""
    return next(filter(None, (option(name, rules).warning for name in OPTIONS)), "")


def bad_number(typed: str, most: int) -> str:
    message = _("That must be a whole number from 1 to {most}, not '{typed}'.")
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
    if rules.war_card is WarCard.PICKED:
        meaning = ngettext(
            "On a tie, each lays {count} card face down.",
            "On a tie, each lays {count} cards face down.",
            count,
        )
        meaning = meaning if count else _("On a tie, no card goes face down.")
    # Translators: in a list of rules: how many cards are laid face down in a war.
    brief = ngettext("{count} down", "{count} down", count)
    return OptionWords(_("Cards face down"), meaning.format(count=count), brief.format(count=count))


def _pickup(rules: Rules) -> OptionWords:
    name = _("Picking up")
    return {
        Pickup.WINNER_FIRST: OptionWords(
            name,
            _("Won cards go under the pile: the winner’s first, then the others."),
            _("winner’s first"),
        ),
        Pickup.PLAYER_FIRST: OptionWords(
            name,
            _("Won cards go under the pile: the first seat’s first, whoever won them."),
            _("first seat’s first"),
            _("Unfair: it treats the seats differently, and games often never end."),
        ),
        Pickup.HIGH_FIRST: OptionWords(
            name,
            _("Won cards go under the pile from the highest to the lowest."),
            _("highest first"),
        ),
        Pickup.SHUFFLED: OptionWords(
            name, _("Won cards are shuffled before they go under the pile."), _("shuffled")
        ),
        Pickup.SIDE_PILE: OptionWords(
            name,
            _("Won cards go to a side pile, which is shuffled when the hand runs out."),
            _("side pile"),
        ),
        Pickup.SCORE_PILE: OptionWords(
            name,
            _("Won cards go to a score pile, and are not played again."),
            _("score pile"),
        ),
    }[rules.pickup]


def _choose(rules: Rules) -> OptionWords:
    name, count = _("Cards to pick from"), rules.choose
    if count == 1:
        return OptionWords(name, _("Each plays the top card of their pile."), _("no choice"))
    meaning = ngettext(
        "Each has {count} card open, and they take turns to pick one.",
        "Each has {count} cards open, and they take turns to pick one.",
        count,
    )
    # Translators: in a list of rules.
    brief = _("pick from {count}")
    return OptionWords(name, meaning.format(count=count), brief.format(count=count))


def _war_card(rules: Rules) -> OptionWords:
    name = _("The card for a war")
    if rules.war_card is WarCard.PICKED:
        meaning = _("In a war, a new card comes up beside the open ones, and each picks again.")
        return OptionWords(name, meaning, _("picked wars"))
    return OptionWords(name, _("In a war, each turns up a card unseen."), _("blind wars"))


def _short(rules: Rules) -> OptionWords:
    name = _("Short of cards")
    if once_through(rules):
        meaning = _(
            "With a score pile, fewer cards go face down. With none left, each keeps their own."
        )
        return OptionWords(name, meaning, _short(replace(CLASSIC, short=rules.short)).brief)
    return {
        Short.LAST_CARD: OptionWords(
            name,
            _("Whoever is short of cards in a war fights with their last one."),
            _("last card fights"),
        ),
        Short.LOSE: OptionWords(
            name,
            _("Whoever runs out of cards in a war loses it, and is out."),
            _("running out loses"),
        ),
        Short.DRAW: OptionWords(
            name,
            _("If anyone runs out of cards in a war, the game is a draw."),
            _("running out draws"),
        ),
    }[rules.short]


def _limit(rules: Rules) -> OptionWords:
    name = _("Round limit")
    if rules.limit is not None:
        meaning = _("After round {limit}, whoever holds the most cards wins.")
        limit = numbers.whole(rules.limit)
        return OptionWords(name, meaning.format(limit=limit), numbers.rounds(rules.limit))
    if not can_repeat(rules):
        return OptionWords(name, _("There is no limit to the rounds."), _("no limit"))
    meaning = _("There is no limit, but a game that starts to repeat itself is a draw.")
    return OptionWords(name, meaning, _("no limit"))


def _ranks(rules: Rules) -> OptionWords:
    low, high = map(bounding_rank, rules.ranks)
    count = len(deck_of(rules))
    meaning = ngettext(
        "The deck has {count} card, from {low} (lowest) to {high}.",
        "The deck has {count} cards, from {low} (lowest) to {high}.",
        count,
    )
    return OptionWords(
        pgettext("of cards", "Deck"),
        meaning.format(count=count, low=low, high=high),
        # Translators: "from {low} to {high}", as an item in a list of rules.
        _("{low} to {high}").format(low=low, high=high),
    )


def _seats(rules: Rules) -> OptionWords:
    seats = ngettext("{count} seat", "{count} seats", rules.seats).format(count=rules.seats)
    meaning = ngettext("There is {count} seat.", "There are {count} seats.", rules.seats)
    # Translators: places at the table, each with a person or a computer.
    return OptionWords(_("Seats"), meaning.format(count=rules.seats), seats)


def _fight(rules: Rules) -> OptionWords:
    name = _("Who fights")
    if rules.fight is Fight.ALL:
        meaning = _("With three or four seats, everyone joins in a war.")
        return OptionWords(name, meaning, _("everyone fights"))
    meaning = _("With three or four seats, only those who tied for best fight.")
    return OptionWords(name, meaning, _("those who tied fight"))


def _jokers(rules: Rules) -> OptionWords:
    if rules.jokers:
        return OptionWords(_("Jokers"), _("A joker beats every other card."), _("jokers"))
    return OptionWords(_("Jokers"), _("The deck has no jokers."), _("no jokers"))


def _underdog(rules: Rules) -> OptionWords:
    low, upset = rank_name(rules.ranks[0]), beats(*rules.ranks)
    if rules.underdog:
        # Translators: {upset} is such as "2 beats Ace".
        meaning, brief = _("The lowest card beats the top one: {upset}."), upset
    else:
        meaning, brief = _("The lowest card, {low}, beats nothing."), _("no underdog")
    name = pgettext("the rule that the lowest card beats the highest", "Underdog")
    return OptionWords(name, meaning.format(low=low, upset=upset), brief)


def _wars_to_win(rules: Rules) -> OptionWords:
    name, count = _("Wars to win"), rules.wars_to_win
    if count is None:
        return OptionWords(
            name, _("Wars count only for the cards that they bring."), _("no wars to win")
        )
    meaning = ngettext(
        "The first to win {count} war wins the game.",
        "The first to win {count} wars wins the game.",
        count,
    )
    brief = ngettext("first to {count} war", "first to {count} wars", count)
    return OptionWords(name, meaning.format(count=count), brief.format(count=count))


def _value(rules: Rules) -> OptionWords:
    meaning, brief = values.rule(rules.value), values.name(rules.value)
    return OptionWords(brief, meaning, brief)


_OPTIONS = {
    "face-down": _face_down,
    "pickup": _pickup,
    "short": _short,
    "limit": _limit,
    "ranks": _ranks,
    "seats": _seats,
    "fight": _fight,
    "jokers": _jokers,
    "underdog": _underdog,
    "wars-to-win": _wars_to_win,
    "choose": _choose,
    "value": _value,
    "war-card": _war_card,
}
