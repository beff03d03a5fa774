"""The table: a pool of light in three colours, and the cloth tiled over it."""

import random

from .svg import document, fill

# From the centre of the table to its corners.
_OFFSETS = (0, 0.3, 0.65, 1)
_FELTS = {
    "green": ("#14583f", "#12523b", "#0e4130", "#07251c"),
    "blue": ("#1f4f7e", "#1c4874", "#153659", "#0a1b31"),
    "wine": ("#782638", "#6e2233", "#531928", "#2c0c16"),
}
_TILE = 96


def _light(colours: tuple[str, ...]) -> str:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}"/>\n'
        for offset, colour in zip(_OFFSETS, colours, strict=True)
    )
    return document(
        320,
        200,
        '<defs><radialGradient id="light" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="225" '
        f'gradientTransform="matrix(1 0 0 .66 160 98)">\n{stops}</radialGradient></defs>\n',
        '<rect width="320" height="200" fill="url(#light)"/>\n',
    )


def _threads(seed: int, *, upright: bool) -> str:
    """Broken threads one pixel thick. Each wraps at the tile's edge, so there is no seam."""
    chance = random.Random(seed).random
    runs = []
    for row in range(seed % 2, _TILE, 2):
        shift = int(chance() * _TILE)
        for slot in range(0, _TILE, 16):
            start, length = (shift + slot + int(chance() * 7)) % _TILE, 3 + int(chance() * 7)
            head = min(length, _TILE - start)
            runs += [(row, start, head), (row, 0, length - head)]
    return "".join(
        f"M{row} {start}v{length}h1v-{length}z"
        if upright
        else f"M{start} {row}h{length}v1h-{length}z"
        for row, start, length in runs
        if length
    )


def files() -> dict[str, str]:
    weave = document(
        _TILE,
        _TILE,
        fill(_threads(1, upright=True), "#000000", 0.055),
        fill(_threads(2, upright=False), "#ffffff", 0.016),
    )
    lights = {f"felts/{name}.svg": _light(colours) for name, colours in _FELTS.items()}
    return lights | {"felts/weave.svg": weave}
