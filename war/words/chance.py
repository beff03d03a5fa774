"""The side panel in sentences: the cards over time, the chance to win, and the reason for it."""

from collections.abc import Sequence
from itertools import pairwise

from war.core.history import History
from war.core.seating import Seating
from war.core.state import leader
from war.words.catalogue import gettext as _
from war.words.catalogue import listing, ngettext, paragraph, pgettext
from war.words.game import bounding_rank, player_name
from war.words.numbers import whole
from war.words.table import estimate

# A game can have a million rounds, and this is asked after each.
_MOST_RECALLED = 1000


def cards_over_time(history: History, done: int, seating: Seating) -> str:
    """The chart of the first `done` rounds, in one sentence."""
    since = max(0, done - _MOST_RECALLED)
    start = history.rounds[since - 1].scores if since else history.dealt.scores
    counts = [start, *(each.scores for each in history.rounds[since:done])]
    leaders = (seat for seat in map(leader, counts) if seat is not None)
    changes = sum(before != after for before, after in pairwise(leaders))
    # Translators: {counts} is a list of players with their cards, such as "You 26, Tock 26".
    message = _("The cards stand at {counts}, as they were dealt.")
    if since:
        message = ngettext(
            "After round {round} the cards stand at {counts}, "
            "and the lead has changed {count} time since round {since}.",
            "After round {round} the cards stand at {counts}, "
            "and the lead has changed {count} times since round {since}.",
            changes,
        )
    elif done:
        message = ngettext(
            "After round {round} the cards stand at {counts}, "
            "and the lead has changed {count} time.",
            "After round {round} the cards stand at {counts}, "
            "and the lead has changed {count} times.",
            changes,
        )
    listed = _by_seat(seating, counts[-1])
    return message.format(round=whole(done), counts=listed, count=changes, since=whole(since))


def chances(seating: Seating, wins: Sequence[str]) -> str:
    """The chances to win, in a sentence. `wins` has each seat's, as it is shown."""
    if seating.you is not None:
        message = _("If the piles were shuffled now, your chance to win would be {chance}.")
        return message.format(chance=wins[seating.you])
    # Translators: {chances} is a list of players with their chances, such as "Ann 60%, Bo 40%".
    message = _("If the piles were shuffled now, the chances to win would be {chances}.")
    return message.format(chances=_by_seat(seating, wins))


def draw_chance(share: float) -> str:
    return _("The chance of a draw would be {chance}.").format(
        chance=estimate(share, certain=False)
    )


def high_cards(seating: Seating, seat: int, ranks: tuple[int, int], held: Sequence[int]) -> str:
    """Why `seat` stands better than its count suggests."""
    reason = _("High cards give {name} a better chance than the counts suggest.")
    if seat == seating.you:
        reason = _("High cards give you a better chance than the counts suggest.")
    low, high = map(bounding_rank, ranks)
    # Translators: {counts} says how many such cards each player holds, such as "You 4, Tock 1".
    known = _("Known cards from {low} to {high}: {counts}.")
    if low == high:
        # Translators: {high} is a rank in its "from {low} to {high}" form, and {counts} is as in
        # "You 4, Tock 0".
        known = _("Known top cards ({high}): {counts}.")
    return paragraph(
        reason.format(name=player_name(seating, seat)),
        known.format(low=low, high=high, counts=_by_seat(seating, held)),
    )


def _by_seat(seating: Seating, figures: Sequence[object]) -> str:
    # Translators: the space is a no-break one.
    item = pgettext("a player and a figure, in a list", "{name}\u00a0{figure}")
    return listing(
        *(
            item.format(name=player_name(seating, seat), figure=figure)
            for seat, figure in enumerate(figures)
        )
    )
