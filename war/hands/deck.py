"""From the words of the piles to cards that one deck can supply."""

from collections import Counter
from collections.abc import Sequence

from war.core.cards import ACE, JOKER, JOKERS, LOW_ACE, SUITS, Card, Hands
from war.core.errors import InputError
from war.core.rules import Rules, as_options, deck_of
from war.hands.lines import Run
from war.hands.spelling import ONE, Word
from war.words import hand_files as say


def from_deck(piles: Sequence[Run], rules: Rules) -> Hands:
    """The cards, with a free suit for each that has none, or `InputError`."""
    # In the order of the file, so that a refusal points at the later of two words.
    words = sorted((word for pile in piles for word in pile.words), key=_place)
    cards = {word: _card(word, rules) for word in words}
    _check_supply(cards)
    free = [card for card in deck_of(rules) if card not in cards.values()]

    def suited(card: Card) -> Card:
        if not card.suit:
            card = next(each for each in free if each.rank == card.rank)
            free.remove(card)
        return card

    return tuple(tuple(suited(cards[word]) for word in pile.words) for pile in piles)


def _place(word: Word) -> tuple[int, int]:
    return word.line, word.start


def _card(word: Word, rules: Rules) -> Card:
    assert word.card is not None
    low, high = rules.ranks
    if word.card.rank == JOKER:
        if not rules.jokers:
            raise InputError(say.no_jokers(word.text, word.line))
        # Either joker will do.
        return Card(JOKER, "")
    if word.card.rank == ACE and low == LOW_ACE:
        return word.card._replace(rank=LOW_ACE)
    if word.card.rank == ONE:
        raise InputError(say.ambiguous_one(word.text, word.line))
    if low <= word.card.rank <= high:
        return word.card
    raise InputError(say.outside_ranks(word.text, word.line, as_options(rules)["ranks"]))


def _check_supply(cards: dict[Word, Card]) -> None:
    first_lines: dict[Card, int] = {}
    of_rank: Counter[int] = Counter()
    for word, card in cards.items():
        of_rank[card.rank] += 1
        if card.suit and card in first_lines:
            raise InputError(say.card_twice(word.text, word.line, first_lines[card]))
        if of_rank[JOKER] > len(JOKERS):
            raise InputError(say.three_jokers(word.text, word.line))
        if of_rank[card.rank] > len(SUITS):
            raise InputError(say.five_of_a_rank(word.text, word.line))
        first_lines[card] = word.line
