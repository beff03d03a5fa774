"""Cards, players, wars and endings, for the window and the terminal alike."""

from war.core.cards import ACE, JOKER, LOW_ACE, RANK_SYMBOLS
from war.core.rules import Rules, preset_of
from war.core.seating import Seating
from war.core.setup import Setup
from war.core.state import Reason, Seat, State
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, pgettext
from war.words.numbers import whole


def rank_name(rank: int) -> str:
    names = {
        11: pgettext("rank", "Jack"),
        12: pgettext("rank", "Queen"),
        13: pgettext("rank", "King"),
        14: pgettext("rank", "Ace"),
    }
    names |= {LOW_ACE: names[ACE], JOKER: pgettext("rank", "Joker")}
    return names.get(rank, RANK_SYMBOLS[rank])


def player_name(seating: Seating, seat: int) -> str:
    player = seating.players[seat]
    return player.name or (_("You") if player.person else _("Computer"))


def beats(high: int, low: int) -> str:
    return _("{high} beats {low}").format(high=rank_name(high), low=rank_name(low))


def takes(seating: Seating, seat: Seat, cards: int) -> str:
    if seat == seating.you:
        message = ngettext("You take {count} card", "You take {count} cards", cards)
    else:
        message = ngettext("{name} takes {count} card", "{name} takes {count} cards", cards)
    return message.format(name=player_name(seating, seat), count=cards)


def war_cry(depth: int) -> str:
    cries = {1: _("WAR!"), 2: _("DOUBLE WAR!"), 3: _("TRIPLE WAR!")}
    return cries.get(depth) or _("WAR ×{count}!").format(count=depth)


def preset_name(preset: str | None) -> str:
    names = {
        "classic": pgettext("preset", "Classic"),
        "three-rounds": pgettext("preset", "Three rounds"),
        "traditional": pgettext("preset", "Traditional"),
        "short": pgettext("preset", "Short"),
        None: _("House rules"),
    }
    return names[preset]


def rules_name(rules: Rules) -> str:
    return preset_name(preset_of(rules))


def setup_name(setup: Setup) -> str:
    message = _("{rules} · Hand file") if setup.deal is None else _("{rules} · Deal {deal}")
    return message.format(rules=rules_name(setup.rules), deal=setup.deal)


def verdict(seating: Seating, winner: Seat | None) -> str:
    if winner is None:
        return pgettext("result", "Draw")
    if winner == seating.you:
        return _("You win")
    return _("{name} wins").format(name=player_name(seating, winner))


def explanation(seating: Seating, end: State) -> str:
    """Why the game ended, as one sentence. A game with no outcome was given up."""
    if end.outcome is None:
        return _("You gave up.")
    reason, winner = end.outcome.reason, end.outcome.winner
    most, fewest = max(end.counts), min(end.counts)
    you_won = winner == seating.you
    if reason is Reason.ENDLESS:
        message = _("The cards came back to an earlier order, so this game would never end.")
    elif reason is Reason.ROUND_LIMIT and winner is None:
        message = ngettext(
            "Both had {most} card after round {round}, the last.",
            "Both had {most} cards after round {round}, the last.",
            most,
        )
    elif winner is None:
        message = _("There were not enough cards to finish the war.")
    elif reason is Reason.ROUND_LIMIT and you_won:
        message = _("You led {most} to {fewest} after round {round}, the last.")
    elif reason is Reason.ROUND_LIMIT:
        message = _("The computer led {most} to {fewest} after round {round}, the last.")
    elif reason is Reason.OUT_IN_WAR and you_won:
        message = _("The computer ran out of cards in a war.")
    elif reason is Reason.OUT_IN_WAR:
        message = _("You ran out of cards in a war.")
    elif you_won:
        message = ngettext("You took the {most} card.", "You took all {most} cards.", most)
    else:
        message = ngettext(
            "The computer took the {most} card.", "The computer took all {most} cards.", most
        )
    return message.format(most=most, fewest=fewest, round=whole(end.rounds))
