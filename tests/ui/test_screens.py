"""The measures of fit and contrast, and working a page by keyboard and pointer."""

import re
from itertools import combinations

import pygame

from tests.ui.driver import click_events
from tests.ui.test_motion import overlap


def within(inner, outer, slack=1.5):
    outer = outer.inset(-slack)
    return outer.holds(inner.x, inner.y) and outer.holds(inner.right, inner.bottom)


def words_in(sentence):
    """Chinese and Japanese may break between their letters, so those are left out."""
    return set(re.findall(r"[A-Za-z0-9\u00c0-\u1fff]+", sentence))


def faults(canvas):
    for label in canvas.labels:
        if label.part_of and not words_in(label.text) <= words_in(label.part_of):
            yield f"{label.text!r} breaks a word of {label.part_of!r}"
        if not (label.whole and within(label.ink, label.room) and within(label.ink, canvas.bounds)):
            yield f"{label.text!r} is clipped"
        for control in canvas.controls:
            if overlap(label.ink, control.box) and not within(label.ink, control.box):
                yield f"{label.text!r} runs into {control.id}"
    for one, other in combinations(canvas.labels, 2):
        if overlap(one.ink, other.ink):
            yield f"{one.text!r} overlaps {other.text!r}"
    for one, other in combinations(canvas.controls, 2):
        if overlap(one.box, other.box) or one.id == other.id or one.key == (other.key or 0):
            yield f"{one.id} clashes with {other.id}"
    for control in canvas.controls:
        if not within(control.box, canvas.bounds) or min(control.box.w, control.box.h) < 30:
            yield f"{control.id} is hard to hit"


def luminance(colour):
    linear = [v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_arrows_and_enter_work_a_page(start):
    game = start()
    game.key("escape", "down", "down", "down", "right", "right", "right")
    assert game.scene.controls.focused == "child-lock"
    game.key("left", "left", "left")
    assert game.scene.controls.focused == "records"
    game.key("enter")
    assert game.screen == "Records"


def test_a_button_shows_hover_and_press_and_acts_only_if_released_on_it(start):
    game = start(reduced_motion=True)
    x, y = game.middle_of("deal")
    down, _ = click_events((x, y))
    colours = []
    for events in ([], [pygame.event.Event(pygame.MOUSEMOTION, pos=(x, y))], [down]):
        game.send(*events)
        colours.append(tuple(game.surface.get_at((x + 80, y - 16))))
    assert len(set(colours)) == 3
    game.send(click_events((5, 300))[1])
    assert game.screen == "Title"


def test_tab_comes_back_round_to_the_cards(start):
    game = start()
    game.key("enter", "tab", "tab")
    assert game.scene.controls.focused == "speed"
    game.key("shift+tab", "shift+tab", "enter")
    assert game.history.steps == 1
