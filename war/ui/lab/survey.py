"""A simulation that a window can run between frames, and add to."""

from array import array
from collections.abc import Iterator
from math import inf
from time import perf_counter
from typing import NamedTuple

from war.core.rules import Rules
from war.core.state import Reason, Seat
from war.odds.choosers import Skills, by_seat
from war.odds.games import PlayedDeal, consecutive_deals, play_deals
from war.odds.spread import Spread
from war.odds.tally import Share, Tally, share

MOST_SURVEYED = 100_000

_REASONS = tuple(Reason)
_NOBODY = 255
_STEPS_TO_TENFOLD = 60


class Survey:
    """Plays consecutive deals, a slice of time at a go. It keeps each game, in 11 bytes."""

    def __init__(self, rules: Rules, first_deal: int, skills: Skills = ()) -> None:
        self.rules = rules
        self.skills = by_seat(rules, skills)
        self.first_deal = first_deal
        self.tally = Tally(rules.seats)
        self._playing = play_deals(rules, consecutive_deals(first_deal, MOST_SURVEYED), skills)
        self._aces, self._winners, self._reasons = bytearray(), bytearray(), bytearray()
        self._rounds, self._wars = array("I"), array("I")

    @property
    def games(self) -> int:
        return len(self._winners)

    def work(self, goal: int, seconds: float) -> None:
        """Play for about that long, or until there are `goal` games. Every call makes progress."""
        if self.games < goal:
            self.tally.add(self._until(goal, perf_counter() + seconds))

    def played(self) -> Iterator[PlayedDeal]:
        kept = zip(self._aces, self._winners, self._reasons, self._rounds, self._wars, strict=True)
        for deal, (aces, seat, reason, rounds, wars) in enumerate(kept, self.first_deal):
            yield deal, aces, (None if seat == _NOBODY else seat, _REASONS[reason], rounds, wars)

    def first_seat_won(self) -> Iterator[bool]:
        return map(int(Seat.PLAYER).__eq__, self._winners)

    def lasted(self) -> Iterator[float]:
        """Each game's rounds. An endless one outlasts any other."""
        endless = _REASONS.index(Reason.ENDLESS)
        kept = zip(self._reasons, self._rounds, strict=True)
        return (inf if reason == endless else rounds for reason, rounds in kept)

    def running_rate(self) -> list[Share]:
        """The first seat's wins after 1, 2, 3... games, in ever longer steps, and after all."""
        shares, wins, counted = [], 0, 0
        while counted < self.games:
            games = min(self.games, max(counted + 1, int(counted * 10 ** (1 / _STEPS_TO_TENFOLD))))
            wins += self._winners.count(Seat.PLAYER, counted, games)
            shares.append(share(wins, games))
            counted = games
        return shares

    def _until(self, goal: int, deadline: float) -> Iterator[PlayedDeal]:
        for game in self._playing:
            if game is not None:
                self._keep(game)
                yield game
            if self.games == goal or perf_counter() >= deadline:
                return

    def _keep(self, game: PlayedDeal) -> None:
        _deal, aces, (winner, reason, rounds, wars) = game
        self._aces.append(aces)
        self._winners.append(_NOBODY if winner is None else winner)
        self._reasons.append(_REASONS.index(reason))
        self._rounds.append(rounds)
        self._wars.append(wars)


class Findings(NamedTuple):
    """What a survey has found, at one moment."""

    rules: Rules
    skills: Skills
    deals: range
    wins: tuple[int, ...]
    """By seat, in games that were cut off too."""
    drawn: int
    """Endless games are not among these."""
    endless: int
    cut_off: int
    played_out: Spread
    by_aces: list[Share]
    running_rate: list[Share]

    @property
    def games(self) -> int:
        return len(self.deals)


def findings_of(survey: Survey) -> Findings:
    tally = survey.tally
    return Findings(
        survey.rules,
        survey.skills,
        range(survey.first_deal, survey.first_deal + survey.games),
        tally.wins,
        tally.draws - tally.endless,
        tally.endless,
        tally.cut_off,
        tally.played_out,
        tally.by_aces(),
        survey.running_rate(),
    )
