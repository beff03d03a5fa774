"""Where each card belongs, named without any measurement.

Timelines move cards between spots, so a resize in mid-flight only changes where the spots are.
"""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from war.core.cards import Card
from war.core.events import Collected, Won
from war.core.history import Transition
from war.core.rules import Value
from war.core.state import Laid, Phase, State


class Zone(Enum):
    # Spots are looked up for every card in every frame, and an `Enum`'s own hash is slow.
    __hash__ = object.__hash__

    DECK = auto()
    MIDDLE = auto()
    PILE = auto()
    SIDE_PILE = auto()
    """Or the score pile."""
    OPEN = auto()
    """The cards that a seat picks from."""
    SCATTER = auto()
    """Where dealt cards fall, before they are squared into a pile."""
    HEAP = auto()
    """The face-down cards of a war."""
    FAN = auto()
    """Beside the heap: the cards that tied, and then the spoils."""
    FRONT = auto()
    """The large card with which a seat meets the others, in a round and in a war."""


class Stance(Enum):
    __hash__ = object.__hash__

    LEVEL = auto()
    FORWARD = auto()
    """It has won."""
    BACK = auto()
    """It has given way."""
    TIED = auto()


class Spot(NamedTuple):
    zone: Zone
    seat: int = 0
    slot: int = 0
    """The place from the left. In a stack, the height: 0 for a card lying within it."""
    face_up: bool = False
    slots: int = 0
    """How many cards a fan has room for."""
    stance: Stance = Stance.LEVEL
    tilt: int = 0
    """The degrees by which it landed askew."""

    @property
    def stacked(self) -> bool:
        return self.zone in (Zone.PILE, Zone.SIDE_PILE, Zone.DECK, Zone.MIDDLE)

    def turned(self, face_up: bool) -> "Spot":
        return self._replace(face_up=face_up)


Spots = dict[Card, Spot]

_TILTS = (3, -2, 4, -4, 2, -3)


def front_slots(kind: Value, cards: Iterable[Card]) -> dict[Card, int]:
    """Each card's place from the left. A pair lies as its sum is written: 7 − 3, 73, 3/7."""
    if kind in (Value.DIFFERENCE, Value.TENS, Value.FRACTION):
        cards = sorted(cards, reverse=kind is not Value.FRACTION)
    return {card: slot for slot, card in enumerate(cards)}


def open_spot(seat: int, place: int) -> Spot:
    return Spot(Zone.OPEN, seat, place, face_up=True)


def spots(state: State) -> Spots:
    """Every card's spot, with nothing on the table but the cards of a round in play."""
    found = dict.fromkeys(state.deck, Spot(Zone.DECK))
    found.update(dict.fromkeys(state.middle, Spot(Zone.MIDDLE)))
    for seat in state.seats:
        pile, laid = state.piles[seat], state.table[seat]
        in_hand = len(pile) - state.side_piles[seat]
        found.update(dict.fromkeys(pile[:in_hand], Spot(Zone.PILE, seat)))
        found.update(dict.fromkeys(pile[in_hand:], Spot(Zone.SIDE_PILE, seat)))
        found.update(_opened(seat, state.open_cards(seat)))
        # Tied cards stay until others come. A fighter with none left fights on with its last.
        in_front = seat in state.fighters and not (pile and state.down)
        stance = Stance.TIED if state.phase is Phase.WAR else Stance.LEVEL
        if state.depth and state.chooser is not None:
            in_front, stance = state.has_played(seat), Stance.LEVEL
        found.update(_in_stance(_line(state, seat, laid, in_front), stance))
    return found


def laid_out(taken: Transition) -> Spots:
    """The cards on the table, once a step's have landed and before any is judged."""
    before, table, lying = taken.before, taken.table, spots(taken.before)
    found = {laid.card: lying[laid.card] for line in before.table for laid in line}
    state = replace(before, rounds=taken.after.rounds)
    for seat in dict.fromkeys(event.seat for event in taken.played):
        found.update(_line(state, seat, table[seat], in_front=True))
    return found


def spoils(taken: Transition) -> Spots:
    """What a won war has left behind the front cards, fanned out face up."""
    if not taken.before.depth or sum(isinstance(each, Collected) for each in taken.events) != 1:
        return {}
    lying, found = laid_out(taken), {}
    lines = [
        [laid.card for laid in line if lying[laid.card].zone is not Zone.FRONT]
        for line in taken.table
    ]
    for seat, line in enumerate(lines):
        for slot, card in enumerate(line):
            found[card] = Spot(Zone.FAN, seat, slot, True, max(map(len, lines)))
    return found


def spots_after(taken: Transition) -> Spots:
    """Once a step has been shown. A round's front cards stay out until the next begins."""
    before, found = taken.before, spots(taken.after)
    if taken.after.in_round:
        return found
    won = next((event for event in taken.events if isinstance(event, Won)), None)
    gone = spoils(taken)
    table = {card: spot for card, spot in laid_out(taken).items() if card not in gone}
    if not gone:
        found.update(dict.fromkeys(before.middle, Spot(Zone.MIDDLE)))
    for seat in before.seats:
        line = {card: spot for card, spot in table.items() if spot.seat == seat}
        if won is not None:
            line = _in_stance(line, Stance.FORWARD if seat == won.seat else Stance.BACK)
        found.update(line)
        # The open cards are made up only when the table has been cleared.
        found.update(dict.fromkeys(taken.after.open_cards(seat), Spot(Zone.PILE, seat)))
        found.update(_opened(seat, [card for card in before.open_cards(seat) if card not in line]))
    return found


def _opened(seat: int, cards: Iterable[Card]) -> Spots:
    return {card: open_spot(seat, place) for place, card in enumerate(cards)}


def _in_stance(line: Spots, stance: Stance) -> Spots:
    return {
        card: spot._replace(stance=stance) if spot.zone is Zone.FRONT else spot
        for card, spot in line.items()
    }


def _line(state: State, seat: int, laid: tuple[Laid, ...], in_front: bool) -> Spots:
    """With `in_front`, what was turned up last has not yet made way."""
    kind = state.rules.value
    up, down = ([each.card for each in laid if each.face_up is way] for way in (True, False))
    line = {card: Spot(Zone.HEAP, seat, slot) for slot, card in enumerate(down)}
    for slot, card in enumerate(up):
        line[card] = Spot(Zone.FAN, seat, slot, True, state.depth * kind.cards)
    if in_front and laid and laid[-1].face_up:
        for card, slot in front_slots(kind, up[-kind.cards :]).items():
            # By no chance, so that a replay is the same.
            tilt = _TILTS[(card.rank + ord(card.suit) + state.rounds) % len(_TILTS)]
            line[card] = Spot(Zone.FRONT, seat, slot, True, tilt=tilt)
    return line
