"""The few rounds that deserve a word of their own."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from war.core.cards import ACE, Card
from war.core.endings import is_last_round
from war.core.events import Collected
from war.core.history import Round, Transition
from war.core.rules import once_through
from war.core.state import leader

# A lead that changes hands by less than this does so every few rounds.
_CLEAR_LEAD = 6
# A seat that hovers about its last card is called out again only after it has had this many.
_RECOVERED = 5
_MEMORY = 200
"""The rounds that are looked back over."""


class Feat(Enum):
    LAST_ROUND = auto()
    """The next is the last."""
    LAST_CARD = auto()
    UNDERDOG = auto()
    """The lowest card beat the top one, or a seat far behind won a war."""
    ACE_CAPTURED = auto()
    NEW_LEADER = auto()


class Callout(NamedTuple):
    feat: Feat
    seat: int


def callout(
    taken: Transition, done: Round, earlier: Sequence[Round], spoils_shown: bool
) -> Callout | None:
    """What is worth calling out about the round `done`, which `taken` completed."""
    winner, before = done.winner, taken.before.counts
    if winner is None or taken.after.outcome is not None:
        return None
    if is_last_round(taken.after):
        return Callout(Feat.LAST_ROUND, winner)
    earlier = earlier[-_MEMORY:]
    for seat, count in enumerate(() if once_through(taken.after.rules) else done.scores):
        if count == 1 and before[seat] > 1 and _had_recovered(seat, earlier):
            return Callout(Feat.LAST_CARD, seat)
    upset = done.ranks is not None and done.ranks[0] < done.ranks[1]
    if upset or (done.wars and 3 * before[winner] <= max(before)):
        return Callout(Feat.UNDERDOG, winner)
    if any(card.rank == ACE for card in captured(taken, winner, spoils_shown)):
        return Callout(Feat.ACE_CAPTURED, winner)
    leaders = (_clear_leader(each.scores) for each in reversed(earlier))
    last_leader = next((seat for seat in leaders if seat is not None), winner)
    if _clear_leader(done.scores) == winner != last_leader:
        return Callout(Feat.NEW_LEADER, winner)
    return None


def _had_recovered(seat: int, earlier: Sequence[Round]) -> bool:
    held = (each.scores[seat] for each in reversed(earlier))
    return next((count for count in held if count == 1 or count >= _RECOVERED), _RECOVERED) != 1


def _clear_leader(counts: tuple[int, ...]) -> int | None:
    most, second, *_others = sorted(counts, reverse=True)
    return leader(counts) if most - second >= _CLEAR_LEAD else None


def captured(taken: Transition, winner: int, spoils_shown: bool) -> list[Card]:
    """The others' cards that were won and shown: no call may give away a face-down card."""
    before = taken.before
    hidden = {laid.card for row in before.table for laid in row if not laid.face_up}
    not_captured = {
        *before.piles[winner],
        *before.middle,
        *(laid.card for laid in before.table[winner]),
    }
    if not spoils_shown:
        not_captured |= hidden
    won = (card for event in taken.events if isinstance(event, Collected) for card in event.cards)
    return [card for card in won if card not in not_captured]
