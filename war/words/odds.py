"""The Odds screen: its controls, and the names on its charts."""

from war.core.rules import Rules, changed_options
from war.words import game, options
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, pgettext, phrase, phrase_in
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


def rules_in_full(rules: Rules, deals: range) -> str:
    """With the deals that were played under them, if any."""
    names = dict.fromkeys((*_ALWAYS_NAMED, *changed_options(rules)))
    parts = [game.rules_name(rules), *(options.option(name, rules).brief for name in names)]
    if deals:
        message = _("deals {first} to {last}") if len(deals) > 1 else _("deal {first}")
        parts.append(message.format(first=deals[0], last=deals[-1]))
    return " · ".join(parts)


def seat(index: int) -> str:
    return _("Seat {number}").format(number=index + 1)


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
