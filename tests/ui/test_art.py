import pygame
import pytest

from war import Card
from war.ui.render import card_pictures, svg
from war.ui.render.cache import make
from war.ui.render.theme import Look

pytestmark = pytest.mark.painted


@pytest.mark.parametrize("width", [61, 273, 900])
def test_a_card_fills_its_picture_at_any_size(start, width):
    start()
    picture = make(card_pictures.picture_of(Card(12, "H"), Look("navy", "green", False), width))
    assert picture.get_size() == (width, round(width * 1.4))
    assert picture.get_bounding_rect(200) == picture.get_rect()
    assert picture.get_at((0, 0)).a == picture.get_at((width - 1, picture.get_height() - 1)).a == 0


def test_the_rasteriser_is_never_given_a_view_box(monkeypatch):
    # pygame's Windows build misreads it, and crops the drawing.
    monkeypatch.setattr(pygame.image, "load", lambda file, _name: file.read())
    written = svg.asset("backs/navy", 125, 175)
    assert b"viewBox" not in written
    assert b"scale(0.500000 0.500000)" in written


@pytest.mark.parametrize(("four_colour", "inks"), [(False, 2), (True, 4)])
def test_the_deck_has_two_inks_or_four(start, four_colour, inks):
    start()
    look = Look("navy", "green", four_colour)
    threes = [make(card_pictures.picture_of(Card(3, suit), look, 100)) for suit in "CDHS"]
    assert len({tuple(picture.get_at((50, 69))) for picture in threes}) == inks
