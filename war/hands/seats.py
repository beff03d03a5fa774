"""Which pile goes to which seat."""

from collections.abc import Iterator, Sequence

from war.hands.lines import Run
from war.hands.names import NUMBERINGS
from war.hands.spelling import Word, written
from war.words import hand_files as say

_FILLERS = {"the", "player", "seat", "pile", "hand", "deck", "card", "cards"}
_SEATS_BY_NAME = {"you": 0, "your": 0, "computer": 1, "third": 2, "fourth": 3}
_WRITER = {"me", "my", "mine"}


def seated(piles: Sequence[Run]) -> list[Run]:
    """The piles by seat: as written, except that `You`, `Computer` and so on get their own."""
    names = [_gist(pile) for pile in piles]
    asked = {
        seat: piles[names.index(name)]
        for name, seat in _SEATS_BY_NAME.items()
        if names.count(name) == 1 and seat < len(piles)
    }
    # Beside `Me`, `You` is the other player.
    if _WRITER.intersection(names):
        asked.pop(0, None)
    others = (pile for pile in piles if pile not in asked.values())
    return [asked.get(seat) or next(others) for seat in range(len(piles))]


def seating_notes(piles: Sequence[Run]) -> Iterator[str]:
    """Say so if a pile that is not yours has a label that might have made it so."""
    yours, *others = piles
    if _SEATS_BY_NAME.get(_gist(yours)) == 0:
        return
    firsts = {"you", *_WRITER, *(series[0] for series in NUMBERINGS)}
    for pile in others:
        if _gist(pile) in firsts:
            yield say.not_your_pile(written(pile.label), pile.first.line, yours.first.line)


def explained(piles: Sequence[Run]) -> Iterator[Word]:
    """The words in labels that only number their pile, or say how many cards it has."""
    for place, pile in enumerate(piles):
        for word in pile.label:
            numbers_it = any(word.text.casefold() == series[place] for series in NUMBERINGS)
            counts_it = word.number == len(pile.words) and not pile.first.card
            if numbers_it or counts_it:
                yield word


def _gist(pile: Run) -> str:
    """The label without the words that any pile could have, nor its count of cards."""
    words = [word for word in pile.label if word.text.casefold() not in _FILLERS]
    if len(words) > 1:
        words = [word for word in words if word.number != len(pile.words)]
    return written(words).casefold()
