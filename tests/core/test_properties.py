"""What holds of every game, under every option and for every number of seats."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, cycle, islice, pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import war
from tests.strategies import deals, rules, setups
from war import Card, Phase, Rules, Seat
from war.core.machine import dropping_out, lays_face_down

MOST_STEPS = 200_000

# Each is taken modulo the open cards, and 60 is a multiple of any number of those.
choices = st.lists(st.integers(0, 59), min_size=1, max_size=30)


def every_step(state, drawn=(0,)):
    """Seats that pick take turns at the `drawn` numbers, over and over."""
    numbers = cycle(drawn)
    while state.outcome is None:
        among = () if state.chooser is None else state.open_cards(state.chooser)
        choice = next(numbers) % len(among) if among else 0
        before, (state, events) = state, war.step(state, choice)
        assert not among or events[0] == war.Played(before.chooser, among[choice], True)
        yield before, state, events


def all_cards(state):
    on_table = [laid.card for row in state.table for laid in row]
    in_piles = [card for pile in state.piles for card in pile]
    return Counter([*state.deck, *state.middle, *in_piles, *on_table])


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


@pytest.mark.slow
@settings(max_examples=200)
@given(setups, choices)
def test_every_game_ends_and_no_card_is_lost_or_doubled(setup, drawn):
    first = setup.start()
    cards = all_cards(first)
    assert set(cards.values()) == {1}
    ties, wars_won, taken_by = 0, Counter(), []
    for before, end, events in islice(every_step(first, drawn), MOST_STEPS):
        assert all_cards(end) == cards
        assert events
        if end.phase is not Phase.WAR and not end.in_round:
            assert (end.fighters, end.depth, end.down) == ((), 0, 0)
        tied, takers = only(war.Tied, events), only(war.Collected, events)
        ties += len(tied)
        taken_by += [event.seat for event in only(war.Won, events)]
        if len(takers) == 1 and (tied or before.phase is Phase.WAR):
            wars_won[takers[0].seat] += 1
    assert (end.phase, events[-1]) == (Phase.GAME_OVER, war.Ended(end.outcome))
    assert (end.wars, end.wars_won) == (ties, tuple(wars_won[seat] for seat in end.seats))
    assert end.rounds <= (setup.rules.limit or end.rounds)
    assert end.table == ((),) * setup.rules.seats
    if setup.rules.pickup == "score-pile":
        check_outcome_once_through(end, taken_by)
    else:
        check_outcome(end, len(cards))


def check_outcome_once_through(end, taken_by):
    """`taken_by` has the seat that took each round."""
    reason, winner, rules = end.outcome.reason, end.outcome.winner, end.rules
    if rules.wars_to_win in end.wars_won:
        assert (reason, end.wars_won[winner]) == ("wars-won", rules.wars_to_win)
        return
    if all(len(end.hand(seat)) >= rules.value.cards for seat in end.seats):
        assert (reason, end.rounds) == ("round-limit", rules.limit)
    else:
        assert reason == "played-through"
    level = [seat for seat in end.seats if end.counts[seat] == max(end.counts)]
    latest = next((seat for seat in reversed(taken_by) if seat in level), None)
    assert winner == (level[0] if len(level) == 1 else latest)


def check_outcome(end, cards):
    reason, winner, most = end.outcome.reason, end.outcome.winner, max(end.counts)
    assert reason != "played-through"
    assert (most == cards) == (reason in ("all-cards", "out-in-war") and winner is not None)
    if reason == "wars-won":
        assert end.wars_won[winner] == end.rules.wars_to_win
    elif reason == "endless":
        assert (winner, end.rules.limit) == (None, None)
        assert end.rules.pickup not in ("shuffled", "side-pile")
    elif winner is not None:
        assert [seat for seat in end.seats if end.counts[seat] == most] == [winner]
    if reason == "round-limit":
        assert end.rounds == end.rules.limit
        assert (winner is None) == (end.counts.count(most) > 1)


class Onlooker:
    """Moves cards as the events say, as the window does, and never looks at a later state."""

    def __init__(self, start):
        self.keeps_side_piles = start.rules.pickup in ("side-pile", "score-pile")
        self.once_through = start.rules.pickup == "score-pile"
        self.choose, self.open = start.rules.choose, [[] for _ in start.piles]
        self.picked_wars = start.rules.war_card == "picked"
        self.face_down, self.to_pick, self.to_lay = start.rules.face_down, [], 0
        self.turned, self.all_fight = start.rules.value.cards, start.rules.fight == "all"
        self.deck, self.middle = list(start.deck), []
        self.hands = [list(pile) for pile in start.piles]
        self.sides = [[] for _ in start.piles]
        self.table = [[] for _ in start.piles]

    def see(self, event):
        match event:
            case war.Dealt(seat, card):
                assert self.deck.pop(0) == card
                self.hands[seat].append(card)
            case war.Played(seat, card, face_up):
                assert card in self.playable(seat)
                self.hands[seat].remove(card)
                self.table[seat].append((card, face_up))
                self.to_pick = [each for each in self.to_pick if each != seat or not face_up]
            case war.Tied(rank) if self.picked_wars:
                self.declare_war(rank)
            case war.Reshuffled(seat, cards):
                assert not self.once_through
                assert (self.hands[seat], sorted(self.sides[seat])) == ([], sorted(cards))
                self.hands[seat], self.sides[seat] = list(cards), []
            case war.Collected(seat, cards):
                self.lift(cards)
                (self.sides if self.keeps_side_piles else self.hands)[seat] += cards
            case war.SetAside(cards):
                self.lift(cards)
                self.middle += cards
            case war.Won(seat, card, beaten):
                assert (card, True) in self.table[seat][-self.turned :]
                assert any((beaten, True) in row[-self.turned :] for row in self.table)

    def declare_war(self, rank):
        """Its fighters are among those who have turned the most cards."""
        turned = [[card for card, up in row if up] for row in self.table]
        last = {s: row[-1] for s, row in enumerate(turned) if len(row) == max(map(len, turned))}
        self.to_pick = [seat for seat in last if self.all_fight or last[seat].rank == rank]
        down = min(self.face_down, *(len(self.hands[seat]) - 1 for seat in self.to_pick))
        self.to_lay = len(self.table[self.to_pick[0]]) + down

    def picks(self, seat):
        """Whether it has laid its face-down cards, and is to pick a card for the war."""
        return seat in self.to_pick and len(self.table[seat]) == self.to_lay

    def playable(self, seat):
        """Any open card begins a round. A war's come from beneath those, while there are any."""
        hand = self.hands[seat]
        if not self.table[seat] or self.picks(seat):
            self.open[seat] = hand[: self.choose]
            return self.open[seat]
        return [card for card in hand if card not in self.open[seat]][:1] or hand[:1]

    def still_open(self, seat):
        hand = self.hands[seat]
        opened = (
            self.open[seat] if self.table[seat] and not self.picks(seat) else hand[: self.choose]
        )
        return tuple(card for card in opened if card in hand)

    def lift(self, cards):
        assert cards
        self.to_pick = []
        self.deck = [card for card in self.deck if card not in cards]
        self.middle = [card for card in self.middle if card not in cards]
        self.table = [[laid for laid in row if laid[0] not in cards] for row in self.table]

    def check(self, state):
        assert (self.deck, self.middle) == (list(state.deck), list(state.middle))
        assert self.table == [[(laid.card, laid.face_up) for laid in row] for row in state.table]
        for seat in state.seats:
            assert (*self.hands[seat], *self.sides[seat]) == state.piles[seat]
            assert len(self.sides[seat]) == state.side_piles[seat]
            showing = self.choose > 1 and state.outcome is None
            assert state.open_cards(seat) == (self.still_open(seat) if showing else ())
            # Nobody sits out.
            if self.once_through and state.phase is Phase.ROUND and not self.table[seat]:
                assert self.hands[seat]


@pytest.mark.slow
@settings(max_examples=150)
@given(setups, choices)
def test_the_events_account_for_every_move(setup, drawn):
    onlooker = Onlooker(setup.start())
    for _, after, events in islice(every_step(setup.start(), drawn), 150):
        for event in events:
            onlooker.see(event)
        onlooker.check(after)


@given(setups, choices)
def test_the_next_step_can_be_foretold(setup, drawn):
    for before, _, events in islice(every_step(setup.start(), drawn), 150):
        played = only(war.Played, events)
        assert lays_face_down(before) == any(not event.face_up for event in played)
        assert bool(dropping_out(before)) == (before.phase is Phase.WAR and not played)
        if dropped := only(war.DroppedOut, events):
            assert tuple(event.seat for event in dropped) == dropping_out(before)


@settings(max_examples=30)
@given(rules, deals, choices)
def test_the_same_deal_and_choices_give_the_same_game(chosen, deal, drawn):
    first, second = (list(every_step(war.new_game(chosen, deal=deal), drawn)) for _ in range(2))
    assert first == second


@settings(max_examples=50)
@given(rules, deals, st.sampled_from(war.Fight))
def test_a_program_for_two_seats_meets_only_seats_that_it_knows(chosen, deal, fight):
    assert [seat.name for seat in Seat] == ["PLAYER", "COMPUTER"]
    two = replace(chosen, seats=2)
    games = (war.new_game(each, deal=deal) for each in (two, replace(two, fight=fight)))
    for (_, state, events), (_, _, alike) in zip(*map(every_step, games), strict=True):
        assert events == alike
        assert state.counts == tuple(len(state.piles[s]) + len(state.table[s]) for s in Seat)
        assert all(isinstance(getattr(event, "seat", Seat.PLAYER), Seat) for event in events)
        assert not only(war.SetAside | war.DroppedOut, events)
        assert two.pickup == "side-pile" or not only(war.Reshuffled, events)
    assert isinstance(state.outcome.winner, Seat | None)


def tiny_deals(seats, size):
    """Every way to share out `size` cards of three ranks."""
    for ranks in product((2, 3, 4), repeat=size):
        cards = [Card(rank, suit) for rank, suit in zip(ranks, "CDHS", strict=True)]
        for cuts in combinations(range(1, size), seats - 1):
            yield [cards[start:end] for start, end in pairwise((0, *cuts, size))]


@pytest.mark.parametrize("pickup", ["shuffled", "side-pile"])
@pytest.mark.parametrize(("seats", "underdog"), [(2, False), (2, True), (3, True)])
def test_shuffling_leaves_no_tiny_game_that_must_go_round_for_ever(pickup, seats, underdog):
    # Nothing watches these for a repeat, and so few cards leave a shuffle little to choose from.
    chosen = Rules(pickup=pickup, seats=seats, underdog=underdog, ranks=(2, 4), limit=None)
    for hands in tiny_deals(seats, 4):
        *_, (_, last, _) = islice(every_step(war.new_game(chosen, hands=hands)), 500)
        assert last.outcome is not None, hands
