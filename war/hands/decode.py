"""From what a file holds to its text, without the marks that nobody sees."""

import codecs
import unicodedata

from war.core.errors import InputError
from war.words import hand_files as say

MAX_BYTES = 64 * 1024

# UTF-32 comes first, as its little-endian mark begins with that of UTF-16.
_ENCODINGS_BY_MARK = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# Emoji selectors, stray byte-order marks, zero-width spaces, the marks of writing direction that
# come with text copied from a chat, and the end-of-file mark of DOS.
_INVISIBLE = dict.fromkeys((0xFE0E, 0xFE0F, 0xFEFF, 0x200B, 0x200E, 0x200F, 0x1A))


def decode(data: str | bytes) -> str:
    if len(data) > MAX_BYTES:
        raise InputError(say.too_large(MAX_BYTES // 1024))
    text = data if isinstance(data, str) else _from_bytes(data)
    # Rich text is what TextEdit saves unless it is told otherwise.
    if "\0" in text or text.startswith("{\\rtf"):
        raise InputError(say.not_text())
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def _from_bytes(data: bytes) -> str:
    for mark, encoding in _ENCODINGS_BY_MARK.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
