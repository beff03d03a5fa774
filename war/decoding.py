"""Bytes into text, for any file that a person saved."""

from typing import NamedTuple

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What Windows saves in the game's languages. Any further page would take short files from these.
_CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1256", "cp932", "gb18030", "big5")


class Decoded(NamedTuple):
    text: str
    guessed: bool
    """Whether it is in a code page. A short file can be taken for the wrong one."""


def text_of(data: bytes) -> Decoded | None:
    """The text in `data`, or None if it is a picture, an archive or the like."""
    import chardet  # Most launches read no file.

    found = chardet.detect(
        data.replace(b"\x1a", b" "),  # The end-of-file mark of DOS makes a short file look binary.
        include_encodings=("ascii", *_UNICODE, *_CODE_PAGES),
        compat_names=False,
    )
    if (encoding := found["encoding"]) is None:
        return None
    return Decoded(data.decode(encoding, "replace"), encoding not in ("ascii", *_UNICODE))
