"""Game controllers."""

from war.core.seating import Player
from war.words.catalogue import gettext as _
from war.words.catalogue import phrase, phrase_in
from war.words.game import name_of

controllers = phrase_in("game controllers", "Controllers")
how_to_join = phrase("Press a button on each controller to take a seat.")
plug_in = phrase("The game is waiting. Plug it in again and press a button, or go on without it.")
how_to_pass = phrase("Left and right choose someone else.")


def seated(player: Player) -> str:
    return _("Controller: {name}").format(name=name_of(player))


def unplugged(player: Player) -> str:
    return _("Controller unplugged: {name}").format(name=name_of(player))


def only_this_player(player: Player) -> str:
    # Translators: several children hold game controllers, and are asked one at a time.
    return _("Only {name}: press a button on your controller.").format(name=name_of(player))


def not_started(cause: str) -> str:
    return _("Controllers cannot be used: {cause}").format(cause=cause)
