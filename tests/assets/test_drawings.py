"""The committed SVG files: what the game relies on, and that they match their source."""

import io
import itertools
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

ASSETS = Path(__file__).parents[2] / "assets"
RANKS = [*map(str, range(2, 11)), "J", "Q", "K", "A"]
SUITS = "CDHS"
BACKS = ["navy", "crimson", "forest"]
CARDS = [f"cards/{rank}{suit}.svg" for rank in RANKS for suit in SUITS]
# A colour that no drawing uses, so that it marks exactly what follows the suit's ink.
MARKER = "#ff00ff"


def drawings(folder: Path) -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix(): path.read_text("utf-8")
        for path in folder.rglob("*.svg")
    }


def render(name: str) -> pygame.Surface:
    text = (ASSETS / name).read_text("utf-8").replace("currentColor", MARKER)
    return pygame.image.load(io.BytesIO(text.encode()), name)


def inked(image: pygame.Surface) -> pygame.Mask:
    return pygame.mask.from_threshold(image, pygame.Color(MARKER), (60, 60, 60, 255))


def difference(first: pygame.Surface, second: pygame.Surface) -> float:
    """The share of pixels that plainly differ."""
    pixels = [pygame.image.tobytes(image, "RGBA")[1::4] for image in (first, second)]
    return sum(abs(a - b) > 48 for a, b in zip(*pixels, strict=True)) / len(pixels[0])


def luminance(colour: pygame.Color) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in colour.normalize()[:3]
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def test_committed_drawings_match_the_generator(tmp_path: Path) -> None:
    command = [sys.executable, "-m", "assets.source", "--svg-only", str(tmp_path)]
    subprocess.run(command, cwd=ASSETS.parent, check=True)
    fresh, committed = drawings(tmp_path), drawings(ASSETS)
    stale = sorted(name for name in fresh | committed if fresh.get(name) != committed.get(name))
    assert not stale, "run python -m assets.source"


def test_drawings_use_only_what_the_rasteriser_draws() -> None:
    drawn = {"svg", "g", "path", "rect", "defs", "radialGradient", "stop"}
    for name, text in drawings(ASSETS).items():
        for element in ElementTree.fromstring(text).iter():
            assert element.tag.rpartition("}")[2] in drawn, name
            assert not {"clip-path", "mask", "filter", "style"} & set(element.attrib), name


def test_cards_and_backs_start_with_the_size_that_the_game_rewrites() -> None:
    root = '<svg xmlns="http://www.w3.org/2000/svg" width="250" height="350" viewBox="0 0 250 350" '
    for name in [*CARDS, *(f"backs/{back}.svg" for back in BACKS)]:
        assert (ASSETS / name).read_text("utf-8").startswith(root), name


@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.parametrize("rank", range(2, 11))
def test_a_number_card_shows_that_many_separate_pips(rank: int, suit: str) -> None:
    between_indices = render(f"cards/{rank}{suit}.svg").subsurface((56, 0, 138, 350))
    assert len(inked(between_indices).connected_components(50)) == rank


@pytest.mark.parametrize("rank", RANKS)
def test_the_index_fits_the_strip_that_a_fan_shows(rank: str) -> None:
    allowed = pygame.Mask((49, 110), fill=True)
    for suit in SUITS:
        corner = render(f"cards/{rank}{suit}.svg").subsurface((0, 0, 59, 118))
        marks = inked(corner).connected_components(50)
        assert len(marks) == (3 if rank == "10" else 2)
        assert all(mark.overlap_area(allowed, (6, 6)) == mark.count() for mark in marks)


def test_no_two_courts_look_alike() -> None:
    heads = {
        rank + suit: render(f"cards/{rank}{suit}.svg").subsurface((85, 25, 80, 95))
        for rank in "JQK"
        for suit in SUITS
    }
    for first, second in itertools.combinations(heads, 2):
        assert difference(heads[first], heads[second]) > 0.25, (first, second)


@pytest.mark.parametrize(
    "name",
    [f"backs/{back}" for back in BACKS]
    + [f"cards/{rank}{suit}" for rank in "JQK" for suit in SUITS],
)
def test_backs_and_courts_have_no_right_way_up(name: str) -> None:
    image = render(f"{name}.svg")
    assert difference(image, pygame.transform.rotate(image, 180)) < 0.01


@pytest.mark.parametrize("felt", ["green", "blue", "wine"])
def test_felts_are_dark_enough_for_the_seat_colours(felt: str) -> None:
    image, weave = render(f"felts/{felt}.svg"), render("felts/weave.svg")
    assert luminance(image.get_at((160, 100))) > 2 * luminance(image.get_at((0, 0)))
    image.blit(weave, (112, 52))
    middle = itertools.product(range(112, 208), range(52, 148))
    assert max(luminance(image.get_at(point)) for point in middle) <= 0.085


def test_icons_are_visible_and_take_their_colour_from_the_game() -> None:
    for name, text in drawings(ASSETS / "icons").items():
        assert pygame.mask.from_surface(render(f"icons/{name}")).count() > 40, name
        assert name == "hand.svg" or not re.search("#[0-9a-f]{6}", text), name
