"""Vector art to pixels."""

import io
import re

import pygame
from pygame import Surface

from war.resources import ASSETS


def rasterise(svg: str) -> Surface:
    return pygame.image.load(io.BytesIO(svg.encode()), "picture.svg")


def drawing(width: int, height: int, body: str) -> Surface:
    return rasterise(f'<svg width="{width}" height="{height}">{body}</svg>').convert_alpha()


def asset(name: str, width: int, height: int, ink: str = "#000") -> Surface:
    """A file from assets/ at a size, with `currentColor` as `ink`. Safe on any thread."""
    svg = (ASSETS / f"{name}.svg").read_text(encoding="utf-8")
    # pygame rasterises at the size written in the file, and takes no other.
    svg = re.sub(r' width="[^"]*"', f' width="{max(width, 1)}"', svg, count=1)
    filling = f' height="{max(height, 1)}" preserveAspectRatio="none"'
    svg = re.sub(r' height="[^"]*"', filling, svg, count=1)
    return rasterise(svg.replace("currentColor", ink))
