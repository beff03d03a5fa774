"""What the portraits of adults and children share."""

from ..courts import faces
from ..geometry import scallops, whole
from ..svg import fill, shape

HALO = scallops(20, 44, 5)
BLACK = "#2a2535"
SHEEN = "#5f5878"
DARK_EYES = "#4a2a1c"


def neck(skin: faces.Skin, neckline: str = "M0 20L8 20L9 30Q11 33 16 34Q12 44 0 45") -> str:
    return shape(whole(neckline), skin.tone) + fill(
        whole("M0 22L7.6 22L8 29Q5 34 0 34"), skin.shade
    )
