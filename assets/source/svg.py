"""SVG elements, limited to what pygame's rasteriser draws."""

from .geometry import number
from .palette import CREAM, EDGE, LINE, RED


def document(width: int, height: int, *parts: str, color: str = "") -> str:
    ink = f' color="{color}"' if color else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}"{ink}>\n{"".join(parts)}</svg>\n'
    )


def card(*parts: str, color: str = RED) -> str:
    """A card of cream stock. The parts have their origin at its centre."""
    stock = (
        f'<rect x=".6" y=".6" width="248.8" height="348.8" rx="15.4" fill="{CREAM}" '
        f'stroke="{EDGE}" stroke-width="1.2"/>\n'
    )
    return document(250, 350, stock, group(*parts, x=125, y=175), color=color)


def group(*parts: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    steps = [
        f"translate({number(x)} {number(y)})" if x or y else "",
        f"rotate({number(turn)})" if turn else "",
        f"scale({scale:g})" if scale != 1 else "",
    ]
    transform = " ".join(filter(None, steps))
    return f'<g transform="{transform}">\n{"".join(parts)}</g>\n' if transform else "".join(parts)


def both_ends(*parts: str) -> str:
    """The parts, and a copy turned half way round the origin."""
    return "".join(parts) + group(*parts, turn=180)


def fill(outline: str, colour: str, opacity: float = 1, *, role: str = "") -> str:
    """A flat shape. The role is a class name by which tests can find it."""
    extra = f' fill-opacity="{opacity:g}"' if opacity < 1 else ""
    extra += f' class="{role}"' if role else ""
    return f'<path d="{outline}" fill="{colour}"{extra}/>\n'


def pierced(outline: str, colour: str) -> str:
    """A flat shape whose inner outlines are holes."""
    return f'<path d="{outline}" fill="{colour}" fill-rule="evenodd"/>\n'


def line(outline: str, colour: str = LINE, width: float = 1.2, *, soft: bool = False) -> str:
    """A stroke. Soft ends and corners are slower to rasterise."""
    ends = ' stroke-linecap="round" stroke-linejoin="round"' if soft else ""
    return f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width:g}"{ends}/>\n'


def shape(outline: str, colour: str, edge: str = LINE, width: float = 1.2) -> str:
    """A filled shape with an edge line."""
    return f'<path d="{outline}" fill="{colour}" stroke="{edge}" stroke-width="{width:g}"/>\n'


def box(width: float, height: float, radius: float) -> str:
    """The outline of a rounded rectangle about the origin."""
    x, y, r, k = width / 2, height / 2, radius, radius * 0.45
    return (
        f"M{r - x:g} {-y:g}L{x - r:g} {-y:g}C{x - k:g} {-y:g} {x:g} {k - y:g} {x:g} {r - y:g}"
        f"L{x:g} {y - r:g}C{x:g} {y - k:g} {x - k:g} {y:g} {x - r:g} {y:g}"
        f"L{r - x:g} {y:g}C{k - x:g} {y:g} {-x:g} {y - k:g} {-x:g} {y - r:g}"
        f"L{-x:g} {r - y:g}C{-x:g} {k - y:g} {k - x:g} {-y:g} {r - x:g} {-y:g}Z"
    )
