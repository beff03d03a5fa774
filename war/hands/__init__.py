"""Hand files: typed piles, in the forms that people, programs and spreadsheets save.

`reader` runs the stages in order: `decode`, `lines` (with `spelling`), `shapes`, `seats`, `deck`.
`unplayed` and `courts` then account for the words that are in no pile.
"""

from war.core.cards import Hands
from war.core.rules import CLASSIC, Rules


def parse_hands(data: str | bytes, rules: Rules = CLASSIC) -> Hands:
    """Read the text or bytes of a hand file, or raise `InputError` naming the line and the word.

    >>> [[str(card) for card in pile] for pile in parse_hands("You: as, T♥\\nMe: 2 2")]
    [['AS', '10H'], ['2C', '2D']]
    """
    # `import war` comes before the window's first frame, which should not wait for the reader.
    from war.hands.reader import read

    return read(data, rules).hands
