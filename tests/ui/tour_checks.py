"""What must be true at each stop of the tour. A check yields a line for each fault."""

import re

import pygame

from tests.ui.pseudo import Pseudo
from tests.ui.test_screens import contrast, faults, within
from war.ui.actions import Command, Shortcut
from war.ui.geometry import Viewport
from war.ui.render import text
from war.ui.render.painter import Painter
from war.ui.widgets.canvas import Canvas
from war.words import catalogue
from war.words.languages import LANGUAGES, english_name


def fit(game):
    game.scene.spare(0.03)
    return faults(game.app.compose())


def fit_and_glyphs(game, catalogues):
    for code, loaded in catalogues.items():
        with catalogue.using(loaded):
            game.app.stack.refresh()
            canvas = game.app.compose()
            lacking = text.missing("".join(label.text for label in canvas.labels))
            found = [*faults(canvas), *(f"no glyph for {char!r}" for char in lacking)]
        yield from (f"{code}: {fault}" for fault in found)
    game.app.stack.refresh()


def legibility(game, pointing=False):
    """It needs reduced motion, or confetti would pass in front of a word."""
    wanted = 7 if game.settings.high_contrast else 4.5
    ground, painter = pygame.Surface(game.app.window.size), Painter()
    pointed_at = game.app.compose().controls[::5] if pointing else []
    before = game.scene.controls.pointer
    for pointer in [(-1, -1), *((each.box.cx, each.box.cy) for each in pointed_at)]:
        game.scene.controls.pointer = pointer
        canvas = game.app.compose()
        painter.paint(ground, [s for s in canvas.sprites if s.recipe[0] is not text.render])
        for label in canvas.labels:
            ink = label.ink
            if not within(ink, canvas.window, 0):
                continue  # It is scrolled out of view.
            points = [(ink.x + ink.w * n / 4, ink.cy) for n in (0.2, 1, 2, 3, 3.8)]
            behind = {tuple(ground.get_at((canvas.px(x), canvas.px(y)))) for x, y in points}
            if (least := min(contrast(label.colour, colour) for colour in behind)) < wanted:
                yield f"{label.text!r} has a contrast of {least:.1f}"
    game.scene.controls.pointer = before


def labels_and_ids(game):
    controls = game.app.compose().controls
    for control in controls:
        if sum(map(str.isalpha, control.label)) < 2:
            yield f"{control.id} has no label to say"
    with catalogue.using(Pseudo()):
        translated = game.app.compose().controls
    if changed := {each.id for each in translated} ^ {each.id for each in controls}:
        yield f"the ids {sorted(changed)} change with the language"


def drawing_only_draws(game, statements):
    """`statements` gains each one that the store runs."""
    # At another size than the scene was last told, as that is when it might be tempted.
    canvas = Canvas(Viewport((800, 1280)), game.app.compose().look, game.scene.controls, {})
    # The thread that opens the sound card hands it over when it likes, which is no drawing.
    assert game.app.sounds.settle(60)
    statements.clear()
    before = snapshot(game.scene, {})
    game.scene.content(canvas).draw(canvas, canvas.bounds)
    if snapshot(game.scene, {}) != before:
        yield "drawing changes the scene"
    yield from (f"drawing runs {statement}" for statement in statements)


def snapshot(value, seen):
    """All that can be reached from a scene through the game's own objects."""
    if isinstance(value, int | float | str | None):
        return value
    if id(value) in seen:
        return id(value)
    seen[id(value)] = value
    if isinstance(value, dict):
        return [(key, snapshot(each, seen)) for key, each in value.items()]
    if isinstance(value, list | tuple):
        return [snapshot(each, seen) for each in value]
    if type(value).__module__.startswith("war.") and hasattr(value, "__dict__"):
        return snapshot(vars(value), seen)
    return id(value)


def no_english(game, voice):
    canvas = game.app.compose()
    texts = [game.title, canvas.name, *canvas.told.values(), voice.take()]
    texts += (label.text for label in canvas.labels)
    texts += (part for each in canvas.controls for part in (each.label, each.state, each.about))
    # A language goes by its own name, or where no font has that by its English one.
    names = "|".join(map(re.escape, [*LANGUAGES.values(), *map(english_name, LANGUAGES)]))
    # A single letter is a key.
    return (each for each in texts if re.search("[A-Za-z]{2}", re.sub(names, "", each)))


def read_aloud(game, voice, canvas):
    game.app.narrator.read(game.scene, canvas, True, False)
    return voice.take()


def narration(game, voice):
    canvas, controls = game.app.compose(), game.scene.controls
    game.app.narrator._scene = object()
    voice.take()
    said = read_aloud(game, voice, canvas)
    if not (canvas.name and said.startswith(canvas.name)):
        yield f"the screen's name does not start {said!r}"
    if not (game.app.locked or re.search("Escape|Enter for: OK", said)):
        yield f"no way out is in {said!r}"
    # A deal number is read out only to whoever is typing it.
    if not controls.field and re.search(r"\d{9}", said):
        yield f"a deal number is in {said!r}"
    game.app.do(Shortcut("f5"))
    if not (said := read_aloud(game, voice, canvas)).endswith("F1 lists the keys."):
        yield f"a key that does nothing is answered with {said!r}"


def tab_order(game, voice):
    """Tab reaches each control in turn, the focus shows, and the control is said."""
    controls = game.scene.controls
    before, controls.home, controls.focused = controls.focused, None, None
    plain = game.app.compose()
    read_aloud(game, voice, plain)
    for control in plain.controls:
        game.scene.do(Command.NEXT)
        canvas = game.app.compose()
        if controls.focused != control.id:
            yield f"Tab reaches {controls.focused} in place of {control.id}"
        if canvas.sprites == plain.sprites:
            yield f"the focus does not show on {control.id}"
        said = read_aloud(game, voice, canvas)
        if not (said.startswith(control.label) and control.state in said):
            yield f"{control.id} is said as {said!r}"
    controls.focused = before


def list_of_keys(game):
    if game.screen == "Keys":
        return
    on_buttons = {each.key for each in game.app.compose().controls if each.key}
    game.app.do(Command.SHOW_KEYS)
    listed = {key for keys in game.scene.keys.values() for key in keys}
    game.app.do(Command.CONFIRM)
    wanted = {"escape", *(() if game.scene.controls.field else on_buttons)}
    yield from (f"F1 does not list {key}" for key in wanted - listed)
