"""The players' portraits: people, and clockwork courtiers for the computers."""

from .adults import ADULTS
from .children import CHILDREN
from .poses import poses
from .robots import ROBOTS
from .sitter import drawing


def files() -> dict[str, str]:
    drawings = {}
    for name, sit in (ADULTS | CHILDREN | ROBOTS).items():
        sitter = sit()
        for mood, pose in poses(sitter).items():
            stem = name if mood == "calm" else f"{name}-{mood}"
            drawings[f"portraits/{stem}.svg"] = drawing(sitter, pose)
    return drawings
