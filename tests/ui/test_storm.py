import json
import random

import pygame
import pytest

from tests.ui.driver import click_events, key_event
from tests.ui.test_motion import laid_out, poses
from war import PRESETS
from war.cli import main
from war.core.rules import as_options
from war.core.setup import Setup
from war.ui.motion.layout import layout_for
from war.ui.render.painter import Painter

KEYS = [
    *["enter"] * 8,
    *["escape"] * 5,
    *"124xprmnahgosyec",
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
    pacer = game.scene.pacer
    pacer.auto = False
    pacer.playback.finish()
    layout = layout_for(game.scene.bounds, game.settings.panel)
    picture = pacer.playback.timeline.sample(pacer.playback.time, layout)
    assert poses(picture) == laid_out(game.history.state, layout)


@pytest.mark.parametrize(("seed", "preset"), list(enumerate([*PRESETS, "classic"], 1)))
def test_a_storm_of_input_ends_where_war_run_ends(start, seed, preset, capsys, monkeypatch):
    for change in ("add", "remove"):
        monkeypatch.setattr(f"war.desktop.shortcut.{change}", lambda: None)
    monkeypatch.setattr("war.ui.scenes.welcome.random_deal", iter(range(1, 9999)).__next__)
    monkeypatch.setattr("war.ui.scenes.new_game.random_deal", iter(range(1, 9999)).__next__)
    chance = random.Random(seed)
    game = start(setup=Setup(PRESETS[preset], seed))
    for turn in range(700):
        events = [event for _ in range(chance.randint(1, 2)) for event in gust(game, chance)]
        game.send(*events, seconds=chance.choice((0, 0.016, 0.1)))
        if turn % 70 == 0:
            check_the_picture(game)
        if game.screen == "Table" and turn % 5 == 0:
            check_the_sprites(game)

    if game.in_play is None or game.in_play.gave_up:
        game.deal(Setup(PRESETS[preset], seed))
    del game.app.stack.scenes[1:]
    game.scene.controls.focused = None
    while game.screen == "Table":
        game.key(*["enter"] * 3, "ctrl+e")
    setup, state = game.history.setup, game.history.state
    flags = [f"--{name}={value}" for name, value in as_options(setup.rules).items()]
    main(["run", "--json", f"--deal={setup.deal}", *flags])
    printed = json.loads(capsys.readouterr().out)
    assert (state.rounds, state.wars) == (printed["rounds"], printed["wars"])
    assert [[str(card) for card in pile] for pile in state.piles] == printed["hands"]
