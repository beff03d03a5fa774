"""The game, called aloud as a friend would. It is made from the readout, so it is never early."""

from collections.abc import Sequence

from war.core.callouts import Callout, Feat
from war.core.cards import ACE, LOW_ACE, Card
from war.core.readout import Moment, Readout
from war.core.rules import Rules, Value
from war.core.seating import Seating
from war.core.showings import Showing
from war.words import game, table, turns, values
from war.words.catalogue import gettext as _
from war.words.catalogue import listing, ngettext, pgettext, phrase
from war.words.speech import key_name, sentences

how_to_play = phrase(
    "Press Enter to play a card. C says the counts, Space plays by itself, "
    "and Escape opens the menu."
)
how_to_play_locked = phrase("Press Enter to play a card. C says the counts.")


def call(
    readout: Readout, rules: Rules, seating: Seating, numbers: bool, spoils: Sequence[Card] = ()
) -> list[str]:
    """The sentences for one moment. With `numbers`, the ace is a 1."""
    said = [
        _plays(seating, each.seat, card.rank, numbers)
        for each in readout.compared
        for card in each.cards
    ]
    if rules.value.cards > 1:
        said = [_pair(seating, each, rules.value) for each in readout.compared]
    match readout.moment:
        case Moment.CHOOSING if readout.depth:
            said = [_war(readout.depth), table.at_stake(readout.stake), *said]
            said += _turn(readout, seating)
        case Moment.CHOOSING:
            said += _turn(readout, seating)
        case Moment.NEW_CARDS:
            said += [_war(readout.depth), table.in_war(readout, rules)]
        case Moment.FACE_DOWN_NEXT | Moment.FACE_UP_NEXT | Moment.NO_CARD_TO_LAY:
            said += [_war(readout.depth), *_in_war(readout, rules)]
        case Moment.SETTLED | Moment.SET_ASIDE:
            said.append(outcome(readout, seating))
            said += [_best_of(spoils)] if spoils else []
            out = (seat for seat in readout.fighters if not readout.counts[seat])
            said += [_is_out(seating, seat) for seat in out if rules.seats > 2 and not readout.won]
            if readout.callout is not None:
                said.append(_callout(seating, readout.callout))
    return said


def _turn(readout: Readout, seating: Seating) -> list[str]:
    """For a person who is to pick. In a war they first hear the cards that may yet answer."""
    seat = readout.chooser
    if seat is None or seat not in seating.people:
        return []
    said = [turns.near_the_end(readout.in_hand[seat])]
    if readout.depth:
        done = {seat, *(each.seat for each in readout.compared)}
        rivals = (other for other in readout.fighters if other not in done)
        said = [turns.open_cards(seating, other, readout.open_cards[other]) for other in rivals]
    return [*said, turns.whose_turn(seating, seat), turns.to_pick_from(readout.open_cards[seat])]


def call_wars(readout: Readout, seating: Seating) -> list[str]:
    """The sentences about wars, which are all that there is time for at speed."""
    if not readout.depth:
        return []
    if readout.moment in (Moment.SETTLED, Moment.SET_ASIDE):
        return [outcome(readout, seating)]
    return [_war(readout.depth)]


def outcome(readout: Readout, seating: Seating) -> str:
    if readout.winner is not None:
        return game.takes(seating, readout.winner, readout.stake)
    return table.to_the_middle() if readout.moment is Moment.SET_ASIDE else table.nobody_wins()


def _best_of(spoils: Sequence[Card]) -> str:
    """Up to three courts and aces, or else the highest card."""
    best, *others = sorted((card.rank for card in spoils), reverse=True)[:3]
    ranks = (best, *(rank for rank in others if rank > 10))
    # Translators: said aloud after a war. {cards} are one to three names, such as "Ace, King".
    return _("Best cards captured: {cards}.").format(cards=listing(*map(game.rank_name, ranks)))


def counts(held: tuple[int, ...], seating: Seating) -> list[str]:
    said = []
    for seat, count in enumerate(held):
        message = ngettext("{name} has {count} card.", "{name} has {count} cards.", count)
        if seat == seating.you:
            message = ngettext("You have {count} card.", "You have {count} cards.", count)
        said.append(message.format(name=game.player_name(seating, seat), count=count))
    return said


def score_piles(readout: Readout, seating: Seating) -> list[str]:
    """Every seat's open cards, cards won and cards left, in sentences."""
    said = []
    for seat, (won, left) in enumerate(zip(readout.won, readout.in_hand, strict=True)):
        # Translators: said aloud. {name} may be "You". Both are numbers of cards.
        message = _("{name}: {won} won, {left} to play.")
        said.append(message.format(name=game.player_name(seating, seat), won=won, left=left))
    opened = ((seat, cards) for seat, cards in enumerate(readout.open_cards) if cards)
    return [*(turns.open_cards(seating, *each) for each in opened), *said]


def wars_won(won: tuple[int, ...], seating: Seating) -> list[str]:
    return [
        _("Wars won, {name}: {count}.").format(name=game.player_name(seating, seat), count=count)
        for seat, count in enumerate(won)
    ]


def own_key(seating: Seating, seat: int, cap: str) -> str:
    message = _("{name} plays with the key {key}.")
    return message.format(name=game.player_name(seating, seat), key=key_name(cap))


def _plays(seating: Seating, seat: int, rank: int, numbers: bool) -> str:
    # Translators: said aloud. {card} is one of the texts with the context "card that is played".
    message = _("{name} plays {card}.")
    if seat == seating.you:
        message = _("You play {card}.")
    card = _a_card(ACE if rank == LOW_ACE and not numbers else rank)
    return message.format(name=game.player_name(seating, seat), card=card)


def _pair(seating: Seating, showing: Showing, kind: Value) -> str:
    name, yours = game.player_name(seating, showing.seat), showing.seat == seating.you
    working = "" if kind is Value.FRACTION else values.working_aloud(kind, showing.ranks)
    return sentences(working, values.has(name, yours, kind, showing.ranks))


def _a_card(rank: int) -> str:
    return {
        1: pgettext("card that is played", "a one"),
        2: pgettext("card that is played", "a two"),
        3: pgettext("card that is played", "a three"),
        4: pgettext("card that is played", "a four"),
        5: pgettext("card that is played", "a five"),
        6: pgettext("card that is played", "a six"),
        7: pgettext("card that is played", "a seven"),
        8: pgettext("card that is played", "an eight"),
        9: pgettext("card that is played", "a nine"),
        10: pgettext("card that is played", "a ten"),
        11: pgettext("card that is played", "a jack"),
        12: pgettext("card that is played", "a queen"),
        13: pgettext("card that is played", "a king"),
        14: pgettext("card that is played", "an ace"),
        15: pgettext("card that is played", "a joker"),
    }[rank]


def _war(depth: int) -> str:
    cries = {1: _("It’s a war!"), 2: _("It’s a double war!"), 3: _("It’s a triple war!")}
    return cries.get(depth) or _("It’s war number {count}!").format(count=depth)


def _in_war(readout: Readout, rules: Rules) -> list[str]:
    if readout.moment is Moment.NO_CARD_TO_LAY:
        return [table.in_war(readout, rules)]
    if readout.moment is Moment.FACE_UP_NEXT:
        return [table.at_stake(readout.stake), table.in_war(readout, rules)]
    if readout.down:
        return [table.in_war(readout, rules)]
    count = table.face_down(readout, rules)
    message = ngettext("Lay {count} card face down.", "Lay {count} cards face down.", count)
    return [message.format(count=count)]


def _is_out(seating: Seating, seat: int) -> str:
    message = (
        _("You have no cards left.") if seat == seating.you else _("{name} has no cards left.")
    )
    return message.format(name=game.player_name(seating, seat))


def _callout(seating: Seating, callout: Callout) -> str:
    if callout.feat is not Feat.LAST_CARD:
        return table.callout(callout.feat)
    message = _("{name} has only one card left!")
    if callout.seat == seating.you:
        message = _("You have only one card left!")
    return message.format(name=game.player_name(seating, callout.seat))
