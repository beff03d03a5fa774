"""The end of a game."""

from war.core.seating import Seating
from war.words import game
from war.words.catalogue import ngettext, pgettext, phrase, phrase_in

more = phrase_in("button: the other things to do after a game", "More")
who_has_most = phrase("Who has the most cards?")


def stars(count: int) -> str:
    if not count:
        # Translators: the headline after a number game in which no star was earned.
        return pgettext("headline", "Thanks for playing!")
    # Translators: the headline after a number game, where right first time earns a star.
    return ngettext("{count} star!", "{count} stars!", count).format(count=count)


def stars_of(seating: Seating, seat: int, count: int) -> str:
    message = ngettext("{name} has {count} star.", "{name} has {count} stars.", count)
    if seat == seating.you:
        message = ngettext("You have {count} star.", "You have {count} stars.", count)
    return message.format(name=game.player_name(seating, seat), count=count)
