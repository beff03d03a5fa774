import itertools
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests import strategies
from tests.benchmarks import calibration
from war import PRESETS, Phase, Pickup, Rules, Seat, Short, parse_hands, play
from war.core.history import History
from war.core.setup import Setup
from war.core.state import SEATS, Laid
from war.odds.chance import MARGIN, Chance
from war.odds.playout import Playout
from war.odds.position import public_position

CLASSIC = PRESETS["classic"]


def settled(state, seen):
    chance = Chance(state, frozenset(seen))
    chance.work(float("inf"))
    return chance


def reading(chance):
    return chance.playouts, chance.win, chance.draw, chance.margin, chance.done


def now(history):
    return history.state, history.seen(history.steps, spoils_shown=True)


def advanced(setup, steps):
    """The game after that many steps, or one step before its end."""
    history = History(setup)
    while history.steps < steps and history.state.outcome is None:
        history.advance()
    return history if history.state.outcome is None else History(setup, history.steps - 1)


def hidden(state, seat):
    return [laid.card for laid in state.table[seat] if not laid.face_up] + list(state.piles[seat])


def with_hidden(state, cards_by_seat):
    """`state` with other cards where it has face-down ones."""
    piles, table = [], []
    for seat in SEATS:
        cards = iter(cards_by_seat[seat])
        laid = [each if each.face_up else Laid(next(cards), False) for each in state.table[seat]]
        table.append(tuple(laid))
        piles.append(tuple(cards))
    return replace(state, piles=tuple(piles), table=tuple(table))


def scrambled(state, seen, random):
    """Unseen cards swapped between the seats, and each seat's hidden cards reordered."""
    unseen = [card for seat in SEATS for card in hidden(state, seat) if card not in seen]
    random.shuffle(unseen)
    hands = [[card if card in seen else unseen.pop() for card in hidden(state, s)] for s in SEATS]
    for hand in hands:
        random.shuffle(hand)
    return replace(with_hidden(state, hands), seed=random.randrange(2**32))


@pytest.mark.parametrize("pickup", [Pickup.WINNER_FIRST, Pickup.SHUFFLED])
@pytest.mark.parametrize("steps", [1, 9, 30])
def test_swapping_unseen_cards_and_reordering_piles_changes_nothing(pickup, steps):
    state, seen = now(History(Setup(Rules(pickup=pickup, limit=100), 7), steps))
    other = scrambled(state, seen, Random(steps))
    assert other.piles != state.piles
    assert reading(settled(other, seen)) == reading(settled(state, seen))


@given(strategies.setups, st.integers(0, 40), st.booleans(), st.integers(0, 1000))
def test_nothing_hidden_reaches_the_position(setup, steps, spoils_shown, seed):
    history = advanced(setup, steps)
    state, seen = history.state, history.seen(history.steps, spoils_shown)
    other = scrambled(state, seen, Random(seed))
    assert public_position(other, seen) == public_position(state, seen)


def test_who_holds_the_seen_cards_does_matter():
    state = History(Setup(CLASSIC, hands=parse_hands("A A A K\n2 3 4 5"))).state
    assert settled(state, state.piles[0]).win == 1
    assert settled(state, ()).win == pytest.approx(0.5, abs=MARGIN)


@settings(max_examples=200)
@given(strategies.setups, st.integers(0, 6), st.integers(0, 1000))
def test_a_playout_from_inside_a_war_is_the_game_that_step_plays_on(setup, wait, seed):
    assume(setup.rules.pickup is not Pickup.SHUFFLED)
    whole = advanced(setup, 60)
    in_war = [n for n in range(whole.steps + 1) if whole.state_at(n).phase is Phase.WAR]
    state = whole.state_at(in_war[wait % len(in_war)] if in_war else whole.steps)
    position = public_position(state, frozenset())
    piles = position.deal(lambda ranks: Random(seed).sample(ranks, len(ranks)))

    assert tuple(map(len, piles)) == state.counts
    spare = {rank: [] for rank in range(2, 15)}
    for card in hidden(state, Seat.PLAYER) + hidden(state, Seat.COMPUTER):
        spare[card.rank].append(card)
    hands = []
    for pile, table in zip(piles, state.table, strict=True):
        face_up = {place for place, laid in enumerate(table) if laid.face_up}
        hands.append([spare[rank].pop() for place, rank in enumerate(pile) if place not in face_up])
    end = play(replace(with_hidden(state, hands), landmark=()))
    *_, (winner, reason, _, _) = Playout(position.rules).play(*piles)
    assert (winner, reason) == (end.outcome.winner, end.outcome.reason)


@pytest.mark.parametrize(
    ("hands", "steps", "rules"),
    [
        ("K 5 2\nQ 5 9", 0, Rules(face_down=1)),
        ("K 5 2\nQ 5 9", 1, Rules(limit=3)),
        ("9 K 2 5\n9 Q 7 3 3", 1, Rules(face_down=1, limit=4)),
        ("9 K 2 5\n9 Q 7 3 3", 2, Rules(face_down=2, short=Short.DRAW, limit=6)),
        ("A 2 6\n3 K 7", 0, Rules(pickup=Pickup.PLAYER_FIRST, limit=None)),
    ],
)
def test_the_estimate_is_near_the_share_of_all_possible_orders(hands, steps, rules):
    history = History(Setup(rules, hands=parse_hands(hands)), steps)
    state = history.state
    orders = itertools.product(*(itertools.permutations(hidden(state, seat)) for seat in SEATS))
    winners = Counter(
        play(replace(with_hidden(state, order), landmark=())).outcome.winner for order in orders
    )
    chance = settled(state, itertools.chain(*history.dealt.piles))
    assert chance.win == pytest.approx(winners[Seat.PLAYER] / winners.total(), abs=0.05)
    assert chance.draw == pytest.approx(winners[None] / winners.total(), abs=0.05)


def test_a_shuffled_pickup_is_estimated_fairly():
    rules = Rules(pickup=Pickup.SHUFFLED, limit=2)
    state = History(Setup(rules, hands=parse_hands("A\n2 3 4"))).state
    orders = itertools.cycle(itertools.permutations(state.piles[1]))
    ends = [play(replace(state, seed=n, piles=(state.piles[0], next(orders)))) for n in range(1500)]
    won = sum(end.outcome.winner is Seat.PLAYER for end in ends) / len(ends)
    # The ace wins round 1, and then plays again or leaves it to its catch, by the toss of a coin.
    assert won == pytest.approx(3 / 4, abs=0.04)
    assert settled(state, itertools.chain(*state.piles)).win == pytest.approx(won, abs=0.04)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_fresh_deal_is_even(preset):
    chance = settled(*now(History(Setup(PRESETS[preset], 1))))
    assert chance.win == pytest.approx(0.5, abs=0.02)
    assert chance.win == pytest.approx(1 - chance.win - chance.draw)


def test_a_fresh_deal_is_not_even_when_the_pickup_favours_a_seat():
    chance = settled(*now(History(Setup(Rules(pickup=Pickup.PLAYER_FIRST), 1))))
    assert chance.win < 0.45


def test_slicing_changes_nothing_and_work_stops_at_the_margin():
    state, seen = now(History(Setup(CLASSIC, 3), 20))
    sliced = Chance(state, seen)
    assert reading(sliced) == (0, 0.5, 0, 0.5, False)
    sliced.work(0)
    assert sliced.playouts == 1
    while not sliced.done:
        assert sliced.playouts <= 1100
        sliced.work(0)
    sliced.work(1)
    assert reading(sliced) == reading(settled(state, seen))
    assert MARGIN - 0.002 < sliced.margin <= MARGIN


def test_a_slice_can_end_inside_a_long_playout():
    rules = Rules(pickup=Pickup.PLAYER_FIRST, limit=1_000_000)
    chance = Chance(*now(History(Setup(rules, 1))))
    for _ in range(40):
        chance.work(0)
    assert 0 < chance.playouts < 30


@pytest.mark.parametrize(("hands", "win", "draw"), [("A\n2", 1, 0), ("2\nA", 0, 0), ("9\n9", 0, 1)])
def test_a_finished_game_is_certain_at_once(hands, win, draw):
    chance = Chance(*now(History(Setup(CLASSIC, hands=parse_hands(hands)), 1)))
    chance.work(1)
    assert reading(chance) == (0, win, draw, 0, True)


def test_the_chance_comes_true_in_short_games():
    found = calibration.samples(Rules(ranks=(9, 14), limit=6), positions=300, within=10)
    for half in ([each for each in found if (each[0] < 0.5) is low] for low in (True, False)):
        chances, wins = zip(*half, strict=True)
        assert abs(sum(chances) / len(half) - 0.5) > 0.15
        assert abs(sum(chances) - sum(wins)) / len(half) < 0.1


def test_what_the_window_imports_is_light():
    code = "import sys, war.odds.chance, war.odds.survey, war.odds.turning; print(*sys.modules)"
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert "war.odds.playout" in loaded
    assert not {"multiprocessing", "statistics", "csv", "tqdm", "pygame"} & set(loaded)
