"""Splitting text into what a reader takes for single characters, and where a line may break."""

from unicodedata import category, combining, east_asian_width

from war.words.direction import END_ISOLATE, ISOLATES

_JOINER = "\u200d"
_VIRAMA = 9
# Tamil shows its virama as a dot, and makes no conjunct with it.
_TAMIL_VIRAMA = "\u0bcd"
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
# Not marks, but inseparable from what they follow.
_TRAILERS = frozenset().union(
    range(0x0E33, 0x0E34),  # Thai am
    range(0x0EB3, 0x0EB4),  # Lao am
    range(0x1160, 0x1200),  # Hangul vowels and finals
    range(0x200C, 0x200E),  # The joiners
    range(0xFF9E, 0xFFA0),  # Half-width voicing marks
    range(0x1F3FB, 0x1F400),  # Skin tones
    range(0xE0020, 0xE0080),  # The tags of regional flags
)
_BREAK = "\u200b"
_GLUE = "\xa0\u202f\u2007\u2060"
_NEVER_FIRST = (
    "、。，．：；！？…‥・·ー～〜％%々ゝゞヽヾ—–.,:;!?"  # noqa: RUF001
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
)


def clusters(text: str) -> list[str]:
    """
    >>> clusters("क्षत्रिय"), clusters("🇫🇷🇩🇪")
    (['क्ष', 'त्रि', 'य'], ['🇫🇷', '🇩🇪'])
    """
    found: list[str] = []
    for char in text:
        if found and _continues(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def _continues(cluster: str, char: str) -> bool:
    if char < "\u0300" or cluster in ISOLATES + END_ISOLATE:
        return False
    kind, code = category(char), ord(char)
    if kind[0] == "M" or code in _TRAILERS:
        return True
    if code in _FLAG_LETTERS:
        return len(cluster) == 1 and ord(cluster) in _FLAG_LETTERS
    if kind == "Lo":
        last = cluster.rstrip(_JOINER)[-1:] or _JOINER
        return combining(last) == _VIRAMA and last != _TAMIL_VIRAMA
    return cluster[-1] == _JOINER and kind in ("So", "Sm", "Cn")


def unbreakable(word: str) -> list[str]:
    """The pieces of a word with no space in it, between which a line may break.

    >>> unbreakable("「戦争」で52枚、ちょっと")
    ['「戦', '争」', 'で', '52枚、', 'ちょっ', 'と']
    """
    pieces: list[str] = []
    before = ""
    for cluster in clusters(word):
        if before and not _may_break(before, cluster[0]):
            pieces[-1] += cluster
        else:
            pieces.append(cluster)
        before = cluster[0]
    return pieces or [""]


def _may_break(before: str, after: str) -> bool:
    if before == _BREAK:
        return True
    if before in _GLUE + ISOLATES or after in _GLUE + END_ISOLATE or after in _NEVER_FIRST:
        return False
    if category(before) in ("Ps", "Pi") or category(after) in ("Pe", "Pf"):
        return False
    # A number stays with the word that counts it.
    return not before.isdigit() and (_is_unspaced(before) or _is_unspaced(after))


def _is_unspaced(char: str) -> bool:
    """Korean is as wide as Chinese and Japanese, but has spaces to break at."""
    return east_asian_width(char) in "WFH" and not "\uac00" <= char <= "\ud7a3"
