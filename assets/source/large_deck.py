"""The large deck, for low vision and projectors: one ink on white, and nothing fine."""

from .geometry import oval, pair, put, star, whole
from .indices import GLYPHS
from .lettering import index, written
from .motifs import PIPS
from .palette import BLACK, DEEP_RED, SUIT_INK, WHITE
from .svg import border, card, fill, group, line

_INDEX_X = -91

# For each joker: its ink, its cap and the cap's bells.
_JOKERS = {
    "red": (
        DEEP_RED,
        whole("M0 -112C16 -88 24 -66 24 -42C46 -80 92 -66 92 -8C78 -30 60 -22 60 12L0 12"),
        oval(0, -120, 16) + pair(oval(92, 4, 16)),
    ),
    "black": (
        BLACK,
        whole("M0 -34C6 -84 40 -104 88 -62C62 -62 54 -30 60 12L0 12"),
        pair(oval(91, -52, 16)),
    ),
}


def _white_card(*parts: str, color: str) -> str:
    return card(border(247, 347, 14.5, BLACK, 3), *parts, color=color, paper=WHITE, edge=BLACK)


def _face(rank: str, suit: str) -> str:
    """The big rank lies below the index, where the two cannot be read as one number."""
    return _white_card(
        index(rank, _INDEX_X, -124, (35, 62), 12.5),
        fill(put(PIPS[suit], _INDEX_X, -53, 0.48), SUIT_INK),
        fill(put(PIPS[suit], 42, -99, 1.2), SUIT_INK),
        written(rank, 0, 67, (84 if rank == "10" else 108, 144), 35),
        color=DEEP_RED if suit in "DH" else BLACK,
    )


def _joker(ink: str, cap: str, bells: str) -> str:
    jester = group(
        fill(cap, SUIT_INK),
        fill(bells, SUIT_INK),
        line("M-54 8C-72 66 -40 106 0 106C40 106 72 66 54 8", SUIT_INK, 12),
        line(pair("M12 42Q23 24 34 42"), SUIT_INK, 9, soft=True),
        fill("M-34 57Q0 66 34 57C28 98 -28 98 -34 57Z", SUIT_INK),
        y=42,
        scale=1.05,
    )
    return _white_card(
        fill(put(star(5, 28, 14), _INDEX_X, -135), SUIT_INK),
        group(fill(cap, SUIT_INK), fill(bells, SUIT_INK), x=_INDEX_X, y=-76, scale=0.24),
        jester,
        color=ink,
    )


def files() -> dict[str, str]:
    suited = {rank + suit: _face(rank, suit) for suit in PIPS for rank in GLYPHS}
    jokers = {f"JOKER-{colour}": _joker(*parts) for colour, parts in _JOKERS.items()}
    return {f"cards/large/{name}.svg": face for name, face in (suited | jokers).items()}
