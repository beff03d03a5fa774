"""All that starts a game, and what each door of the title screen was last set up to play."""

from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from war.core.cards import Hands
from war.core.match import Match
from war.core.rules import CLASSIC, Rules
from war.core.seating import Seating
from war.core.setup import Setup
from war.storage import settings
from war.storage.values import (
    MOST_MINUTES,
    read_count,
    read_goal,
    read_rules,
    read_seating,
    rules_text,
    seating_text,
)


class Plan(NamedTuple):
    """Everything that starts a game: who plays, by which rules, for how long, and which cards."""

    seating: Seating
    rules: Rules = CLASSIC
    """The seating says how many seats there are, whatever these say."""
    minutes: float = 0
    """To the finish line, or 0 for none."""
    level: str | None = None
    """What a kind of game needs beside the rules: a number game's level, or `kind:detail`."""
    deal: int | None = None
    hands: Hands | None = None
    """With neither these nor a deal number, the cards have yet to be shuffled."""
    match: Match | None = None
    """If the game is one of a match, how that stands before it."""

    @staticmethod
    def of(setup: Setup, seating: Seating, level: str | None = None, minutes: float = 0) -> "Plan":
        return Plan(seating, setup.rules, minutes, level, setup.deal, setup.hands)

    @property
    def setup(self) -> Setup:
        return Setup(replace(self.rules, seats=len(self.seating.players)), self.deal, self.hands)

    @property
    def with_new_cards(self) -> "Plan":
        """The plan for playing again: another game like it, or another match."""
        return self._replace(deal=None, hands=None, match=self.match and Match(self.match.goal))


def as_text(plan: Plan) -> str:
    goal = 0 if plan.match is None else plan.match.goal
    return f"{seating_text(plan.seating)}|{rules_text(plan.rules)}|{plan.minutes}|{goal}"


def load(db: Connection, door: str) -> Plan | None:
    """A door's plan, or None if it has none that can be read."""
    try:
        seating, rules, minutes, goal = str(settings.get(db, f"door {door}")).split("|")
        return Plan(
            read_seating(seating),
            read_rules(rules),
            read_count(int(minutes), MOST_MINUTES),
            match=Match(wins) if (wins := read_goal(goal)) else None,
        )
    except ValueError:
        return None
