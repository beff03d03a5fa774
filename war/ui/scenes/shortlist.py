"""A few faces of the household, for the screens that have no room for a whole class."""

from collections.abc import Callable, Sequence
from functools import partial

from war.core.seating import Player
from war.ui.actions import Action
from war.ui.render.theme import CREAM, Colour
from war.ui.scenes.players import PlayersScene
from war.ui.scenes.scene import Scene
from war.ui.widgets.blocks import AtMost, Block, Grid, icon
from war.ui.widgets.buttons import Tile
from war.ui.widgets.controls import Control
from war.ui.widgets.portraits import portrait
from war.words import controls
from war.words import people as words
from war.words.game import name_of

_SHORTLIST = 5


def shortlist(players: Sequence[Player], chosen: Player) -> list[Player]:
    """The players to show: all of a small household, or else a few that include `chosen`."""
    first = list(players if len(players) <= _SHORTLIST else players[: _SHORTLIST - 1])
    return first if chosen in first else [*first[:-1], chosen]


def someone_else(action: Action, fill: Colour | None = None) -> Block:
    control = Control("someone-else", words.someone_else(), action)
    return Tile(control, icon("more", 24).heightened(), fill)


def faces(scene: Scene, chosen: Player, choose: Callable[[Player], object]) -> Block | None:
    """A short row to choose whose page is shown, if there is a choice."""

    def tab(player: Player) -> Block:
        action, lit = partial(choose, player), player == chosen
        control = Control(
            f"player:{player.id}", name_of(player), action, state=controls.chosen(lit)
        )
        return Tile(control, portrait(player, 38), CREAM if lit else None, padding=3)

    players = scene.household.players
    tabs = [tab(player) for player in shortlist(players, chosen)]
    if len(tabs) < len(players):
        tabs.append(someone_else(scene.to(PlayersScene, chosen, choose)))
    return AtMost(Grid(tabs, len(tabs), 6).heightened(0), 70 * len(tabs)) if players[1:] else None
