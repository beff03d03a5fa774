import pytest

from war import PRESETS, Rules
from war.core.history import History
from war.core.seating import seated
from war.core.setup import Setup
from war.odds.chance import Chance
from war.odds.turning import turning_point
from war.ui.table.charts import series_of

LONG = Setup(Rules(), 1)


def settled(game):
    game.until(lambda: (found := game.scene.view.panel.estimate) and found.margin <= 0.03, 0.016)
    game.send()
    return game.scene.view.panel.estimate


@pytest.mark.slow
def test_the_chance_starts_even_and_follows_what_has_been_seen(start):
    game = start(setup=LONG, panel=True)
    assert settled(game).wins[0] == pytest.approx(0.5, abs=0.03)
    while game.history.steps < 40:
        game.key("enter")
    game.scene.pacer.stop()
    assert "updating" in game.words
    game.wait(4)
    expected = Chance(game.history.state, game.history.seen(game.history.steps, True))
    expected.work(float("inf"))
    game.until(lambda: game.scene.view.panel.estimate.wins == expected.wins)
    assert f"{expected.wins[0]:.0%}" in game.words
    assert "updating" not in game.words


@pytest.mark.parametrize(("size", "panel"), [((640, 480), True), ((1280, 800), False)])
def test_a_folded_or_hidden_panel_works_nothing_out(start, size, panel, monkeypatch):
    monkeypatch.setattr(
        "war.ui.table.side_panel.Chance", lambda *_: pytest.fail("it was worked out")
    )
    game = start(size, LONG, panel=panel)
    game.key("enter")
    game.wait(2)
    assert "chance" not in game.words


def test_the_panel_waits_for_the_cards_to_turn(start):
    game = start(setup=LONG, panel=True)
    game.key("enter")
    game.wait(0.4)
    assert "beats" not in game.words
    game.wait(0.4)
    assert game.words.count("Queen beats 9") == 2


def test_the_chart_has_a_scale_to_suit_three_rounds_and_a_thousand():
    short = History(Setup(PRESETS["three-rounds"], 2), 3)
    assert series_of(short, len(short.rounds), seated(2))[2:] == (3, 26, 3)
    long = History(Setup(Rules(pickup="player-first"), 1), 1000)
    series = series_of(long, len(long.rounds), seated(2))
    assert len(series.lines[0]) < 400
    assert series.lines[0][-1] == (len(long.rounds), long.rounds[-1].scores[0])
    assert [x for x, _ in series.wars] == [done.number for done in long.rounds if done.wars]


def test_the_result_names_the_turning_point(start):
    game = start(setup=LONG)
    game.finish()
    game.key("c")
    assert f"ahead for good from round {turning_point(game.history, 1).number}" in game.words


def test_the_panel_has_a_figure_for_each_of_four_seats(start):
    game = start(setup=Setup(Rules(seats=4), 1), people=2, panel=True)
    settled(game)
    assert "25% 25% 25% 25%" in game.words
