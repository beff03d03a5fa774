"""Medals and standings. A medal goes by its value in `ui/play/medals.py`."""

from war.core.seating import COMPUTERS, Player
from war.words import numbers
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, pgettext, phrase_in
from war.words.controls import one_of
from war.words.game import name_of

standings = phrase_in("how many games each player at this table has won", "Standings")
not_yet = phrase_in("said of a medal", "Not won yet")

_COMPUTERS = dict(zip(("tock", "cog", "chime"), COMPUTERS, strict=True))


def name(medal: str) -> str:
    if medal in _COMPUTERS:
        # Translators: a medal's name, for having won against that computer. Keep all these short.
        return pgettext("medal", "Beat {name}").format(name=name_of(_COMPUTERS[medal]))
    return {
        "puzzles": pgettext("medal", "Puzzle master"),
        "first-win": pgettext("medal", "First win"),
        "champion": pgettext("medal", "Champion"),
        "together": pgettext("medal", "Good company"),
        "in-a-row": pgettext("medal", "In a row"),
        "great-war": pgettext("medal", "Big war"),
        "comeback": pgettext("medal", "Comeback"),
        "marathon": pgettext("medal", "Marathon"),
    }[medal]


def engraving(medal: str, figure: int | None) -> str:
    if figure is None:
        return ""
    if medal == "comeback":
        # Translators: the best comeback: they won after being down to so few.
        return ngettext("from {count} card", "from {count} cards", figure).format(count=figure)
    return {"great-war": numbers.cards, "marathon": numbers.rounds}.get(medal, wins)(figure)


def in_full(medal: str, figure: int | None) -> str:
    return name(medal) if figure is None else one_of(name(medal), engraving(medal, figure))


def earned(player: Player, medal: str, figure: int | None) -> str:
    message = _("A medal for {name}! {medal}")
    return message.format(name=name_of(player), medal=in_full(medal, figure))


def how_to_win(medal: str, needs: int | None) -> str:
    # Translators: each says how a medal is won. {count} never changes: 30, 10, 3, 18, 5 and 200.
    message = {
        "tock": _("Win any game against {name}."),
        "puzzles": _("Solve all {count} puzzles in gold."),
        "first-win": _("Win a game."),
        "champion": _("Win {count} games."),
        "together": _("Finish a game with someone else."),
        "in-a-row": _("Win the same kind of game {count} times in a row."),
        "great-war": _("Be in a game with a war for {count} cards or more."),
        "comeback": _("Win after being down to {count} cards or fewer."),
        "marathon": _("Finish a game of {count} rounds or more."),
    }.get(medal) or _("Win at Pick a card against {name}, on a new deal and with no help.")
    return message.format(count=needs, name=name_of(_COMPUTERS.get(medal, COMPUTERS[0])))


def wins(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=numbers.whole(count))
