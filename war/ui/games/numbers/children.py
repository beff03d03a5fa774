"""Who plays the number games, and at which level."""

from collections.abc import Sequence

from war.core.number_games import LEVELS, Level
from war.core.seating import Player, seated
from war.storage import Plan, SavedGame, Settings, Store
from war.ui.play.household import Household
from war.ui.play.live_settings import LiveSettings
from war.words.levels import level_name

_RECENT = 100
"""The games among which a pupil's unfinished one is looked for."""


def children(household: Household, settings: Settings) -> list[Player]:
    """The one or two who were last chosen, as far as they are still here."""
    by_id = {str(player.id): player for player in household.players}
    chosen = [by_id[each] for each in dict.fromkeys(settings.children.split()) if each in by_id]
    return chosen[:2] or [household.first_seated]


def remember(live_settings: LiveSettings, chosen: Sequence[Player]) -> None:
    live_settings.change(children=" ".join(str(player.id) for player in chosen))


def level_for(store: Store, chosen: Sequence[Player]) -> Level:
    """Two children play at the easier of their levels."""
    levels = store.classwork.levels()
    own = (levels.get(each.id or 0, LEVELS[0]) for each in chosen)
    return min(own, key=lambda level: (LEVELS.index(level.offered), not level.table, level.table))


def game_left_by(store: Store, chosen: Sequence[Player], level: Level) -> SavedGame | None:
    """The last game of just these children at this level, if they left it half played."""
    ids = {player.id for player in chosen}
    for game in store.games(0, _RECENT):
        if game.level == level and ids == {each.id for each in game.seating.players if each.person}:
            return game if game.steps and not game.finished else None
    return None


def plan_for(chosen: Sequence[Player], level: Level) -> Plan:
    """A child who is alone plays the computer."""
    return Plan(seated(2, len(chosen), chosen), level.rules, level=level)


def name_of_level(plan: Plan) -> str:
    return level_name(Level(plan.level))
