"""The table: its captions, its title, its buttons and its side panel."""

from typing import NamedTuple

from war.core.callouts import Feat
from war.core.cards import ACE, JOKER, LOW_ACE
from war.core.readout import Moment, Readout
from war.core.rules import Rules, Value, once_through
from war.core.seating import Seating
from war.words import game, turns, values
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, pgettext, phrase, phrase_in
from war.words.numbers import percent, whole

rewind = phrase_in("verb", "Rewind")
the_table = phrase_in("the screen where the game is played", "The table")
auto_play = phrase("Auto-play")
play_to_end = phrase("Play to the end")
war_mark = phrase_in("chart key", "war")
last_rounds = phrase("Last rounds")
last_round = phrase("Last round!")
no_rounds = phrase_in("rounds", "None yet")
updating = phrase("updating…")
to_the_middle = phrase("The cards go to the middle")
nobody_wins = phrase("Nobody wins this war")

_LIMIT_IN_SIGHT = 100


class Caption(NamedTuple):
    headline: str
    detail: str


def caption(
    readout: Readout, rules: Rules, seating: Seating, numbers: bool = False
) -> Caption | None:
    """None while the cards are being dealt, or asked about. With `numbers`, the ace is a 1."""
    pairs = rules.value.cards > 1
    match readout.moment:
        case Moment.DEALING | Moment.ASKING:
            return None
        case Moment.DEALT if seating.you is None:
            return Caption(_("Each play a card from your pile"), _("or press Enter for everyone"))
        case Moment.DEALT:
            return Caption(_("Click to play a card"), _("or press Enter"))
        case Moment.CHOOSING:
            assert readout.chooser is not None
            detail = ""
            if readout.depth:
                detail = at_stake(readout.stake)
            elif readout.chooser in seating.people:
                left = readout.in_hand[readout.chooser]
                detail = turns.near_the_end(left) or turns.pick_a_card()
            return Caption(turns.whose_turn(seating, readout.chooser), detail)
        case Moment.TURNING:
            best = _("The higher card wins") if rules.seats == 2 else _("The highest card wins")
            return Caption(heading(readout, None), values.greatest_wins() if pairs else best)
        case Moment.TIED if pairs:
            return Caption(values.comparison(rules.value, readout.compared), _("It’s a tie!"))
        case Moment.TIED:
            assert readout.ranks is not None
            return Caption(_tie(readout.ranks[0], len(readout.marked), numbers), _("It’s a tie!"))
        case Moment.SET_ASIDE:
            return Caption(comparison(None), to_the_middle())
        case Moment.SETTLED if readout.winner is None:
            return Caption(comparison(None), nobody_wins())
        case Moment.SETTLED:
            assert readout.winner is not None
            taken = game.takes(seating, readout.winner, readout.stake)
            if pairs:
                return Caption(values.comparison(rules.value, readout.compared), taken)
            return Caption(comparison(readout.ranks, numbers), taken)
    return Caption(in_war(readout, rules), at_stake(readout.stake))


def at_stake(cards: int) -> str:
    return ngettext("{count} card at stake", "{count} cards at stake", cards).format(count=cards)


def waiting_for(seating: Seating, seats: list[int]) -> Caption:
    if len(seats) == 1:
        headline = _("Your turn, {name}!").format(name=game.player_name(seating, seats[0]))
    else:
        # Translators: how many people have yet to play their card.
        headline = ngettext("{count} more to play", "{count} more to play", len(seats))
        headline = headline.format(count=len(seats))
    return Caption(headline, _("or press Enter for everyone"))


def face_down(readout: Readout, rules: Rules) -> int:
    """How many each lays in this war: with score piles, what the shortest hand can spare."""
    kept = rules.value.cards - readout.down
    spare = (readout.in_hand[seat] - kept for seat in readout.fighters if readout.won)
    return min([rules.face_down, *spare])


def in_war(readout: Readout, rules: Rules) -> str:
    if readout.moment is Moment.FACE_DOWN_NEXT:
        return _("Face down: {laid} of {all}").format(
            laid=readout.down, all=face_down(readout, rules)
        )
    if readout.moment is Moment.FACE_UP_NEXT:
        return _("Now face up!")
    if readout.moment is Moment.NEW_CARDS:
        return _("A new card comes up…")
    if readout.moment is Moment.NO_CARD_TO_LAY:
        return _("No card left to lay")
    return _("Who takes them?")


def _tie(rank: int, cards: int, numbers: bool) -> str:
    """Each is whole, as the word for two, three or four may have to agree with the card's name."""
    messages = {
        11: (_("Two Jacks"), _("Three Jacks"), _("Four Jacks")),
        12: (_("Two Queens"), _("Three Queens"), _("Four Queens")),
        13: (_("Two Kings"), _("Three Kings"), _("Four Kings")),
        ACE: (_("Two Aces"), _("Three Aces"), _("Four Aces")),
        JOKER: (_("Two Jokers"),),
    }
    # Translators: this and the next two are number cards that tie. {number} is the figure on them.
    numerals = (_("Two {number}s"), _("Three {number}s"), _("Four {number}s"))
    by_count = messages.get(ACE if rank == LOW_ACE and not numbers else rank, numerals)
    return by_count[cards - 2].format(number=rank)


def comparison(
    ranks: tuple[int, int] | None, numbers: bool = False, kind: Value = Value.RANK
) -> str:
    """What settled a round."""
    if ranks is not None and kind is not Value.RANK:
        return values.beats(*(values.of_value(kind, each) for each in ranks))
    # Translators: a war ended because somebody had no cards left.
    return _("Out of cards") if ranks is None else game.beats(*ranks, numbers)


def _round(number: int) -> str:
    return _("Round {number}").format(number=whole(number))


def heading(readout: Readout, limit: int | None) -> str:
    number = readout.round
    if readout.last_round:
        return last_round()
    number = max(number, 1)  # Before the first card, it is the round to come.
    if limit is None or number < limit - _LIMIT_IN_SIGHT:
        return _round(number)
    return _("Round {number} of {limit}").format(number=whole(number), limit=whole(limit))


def cards_over_time(seating: Seating, rules: Rules) -> str:
    one_line = seating.against_computer and not once_through(rules)
    return _("Your cards over time") if one_line else _("Cards over time")


def chance(seating: Seating) -> str:
    return _("Chances to win") if seating.you is None else _("Your chance to win")


def chance_note(seats: int) -> str:
    return (
        _("if both piles were shuffled now") if seats == 2 else _("if all piles were shuffled now")
    )


def gain(cards: int) -> str:
    return pgettext("cards won", "+{count}").format(count=cards)


def loss(cards: int) -> str:
    return pgettext("cards played", "−{count}").format(count=cards)


def wars_won(count: int, goal: int) -> str:
    return pgettext("wars won", "{count}/{goal}").format(count=count, goal=goal)


def callout(feat: Feat) -> str:
    return {
        Feat.LAST_ROUND: _("One round left!"),
        Feat.LAST_CARD: _("Last card!"),
        # Translators: the weaker side has won, against the odds.
        Feat.UNDERDOG: _("Underdog wins!"),
        Feat.ACE_CAPTURED: _("Ace captured!"),
        Feat.NEW_LEADER: _("New leader!"),
    }[feat]


def speed(name: str) -> str:
    return pgettext("speed", "Max") if name == "max" else _("{times}×").format(times=name)


def speed_spoken(name: str) -> str:
    return _("Speed: {speed}").format(speed=speed(name))


def axis_end(rounds: int) -> str:
    return pgettext("chart axis", "round {number}").format(number=whole(rounds))


def estimate(share: float, certain: bool) -> str:
    """A chance in per cent. Unless it is `certain`, it never shows as 0% or 100%."""
    if not certain and round(share * 100) == 0:
        return _("<{percent}").format(percent=percent(0.01))
    if not certain and round(share * 100) == 100:
        return _(">{percent}").format(percent=percent(0.99))
    return percent(share)


def draw_chance(share: float, certain: bool) -> str:
    # Translators: the chance that the game ends with no winner.
    return _("draw {percent}").format(percent=estimate(share, certain))


def margin(share: float) -> str:
    points = max(1, round(share * 100))
    # Translators: percentage points.
    return ngettext("± {count} point", "± {count} points", points).format(count=points)
