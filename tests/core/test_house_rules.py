"""Three and four seats, and the house rules, in games small enough to work by hand."""

import pytest

import war
from tests.core.games import every_step, summary, typed, written
from war import Card, DroppedOut, Reshuffled, Rules, SetAside, Tied, Won

PLAYER, COMPUTER, THIRD, FOURTH = range(4)
TWO_TIE = "9C 2C KC / 9D 3C 5C / 4C AC AD"
ONE_ROUND = {"face_down": 1, "limit": 1}


def check(piles, options, result, after):
    """`result` is the winner, the reason, the rounds and the wars."""
    end = war.play(typed(piles, **options))
    assert (summary(end), written(*end.piles)) == (result, after)
    return end


@pytest.mark.parametrize(
    ("piles", "options", "result", "after"),
    [
        (TWO_TIE, ONE_ROUND, (PLAYER, "round-limit", 1, 1), "9C 2C KC 9D 3C 5C 4C / / AC AD"),
        (
            TWO_TIE,
            ONE_ROUND | {"fight": "all"},
            (THIRD, "all-cards", 1, 1),
            "/ / 4C AC AD 9C 2C KC 9D 3C 5C",
        ),
        (
            "KC 2C / 5C 3C / 5D 4C",
            {"limit": 1},
            (PLAYER, "round-limit", 1, 0),
            "2C KC 5C 5D / 3C / 4C",
        ),
        ("9C / 9D / 4C 6C", {}, (THIRD, "out-in-war", 1, 1), "/ / 6C 4C 9C 9D"),
        ("9C / 9D / 4C 6C / 2C 3C", {}, (THIRD, "all-cards", 2, 1), "/ / 6C 3C 9C 9D 4C 2C /"),
        (
            "9C / 9D 2C 3C / 9H 4C 5C / 2D 6C",
            ONE_ROUND | {"short": "lose"},
            (THIRD, "round-limit", 1, 1),
            "/ / 9H 4C 5C 2D 9C 9D 2C 3C / 6C",
        ),
        ("AC / 2C / KC", {"underdog": True}, (COMPUTER, "all-cards", 1, 0), "/ 2C KC AC /"),
        (
            "JOKER / AC / 2C",
            {"jokers": 2, "underdog": True},
            (PLAYER, "all-cards", 1, 0),
            "JOKER AC 2C / /",
        ),
        ("AC / 2C", {"ranks": (1, 13)}, (COMPUTER, "all-cards", 1, 0), "/ 2C AC"),
        (
            "9C KC 2C / 9D 3C 4C",
            {"face_down": 0, "wars_to_win": 1},
            (PLAYER, "wars-won", 1, 1),
            "2C 9C KC 9D 3C / 4C",
        ),
    ],
)
def test_the_worked_examples(piles, options, result, after):
    check(piles, options, result, after)


@pytest.mark.parametrize(
    ("piles", "short", "result", "after", "middle"),
    [
        # Nobody has a pile, one seat has, or two have.
        ("9C / 9D / 4C", "last-card", (None, "out-in-war"), "9C / 9D / 4C", ""),
        ("9C / 9D / 4C", "lose", (None, "out-in-war"), "9C / 9D / 4C", ""),
        ("9C / 9D / 4C 6C", "lose", (THIRD, "out-in-war"), "/ / 6C 4C 9C 9D", ""),
        ("4C 6C / 9C / 2C 3C / 9D", "lose", (None, "round-limit"), "6C / / 3C /", "4C 9C 2C 9D"),
        # One fighter is left, which ends the game only if nobody else has a card.
        ("9C / 9D 2C / 4C", "lose", (COMPUTER, "out-in-war"), "/ 2C 9D 4C 9C /", ""),
        ("9C / 9D 2C / 4C 6C", "lose", (COMPUTER, "round-limit"), "/ 2C 9D 4C 9C / 6C", ""),
        ("9C / 9D 2C / 9H 6C", "draw", (None, "out-in-war"), "9C / 2C 9D / 6C 9H", ""),
        # A seat that is not fighting needs no card.
        (
            "9C 2C 3C / 9D 4C 5C / 2D",
            "draw",
            (COMPUTER, "all-cards"),
            "/ 9D 4C 5C 2D 9C 2C 3C /",
            "",
        ),
    ],
)
def test_a_war_with_too_few_cards(piles, short, result, after, middle):
    end = check(piles, ONE_ROUND | {"short": short}, (*result, 1, 1), after)
    assert written(end.middle) == middle


def test_dropping_out_is_a_step_of_its_own_and_the_others_go_on_from_where_they_were():
    game = typed("9C 2C / 9D 3C 4C 5C / 9H 6C 7C 8C", face_down=2, short="lose")
    steps = [events for _, _, events in every_step(game)]
    assert steps[2] == (DroppedOut(PLAYER),)
    assert [(event.seat, event.face_up) for event in steps[3]] == [(1, False), (2, False)]
    assert steps[4][2] == Won(THIRD, Card(8, "C"), Card(5, "C"))


@pytest.mark.parametrize(("fight", "winner"), [("tied", COMPUTER), ("all", THIRD)])
def test_who_fights_a_second_war(fight, winner):
    end = war.play(typed("9C 7C 2C / 9D 7D 3C / 9H 4C AC", face_down=0, fight=fight, limit=1))
    assert (end.outcome.winner, end.wars, end.wars_won[winner]) == (winner, 2, 1)


def test_when_all_fight_a_seat_with_no_pile_keeps_showing_its_card():
    game = typed("9C 2C / 9D 3C / 8C", fight="all")
    assert summary(war.play(game)) == (THIRD, "all-cards", 1, 1)


@pytest.mark.parametrize(
    ("pickup", "after"),
    [
        ("winner-first", "6C 3C 9C 9D 2C 4C"),
        ("player-first", "3C 6C 9C 9D 2C 4C"),
        ("high-first", "9C 9D 6C 4C 3C 2C"),
    ],
)
def test_the_middle_comes_last_unless_all_is_reordered(pickup, after):
    end = war.play(typed("9C / 9D / 2C 3C / 4C 6C", pickup=pickup))
    assert written(end.piles[FOURTH]) == after


@pytest.mark.parametrize(
    ("seats", "jokers", "each", "over"),
    [(3, 0, 17, 1), (3, 2, 18, 0), (4, 0, 13, 0), (4, 2, 13, 2)],
)
def test_the_deal_goes_round_and_leaves_the_rest_in_the_middle(seats, jokers, each, over):
    fresh = war.new_game(Rules(seats=seats, jokers=jokers), deal=3)
    dealt, events = war.step(fresh)
    assert dealt.piles == tuple(fresh.deck[seat::seats][:each] for seat in range(seats))
    assert dealt.middle == fresh.deck[seats * each :]
    assert events[seats * each :] == ((SetAside(dealt.middle),) if over else ())


@pytest.mark.parametrize(
    ("piles", "options", "decision"),
    [
        ("JK 2 / JK 3", {"jokers": 2}, Tied(15, 1)),
        ("2C 5 / 2D 6 / AC 7", {"underdog": True}, Tied(2, 1)),
        ("AC / AD / 2C", {"underdog": True}, Won(THIRD, Card(2, "C"), Card(14, "D"))),
        ("2C / KC", {"underdog": True}, Won(COMPUTER, Card(13, "C"), Card(2, "C"))),
        ("3C / AC", {"underdog": True}, Won(COMPUTER, Card(14, "C"), Card(3, "C"))),
        ("AC / 5C", {"underdog": True, "ranks": (1, 5)}, Won(PLAYER, Card(1, "C"), Card(5, "C"))),
        ("2C / JK", {"underdog": True, "jokers": 2}, Won(COMPUTER, Card(15, "H"), Card(2, "C"))),
    ],
)
def test_which_card_is_best(piles, options, decision):
    assert decision in war.step(typed(piles, **options))[1]


@pytest.mark.parametrize(
    ("piles", "options", "result"),
    [
        ("9C KC / 9D 3C", {"wars_to_win": 1, "limit": 1}, (PLAYER, "all-cards", 1, 1)),
        ("9C K / 9D 3 4 5 6 7 8", {"wars_to_win": 1, "limit": 1}, (PLAYER, "wars-won", 1, 1)),
        # A double war is one round with a tie in it.
        ("9C 8C K / 9D 8D 3 4", {"wars_to_win": 2, "limit": 1}, (PLAYER, "round-limit", 1, 2)),
    ],
)
def test_the_order_of_the_endings(piles, options, result):
    assert summary(war.play(typed(piles, face_down=0, **options))) == result


def test_a_side_pile_waits_under_the_hand_until_a_card_is_needed():
    game = typed("AC KC / 2C 3C 4C 5C", pickup="side-pile")
    (_, _, _), (_, waiting, second), (_, after, third), *_ = every_step(game)
    assert (written(waiting.piles[PLAYER]), waiting.counts) == ("AC 2C KC 3C", (4, 2))
    assert not any(isinstance(event, Reshuffled) for event in second)
    shuffled, played, *_ = third
    assert sorted(shuffled.cards) == sorted(waiting.piles[PLAYER])
    assert (played.card, *after.piles[PLAYER][:3]) == shuffled.cards


def test_a_seat_with_only_a_side_pile_can_fight_a_war():
    game = typed("AC 9C / 2C 9D 3C 4C", pickup="side-pile", short="lose", face_down=1, limit=2)
    events = [event for _, _, events in every_step(game) for event in events]
    assert [type(event) for event in events if type(event) in (Tied, Reshuffled, Won)] == [
        *(Won, Tied, Reshuffled, Won)
    ]
