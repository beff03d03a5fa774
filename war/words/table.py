"""The table: its captions, its title, its buttons and its side panel."""

from typing import NamedTuple

from war.core.readout import Moment, Readout
from war.core.rules import Rules
from war.core.seating import Seating
from war.core.state import Seat
from war.words import game
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, pgettext, phrase, phrase_in
from war.words.numbers import percent, whole

rewind = phrase_in("verb", "Rewind")
auto_play = phrase("Auto-play")
skip = phrase("Skip to the end")
not_saving = phrase("Not saving")
cards_over_time = phrase("Your cards over time")
war_mark = phrase_in("chart key", "war")
last_rounds = phrase("Last rounds")
no_rounds = phrase_in("rounds", "None yet")
chance = phrase("Your chance to win")
chance_note = phrase("if both piles were shuffled now")
updating = phrase("updating…")

_LIMIT_IN_SIGHT = 100


class Caption(NamedTuple):
    headline: str
    detail: str


def caption(readout: Readout, rules: Rules, seating: Seating) -> Caption | None:
    """None while the cards are being dealt."""
    match readout.moment:
        case Moment.DEALING:
            return None
        case Moment.DEALT:
            return Caption(_("Click to play a card"), _("or press Enter"))
        case Moment.TURNING:
            return Caption(_round(readout.round), _("The higher card wins"))
        case Moment.TIED:
            assert readout.ranks is not None
            return Caption(_tie(readout.ranks[0]), _("It’s a tie!"))
        case Moment.SETTLED if readout.winner is None:
            return Caption(comparison(None), _("Nobody wins this war"))
        case Moment.SETTLED:
            assert readout.winner is not None
            taken = game.takes(seating, readout.winner, readout.stake)
            return Caption(comparison(readout.ranks), taken)
    stake = ngettext("{count} card at stake", "{count} cards at stake", readout.stake)
    return Caption(_in_war(readout, rules), stake.format(count=readout.stake))


def _in_war(readout: Readout, rules: Rules) -> str:
    if readout.moment is Moment.FACE_DOWN_NEXT:
        return _("Face down: {laid} of {all}").format(laid=readout.down, all=rules.face_down)
    if readout.moment is Moment.FACE_UP_NEXT:
        return _("Now face up!")
    if readout.moment is Moment.NO_CARD_TO_LAY:
        return _("No card left to lay")
    return _("Who takes them?")


def _tie(rank: int) -> str:
    pairs = {11: _("Two Jacks"), 12: _("Two Queens"), 13: _("Two Kings"), 14: _("Two Aces")}
    return pairs.get(rank) or _("Two {number}s").format(number=rank)


def comparison(ranks: tuple[int, int] | None) -> str:
    """What settled a round."""
    return _("Out of cards") if ranks is None else game.beats(*ranks)


def _round(number: int) -> str:
    return _("Round {number}").format(number=whole(number))


def heading(number: int, limit: int | None) -> str:
    if limit is None or number < limit - _LIMIT_IN_SIGHT:
        return _round(number)
    return _("Round {number} of {limit}").format(number=whole(number), limit=whole(limit))


def window_title(number: int, counts: tuple[int, ...]) -> str:
    you, computer = counts
    message = _("War - Round {number} - You {you}, Computer {computer}")
    return message.format(number=number, you=you, computer=computer)


def final_title(number: int, counts: tuple[int, ...], seating: Seating, winner: Seat | None) -> str:
    return _("{title} - {verdict}").format(
        title=window_title(number, counts), verdict=game.verdict(seating, winner)
    )


def speed(name: str) -> str:
    return pgettext("speed", "Max") if name == "max" else _("{times}×").format(times=name)


def speed_spoken(name: str) -> str:
    return _("Speed: {speed}").format(speed=speed(name))


def axis_end(rounds: int) -> str:
    return pgettext("chart axis", "round {number}").format(number=whole(rounds))


def estimate(share: float, certain: bool) -> str:
    """An estimate never claims to be sure."""
    if not certain and round(share * 100) == 0:
        return _("<{percent}").format(percent=percent(0.01))
    if not certain and round(share * 100) == 100:
        return _(">{percent}").format(percent=percent(0.99))
    return percent(share)


def draw_chance(share: float) -> str:
    return _("draw {percent}").format(percent=percent(share))


def margin(share: float) -> str:
    points = max(1, round(share * 100))
    return ngettext("± {count} point", "± {count} points", points).format(count=points)
