"""Generators for the game's art and sound. Run ``python -m assets.source``."""
