"""Every screen at every shape of window: fit, contrast, and the keyboard."""

import re
from itertools import combinations

import pygame
import pytest

from tests.ui.driver import click_events
from tests.ui.test_motion import overlap
from tests.ui.tour import LONG_NAME, tour
from war.ui import scenes
from war.ui.actions import Command
from war.ui.render import text
from war.ui.render.painter import Painter
from war.ui.scenes.scene import Scene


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


@pytest.mark.parametrize(
    ("size", "text_size"),
    [
        *((size, 100) for size in [(640, 480), (800, 1280), (860, 480), (1280, 800), (3840, 2160)]),
        *(((1280, 800), text_size) for text_size in (125, 150, 200)),
        ((640, 480), 200),
    ],
)
@pytest.mark.unpainted
def test_no_text_is_clipped_and_no_controls_overlap(start, size, text_size):
    game = start(size, name=LONG_NAME, text_size=text_size)
    found, seen = [], set()
    for stop in tour(game, lambda _number: LONG_NAME):
        game.scene.spare(0.03)
        found += [f"{stop}: {fault}" for fault in faults(game.app.compose())]
        seen.add(game.screen)
    assert found == []
    ours = {
        kind.__name__.removesuffix("Scene")
        for kind in Scene.__subclasses__()
        if scenes.__name__ in kind.__module__
    }
    assert seen == ours


def luminance(colour):
    linear = [v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(
    ("look", "wanted"),
    [*(({"felt": felt}, 4.5) for felt in ("green", "blue", "wine")), ({"high_contrast": True}, 7)],
)
@pytest.mark.unpainted
def test_all_text_has_enough_contrast_also_under_the_pointer(start, look, wanted):
    # With reduced motion no confetti or spark passes in front of a word.
    game = start((960, 600), reduced_motion=True, **look)
    ground, painter, faint = game.surface.copy(), Painter(), set()
    for stop in tour(game):
        controls = game.app.compose().controls
        for pointer in [(-1, -1), *((each.box.cx, each.box.cy) for each in controls[::5])]:
            game.scene.controls.pointer = pointer
            canvas = game.app.compose()
            painter.paint(ground, [s for s in canvas.sprites if s.recipe[0] is not text.render])
            for label in canvas.labels:
                ink = label.ink
                if not within(ink, canvas.window, 0):
                    continue  # It is scrolled out of view.
                points = [(ink.x + ink.w * n / 4, ink.cy) for n in (0.2, 1, 2, 3, 3.8)]
                behind = [ground.get_at((canvas.px(x), canvas.px(y))) for x, y in points]
                if (least := min(contrast(label.colour, colour) for colour in behind)) < wanted:
                    faint.add(f"{stop}: {label.text!r} {least:.1f}")
    assert faint == set()


@pytest.mark.unpainted
def test_tab_reaches_every_control_and_the_focus_shows(start):
    game = start((860, 480))
    for stop in tour(game):
        controls = game.scene.controls
        before, controls.home, controls.focused = controls.focused, None, None
        plain = game.app.compose()
        reached = []
        for _ in plain.controls:
            game.scene.do(Command.NEXT)
            reached.append(controls.focused)
            assert game.app.compose().sprites != plain.sprites, (stop, controls.focused)
        assert reached == [control.id for control in plain.controls], stop
        controls.focused = before


def test_arrows_and_enter_work_a_page(start):
    game = start()
    game.key("escape", "down", "down", "down")
    assert game.scene.controls.focused == "quit"
    game.key("up", "left", "left", "left", "right")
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
