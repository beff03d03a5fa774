"""The two doors to a game of War, each of which remembers its own answers.

The household's seating, with the rules and minutes in the settings, is the usual plan: the one that
is dealt when nobody is asked. It stands for the plan of its own door.
"""

from dataclasses import replace
from enum import Enum

from war.core.match import Match
from war.core.rules import CLASSIC, PRESETS, Rules, once_through
from war.core.seating import Seating
from war.storage import Plan, Store
from war.ui.play.household import Household
from war.ui.play.live_settings import LiveSettings
from war.words.catalogue import listing
from war.words.game import rules_name
from war.words.set_up import length

IN_FRONT = ("classic", "quick", "pick-a-card")
"""The presets that the set-up screen offers itself."""
_FEW_ROUNDS = 25
_FAMILY_MATCH = Match(3)


class Door(Enum):
    COMPUTER = "computer"
    TOGETHER = "together"


def door_of(seating: Seating) -> Door:
    return Door.TOGETHER if len(seating.people) > 1 else Door.COMPUTER


def can_run_long(rules: Rules) -> bool:
    """Whether a game may last long enough to be offered a finish line."""
    return not once_through(rules) and (rules.limit is None or rules.limit > _FEW_ROUNDS)


def as_played(plan: Plan) -> Plan:
    """A door's plan, without a finish line or a match that its game does not offer.

    The door remembers both, for when such a game is chosen again.
    """
    minutes = plan.minutes if can_run_long(plan.rules) else 0
    return plan._replace(minutes=minutes, match=plan.match if once_through(plan.rules) else None)


class Doors:
    def __init__(self, store: Store, household: Household, live_settings: LiveSettings) -> None:
        self._store = store
        self._household = household
        self._live_settings = live_settings

    @property
    def usual(self) -> Plan:
        settings = self._live_settings.settings
        match = Match(settings.match) if settings.match else None
        return Plan(self._household.seating, settings.rules, settings.minutes, match=match)

    def plan(self, door: Door) -> Plan:
        if door_of(self.usual.seating) is door:
            return self.usual
        household = self._household
        first = household.first_people(CLASSIC.seats, 1 if door is Door.COMPUTER else 2)
        new = Plan(first)
        if door is Door.TOGETHER:
            new = Plan(first, PRESETS["quick"], match=_FAMILY_MATCH)
        plan = self._store.plan(door.value) or new
        # Whoever has left the household gives up their seat.
        staying = (each for each in plan.seating.players if each.id is None or household.find(each))
        seating = household.current(Seating(tuple(staying)))
        fits = seating.people and door_of(seating) is door
        return plan._replace(seating=seating if fits else first)

    def name(self, plan: Plan) -> str:
        """The game that a door's plan deals, with its finish line or match."""
        plan = as_played(plan)
        game = rules_name(plan.rules, self._household.named_rules)
        return listing(*filter(None, (game, length(plan.minutes, plan.match))))

    def remember(self, plan: Plan) -> None:
        """Keep it for the door that its seating belongs to."""
        # The seating says how many seats there are.
        plan = plan._replace(rules=replace(plan.rules, seats=CLASSIC.seats))
        door = door_of(plan.seating)
        self._store.save_plan(door.value, plan)
        if door is door_of(self.usual.seating):
            self._make_usual(plan)

    def enter(self, door: Door) -> Plan:
        """Make a door's plan the usual one, and return it. Guests join the household."""
        plan = self.plan(door)
        self._store.save_plan(door_of(self.usual.seating).value, self.usual)
        self._make_usual(plan._replace(seating=self._household.joined(plan.seating)))
        return as_played(self.usual)

    def _make_usual(self, plan: Plan) -> None:
        self._household.seat(plan.seating)
        goal = 0 if plan.match is None else plan.match.goal
        self._live_settings.change(rules=plan.rules, minutes=plan.minutes, match=goal)
