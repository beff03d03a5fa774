"""The number deck: each card has its number of things, just where the game looks for them."""

import math
from itertools import combinations

import pygame
import pytest

from tests.assets.looking import contrast, most_alike, unlike
from war.resources import ASSETS
from war.ui.motion.pose import THING_SIZE, thing_place
from war.ui.render.svg import asset
from war.ui.render.theme import Look

SUITS = "CDHS"
COUNTS = range(1, 11)
WIDTH, HEIGHT = 250, 350
INSIDE_TRAY = pygame.Rect(12, 86, 226, 254)


def face(count, suit, ink="#000000"):
    return asset(f"cards/numbers/{count}{suit}", WIDTH, HEIGHT, ink)


def centre(index):
    x, y = thing_place(index)
    return WIDTH / 2 + x * WIDTH, HEIGHT / 2 + y * WIDTH


def outlines(image):
    """The rim of each mark on the tray, in the card's pixels. An eye is part of its frog."""
    marks = unlike(image.subsurface(INSIDE_TRAY), "white", 128).connected_components(4)
    boxes = [mark.get_bounding_rects()[0] for mark in marks]
    return [
        [(x + INSIDE_TRAY.x, y + INSIDE_TRAY.y) for x, y in mark.outline()]
        for mark, box in zip(marks, boxes, strict=True)
        if not any(other != box and other.contains(box) for other in boxes)
    ]


def test_the_deck_is_one_to_ten_in_each_suit():
    found = {path.stem for path in (ASSETS / "cards/numbers").iterdir()}
    assert found == {f"{count}{suit}" for count in COUNTS for suit in SUITS}


def test_things_lie_apart_in_two_fives_and_are_over_a_quarter_of_the_card_wide():
    places = [thing_place(index) for index in range(10)]
    xs, ys = zip(*places, strict=True)
    assert xs[:5] == xs[5:] and ys[5] - ys[4] > ys[3] - ys[2]
    assert min(math.dist(*two) for two in combinations(places, 2)) > THING_SIZE > 0.25


@pytest.mark.slow
@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.parametrize("count", COUNTS)
def test_a_card_has_its_number_of_things_each_in_its_place(count, suit):
    reach = THING_SIZE * WIDTH / 2 + 1
    places = [
        index
        for rim in outlines(face(count, suit))
        for index in range(10)
        if all(math.dist((x + 0.5, y + 0.5), centre(index)) <= reach for x, y in rim)
    ]
    assert len(outlines(face(count, suit))) == count
    assert sorted(places) == list(range(count))


@pytest.mark.parametrize("suit", SUITS)
def test_above_the_tray_only_the_numeral_and_its_index_stand_out(suit):
    for count in COUNTS:
        above = face(count, suit).subsurface((4, 4, 242, 74))
        figures = pygame.mask.from_threshold(above, (0, 0, 0), (160, 160, 160, 255))
        marks = [mark.get_bounding_rects()[0] for mark in figures.connected_components(4)]
        small = [mark for mark in marks if mark.h < 50 and mark.right + 4 <= 55]
        big = [mark for mark in marks if mark.h > 50]
        assert len(small) == len(big) == len(marks) / 2 == len(str(count)), count


@pytest.mark.parametrize("suit", SUITS)
def test_a_thing_has_a_dark_outline(suit):
    image = asset(f"cards/numbers/1{suit}", 4 * WIDTH, 4 * HEIGHT)
    x, y = centre(0)
    spot = image.subsurface((4 * x - 138, 4 * y - 138, 276, 276))
    (rim,) = (mark.outline() for mark in unlike(spot, "white", 200).connected_components(2000))
    assert len(rim) > 400
    assert min(contrast(spot.get_at(point), "white") for point in rim) >= 7


@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.parametrize("four_colour", [False, True])
def test_the_numeral_takes_the_ink_and_reads_in_high_contrast(suit, four_colour):
    ink = Look("navy", "green", four_colour, high_contrast=True).ink(suit)
    image = face(1, suit, ink)
    assert image.get_at((127, 42)) == pygame.Color(ink)
    assert contrast(ink, image.get_at((170, 42))) >= 7


def on_white(image):
    ground = pygame.Surface(image.get_size())
    ground.fill("white")
    ground.blit(image, (0, 0))
    return ground


def test_no_two_things_have_the_same_lines():
    """So that they differ without their colours, even when small."""
    things = {suit: on_white(asset(f"things/{suit}", 24, 24)) for suit in SUITS}
    dark = {suit: pygame.mask.from_threshold(things[suit], (0, 0, 0), (110,) * 4) for suit in SUITS}
    share, *which = most_alike(dark)
    assert share < 0.75, which
