"""The `sharp` skill: it weighs each way that the round can go against the cards spent on it.

With blind wars it takes every other seat to be as sharp as itself. With picked wars it also reckons
that they may play as `thrifty` does, and starts the wars that it would then win.
"""

from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from itertools import chain, product
from math import factorial, prod, sqrt

from war.core.cards import Card, Pile
from war.core.machine import step
from war.core.rules import Fight, Rules, WarCard, deck_of
from war.core.showings import best_value, highest_played, thrifty_rank
from war.core.state import State

# These five were found by playing many games.
_WORTH = 4.2
"""What it is worth to keep a card that beats all others, in cards won."""
_NEAR = 0.4
"""How much of a card's strength is against the others' open cards. The rest is against all."""
_LUCK = 11.0
"""The square of the lead, in cards, that one round to come can be expected to upset."""
_EDGE = 0.3
"""Added to a round's cards, since of seats that end level, the last to take a round wins."""

_THRIFT = 0.7
"""With picked wars, how likely another seat is taken to play its thrifty card and not its best."""
_MOST_ENDINGS = 36
"""The end is played out once it can go in so few ways: three cards each for two seats."""

Chances = Sequence[float]
"""By seat, a rough chance to win the game."""


def sharp_choice(state: State, seat: int, seen: Set[Card]) -> int:
    """The card with the best prospects, unless only another makes sure of the game."""
    ranks = [card.rank for card in state.open_cards(seat)]
    if len(set(ranks)) == 1:
        return 0
    prospects = _Prospects if state.rules.war_card is WarCard.BLIND else _PickedWarProspects
    best_first = prospects(state, seen).best_first()
    # Even equal ranks can differ at the end, by the order in which they leave the rest for a war.
    places = sorted(range(len(ranks)), key=lambda place: best_first.index(ranks[place]))
    if not _can_be_played_out(state):
        return places[0]
    return next((place for place in places if _must_win(step(state, place)[0], seat)), places[0])


def _can_be_played_out(state: State) -> bool:
    """Only if every hand lies open, so that stepping ahead turns no hidden card."""
    sizes = [len(state.hand(seat)) for seat in state.seats]
    all_open = sizes == [len(state.open_cards(seat)) for seat in state.seats]
    return all_open and prod(map(factorial, sizes)) <= _MOST_ENDINGS


def _must_win(state: State, seat: int) -> bool:
    """Whether `seat` can win whatever the others play."""
    if state.outcome is not None:
        return state.outcome.winner == seat
    if (chooser := state.chooser) is None:
        return _must_win(step(state)[0], seat)
    ranks = [card.rank for card in state.open_cards(chooser)]
    best = highest_played(state)
    # The likeliest cards come first, as one that does what its seat wants ends the search.
    places = sorted(range(len(ranks)), key=lambda place: (ranks[place] <= best, ranks[place]))
    wins = (_must_win(step(state, place)[0], seat) for place in places)
    return any(wins) if chooser == seat else all(wins)


class _Prospects:
    """The round or war in play, as the table sees it.

    Seats are numbered here in their order of play, and those who are not in a war come last.
    """

    def __init__(self, state: State, seen: Set[Card]) -> None:
        assert state.chooser is not None
        self.rules = rules = state.rules
        pickers = state.pickers
        order = [*pickers, *(seat for seat in state.seats if seat not in pickers)]
        to_play = [seat for seat in pickers if not state.has_played(seat)]
        self.pickers, self.at_war = len(pickers), state.depth > 0
        self.played = tuple(state.table[seat][-1].card.rank for seat in pickers[: -len(to_play)])
        self.open = [[card.rank for card in state.open_cards(seat)] for seat in order]
        self.wars_won = [state.wars_won[seat] for seat in order]
        self.stake = sum(map(len, state.table)) + len(to_play) + len(state.middle)
        self.taken_back = [state.counts[seat] for seat in order]
        # These three are as they will be once every seat has played.
        self.counts = [len(state.piles[seat]) - (seat in to_play) for seat in order]
        self.hands = [len(state.hand(seat)) - (seat in to_play) for seat in order]
        this_round = state.rounds + (not state.in_round)
        self.rounds_left = rules.limit - this_round if rules.limit else max(self.hands)

        self.to_come = to_come = [card.rank for card in _deck(rules) if card not in seen]
        to_come += [rank for ranks in self.open for rank in ranks]
        self.worth = [self._worth_of_cards(seat, to_come) for seat in range(rules.seats)]
        self.held = [
            sum(worth[rank] for rank in ranks)
            for worth, ranks in zip(self.worth, self.open, strict=True)
        ]

    def _worth_of_cards(self, seat: int, to_come: list[int]) -> dict[int, float]:
        """By rank and cheapest first, the cards that each of a seat's open ones may yet take."""
        seats, duels = self.rules.seats, _duels(self.rules)
        rivals = [rank for other, ranks in enumerate(self.open) if other != seat for rank in ranks]
        worth = {}
        for rank in sorted(set(self.open[seat])):
            against = duels[rank].__getitem__
            strength = _NEAR * sum(map(against, rivals)) / max(1, len(rivals))
            strength += (1 - _NEAR) * sum(map(against, to_come)) / len(to_come)
            worth[rank] = _rounded(_WORTH * strength ** (seats - 1))
        return dict(sorted(worth.items(), key=lambda each: each[1]))

    def best_first(self) -> list[int]:
        """The ranks that the seat to choose has open. Of two that do as well, the cheaper leads."""
        seat = len(self.played)
        return sorted(
            self.worth[seat], key=lambda rank: -_rounded(self._after((*self.played, rank))[seat])
        )

    def _after(self, played: tuple[int, ...]) -> Chances:
        """If each seat that is still to play does what is best for itself."""
        seat = len(played)
        if seat == self.pickers:
            return self._settled(played)
        outcomes = (self._after((*played, rank)) for rank in self._replies(played))
        return max(outcomes, key=lambda chances: _rounded(chances[seat]))

    def _replies(self, played: tuple[int, ...]) -> Iterator[int]:
        """The next seat's cheapest card, and those that nobody can beat, up to a sure winner."""
        seat = len(played)
        others = [*played, *chain.from_iterable(self.open[seat + 1 : self.pickers])]
        for place, rank in enumerate(self.worth[seat]):
            unbeaten = best_value(self.rules, (rank, *others)) == rank
            if unbeaten or not place:
                yield rank
            if unbeaten and rank not in others:
                return

    def _settled(self, played: tuple[int, ...]) -> Chances:
        """Once every seat has played."""
        best = best_value(self.rules, played)
        ahead = [seat for seat, rank in enumerate(played) if rank == best]
        if len(ahead) == 1:
            return self._taken(played, ahead[0])
        fighters = range(len(played)) if self.rules.fight is Fight.ALL else ahead
        laid = min(self.rules.face_down + 1, *(self.hands[seat] for seat in fighters))
        if not laid:
            return _chances(self.taken_back, 0)
        return self._war(played, fighters, laid)

    def _war(self, played: tuple[int, ...], fighters: Sequence[int], laid: int) -> Chances:
        """It is blind, so each of its fighters is as likely to take it."""
        outcomes = [self._taken(played, taker, fighters, laid) for taker in fighters]
        return [sum(chances) / len(fighters) for chances in zip(*outcomes, strict=True)]

    def _taken(
        self,
        played: tuple[int, ...],
        taker: int,
        fighters: Sequence[int] = (),
        laid: int = 0,
        costs: Sequence[float] = (),
    ) -> Chances:
        """Once `taker` has the table, to which each of the `fighters` has added `laid` cards.

        `costs` say by how much the war has left each fighter's open cards the weaker.
        """
        if (fighters or self.at_war) and self.wars_won[taker] + 1 == self.rules.wars_to_win:
            return [float(seat == taker) for seat in range(self.rules.seats)]
        left = min(self.rounds_left, *self.hands, *(self.hands[seat] - laid for seat in fighters))
        # A card that is kept is worth nothing if the game ends before it is played.
        used = min(1, left / max(1, min(self.rules.choose - 1, max(self.hands))))
        standings = []
        for seat in range(self.rules.seats):
            spent = self.worth[seat][played[seat]] if len(self.played) <= seat < len(played) else 0
            standings.append(self.counts[seat] + used * (self.held[seat] - spent))
        for seat in fighters:
            standings[seat] -= laid
        for seat, cost in zip(fighters, costs, strict=False):
            standings[seat] -= used * cost
        standings[taker] += self.stake + laid * len(fighters) + _EDGE
        return _chances(standings, left)


class _PickedWarProspects(_Prospects):
    """A war is played out with the open cards, for a few of the cards that may come up."""

    def __init__(self, state: State, seen: Set[Card]) -> None:
        super().__init__(state, seen)
        self.me = len(self.played)
        hidden = sorted(card.rank for card in _deck(self.rules) if card not in seen)
        low, middling, high = (
            hidden[len(hidden) * sixths // 6] if hidden else 0 for sixths in (1, 3, 5)
        )
        # By turns, the fighters get the first of a pair and the second.
        self.new_ranks: list[tuple[int, ...]] = [(low, high), (middling, middling), (high, low)]
        if self.rules.seats == 2:
            self.new_ranks = list(product((low, middling, high), repeat=2))
        self._usual: dict[int, float] = {}

    def _after(self, played: tuple[int, ...]) -> Chances:
        seat = len(played)
        if seat == self.pickers:
            return self._settled(played)
        habit = thrifty_rank(self.open[seat], max(played))
        outcomes = {rank: self._after((*played, rank)) for rank in {*self._replies(played), habit}}
        best = max(sorted(outcomes), key=lambda rank: _rounded(outcomes[rank][seat]))
        pairs = zip(outcomes[habit], outcomes[best], strict=True)
        return [_THRIFT * thrifty + (1 - _THRIFT) * sharp for thrifty, sharp in pairs]

    def _war(self, played: tuple[int, ...], fighters: Sequence[int], laid: int) -> Chances:
        shares = dict.fromkeys(fighters, 0.0)
        costs = {taker: [0.0] * len(fighters) for taker in fighters}
        for new in self.new_ranks:
            hands = [
                self._hand_for_war(seat, played[seat], laid, new[place % 2])
                for place, seat in enumerate(fighters)
            ]
            for thrifty, likelihood in ((True, _THRIFT), (False, 1 - _THRIFT)):
                picks = self._picks(fighters, hands, thrifty)
                best = best_value(self.rules, picks)
                takers = [seat for seat, rank in zip(fighters, picks, strict=True) if rank == best]
                share = likelihood / len(takers) / len(self.new_ranks)
                for taker in takers:
                    shares[taker] += share
                    for place, rank in enumerate(picks):
                        cost = self._usual_worth(rank) - self._usual_worth(new[place % 2])
                        costs[taker][place] += share * cost
        chances = [0.0] * self.rules.seats
        for taker, share in shares.items():
            if share:
                usual = [cost / share for cost in costs[taker]]
                for seat, chance in enumerate(self._taken(played, taker, fighters, laid, usual)):
                    chances[seat] += share * chance
        return chances

    def _hand_for_war(self, seat: int, tied: int, laid: int, new: int) -> list[int]:
        """The ranks that a fighter will pick from, lowest first."""
        ranks = list(self.open[seat])
        if seat >= self.me:
            ranks.remove(tied)
        spare = self.hands[seat] - len(ranks) - (laid - 1)
        # With too few hidden cards, the first of the open ones go face down.
        return sorted([*ranks, new] if spare > 0 else ranks[-spare:])

    def _picks(self, fighters: Sequence[int], hands: list[list[int]], thrifty: bool) -> list[int]:
        """Each plays the lowest card that nobody will beat, or if `thrifty` the others as usual."""
        picks: list[int] = []
        for place, (seat, ranks) in enumerate(zip(fighters, hands, strict=True)):
            to_come = [] if thrifty and seat != self.me else hands[place + 1 :]
            picks.append(thrifty_rank(ranks, max([0, *picks, *(each[-1] for each in to_come)])))
        return picks

    def _usual_worth(self, rank: int) -> float:
        """Of keeping a card, against the cards still to come."""
        if rank not in self._usual:
            against = _duels(self.rules).get(rank)
            strength = sum(map(against.__getitem__, self.to_come)) if against else 0
            self._usual[rank] = _WORTH * (strength / len(self.to_come)) ** (self.rules.seats - 1)
        return self._usual[rank]


@lru_cache
def _deck(rules: Rules) -> Pile:
    return deck_of(rules)


@lru_cache
def _duels(rules: Rules) -> dict[int, dict[int, float]]:
    """For each rank against each: 1 if it wins, a half if they tie, and 0 if it loses."""
    ranks = {card.rank for card in deck_of(rules)}
    return {
        rank: {
            other: 0.5 if other == rank else float(best_value(rules, (rank, other)) == rank)
            for other in ranks
        }
        for rank in ranks
    }


def _chances(standings: Sequence[float], rounds_left: int) -> Chances:
    """Along an S-curve, so that a war looks good to a seat that is behind, and bad to one ahead."""
    *_, second, first = sorted(standings)
    luck = _LUCK * rounds_left + 1
    leads = (each - (second if each == first else first) for each in standings)
    return [(1 + lead / sqrt(lead * lead + luck)) / 2 for lead in leads]


def _rounded(value: float) -> float:
    """A float's last digits differ between systems and Pythons, and must not decide a choice."""
    return round(value, 9)
