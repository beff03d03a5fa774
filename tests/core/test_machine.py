import json
from pathlib import Path

import pytest

import war
from tests.core.games import every_step, summary, typed, written
from war import Phase, Rules, Seat

CASES = Path(__file__).parents[3] / "shared" / "cases" / "codingame.json"


def start(player, computer, **options):
    return typed(f"{player} / {computer}", **options)


def pile(state, seat):
    return written(state.piles[seat])


def test_a_war_is_worth_ten_cards_and_takes_four_more_steps():
    steps = list(every_step(start("9C 2C 3C 4C KC", "9D 5C 6C 7C JC")))
    assert [after.phase for _, after, _ in steps] == [Phase.WAR] * 4 + [Phase.GAME_OVER]
    end = steps[-1][1]
    assert summary(end) == (Seat.PLAYER, "all-cards", 1, 1)
    assert pile(end, 0) == "9C 2C 3C 4C KC 9D 5C 6C 7C JC"


def test_the_last_card_is_held_back():
    end = war.play(start("9C AC", "9D 2C 3C 4C KC 5C", limit=1))
    assert summary(end) == (Seat.PLAYER, "round-limit", 1, 1)
    assert end.counts == (7, 1)


def test_a_seat_with_no_card_fights_on_with_the_one_showing():
    assert summary(war.play(start("9C", "9D 2C 3C 4C 5C"))) == (Seat.PLAYER, "all-cards", 1, 1)


def test_running_out_loses():
    end = war.play(start("9C AC", "9D 2C 3C 4C KC 5C", short="lose"))
    assert summary(end) == (Seat.COMPUTER, "out-in-war", 1, 1)
    assert pile(end, 1) == "3C 4C KC 5C 9D 2C 9C AC"


def test_a_tie_with_both_piles_empty_is_a_draw():
    steps = list(every_step(start("9C 2C", "9D 2D")))
    end = steps[-1][1]
    assert summary(end) == (None, "out-in-war", 1, 2)
    assert (pile(end, 0), pile(end, 1)) == ("9C 2C", "9D 2D")
    assert len(steps) == 2


def test_a_repeating_game_is_endless_without_a_limit_and_played_out_with_one():
    endless = war.play(start("AC 2C", "3C KC", pickup="player-first", limit=None))
    assert summary(endless)[:2] == (None, "endless")
    limited = war.play(start("AC 2C", "3C KC", pickup="player-first", limit=50))
    assert summary(limited)[1:3] == ("round-limit", 50)


@pytest.mark.parametrize(
    ("short", "computer", "piles"),
    [
        ("draw", "9D 2D 3D", ("9C AC", "3D 9D 2D")),
        ("lose", "9D 2D", ("9C AC", "9D 2D")),
    ],
)
def test_a_drawn_war_gives_each_seat_its_own_cards_back(short, computer, piles):
    end = war.play(start("9C AC", computer, short=short))
    assert summary(end) == (None, "out-in-war", 1, 1)
    assert (pile(end, 0), pile(end, 1)) == piles


@pytest.mark.parametrize(
    ("pickup", "expected"),
    [
        ("winner-first", "9D 3D KD 9C AC 2C"),
        ("player-first", "9C AC 2C 9D 3D KD"),
        ("high-first", "AC KD 9D 9C 3D 2C"),
    ],
)
def test_pickup_orders(pickup, expected):
    assert pile(war.play(start("9C AC 2C", "9D 3D KD", face_down=1, pickup=pickup)), 1) == expected


def test_the_last_round_can_still_take_all_cards_or_leave_equal_piles():
    assert summary(war.play(start("A", "2", limit=1)))[:2] == (Seat.PLAYER, "all-cards")
    assert summary(war.play(start("A 2", "3 K", limit=2)))[:2] == (None, "round-limit")


def test_dealing_alternates_from_the_player():
    fresh = war.new_game(deal=9)
    dealt, events = war.step(fresh)
    assert (fresh.phase, dealt.phase) == (Phase.DEALING, Phase.ROUND)
    assert dealt.piles == (fresh.deck[::2], fresh.deck[1::2])
    assert [event.seat for event in events] == [Seat.PLAYER, Seat.COMPUTER] * 26


def test_a_finished_game_stays_finished():
    end = war.play(start("A", "2"))
    assert war.step(end) == (end, ())


@pytest.mark.skipif(not CASES.exists(), reason="the public cases are not beside this checkout")
def test_the_public_cases():
    cases = json.loads(CASES.read_text(encoding="utf-8"))["cases"]
    assert len(cases) == 9
    for case in cases:
        options = {"pickup": "player-first", "short": "draw", "limit": None}
        end = war.play(start(case["player"], case["computer"], **options))
        winner = end.outcome.winner
        assert (None if winner is None else winner.name.lower()) == case["winner"], case["name"]
        assert end.rounds == case.get("rounds", end.rounds), case["name"]


@pytest.mark.parametrize("deal", range(1, 13))
def test_endless_means_that_the_ranks_really_repeated(deal):
    seen, repeated = set(), False
    game = war.new_game(Rules(pickup="player-first", limit=None, ranks=(8, 14)), deal=deal)
    for _, state, _ in every_step(game):
        if state.phase is not Phase.WAR:
            ranks = tuple(tuple(card.rank for card in cards) for cards in state.piles)
            repeated |= ranks in seen
            seen.add(ranks)
    assert (state.outcome.reason == "endless") == repeated


def test_a_round_is_compared_only_with_the_latest_landmark():
    # The deal is back after round 2, but by then the landmark is round 1.
    end = war.play(start("AC 2C", "2D KC", pickup="player-first", limit=None))
    assert summary(end) == (None, "endless", 4, 0)
