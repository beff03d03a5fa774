"""Setting up a game, and its finish line."""

from war.core.match import Match
from war.core.shuffle import MAX_DEAL
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, phrase, phrase_in
from war.words.match import first_to
from war.words.numbers import whole

which_game = phrase("Which game?")
how_long = phrase("How long?")
to_the_end = phrase_in("how long a game goes on", "To the end")
then_most_cards = phrase("Then the most cards win.")
# Translators: a very short tag on a game in which some players may run out of cards early.
knock_out = phrase("Knock-out")
sitting_out = phrase("Whoever runs out of cards can only watch.")
more_games = phrase("More games")
time_is_up = phrase("Time! Last round.")

deal_number = phrase("Deal number")
deal_number_hint = phrase("Deal number, if any")
deal_number_note = phrase("The same number and rules give the same game on every computer.")
paste = phrase_in("verb", "Paste")
drop_hint = phrase("Drop a hand file here to play it.")


def minutes(count: int) -> str:
    return ngettext("{count} minute", "{count} minutes", count).format(count=count)


def length(finish_line: float, match: Match | None) -> str:
    """The answer to "How long?", or nothing for one game that is played to its end."""
    if match is not None:
        return first_to(match.goal)
    return minutes(round(finish_line)) if finish_line else ""


def time_left(count: int) -> str:
    return ngettext("{count} minute left", "{count} minutes left", count).format(count=count)


def bad_deal_number(typed: str) -> str:
    message = _("The deal number must be a whole number from 1 to {most}, not '{typed}'.")
    return message.format(most=whole(MAX_DEAL), typed=typed)
