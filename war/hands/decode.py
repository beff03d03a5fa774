"""From what a file holds to its text, without the marks that nobody sees."""

import unicodedata

from war.core.errors import InputError
from war.decoding import Decoded, text_of
from war.words import hand_files as say

MAX_BYTES = 64 * 1024

# Emoji selectors, stray byte-order marks, zero-width spaces, the marks of writing direction that
# come with text copied from a chat, and the end-of-file mark of DOS.
_INVISIBLE = dict.fromkeys((0xFE0E, 0xFE0F, 0xFEFF, 0x200B, 0x200E, 0x200F, 0x1A))


def decode(data: str | bytes) -> Decoded:
    if len(data) > MAX_BYTES:
        raise InputError(say.too_large(MAX_BYTES // 1024))
    found = Decoded(data, guessed=False) if isinstance(data, str) else text_of(data)
    # Rich text is what TextEdit saves unless it is told otherwise.
    if found is None or "\0" in found.text or found.text.startswith("{\\rtf"):
        raise InputError(say.not_text())
    return found._replace(text=unicodedata.normalize("NFKC", found.text).translate(_INVISIBLE))
