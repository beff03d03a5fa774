"""What the portraits of adults and children share."""

from ..courts import faces
from ..geometry import scallops, whole
from ..svg import fill, group, shape
from .sitter import Face

HALO = scallops(20, 44, 5)
BLACK = "#2a2535"
SHEEN = "#5f5878"
DARK_EYES = "#4a2a1c"


def calm(iris: str, brow: str, hair: str, mouth: str, *, lashes: bool = False) -> Face:
    """The courts' features, with the eyes a little larger so that they carry at a small size."""
    return Face(
        eyes=group(faces.eyes(iris, lashes=lashes), scale=1.08),
        brows=faces.brows(brow, hair),
        mouth=mouth,
    )


def neck(skin: faces.Skin, neckline: str = "M0 20L8 20L9 30Q11 33 16 34Q12 44 0 45") -> str:
    return shape(whole(neckline), skin.tone) + fill(
        whole("M0 22L7.6 22L8 29Q5 34 0 34"), skin.shade
    )
