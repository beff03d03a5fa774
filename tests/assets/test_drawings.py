"""The committed SVG files: what the game relies on, and that they match their source."""

import io
import itertools
import math
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from tests.assets.looking import luminance

ASSETS = Path(__file__).parents[2] / "assets"
RANKS = [*map(str, range(2, 11)), "J", "Q", "K", "A"]
SUITS = "CDHS"
BACKS = ["navy", "crimson", "forest", "contrast"]
CARDS = [f"cards/{rank}{suit}.svg" for rank in RANKS for suit in SUITS]
JOKERS = ["cards/JOKER-red.svg", "cards/JOKER-black.svg"]
PEOPLE = [
    "king",
    "queen",
    "wizard",
    "duchess",
    "captain",
    "scholar",
    "knight",
    "princess",
    "archer",
    "bard",
]
PORTRAITS = [f"portraits/{name}.svg" for name in [*PEOPLE, "robot-1", "robot-2", "robot-3"]]
MOODS = ["pleased", "rueful", "dismayed", "tense", "gracious"]
EXPRESSIONS = [name.replace(".svg", f"-{mood}.svg") for name in PORTRAITS for mood in MOODS]
EMBLEMS = ["sun", "moon", "leaf", "bolt"]
# A colour that no drawing uses, so that it marks exactly what follows the suit's ink.
MARKER = "#ff00ff"


def drawings(folder: Path) -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix(): path.read_text("utf-8")
        for path in folder.rglob("*.svg")
    }


def source_of(name: str) -> str:
    """A portrait's ground has the colour that its file names."""
    text = (ASSETS / name).read_text("utf-8")
    own = re.search(' color="(#\\w+)"', text) if name.startswith("portraits/") else None
    return text.replace("currentColor", own[1] if own else MARKER)


def render(name: str) -> pygame.Surface:
    return pygame.image.load(io.BytesIO(source_of(name).encode()), name)


def inked(image: pygame.Surface) -> pygame.Mask:
    return pygame.mask.from_threshold(image, pygame.Color(MARKER), (60, 60, 60, 255))


def difference(first: pygame.Surface, second: pygame.Surface) -> float:
    """The share of pixels that plainly differ."""
    pixels = [pygame.image.tobytes(image, "RGBA")[1::4] for image in (first, second)]
    return sum(abs(a - b) > 48 for a, b in zip(*pixels, strict=True)) / len(pixels[0])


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
    for name in [*CARDS, *JOKERS, *(f"backs/{back}.svg" for back in BACKS)]:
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


@pytest.mark.parametrize("name", JOKERS)
def test_a_joker_has_its_index_in_the_strip_that_a_fan_shows(name: str) -> None:
    ink = inked(render(name).subsurface((0, 0, 125, 175)))
    strip = pygame.Mask((49, 110), fill=True)
    assert ink.count() > 800
    assert ink.overlap_area(strip, (6, 6)) == ink.count()


def test_a_joker_is_much_darker_than_any_court() -> None:
    def lightness(name: str) -> float:
        return luminance(pygame.Color(pygame.transform.average_color(render(name))))

    courts = [f"cards/{rank}{suit}.svg" for rank in "JQK" for suit in SUITS]
    assert max(map(lightness, JOKERS)) < 0.8 * min(map(lightness, courts))


def test_the_jokers_are_two_pictures() -> None:
    assert difference(*map(render, JOKERS)) > 0.25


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
    + [f"cards/{rank}{suit}" for rank in "JQK" for suit in SUITS]
    + [joker.removesuffix(".svg") for joker in JOKERS],
)
def test_backs_courts_and_jokers_have_no_right_way_up(name: str) -> None:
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


def test_no_two_emblems_look_alike_when_small() -> None:
    shapes = {
        name: pygame.mask.from_surface(
            pygame.transform.smoothscale(render(f"icons/{name}.svg"), (14, 14))
        )
        for name in EMBLEMS
    }
    for (first, one), (second, other) in itertools.combinations(shapes.items(), 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.6, (first, second)


def test_every_portrait_is_listed_here() -> None:
    found = {f"portraits/{name}" for name in drawings(ASSETS / "portraits")}
    assert found == {*PORTRAITS, *EXPRESSIONS}


@pytest.mark.slow
@pytest.mark.parametrize("name", PORTRAITS + EXPRESSIONS)
def test_a_portrait_is_a_disc_that_fills_its_box(name: str) -> None:
    image = render(name)
    assert image.get_size() == (120, 120)
    for x, y in itertools.product(range(120), repeat=2):
        radius = math.hypot(x - 59.5, y - 59.5)
        if radius < 59:
            assert image.get_at((x, y)).a > 250, (x, y)
        elif radius > 61:
            assert image.get_at((x, y)).a == 0, (x, y)


@pytest.mark.parametrize("name", PORTRAITS)
def test_a_portrait_keeps_its_face_in_one_group(name: str) -> None:
    root = ElementTree.fromstring(source_of(name))
    (face,) = root.findall(".//*[@id='face']")
    face.clear()
    # The rasteriser cannot read the prefixes that ElementTree writes.
    text = ElementTree.tostring(root).replace(b"ns0:", b"")
    faceless, whole = pygame.image.load(io.BytesIO(text), name), render(name)
    middle = pygame.Rect(32, 36, 56, 56)
    assert difference(faceless.subsurface(middle), whole.subsurface(middle)) > 0.04
    for image in (faceless, whole):
        image.fill("black", middle)
    assert difference(faceless, whole) == 0


@pytest.mark.parametrize("name", PORTRAITS)
def test_no_two_moods_look_alike_when_small(name: str) -> None:
    small = {
        each: pygame.transform.smoothscale(render(each), (48, 48))
        for each in [name, *(name.replace(".svg", f"-{mood}.svg") for mood in MOODS)]
    }
    for first, second in itertools.combinations(small, 2):
        assert difference(small[first], small[second]) > 0.05, (first, second)


def test_no_two_portraits_look_alike_when_small() -> None:
    small = {name: pygame.transform.smoothscale(render(name), (28, 28)) for name in PORTRAITS}
    for first, second in itertools.combinations(small, 2):
        # By whole colours: difference() reads only green, in which yellow and turquoise agree.
        unlike = sum(
            math.dist(small[first].get_at(point), small[second].get_at(point)) > 60
            for point in itertools.product(range(28), repeat=2)
        )
        assert unlike / 28**2 > 0.4, (first, second)


def test_each_portrait_has_a_ground_of_its_own() -> None:
    grounds = {name: render(name).get_at((5, 66)) for name in PORTRAITS}
    for first, second in itertools.combinations(grounds, 2):
        assert math.dist(grounds[first], grounds[second]) > 50, (first, second)
