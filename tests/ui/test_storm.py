import json
import random

import pygame
import pytest

from tests.ui.driver import click_events, key_event
from tests.ui.test_motion import laid_out, poses
from war import PRESETS, Rules
from war.cli import main
from war.core.history import History
from war.core.readout import Moment
from war.core.rules import as_options
from war.core.setup import Setup
from war.ui.motion.spots import Stance, spots, spots_after
from war.ui.render.painter import Painter

pytestmark = pytest.mark.painted

KEYS = [
    *["enter"] * 8,
    *["escape"] * 5,
    *"124xprmnahgosyecwtbdzzllq/",
    *("space", "tab", "shift+tab", "left", "right", "up", "down", "home", "end", "backspace"),
    *("pageup", "pagedown", "ctrl+v"),
]


def gust(game, chance):
    width, height = game.app.window.size
    point = (chance.randrange(width), chance.randrange(height))
    roll = chance.random()
    if roll < 0.45:
        return click_events(point, chance.choice((1, 1, 1, 1, 2, 3, 4)))[: chance.choice((1, 2, 2))]
    if roll < 0.85:
        return [key_event(chance.choice(KEYS))]
    if roll < 0.9:
        return [pygame.event.Event(pygame.TEXTINPUT, text=chance.choice("19 é🂡\u200b%{"))]
    if roll < 0.98:
        return [pygame.event.Event(pygame.MOUSEMOTION, pos=point)]
    game.resize((chance.randint(300, 1300), chance.randint(200, 900)))
    return []


def check_the_picture(game):
    """What the partial repaints have left on screen is what a whole repaint gives."""
    game.wait(0.3)
    game.app.stack.changed = True
    game.loop.frame(0, [])
    fresh = game.surface.copy()
    Painter().paint(fresh, game.loop.painter.sprites)
    assert pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(game.surface, "RGB")


def check_the_sprites(game):
    pacer, history = game.scene.pacer, game.history
    pacer.stop()
    if pacer.under_way:
        pacer.click(game.settings)
    pacer.playback.finish()
    layout = game.scene.view.layout(game.scene.bounds, game.settings)
    shown = poses(pacer.playback.timeline.sample(pacer.playback.time, layout))
    # Where cards are picked, the table is cleared before the next step.
    cleared = not history.steps or pacer.playback.readout.moment is Moment.CHOOSING
    expected = spots(history.state) if cleared else spots_after(history.taken(history.steps))
    if not pacer.playback.timeline.knocks:
        expected = {c: spot._replace(stance=Stance.LEVEL, tilt=0) for c, spot in expected.items()}
    # Whether a war's cards were turned over depends on the settings at the time.
    assert places(shown) == places(laid_out(expected, layout))


def places(found):
    return {card: pose._replace(turn=0) for card, pose in found.items()}


STORMS = [
    *((rules, 1) for rules in PRESETS.values()),
    (Rules(seats=3, pickup="side-pile", jokers=2), 2),
    (Rules(seats=4, short="lose", fight="all"), 4),
    (Rules(seats=4, ranks=(1, 5), underdog=True, wars_to_win=9), 2),
]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, len(STORMS) + 1))
def test_a_storm_of_input_ends_where_war_run_ends(start, seed, capsys, monkeypatch):
    rules, people = STORMS[seed - 1]
    for change in ("add", "remove"):
        monkeypatch.setattr(f"war.desktop.shortcut.{change}", lambda: None)
    monkeypatch.setattr("war.ui.menus.title.random_deal", iter(range(1, 9999)).__next__)
    monkeypatch.setattr("war.ui.shell.navigator.random_deal", iter(range(1, 9999)).__next__)
    chance = random.Random(seed)
    game = start(setup=Setup(rules, seed), people=people)
    for turn in range(420):
        events = [event for _ in range(chance.randint(1, 2)) for event in gust(game, chance)]
        game.send(*events, seconds=chance.choice((0, 0.016, 0.1)))
        if turn % 70 == 0:
            check_the_picture(game)
        if game.screen == "Table" and turn % 5 == 0:
            check_the_sprites(game)

    if game.in_play is None or game.in_play.gave_up or game.in_play.time_called:
        game.deal(Setup(rules, seed), people)
    del game.app.stack.scenes[1:]
    game.scene.controls.focused = None
    while game.screen == "Table":
        game.key(*["enter"] * 3, "ctrl+e", "y")
        game.wait(4, 0.5)
    setup, state = game.history.setup, game.history.state
    if setup.rules.choose > 1:
        saved = game.store.last_played()
        assert History(setup, saved.steps, saved.choices).state == state
        return
    flags = [f"--{name}={value}" for name, value in as_options(setup.rules).items()]
    main(["run", "--json", f"--deal={setup.deal}", *flags])
    printed = json.loads(capsys.readouterr().out)
    assert (state.rounds, state.wars) == (printed["rounds"], printed["wars"])
    assert [[str(card) for card in pile] for pile in state.piles] == printed["hands"]
