"""The application icon, and its bitmaps for each desktop."""

import io
import struct

from .geometry import put
from .motifs import PIPS
from .palette import CREAM, GOLD, INK, PINE, SCARLET
from .svg import box, document, fill, group, shape

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
}


def drawing() -> str:
    """Two cards meeting on a square of felt."""
    face = box(118, 164, 15)
    return document(
        256,
        256,
        group(
            shape(box(238, 238, 52), PINE, GOLD, 7),
            group(
                fill(put(face, 0, 6), "#000000", 0.25),
                shape(put(face, scale=0.96), SCARLET, CREAM, 6),
                fill(put(PIPS["H"], -17, -22, 0.6), CREAM),
                x=-31,
                y=-6,
                turn=-14,
            ),
            group(
                fill(put(face, -5, 6), "#000000", 0.3),
                fill(face, CREAM),
                fill(put(PIPS["S"], scale=1.02), INK),
                x=28,
                y=6,
                turn=11,
            ),
            x=128,
            y=128,
        ),
    )


def _png(size: int) -> bytes:
    import pygame  # Only the bitmaps need it.

    sized = drawing().replace('width="256" height="256"', f'width="{size}" height="{size}"', 1)
    result = io.BytesIO()
    pygame.image.save(pygame.image.load(io.BytesIO(sized.encode()), "icon.svg"), result, "icon.png")
    return result.getvalue()


def _ico() -> bytes:
    directory = struct.pack("<HHH", 0, 1, len(_ICO_SIZES))
    images = b""
    for size in _ICO_SIZES:
        image = _png(size)
        offset = 6 + 16 * len(_ICO_SIZES) + len(images)
        side = size % 256  # The format writes 256 as 0.
        directory += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(image), offset)
        images += image
    return directory + images


def _icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", len(content) + 8) + content

    return chunk(b"icns", b"".join(chunk(kind, _png(size)) for kind, size in _ICNS_SIZES.items()))


def bitmaps() -> dict[str, bytes]:
    return {"icon.png": _png(256), "icon.ico": _ico(), "icon.icns": _icns()}
