"""Games as CSV, for the terminal and the window alike."""

from collections.abc import Iterable

from war.core.state import SEAT_WORDS
from war.odds.games import PlayedDeal

CSV_HEADER = "deal,winner,reason,rounds,wars,aces\n"


def csv_rows(games: Iterable[PlayedDeal]) -> str:
    return "".join(map(_row, games))


def _row(game: PlayedDeal) -> str:
    deal, aces, (winner, reason, rounds, wars) = game
    seat = "" if winner is None else SEAT_WORDS[winner]
    return f"{deal},{seat},{reason.value},{rounds},{wars},{aces}\n"
