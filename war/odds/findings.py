"""What a survey has found, at one moment."""

from typing import NamedTuple

from war.core.rules import Rules
from war.odds.spread import Spread
from war.odds.survey import Survey
from war.odds.tally import Share


class Findings(NamedTuple):
    rules: Rules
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
        range(survey.first_deal, survey.first_deal + survey.games),
        tally.wins,
        tally.draws - tally.endless,
        tally.endless,
        tally.cut_off,
        tally.played_out,
        tally.by_aces(),
        survey.running_rate(),
    )
