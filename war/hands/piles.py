"""Whether the piles that were found will do: one for each seat, and nothing but cards in it."""

from war.core.errors import InputError
from war.hands.lines import Run
from war.hands.sheet import Sheet
from war.hands.spelling import Word, written
from war.words import hand_files as say


def check_piles(piles: list[Run], sheet: Sheet) -> None:
    for pile in piles:
        if not pile.words:
            raise InputError(say.empty_pile(written(pile.label), pile.first.line))
        if unknown := _first_unknown(pile.words):
            raise InputError(say.unknown_card(unknown.text, unknown.line))
    if len(piles) > sheet.seats:
        extra = piles[sheet.seats]
        start = written(extra.label) or extra.first.text
        raise InputError(say.too_many_piles(start, extra.first.line, sheet.seats))
    if len(piles) < sheet.seats:
        raise InputError(_too_few(piles, sheet))


def _too_few(piles: list[Run], sheet: Sheet) -> str:
    """The missing pile may be the last title, with a fault that made it one."""
    if sheet.titles and not any(pile.label == sheet.heading for pile in piles):
        title = sheet.titles[-1]
        if unknown := _first_unknown(title.words):
            return say.too_few_piles_below(len(piles), sheet.seats, unknown.text, unknown.line)
        return say.empty_pile(written(sheet.heading), title.number)
    if not piles:
        return say.no_cards(sheet.seats)
    return say.too_few_piles(len(piles), sheet.seats, piles[-1].first.line)


def _first_unknown(words: tuple[Word, ...]) -> Word | None:
    return next((word for word in words if not word.card), None)
