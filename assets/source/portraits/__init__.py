"""The players' portraits: people, and clockwork courtiers for the computers."""

from .adults import ADULTS
from .children import CHILDREN
from .robots import ROBOTS
from .sitter import drawing


def files() -> dict[str, str]:
    sitters = ADULTS | CHILDREN | ROBOTS
    return {f"portraits/{name}.svg": drawing(sit()) for name, sit in sitters.items()}
