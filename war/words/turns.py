"""Under rules with open cards: whose turn it is, and which cards they have."""

from war.core.cards import Pile
from war.core.seating import Seating
from war.words import game
from war.words.catalogue import gettext as _
from war.words.catalogue import listing, ngettext, pgettext, phrase_in

pick_a_card = phrase_in("an instruction", "Pick one of your cards")

_FEW = 4


def whose_turn(seating: Seating, seat: int) -> str:
    if seat == seating.you:
        return _("Your turn!")
    message = _("Your turn, {name}!") if seat in seating.people else _("{name} is thinking…")
    return message.format(name=game.player_name(seating, seat))


def near_the_end(cards: int) -> str:
    """A game can end level, and it is worth saving a card for that."""
    if cards > _FEW:
        return ""
    message = ngettext(
        "{count} card left. If it ends level, the last round decides",
        "{count} cards left. If it ends level, the last round decides",
        cards,
    )
    return message.format(count=cards)


def to_pick_from(cards: Pile) -> str:
    """The open cards as they are said, each with its key."""
    # Translators: said aloud, as in "Key 1, King".
    each = pgettext("a key, and the card that it plays", "Key {key}, {rank}.")
    return " ".join(
        each.format(key=key, rank=game.rank_name(one.rank)) for key, one in enumerate(cards, 1)
    )


def open_cards(seating: Seating, seat: int, cards: Pile) -> str:
    message = _("Your open cards: {cards}.")
    if seat != seating.you:
        message = _("Open cards of {name}: {cards}.")
    ranks = listing(*(game.rank_name(one.rank) for one in cards))
    return message.format(name=game.player_name(seating, seat), cards=ranks)
