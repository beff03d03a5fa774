"""The Odds screen."""

from war.core.rules import Rules
from war.words import game
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, pgettext, phrase
from war.words.numbers import percent, whole

title = phrase("Odds")
house_rules = phrase("House rules…")
invitation_heading = phrase("One game is luck. Thousands are a pattern.")
invitation = phrase(
    "Pick the rules above and let the computer play, to see how long games last, "
    "who wins, and how much the aces matter."
)
wins = phrase("Wins, by seat")
lengths = phrase("How long games last")
none_ended = phrase("None of these games ever ended.")
by_aces = phrase("First seat’s wins, by aces")
by_aces_note = phrase("Lines show the 95% interval.")
by_aces_axis = phrase("aces dealt to it")


def play(games: int) -> str:
    return ngettext("Play {count} game", "Play {count} games", games).format(count=whole(games))


def progress(done: int, games: int) -> str:
    return pgettext("games", "{done} of {all}").format(done=whole(done), all=whole(games))


def sample(games: int, first_deal: int) -> str:
    message = ngettext("{count} game from deal {deal}", "{count} games from deal {deal}", games)
    return message.format(count=whole(games), deal=first_deal)


def win_rate(rate: float, margin: float) -> str:
    return _("{rate} ± {margin}").format(rate=percent(rate, 1), margin=f"{margin * 100:.1f}")


def draws(count: int, endless: int) -> str:
    message = ngettext("{count} draw", "{count} draws", count)
    if endless:
        message = ngettext(
            "{count} draw ({endless} endless)", "{count} draws ({endless} endless)", count
        )
    return message.format(count=whole(count), endless=whole(endless))


def lengths_note(median: float, longest: int) -> str:
    message = _("Half are over by round {median}; the longest took {longest}.")
    return message.format(median=whole(median), longest=whole(longest))


def lengths_axis(tail: int | None) -> str:
    """`tail` is where a last bar that gathers all the longer games starts."""
    if tail is None:
        return pgettext("chart axis", "rounds")
    return _("rounds (the last bar: {start} and more)").format(start=whole(tail))


def last_game(rounds: int, other_rules: Rules | None) -> str:
    if other_rules is None:
        message = ngettext(
            "Your last game: {count} round", "Your last game: {count} rounds", rounds
        )
        return message.format(count=whole(rounds))
    message = ngettext(
        "Your last game: {count} round ({rules})",
        "Your last game: {count} rounds ({rules})",
        rounds,
    )
    return message.format(count=whole(rounds), rules=game.rules_name(other_rules))
