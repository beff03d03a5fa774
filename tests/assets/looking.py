"""Ways to look at a drawing as the game draws it."""

import itertools

import pygame


def luminance(colour: pygame.Color) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in colour.normalize()[:3]
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first, second):
    dark, light = sorted(luminance(pygame.Color(colour)) for colour in (first, second))
    return (light + 0.05) / (dark + 0.05)


def unlike(image, colour, tolerance=60):
    """A mask of the pixels that are not nearly this colour."""
    mask = pygame.mask.from_threshold(image, pygame.Color(colour), (*[tolerance] * 3, 255))
    mask.invert()
    return mask


def most_alike(masks):
    """The greatest share of ink that any two of these masks have in common, and their names."""
    shares = []
    for (first, one), (second, other) in itertools.combinations(masks.items(), 2):
        shared = one.overlap_area(other, (0, 0))
        shares.append((shared / (one.count() + other.count() - shared), first, second))
    return max(shares)
