"""Putting names in the order of the window's language, with no locale installed."""

import unicodedata

from war.words.catalogue import language

_OWN_LETTERS = {"es": "ñ", "pl": "ąćęłńóśźż", "ru": "й"}
"""Those that come after the plain letter, and are not just that letter with an accent."""


def sort_key(name: str) -> tuple[list[tuple[bytes, str]], str]:
    """
    >>> sorted(["Zamora", "Łucja", "Álvarez", "amy", "Mo"], key=sort_key)
    ['Álvarez', 'amy', 'Łucja', 'Mo', 'Zamora']
    """
    code = language()[:2]
    own = _OWN_LETTERS.get(code, "")
    letters = unicodedata.normalize("NFKC", name).casefold()
    return [(_weight(each, code), each if each in own else "") for each in letters], name


def _weight(letter: str, code: str) -> bytes:
    plain = unicodedata.normalize("NFD", letter)[0]
    called = unicodedata.name(plain, "")
    if called.startswith("CJK"):
        # These encodings have the common characters in the order of their readings.
        return b"\xff" + plain.encode("euc_jp" if code == "ja" else "gb18030", "backslashreplace")
    try:
        return unicodedata.lookup(
            called.split(" WITH ")[0].replace("KATAKANA", "HIRAGANA")
        ).encode()
    except KeyError:
        return plain.encode()
