"""The odds lab: its controls, the names on its charts, and what many games show."""

from collections.abc import Sequence

from war.core.rules import Rules, changed_options, once_through
from war.core.seating import SKILLS, Player
from war.core.skills import Skill
from war.words import game, options
from war.words.catalogue import gettext as _
from war.words.catalogue import listing, ngettext, pgettext, phrase, phrase_in
from war.words.dialogs import Prompt
from war.words.numbers import percent, whole

title = phrase("Odds")
house_rules = phrase("House rules…")
invitation_heading = phrase("One game is luck. Thousands are a pattern.")
invitation = phrase("Pick the rules and let the computer play, to see who wins and how soon.")
chart = phrase("Chart")
compare = phrase_in("verb: two sets of rules", "Compare")
new_deals = phrase_in("button: start again with other shuffles", "New deals")
stop = phrase_in("verb", "Stop")
playing = phrase("The computer is playing.")
no_games = phrase("No games have been played under these rules yet.")
save_picture = phrase("Save chart")
save_games = phrase("Save games")
side_hint = phrase("The buttons for the rules change this side.")

drawn = phrase_in("chart bar: games that nobody won", "Drawn")
endless = phrase_in("chart bar: games that would never end", "Endless")
cut_off = phrase_in("chart bar: games stopped at the round limit", "Cut off")
cut_off_too = phrase_in("chart bar: these games are in the other bars too", "Cut off (also above)")
wins_axis = phrase("Brackets and lines show 95% intervals.")
aces_axis = phrase("aces dealt to seat 1 (lines show 95% intervals)")
settling_axis = phrase("games played (the band is the 95% interval)")
even_share = phrase_in("chart line: 1 game in 2, 3 or 4", "even share")

_ALWAYS_NAMED = ("seats", "ranks", "face-down", "pickup", "short", "limit")


def tab(name: str) -> str:
    return {
        "wins": pgettext("chart", "Who wins"),
        "lengths": pgettext("chart", "How long"),
        "aces": pgettext("chart", "Aces"),
        "settling": pgettext("chart: the win rate steadies as games are added", "Settling"),
    }[name]


def chart_title(name: str) -> str:
    return {
        "wins": pgettext("chart", "Who wins"),
        "lengths": _("How long games last"),
        "aces": _("Seat 1’s win rate, by its aces"),
        "settling": _("Seat 1’s win rate, as games are added"),
    }[name]


def slide_title(name: str) -> str:
    # Translators: {chart} is a chart's title, such as "Who wins".
    return _("The card game War: {chart}").format(chart=chart_title(name))


def side(index: int) -> str:
    if index:
        return pgettext("the second of two sets of rules", "B")
    return pgettext("the first of two sets of rules", "A")


def play(games: int, more: bool) -> str:
    message = ngettext("Play {count} game", "Play {count} games", games)
    if more:
        message = ngettext("Add {count} game", "Add {count} games", games)
    return message.format(count=whole(games))


def play_briefly(games: int, with_noun: bool) -> str:
    message = pgettext("button: play this many more games", "+{count}")
    if with_noun:
        message = ngettext("+{count} game", "+{count} games", games)
    return message.format(count=whole(games))


def progress(done: int, games: int) -> str:
    return pgettext("games", "{done} of {all}").format(done=whole(done), all=whole(games))


def rules_in_full(rules: Rules, deals: range, skills: Sequence[Skill] = ()) -> str:
    """With the deals that were played under them, if any."""
    names = dict.fromkeys((*_ALWAYS_NAMED, *changed_options(rules)))
    if once_through(rules):
        del names["short"]  # It has no effect.
    parts = [game.rules_name(rules), *(options.option(name, rules).brief for name in names)]
    if skills:
        parts.append(listing(*map(skill_name, skills)))
    if deals:
        message = _("deals {first} to {last}") if len(deals) > 1 else _("deal {first}")
        parts.append(message.format(first=deals[0], last=deals[-1]))
    return " · ".join(parts)


def seat(index: int) -> str:
    return _("Seat {number}").format(number=index + 1)


def computer_with(skill: Skill) -> Player:
    return next(computer for computer, its in SKILLS.items() if its is skill)


def skill_name(skill: Skill) -> str:
    return game.name_of(computer_with(skill))


def skilled_seat(index: int, skill: Skill) -> str:
    # Translators: {name} is the computer that picks the cards there: Tock, Cog or Chime.
    return _("{name} in seat {number}").format(name=skill_name(skill), number=index + 1)


def rate(share: float, decimals: int = 1) -> str:
    """Rounding never turns some games into none, or most into all.

    >>> rate(0.0002), rate(0), rate(0.996, 0)
    ('<0.1%', '0.0%', '>99%')
    """
    least = 10**-decimals / 100
    if 0 < share <= least / 2:
        return _("<{percent}").format(percent=percent(least, decimals))
    if 1 - least / 2 <= share < 1:
        return _(">{percent}").format(percent=percent(1 - least, decimals))
    return percent(share, decimals)


def interval(low: float, high: float) -> str:
    message = pgettext("an interval, of percentages", "({low} to {high})")
    return message.format(low=percent(low, 1), high=percent(high, 1))


def sample(games: int) -> str:
    return pgettext("how many games a rate is taken from", "of {count}").format(count=whole(games))


def lengths_axis(tail: int | None) -> str:
    """`tail` is where a last bar that gathers all the longer games starts."""
    if tail is None:
        return pgettext("chart axis", "rounds")
    return _("rounds (the last grey bar: {start} and more)").format(start=whole(tail))


def last_game(rounds: int) -> str:
    message = ngettext("Your last game: {count} round", "Your last game: {count} rounds", rounds)
    return message.format(count=whole(rounds))


def clear_results() -> Prompt:
    return Prompt(
        _("Start again with new deals?"),
        _("The results under all the other rules that you have tried will be cleared too."),
        new_deals(),
    )


# What the games show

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


def endless_games(games: int) -> str:
    message = ngettext(
        "Play would never end in {count} game.", "Play would never end in {count} games.", games
    )
    return message.format(count=whole(games))


def cut_off_games(games: int, limit: int) -> str:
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


def wins_in_brief(differing: int, beyond_chance: bool) -> str:
    if not differing:
        return _("Seat 1 won the same deals under A and B.")
    if beyond_chance:
        return _("The gap in seat 1’s wins is unlikely to be chance.")
    return _("The gap in seat 1’s wins could be chance.")


def lengths_in_brief(differing: int, beyond_chance: bool) -> str:
    if not differing:
        return _("These deals show no difference.")
    if beyond_chance:
        return _("The gap in length is unlikely to be chance.")
    return _("The gap in length could be chance.")


def aces_in_brief(apart: Sequence[int]) -> str:
    """`apart` has each number of aces at which the intervals of A and B do not overlap."""
    if not apart:
        return _("No gap between A and B is clearly more than chance.")
    # Translators: {aces} is one number of aces or a list of them, such as "0, 1, 4".
    message = _("Aces at which the gap is unlikely to be chance: {aces}.")
    return message.format(aces=listing(*map(str, apart)))


def aces_intervals(apart: Sequence[int]) -> str:
    if apart:
        return _("There the intervals of A and B do not overlap.")
    return _("At each number of aces, their intervals overlap.")


def skill_in_brief(shown: bool) -> str:
    if shown:
        return _("These games show that skill matters.")
    return _("These games do not show that skill matters.")


def same_skills(skill: Skill) -> str:
    message = _("{name} picks for every seat. Change one of them, to see whether skill matters.")
    return message.format(name=skill_name(skill))


def does_skill_matter(
    shown: bool, one: tuple[int, Skill, float], other: tuple[int, Skill, float]
) -> str:
    """Each is a seat, its skill and its win rate."""
    # Translators: {one} and {other} are such as "Cog in seat 1".
    message = _("Skill matters here: {one} won {rate} of the games, and {other} won {other_rate}.")
    if not shown:
        # Translators: {one} and {other} are such as "Cog in seat 1".
        message = _(
            "These games do not show that skill matters: "
            "{one} won {rate}, and {other} won {other_rate}."
        )
    return message.format(
        one=skilled_seat(*one[:2]),
        other=skilled_seat(*other[:2]),
        rate=rate(one[2]),
        other_rate=rate(other[2]),
    )


def even_shares(first: int, second: int) -> str:
    message = _("An even share of the wins is 1 in {first} under A, and 1 in {second} under B.")
    return message.format(first=first, second=second)
