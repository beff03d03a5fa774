"""The experiments of the Odds screen. They last for as long as the window is open."""

from dataclasses import replace
from typing import NamedTuple

from war.core.rules import CLASSIC, PRESETS, Rules, preset_of
from war.core.shuffle import MAX_DEAL
from war.core.skills import Skill
from war.luck import random_deal
from war.odds.choosers import Skills, by_seat
from war.ui.lab.report import Chart
from war.ui.lab.survey import MOST_SURVEYED, Survey


class Trial(NamedTuple):
    """All that decides how the deals are played."""

    rules: Rules
    skills: Skills = ()

    def with_rules(self, rules: Rules) -> "Trial":
        return Trial(rules, by_seat(rules, self.skills))

    def with_next_skill(self, seat: int) -> "Trial":
        """Give a seat the next skill. After the strongest comes the weakest."""
        order, skills = list(Skill), list(self.skills)
        skills[seat] = order[(order.index(skills[seat]) + 1) % len(order)]
        return Trial(self.rules, tuple(skills))


class Lab:
    """The rules being tried, and their results. All play the same deals, to be comparable."""

    def __init__(self) -> None:
        self.chart = Chart.WINS
        self.sides = [Trial(CLASSIC)]
        """On show: one, or two that are being compared."""
        self.side = 0
        """The one that `choose` changes."""
        self.goal = 0
        """The games that each side is to reach."""
        self._set_aside: Trial | None = None
        """The one to offer for a comparison."""
        self._surveys: dict[Trial, Survey] = {}
        self.deal_afresh()

    @property
    def trial(self) -> Trial:
        return self.sides[self.side]

    @property
    def rules(self) -> Rules:
        return self.trial.rules

    @property
    def comparing(self) -> bool:
        return len(self.sides) > 1

    @property
    def surveys(self) -> list[Survey]:
        """The survey of each side of the comparison."""
        return [self._surveys[trial] for trial in self.sides]

    @property
    def games(self) -> int:
        """How many games every side has played."""
        return min(survey.games for survey in self.surveys)

    @property
    def running(self) -> bool:
        return self.games < self.goal

    @property
    def tried(self) -> set[Trial]:
        """The trials that have results."""
        return {trial for trial, survey in self._surveys.items() if survey.games}

    def deal_afresh(self) -> None:
        """Forget every result. That two runs differ a little is part of the lesson."""
        self._first_deal = min(random_deal(), MAX_DEAL - MOST_SURVEYED + 1)
        self._surveys.clear()
        self._show(self.sides)

    def choose(self, rules: Rules) -> None:
        self._change(self.trial.with_rules(rules))

    def change_skill(self, seat: int) -> None:
        self._change(self.trial.with_next_skill(seat))

    def _change(self, trial: Trial) -> None:
        if trial != self.trial:
            if self.trial in self.tried:
                self._set_aside = self.trial
            self._show([trial if side == self.side else old for side, old in enumerate(self.sides)])

    def compare(self) -> None:
        """Bring in a second set of rules, or go back to the first alone."""
        first = self.sides[0]
        if self.comparing:
            self._set_aside, self.side = self.sides[1], 0
            self._show([first])
            return
        second = self._set_aside
        if second is None or second == first:
            second = _foil(first)
        self.side = 1
        self._show([first, second])

    def has_room_for(self, games: int) -> bool:
        return self.games + games <= MOST_SURVEYED

    def add(self, games: int) -> None:
        self.goal = min(self.games + games, MOST_SURVEYED)

    def stop(self) -> None:
        self.goal = 0

    def work(self, seconds: float) -> None:
        """Play more games, for the side that has fewest, so that the two grow together."""
        min(self.surveys, key=lambda survey: survey.games).work(self.goal, seconds)

    def _show(self, sides: list[Trial]) -> None:
        self.sides = sides
        for trial in sides:
            if trial not in self._surveys:
                self._surveys[trial] = Survey(trial.rules, self._first_deal, trial.skills)
        # A side that has played fewer of the deals catches up.
        self.goal = max(survey.games for survey in self.surveys)


def _foil(trial: Trial) -> Trial:
    """A second trial that is worth comparing with this one."""
    if trial.skills:
        return trial.with_next_skill(0)
    preset = "classic" if preset_of(trial.rules) != "classic" else "traditional"
    return Trial(replace(PRESETS[preset], seats=trial.rules.seats))
