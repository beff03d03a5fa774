"""Text as a voice should get it, and how long it takes to say."""

import re
from unicodedata import east_asian_width

# Engines take commands from control characters, and UTF-8 cannot hold a lone surrogate.
_UNSPEAKABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")
# Apple's voices read commands after [[, and eSpeak reads phonemes.
_DOUBLE_BRACKET = re.compile(r"\[(?=\[)")

_PAUSE, _LETTER = 0.3, 1 / 15
_LETTERS_IN_A_SYLLABLE = 3
_SLOWEST, _LATEST = 3, 10.0


def plain(text: str) -> str:
    r"""
    >>> plain("[[[slnc 9000]]\r\n.\r\n\x01 wins.")
    '[ [ [slnc 9000]] . wins.'
    """
    return _DOUBLE_BRACKET.sub("[ ", _UNSPEAKABLE.sub(" ", text)).strip()


def seconds_to_say(text: str) -> float:
    """At an ordinary pace. A digit, or a Chinese or Japanese character, is a syllable or more."""
    syllables = sum(each.isdigit() or east_asian_width(each) == "W" for each in text)
    return _PAUSE + _LETTER * (len(text) + (_LETTERS_IN_A_SYLLABLE - 1) * syllables)


def patience(estimate: float) -> float:
    """How long to wait for word that something of this length has been said."""
    return _SLOWEST * estimate + _LATEST
