"""The walks of the tour. Each has the checks that always apply, and some of its own."""

import sqlite3

import pytest

from tests.ui import tour_checks as checks
from tests.ui.pseudo import Pseudo
from tests.ui.test_scripts import need_fonts
from tests.ui.tour import LONG_NAME, tour
from war.ui.scenes.guarded import GuardedScene
from war.ui.scenes.scene import Scene
from war.words import catalogue, languages

SHAPES = [
    *((size, 100) for size in [(640, 480), (800, 1280), (860, 480), (1280, 800), (3840, 2160)]),
    ((640, 480), 200),
    *(((1280, 800), text_size) for text_size in (125, 150, 200)),
]
"""A window's size, and the size of its text."""


@pytest.fixture
def statements(monkeypatch):
    """All that the store runs."""
    run, connect = [], sqlite3.connect

    def traced(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_trace_callback(run.append)
        return db

    monkeypatch.setattr(sqlite3, "connect", traced)
    return run


class Walk:
    """Yields the stops, and fails after the last with every fault, by its stop and its check."""

    def __init__(self, game, statements, name=""):
        assert statements, "the store is not being watched"
        self.game, self._statements, self._name = game, statements, name
        self._stop, self._found = "", []

    def __iter__(self):
        seen = set()
        for stop in tour(self.game, lambda _number: self._name):
            self._stop = stop
            seen.add(type(self.game.scene))
            self.check(checks.fit)
            self.check(checks.labels_and_ids)
            self.check(checks.drawing_only_draws, self._statements)
            yield stop
        kinds = {*Scene.__subclasses__(), *GuardedScene.__subclasses__()} - {GuardedScene}
        ours = {kind for kind in kinds if kind.__module__.startswith("war.")}
        self._found += (f"no stop shows {kind.__name__}" for kind in ours - seen)
        if self._found:
            pytest.fail("\n".join(dict.fromkeys(self._found)), pytrace=False)

    def check(self, check, *arguments, **options):
        settings, (width, height) = self.game.settings, self.game.app.window.size
        look = "high contrast" if settings.high_contrast else settings.felt
        where = f"{self._stop} ({width}x{height}, {settings.text_size}%, {look}), {check.__name__}"
        try:
            self._found += [f"{where}: {each}" for each in check(self.game, *arguments, **options)]
        except Exception as error:
            raise AssertionError(f"{where} could not be done") from error

    def reshape(self, size, text_size):
        self.game.app.live_settings.change(text_size=text_size)
        self.game.resize(size)


def test_in_the_smallest_window_and_by_ear(start, statements, voice):
    game = start((640, 480), name=LONG_NAME, speech=True, reduced_motion=True)
    for _stop in (walk := Walk(game, statements, LONG_NAME)):
        walk.check(checks.legibility)
        walk.check(checks.narration, voice)
        walk.check(checks.list_of_keys)
        walk.check(checks.tab_order, voice)


@pytest.mark.slow
def test_at_every_size_of_window_and_text(start, statements):
    size, text_size = SHAPES[-1]
    game = start(size, name=LONG_NAME, text_size=text_size)
    for _stop in (walk := Walk(game, statements, LONG_NAME)):
        for shape in SHAPES:
            walk.reshape(*shape)
            walk.check(checks.fit)


@pytest.mark.slow
@pytest.mark.sdl
def test_on_every_felt_and_with_no_word_past_the_catalogue(start, statements, voice):
    game = start(speech=True, reduced_motion=True)
    catalogue.use(Pseudo())
    voice.take()
    for stop in (walk := Walk(game, statements)):
        if stop == "notice":  # It quotes the tour's own text.
            voice.take()
        else:
            walk.check(checks.no_english, voice)
        for felt, high in (("green", True), ("blue", False), ("wine", False), ("green", False)):
            game.app.live_settings.change(felt=felt, high_contrast=high)
            walk.check(checks.legibility, pointing=True)


@pytest.mark.slow
def test_in_every_language(start, statements):
    need_fonts("奶奶 हिन्दी العربية")
    catalogues = {code: languages.load(code) for code in languages.LANGUAGES if code != "en"}
    assert len(catalogues) >= 10
    for _stop in (walk := Walk(start((1280, 800), name=LONG_NAME), statements, "奶奶 Zoë")):
        for shape in (((640, 480), 100), ((1280, 800), 200), ((1280, 800), 100)):
            walk.reshape(*shape)
            walk.check(checks.fit_and_glyphs, catalogues)
