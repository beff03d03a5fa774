"""Cards that the other thread rasterises ahead of the painter."""

import threading

import pytest

from tests.xserver import wait_for
from war.ui.render import drawings, svg
from war.ui.render.cache import pictures

KING, QUEEN = ((drawings.drawn, f"cards/{name}", 50, 70, "#000") for name in ("KS", "QS"))


@pytest.mark.painted
def test_one_that_the_painter_made_first_is_not_kept_as_well(start, monkeypatch):
    start()
    drawings.forget()
    begun, overtaken, rasterise = threading.Event(), threading.Event(), svg.asset

    def slow_on_the_other_thread(name, *arguments):
        if name == KING[1] and threading.current_thread().name == "drawings":
            begun.set()
            overtaken.wait(10)
        return rasterise(name, *arguments)

    monkeypatch.setattr(svg, "asset", slow_on_the_other_thread)
    drawings.prepare(KING)
    drawings.prepare(QUEEN)
    assert begun.wait(10)
    pictures.get(KING)
    overtaken.set()
    wait_for(lambda: QUEEN in drawings._ready, "the queen")
    assert KING not in drawings._ready
