"""Pick a card: its keys, the helping hand and the next opponent."""

from war.core.cards import Card
from war.core.seating import Player
from war.words import game
from war.words.catalogue import gettext as _
from war.words.catalogue import phrase, phrase_in

good_card = phrase_in("said of the card that the helping hand points at", "A good card")
starts_a_war = phrase("The same card starts a war")
how_to_pick = phrase(
    "Press a card’s number to play it. C says everyone’s open cards, and H is a helping hand."
)
how_to_pick_locked = phrase("Press a card’s number to play it. C says everyone’s open cards.")


def card(one: Card) -> str:
    # Translators: the name of a button that is a playing card. {rank} is such as "King" or "7".
    return _("Card: {rank}").format(rank=game.rank_name(one.rank))


def try_key(place: int) -> str:
    return _("The helping hand says: key {key}.").format(key=place + 1)


def helping_hand(player: Player) -> str:
    return _("Helping hand for {name}").format(name=game.name_of(player))


def try_next(computer: Player) -> str:
    # Translators: a button after a win. {name} is the next, harder computer.
    return _("Next: {name}").format(name=game.name_of(computer))
