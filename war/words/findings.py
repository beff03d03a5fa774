"""What many games show, in sentences for the Odds screen."""

from collections.abc import Sequence

from war.words.catalogue import gettext as _
from war.words.catalogue import listing, ngettext, phrase
from war.words.numbers import percent, whole
from war.words.odds import rate

no_aces = phrase("This deck has no aces.")
low_aces = phrase("Aces are the lowest cards in this deck.")
none_played_out = phrase("No game was played out.")
nothing_to_compare = phrase("Play some games, and A and B will be compared deal by deal.")
same_rules = phrase("A and B are the same rules, so their games are the same.")
other_hands = phrase("The decks or seats differ, so a deal number gives A and B different hands.")


def wins(games: int, by_seat: Sequence[int], drawn: int) -> str:
    parts = [
        # Translators: an item in the list of "Of {count} games, {results}."
        ngettext("seat {number} won {count}", "seat {number} won {count}", count).format(
            number=number, count=whole(count)
        )
        for number, count in enumerate(by_seat, 1)
    ]
    if drawn:
        # Translators: an item in the list of "Of {count} games, {results}."
        message = ngettext("there was {count} draw", "there were {count} draws", drawn)
        parts.append(message.format(count=whole(drawn)))
    message = ngettext("Of {count} game, {results}.", "Of {count} games, {results}.", games)
    return message.format(count=whole(games), results=listing(*parts))


def endless(games: int) -> str:
    message = ngettext(
        "Play would never end in {count} game.", "Play would never end in {count} games.", games
    )
    return message.format(count=whole(games))


def cut_off(games: int, limit: int) -> str:
    message = ngettext(
        "The limit cut off {count} game at round {limit}, and counting cards decided it.",
        "The limit cut off {count} games at round {limit}, and counting cards decided them.",
        games,
    )
    return message.format(count=whole(games), limit=whole(limit))


def lengths(games: int, half: int, longest: int) -> str:
    # Translators: "played out" is played to its own end, and not stopped at the round limit.
    message = ngettext(
        "Of the {count} game played out, at least half were over by round {half}, "
        "and all by round {longest}.",
        "Of the {count} games played out, at least half were over by round {half}, "
        "and all by round {longest}.",
        games,
    )
    if games == 1:
        message = _("The one game played out was over in round {longest}.")
    return message.format(count=whole(games), half=whole(half), longest=whole(longest))


def by_aces(fewest: tuple[int, float], most: tuple[int, float]) -> str:
    """Each is a number of aces, and the win rate with them."""
    # Translators: {few} and {many} are numbers of aces, such as "0 aces" and "4 aces".
    message = _("Seat 1 won {rate} of its games with {few}, and {other_rate} with {many}.")
    if fewest == most:
        message = _("Seat 1 was always dealt {few}, and won {rate} of its games.")
    (few, with_few), (many, with_many) = fewest, most
    return message.format(
        few=_aces(few), many=_aces(many), rate=rate(with_few, 0), other_rate=rate(with_many, 0)
    )


def _aces(count: int) -> str:
    return ngettext("{count} ace", "{count} aces", count).format(count=count)


def settling(games: int, share: float, low: float, high: float) -> str:
    message = ngettext(
        "After {count} game seat 1 has won {rate}, "
        "so its true chance is probably between {low} and {high}.",
        "After {count} games seat 1 has won {rate}, "
        "so its true chance is probably between {low} and {high}.",
        games,
    )
    return message.format(
        count=whole(games), rate=rate(share), low=percent(low, 1), high=percent(high, 1)
    )


def wins_split(deals: int, first: int, second: int) -> str:
    # Translators: A and B are the two sets of rules that are being compared.
    message = ngettext(
        "Of {count} deal played both ways, seat 1 won {first} only under A "
        "and {second} only under B.",
        "Of {count} deals played both ways, seat 1 won {first} only under A "
        "and {second} only under B.",
        deals,
    )
    return message.format(count=whole(deals), first=whole(first), second=whole(second))


def lengths_split(deals: int, first: int, second: int) -> str:
    message = ngettext(
        "Of {count} deal played both ways, {first} went on longer under A and {second} under B.",
        "Of {count} deals played both ways, {first} went on longer under A and {second} under B.",
        deals,
    )
    return message.format(count=whole(deals), first=whole(first), second=whole(second))


def could_it_be_chance(differing: int, too_few: bool, rarity: int | None) -> str:
    """Chance would give such a split of the `differing` deals less than 1 time in `rarity`."""
    if not differing:
        return _("These deals show no difference.")
    if too_few:
        return _("That is too few to tell a real difference from chance.")
    if rarity is None:
        return _("That difference could be chance.")
    message = _(
        "That is unlikely to be chance, which makes such a gap less than 1 time in {count}."
    )
    return message.format(count=whole(rarity))


def even_shares(first: int, second: int) -> str:
    message = _("An even share of the wins is 1 in {first} under A, and 1 in {second} under B.")
    return message.format(first=first, second=second)
