"""Who's playing, and a player's own screen."""

from war.core.seating import SKILLS, Player
from war.core.skills import Skill
from war.words.catalogue import gettext as _
from war.words.catalogue import pgettext, phrase, phrase_in
from war.words.game import name_of

who_is_playing = phrase("Who’s playing?")
who_is_next = phrase("Who’s next?")
add_seat = phrase("Add a seat")
remove_seat = phrase("Remove this seat")
someone_else = phrase("Someone else")
new_player = phrase("New player")
name = phrase_in("of a player", "Name")
opponent = phrase_in("the computer that one plays against", "Opponent")
remove_player = phrase("Remove player…")


def seat(seat: int, player: Player) -> str:
    return _("Seat {number}: {name}").format(number=seat + 1, name=name_of(player))


def change(player: Player) -> str:
    return _("Change the name or portrait of {name}").format(name=name_of(player))


def rename(player: Player) -> str:
    return _("Rename {name}").format(name=name_of(player))


def seat_instead(player: Player) -> str:
    # Translators: a button. That player takes this seat.
    return _("Let {name} play").format(name=name_of(player))


def renaming_keeps(player: Player) -> str:
    message = _("Is this still {name}? A new name keeps the medals and progress.")
    return message.format(name=name_of(player))


def colour(colour: int) -> str:
    # Translators: said aloud. One of the grounds that a portrait can have.
    return _("Colour {number}").format(number=colour + 1)


def strength(computer: Player) -> str:
    return {
        Skill.FIRST: pgettext("of an opponent", "Easy"),
        Skill.THRIFTY: pgettext("of an opponent", "Middling"),
        Skill.SHARP: pgettext("of an opponent", "Hard"),
    }[SKILLS[computer]]
