from collections import Counter

import pytest

from war import Phase, Rules, parse_hands
from war.core.callouts import Callout, Feat, callout
from war.core.history import History
from war.core.setup import Setup


def callouts(setup, spoils_shown=True, rounds=1000):
    history = History(setup)
    while history.state.outcome is None and len(history.rounds) < rounds:
        taken = history.advance()
        if taken.after.phase is not Phase.WAR:
            *earlier, done = history.rounds
            yield callout(taken, done, earlier, spoils_shown)


def typed(text, **options):
    rules = Rules(**options)
    return Setup(rules, hands=parse_hands(text.replace("/", "\n"), rules))


@pytest.mark.parametrize(
    ("setup", "first"),
    [
        (typed("K 4 5 / 3 6 7"), None),
        (typed("K 4 5 / 3 6"), Callout(Feat.LAST_CARD, 1)),
        (typed("K 4 5 / 3"), None),
        (typed("2 4 / A", underdog=True), None),
        (typed("2 4 5 / A 6 7", underdog=True), Callout(Feat.UNDERDOG, 0)),
        (typed("9 K / 9 3 4 5 6 7", face_down=0), Callout(Feat.UNDERDOG, 0)),
        (typed("9 K 2 / 9 3 4 5 6 7", face_down=0), None),
        (typed("A 4 5 / JOKER 6 7", jokers=2), Callout(Feat.ACE_CAPTURED, 1)),
        (typed("9 2 K 4 / 9 A 3 5 6", face_down=1), Callout(Feat.ACE_CAPTURED, 0)),
        (typed("9 A K 4 / 9 2 3 5 6", face_down=1), None),
        (typed("5 4 6 / A 6 7", ranks=(1, 13)), None),
    ],
)
def test_what_a_first_round_is_called_out_for(setup, first):
    assert next(callouts(setup)) == first


def test_an_ace_that_is_not_shown_is_not_given_away():
    assert next(callouts(typed("9 2 K 4 / 9 A 3 5 6", face_down=1), spoils_shown=False)) is None


def test_a_new_leader_is_one_who_is_clearly_ahead_after_another_was():
    setup = typed("K K K 2 2 2 2 3 3 3 / 4 4 4 Q Q Q Q J J J")
    assert list(callouts(setup, rounds=10)) == [None] * 8 + [Callout(Feat.NEW_LEADER, 1), None]


@pytest.mark.parametrize(
    ("held", "again"), [((1, 2, 3, 4, 3, 2), False), ((1, 2, 5, 4, 3, 2), True)]
)
def test_a_last_card_is_called_out_again_only_after_a_recovery(held, again):
    history = History(typed("2 K / 3 4 5 6 7 8 9 T"))
    taken = history.advance()
    (done,) = history.rounds
    earlier = [done._replace(scores=(count, 10 - count)) for count in held]
    assert (callout(taken, done, earlier, True) == Callout(Feat.LAST_CARD, 0)) is again


def test_they_are_sparing():
    feats = Counter(
        each and each.feat for deal in range(1, 16) for each in callouts(Setup(Rules(), deal))
    )
    assert feats.keys() == {None, *Feat} - {Feat.LAST_ROUND}
    assert feats[None] / feats.total() > 0.93
