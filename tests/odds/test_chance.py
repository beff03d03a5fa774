import itertools
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import strategies
from tests.benchmarks import calibration
from war import PRESETS, Card, Fight, Phase, Pickup, Rules, Seat, Short, parse_hands, play
from war.core.history import History
from war.core.setup import Setup
from war.core.state import Laid
from war.odds import any_seats, two_seats
from war.odds.chance import MARGIN, Chance, has_chance
from war.odds.fast_loop import AS_STEP_DOES
from war.odds.playout import fast_playout
from war.odds.position import possible_state, public_position

CLASSIC = PRESETS["classic"]
WITH_A_CHANCE = strategies.setups_in(strategies.EVERY_VALUE | {"choose": (1,)})


def settled(state, seen):
    chance = Chance(state, frozenset(seen))
    chance.work(float("inf"))
    return chance


def reading(chance):
    return chance.playouts, chance.wins, chance.draw, chance.margin, chance.done


def now(history):
    return history.state, history.seen(history.steps, spoils_shown=True)


def advanced(setup, steps):
    """The game after that many steps, or one step before its end."""
    history = History(setup)
    while history.steps < steps and history.state.outcome is None:
        history.advance()
    return history if history.state.outcome is None else History(setup, history.steps - 1)


def typed(rules, text, steps=0):
    """The game of piles such as `9 K / 9 2`, after that many steps."""
    suits = {}
    ranks = {"J": 11, "Q": 12, "K": 13, "A": 14}

    def card(word):
        return Card(ranks.get(word) or int(word), next(suits.setdefault(word, iter("CDHS"))))

    hands = tuple(tuple(map(card, pile.split())) for pile in text.split("/"))
    return History(Setup(replace(rules, seats=len(hands)), hands=hands), steps)


def all_cards(history):
    return itertools.chain(*history.dealt.piles)


def hidden(state):
    """The face-down cards: each seat's table and hand, each seat's side pile, and the middle."""
    hands, side_piles = [], []
    for pile, aside, table in zip(state.piles, state.side_piles, state.table, strict=True):
        face_down = [laid.card for laid in table if not laid.face_up]
        hands.append([*face_down, *pile[: len(pile) - aside]])
        side_piles.append(list(pile[len(pile) - aside :]))
    return [*hands, *side_piles, list(state.middle)]


def with_hidden(state, places):
    """`state` with other cards where it has face-down ones."""
    piles, table = [], []
    for seat in state.seats:
        cards = iter(places[seat])
        laid = [each if each.face_up else Laid(next(cards), False) for each in state.table[seat]]
        table.append(tuple(laid))
        piles.append((*cards, *places[len(state.seats) + seat]))
    return replace(
        state, piles=tuple(piles), table=tuple(table), middle=tuple(places[-1]), landmark=()
    )


def scrambled(state, seen, random):
    """Unseen cards swapped among all the places, and the cards of each place reordered."""
    unseen = [card for place in hidden(state) for card in place if card not in seen]
    random.shuffle(unseen)
    places = [[card if card in seen else unseen.pop() for card in each] for each in hidden(state)]
    for place in places:
        random.shuffle(place)
    return replace(with_hidden(state, places), seed=random.randrange(2**32))


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        Rules(limit=100),
        Rules(pickup=Pickup.SHUFFLED, limit=100),
        Rules(pickup=Pickup.SIDE_PILE, seats=3, limit=30),
    ],
)
@pytest.mark.parametrize("steps", [1, 9, 30])
def test_swapping_unseen_cards_and_reordering_piles_changes_nothing(rules, steps):
    state, seen = now(History(Setup(rules, 7), steps))
    other = scrambled(state, seen, Random(steps))
    assert other.piles != state.piles
    assert reading(settled(other, seen)) == reading(settled(state, seen))


@pytest.mark.slow
@given(WITH_A_CHANCE, st.integers(0, 40), st.booleans(), st.integers(0, 1000))
def test_nothing_hidden_reaches_the_position(setup, steps, spoils_shown, seed):
    history = advanced(setup, steps)
    state, seen = history.state, history.seen(history.steps, spoils_shown)
    other = scrambled(state, seen, Random(seed))
    assert public_position(other, seen) == public_position(state, seen)
    possible = possible_state(state, seen, Random(seed).random)
    assert possible == possible_state(other, seen, Random(seed).random)
    assert sorted(itertools.chain(*hidden(possible))) == sorted(itertools.chain(*hidden(state)))
    for ours, real in zip(hidden(possible), hidden(state), strict=True):
        assert (len(ours), seen & set(ours)) == (len(real), seen & set(real))


def test_who_holds_the_seen_cards_does_matter():
    state = History(Setup(CLASSIC, hands=parse_hands("A A A K\n2 3 4 5"))).state
    assert settled(state, state.piles[0]).wins[0] == 1
    assert settled(state, ()).wins[0] == pytest.approx(0.5, abs=MARGIN)


@pytest.mark.slow
@settings(max_examples=200)
@given(strategies.setups_in(any_seats.PLAYS), st.integers(0, 6), st.integers(0, 1000))
def test_a_playout_from_inside_a_war_is_the_game_that_step_plays_on(setup, wait, seed):
    whole = advanced(setup, 60)
    in_war = [n for n in range(whole.steps + 1) if whole.state_at(n).phase is Phase.WAR]
    state = whole.state_at(in_war[wait % len(in_war)] if in_war else whole.steps)
    position = public_position(state, frozenset())
    start = position.deal(lambda ranks: Random(seed).sample(ranks, len(ranks)))

    spare = {rank: [] for rank in range(1, 16)}
    for card in itertools.chain(*hidden(state)):
        spare[card.rank].append(card)
    places = []
    for hand, table in zip(start.hands, state.table, strict=True):
        face_up = {place for place, laid in enumerate(table) if laid.face_up}
        places.append([rank for place, rank in enumerate(hand) if place not in face_up])
    places += [*start.side_piles, start.middle]
    assert list(map(len, places)) == list(map(len, hidden(state)))
    end = play(with_hidden(state, [[spare[rank].pop() for rank in place] for place in places]))

    # A playout counts its rounds from 1, and the game's shuffles go by the game's own rounds.
    before = state.rounds - 1 if state.phase is Phase.WAR else state.rounds

    def in_step(shuffle):
        return lambda ranks, _, number, *seat: shuffle(ranks, state.seed, before + number, *seat)

    shuffler = AS_STEP_DOES._make(map(in_step, AS_STEP_DOES))
    *_, (winner, reason, _, _) = fast_playout(position.rules, shuffler)(start)
    assert (winner, reason) == (end.outcome.winner, end.outcome.reason)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hands", "steps", "rules"),
    [
        ("K 5 2 / Q 5 9", 0, Rules(face_down=1)),
        ("K 5 2 / Q 5 9", 1, Rules(limit=3)),
        ("9 K 2 5 / 9 Q 7 3 3", 1, Rules(face_down=1, limit=4)),
        ("9 K 2 5 / 9 Q 7 3 3", 2, Rules(face_down=2, short=Short.DRAW, limit=6)),
        ("A 2 6 / 3 K 7", 0, Rules(pickup=Pickup.PLAYER_FIRST, limit=None)),
        ("9 K 2 / 9 Q 7 / 4 A 3", 1, Rules(face_down=0, limit=4, fight=Fight.ALL)),
        ("9 / 9 2 K 5 / 9 4 Q 7 / 2 A", 2, Rules(face_down=1, short=Short.LOSE, limit=3)),
        ("9 / 9 / 4 6 K / 2 3 Q 7", 1, Rules(limit=4)),
        ("9 K 5 2 / 9 3 5 2 7", 2, Rules(face_down=0, wars_to_win=2, limit=5)),
        ("A 2 4 / 3 K 7 9", 1, Rules(pickup=Pickup.SIDE_PILE, limit=3)),
    ],
    ids=[*"12345", "all fight", "dropped out", "middle", "wars won", "side pile"],
)
@pytest.mark.parametrize("by_step", [False, True], ids=["fast", "by step"])
def test_the_estimate_is_near_the_share_of_all_possible_orders(
    hands, steps, rules, by_step, monkeypatch
):
    if by_step:
        for loop in (two_seats, any_seats):
            monkeypatch.setitem(loop.PLAYS, "seats", ())
    history = typed(rules, hands, steps)
    state = history.state
    orders = itertools.product(*map(itertools.permutations, hidden(state)))
    winners = Counter(play(with_hidden(state, order)).outcome.winner for order in orders)
    chance = settled(state, all_cards(history))
    shares = [winners[seat] / winners.total() for seat in (*state.seats, None)]
    assert [*chance.wins, chance.draw] == pytest.approx(shares, abs=0.05)


def test_a_card_in_a_side_pile_waits_for_the_hand_to_run_out():
    history = typed(Rules(pickup=Pickup.SIDE_PILE, limit=3), "A 2 3 / 4 5 6", steps=1)
    assert settled(history.state, all_cards(history)).wins == (0, 1)


def test_a_seat_that_is_out_has_no_chance_even_before_a_playout():
    history = typed(CLASSIC, "K 5 / 2 / 3 Q 7", steps=1)
    chance = Chance(*now(history))
    assert chance.wins == (0.5, 0, 0.5)
    chance.work(float("inf"))
    assert chance.wins[1] == 0
    assert sum(chance.wins) + chance.draw == pytest.approx(1)


@pytest.mark.parametrize(
    ("hands", "pickup", "alike"),
    [
        ("2 3 / 4 5 / 6 7 / 8 9", Pickup.WINNER_FIRST, [0, 1, 2, 3]),
        ("2 3 / 4 / 6 7 / 8", Pickup.WINNER_FIRST, [0, 2]),
        ("2 3 / 4 5 / 6 / 8", Pickup.WINNER_FIRST, [0]),
        ("2 3 / 4 5 / 6 / 8", Pickup.SIDE_PILE, [0, 1]),
        ("2 3 / 4 5 / 6 7", Pickup.PLAYER_FIRST, [0]),
    ],
)
def test_seats_are_alike_only_if_the_pickup_cannot_tell_them_apart(hands, pickup, alike):
    position = public_position(*now(typed(Rules(pickup=pickup), hands)))
    assert position.alike(0) == alike


def test_wars_won_tell_seats_apart_only_if_they_count():
    for wars_to_win, alike in ((None, [0, 1]), (2, [0])):
        state = History(Setup(Rules(wars_to_win=wars_to_win), 1)).state
        assert public_position(replace(state, wars_won=(1, 0)), frozenset()).alike(0) == alike


def test_a_shuffled_pickup_is_estimated_fairly():
    rules = Rules(pickup=Pickup.SHUFFLED, limit=2)
    state = History(Setup(rules, hands=parse_hands("A\n2 3 4"))).state
    orders = itertools.cycle(itertools.permutations(state.piles[1]))
    ends = [play(replace(state, seed=n, piles=(state.piles[0], next(orders)))) for n in range(1500)]
    won = sum(end.outcome.winner is Seat.PLAYER for end in ends) / len(ends)
    # The ace wins round 1, and then plays again or leaves it to its catch, by the toss of a coin.
    assert won == pytest.approx(3 / 4, abs=0.04)
    assert settled(state, itertools.chain(*state.piles)).wins[0] == pytest.approx(won, abs=0.04)


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("preset", [name for name in PRESETS if has_chance(PRESETS[name])])
def test_a_fresh_deal_is_even(preset, seats):
    chance = settled(*now(History(Setup(replace(PRESETS[preset], seats=seats), 1))))
    assert chance.wins == pytest.approx([(1 - chance.draw) / seats] * seats)


def test_a_fresh_deal_is_not_even_when_the_pickup_favours_a_seat():
    chance = settled(*now(History(Setup(Rules(pickup=Pickup.PLAYER_FIRST), 1))))
    assert chance.wins[0] < 0.45


def test_slicing_changes_nothing_and_work_stops_at_the_margin():
    state, seen = now(History(Setup(CLASSIC, 3), 20))
    sliced = Chance(state, seen)
    assert reading(sliced) == (0, (0.5, 0.5), 0, 0.5, False)
    sliced.work(0)
    assert sliced.playouts == 1
    while not sliced.done:
        assert sliced.playouts <= 1100
        sliced.work(0)
    sliced.work(1)
    assert reading(sliced) == reading(settled(state, seen))
    assert MARGIN - 0.002 < sliced.margin <= MARGIN


@pytest.mark.parametrize("seats", [2, 4])
def test_a_slice_can_end_inside_a_long_playout(seats):
    rules = Rules(seats=seats, pickup=Pickup.PLAYER_FIRST, limit=1_000_000)
    chance = Chance(*now(History(Setup(rules, 1))))
    for _ in range(40):
        chance.work(0)
    assert 0 < chance.playouts < 30


@pytest.mark.parametrize(
    ("hands", "wins", "draw"),
    [("A / 2", (1, 0), 0), ("2 / A", (0, 1), 0), ("9 / 9", (0, 0), 1), ("2 / 3 / A", (0, 0, 1), 0)],
)
def test_a_finished_game_is_certain_at_once(hands, wins, draw):
    chance = Chance(*now(typed(CLASSIC, hands, steps=1)))
    chance.work(1)
    assert reading(chance) == (0, wins, draw, 0, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "positions"),
    [
        (Rules(ranks=(9, 14), limit=6), 300),
        (Rules(ranks=(9, 14), limit=6, seats=4, pickup=Pickup.SIDE_PILE), 50),
    ],
)
def test_the_chance_comes_true_in_short_games(rules, positions):
    found = calibration.samples(rules, positions, within=10)
    even = 1 / rules.seats
    for half in ([each for each in found if (each[0] < even) is low] for low in (True, False)):
        chances, wins = zip(*half, strict=True)
        assert abs(sum(chances) / len(half) - even) > 0.3 * even
        assert abs(sum(chances) - sum(wins)) / len(half) < 0.1


def test_what_the_window_imports_is_light():
    code = "import sys; from war.odds import chance, lengths, turning; print(*sys.modules)"
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert "war.odds.playout" in loaded
    assert not {"multiprocessing", "statistics", "csv", "tqdm", "pygame"} & set(loaded)
