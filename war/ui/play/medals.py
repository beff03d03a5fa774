"""A player's medals. They are worked out from the results, and so are never saved."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from war.core.seating import COMPUTERS, Player
from war.storage import Store


class Medal(Enum):
    TOCK = "tock"
    COG = "cog"
    CHIME = "chime"
    PUZZLES = "puzzles"
    FIRST_WIN = "first-win"
    CHAMPION = "champion"
    TOGETHER = "together"
    IN_A_ROW = "in-a-row"
    GREAT_WAR = "great-war"
    COMEBACK = "comeback"
    MARATHON = "marathon"


FOR_BEATING = dict(zip((Medal.TOCK, Medal.COG, Medal.CHIME), COMPUTERS, strict=True))
NEEDS = {
    Medal.PUZZLES: 30,
    Medal.CHAMPION: 10,
    Medal.IN_A_ROW: 3,
    Medal.GREAT_WAR: 18,
    Medal.COMEBACK: 5,
    Medal.MARATHON: 200,
}
"""Gold stars, wins, wins in a row, cards at stake, the most cards to come back from, and rounds."""

Medals = Mapping[Medal, int | None]
"""Those held, in the order of `Medal`. Some are engraved with the player's best figure."""


class Shelf(NamedTuple):
    medals: Medals
    wins: int
    losses: int
    draws: int


class Award(NamedTuple):
    """A medal that a game has earned, or whose figure it has bettered."""

    seat: int
    medal: Medal
    figure: int | None


def shelf_of(store: Store, player: Player) -> Shelf:
    records, beaten = store.records(player.id), store.beaten_by_skill(player.id)
    # Luck is enough to beat the first computer. The others' skill shows only in picking cards.
    plain = {medal: computer in beaten for medal, computer in FOR_BEATING.items()} | {
        Medal.TOCK: records.beat_tock,
        Medal.PUZZLES: store.puzzles(player.id).gold >= NEEDS[Medal.PUZZLES],
        Medal.FIRST_WIN: records.wins > 0,
        Medal.CHAMPION: records.wins >= NEEDS[Medal.CHAMPION],
        Medal.TOGETHER: records.together,
    }
    medals: dict[Medal, int | None] = {medal: None for medal, held in plain.items() if held}
    for medal, figure in (
        (Medal.IN_A_ROW, records.best_streak),
        (Medal.GREAT_WAR, records.biggest_war),
        (Medal.COMEBACK, records.comeback),
        (Medal.MARATHON, records.longest),
    ):
        if 0 < figure <= NEEDS[medal] if medal is Medal.COMEBACK else figure >= NEEDS[medal]:
            medals[medal] = figure
    return Shelf(medals, records.wins, records.losses, records.draws)


def awards(seat: int, before: Medals, after: Medals) -> list[Award]:
    return [Award(seat, *held) for held in after.items() if held not in before.items()]
