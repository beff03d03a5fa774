"""After a win at picking cards, the offer of a game against the next, stronger computer."""

from itertools import pairwise

from war.core.seating import COMPUTERS, Player
from war.ui.play.game import Game
from war.ui.play.household import swapped
from war.ui.scenes.scene import Scene
from war.ui.table.variant import NextGame
from war.words import picking


def harder_computer(game: Game) -> tuple[Player, Player] | None:
    """The best computer that a person has just beaten, and the next."""
    beaten = [each for each in COMPUTERS if each in game.seating.players]
    if game.winner not in game.seating.people or game.saved.cut_short:
        return None
    return next((pair for pair in pairwise(COMPUTERS) if [pair[0]] == beaten[-1:]), None)


def offer(scene: Scene, game: Game) -> NextGame | None:
    if (pair := harder_computer(game)) is None:
        return None
    beaten, harder = pair

    def deal() -> None:
        scene.household.seat(swapped(scene.household.seating, beaten, harder))
        seating = swapped(game.seating, beaten, harder)
        scene.navigator.play(game.plan.with_new_cards._replace(seating=seating))

    return NextGame(picking.try_next(harder), harder, deal)
