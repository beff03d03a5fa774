"""A match: games are dealt one after another until a seat has won enough of them."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from war.core.history import History, Round

FEWEST_WINS, MOST_WINS = 2, 9


class MatchScore(NamedTuple):
    """What one seat has done in a match so far."""

    wins: int = 0
    cards: int = 0
    """Its scores at the ends of the games, added up."""
    biggest_war: int = 0
    """The cards in the largest war that it won."""
    longest_run: int = 0
    """Of rounds taken in a row."""
    best_game: int = 0
    """Its highest score."""

    def after(self, seat: int, rounds: Sequence["Round"], score: int, won: bool) -> "MatchScore":
        wars = (done.stake for done in rounds if done.wars and done.winner == seat)
        streaks = groupby(done.winner for done in rounds)
        runs = (len(list(run)) for winner, run in streaks if winner == seat)
        return MatchScore(
            self.wins + won,
            self.cards + score,
            max((self.biggest_war, *wars)),
            max((self.longest_run, *runs)),
            max(self.best_game, score),
        )


class Match(NamedTuple):
    """A match as it stands before one of its games, or after the last."""

    goal: int
    """The wins that are needed."""
    games: int = 0
    """Those played so far. A drawn one counts for nobody."""
    last_winner: int | None = None
    scores: tuple[MatchScore, ...] = ()
    """By seat, once a game has been played."""

    def wins(self, seat: int) -> int:
        return self.scores[seat].wins if self.scores else 0

    @property
    def winner(self) -> int | None:
        return next((seat for seat, each in enumerate(self.scores) if each.wins >= self.goal), None)

    @property
    def at_match_point(self) -> list[int]:
        """The seats that need one more win."""
        return [seat for seat, each in enumerate(self.scores) if each.wins == self.goal - 1]

    @property
    def places(self) -> list[int]:
        """By seat, from 1: by games won, and then by cards. Those who are level share one."""
        figures = [(each.wins, each.cards) for each in self.scores]
        return [1 + sum(other > own for other in figures) for own in figures]

    def after(self, history: "History", winner: int | None) -> "Match":
        """The match with one more game, which has ended."""
        ends = history.state.scores
        before = self.scores or (MatchScore(),) * len(ends)
        scores = (
            each.after(seat, history.rounds, ends[seat], seat == winner)
            for seat, each in enumerate(before)
        )
        return Match(self.goal, self.games + 1, winner, tuple(scores))
