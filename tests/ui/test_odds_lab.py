"""Working the Odds screen: runs, what is kept, what is saved, and how it fits."""

import json
import os
import sys
from itertools import product
from pathlib import Path

import pygame
import pytest

from tests.ui.test_screens import contrast, faults, within
from tests.ui.tour_odds import deal_from, run, tour_odds, use
from tests.xserver import wait_for
from war import PRESETS, Rules
from war.cli import main
from war.core.setup import Setup
from war.ui.lab import poster
from war.ui.lab.poster import slide
from war.ui.render.cache import pictures


@pytest.fixture
def game(start):
    game = start()
    game.key("escape", "o")
    deal_from(game, 500)
    use(game, "preset:short")
    return game


def saved(name):
    return Path(os.environ["WAR_EXPORT_DIR"]) / name


def played(game):
    return [side.games for side in game.scene.report.sides]


def test_games_are_added_by_key_and_a_long_run_can_be_stopped(game):
    for key in "12":
        game.key(key)
        run(game)
    assert "110 games" in game.words and "deals 500 to 609" in game.words
    game.key("enter", "s")
    [stopped] = played(game)
    game.wait(1)
    assert 110 < stopped == game.scene.lab.games < 10_110


def test_a_run_is_spoken_of_when_it_ends_and_not_on_the_way(game):
    game.key("enter")
    said = set()
    for _ in range(5):
        game.send(seconds=0.4)
        said.add(game.app.compose().told["chart"])
    assert said == {"The computer is playing."}
    game.key("s")
    assert game.app.compose().told["chart"].startswith(f"Of {played(game)[0]:,} games, seat 1 won")


def test_results_stay_through_other_rules_other_charts_and_other_screens(game):
    game.key("2")
    run(game)
    use(game, "chart:aces")
    before = game.words
    use(game, "preset:three-rounds", "chart:wins")
    assert "No games have been played" in game.words
    use(game, "add:10", "preset:short", "chart:aces")
    game.key("escape", "escape", "escape", "o")
    assert (game.screen, game.words) == ("Odds", before)


@pytest.mark.slow
def test_the_second_side_catches_up_and_either_can_be_changed(game):
    game.key("2")
    run(game)
    game.key("c")
    run(game)
    assert played(game) == [100, 100]
    game.key("a")
    use(game, "preset:three-rounds")
    game.key("c", "c")
    run(game)
    sides = game.scene.lab.sides
    assert [side.rules for side in sides] == [PRESETS["three-rounds"], PRESETS["classic"]]
    game.key("1")
    run(game)
    assert played(game) == [110, 110]


def test_a_comparison_that_was_stopped_is_of_the_deals_that_both_played(game):
    game.key("3")
    run(game)
    use(game, "compare", "seats:4", "stop")
    first, second = played(game)
    assert second < first == 1000
    assert ("Play some games" if not second else f"Of {second} deal") in game.words


def test_new_deals_ask_before_they_clear_results_that_are_out_of_sight(game):
    game.key("1")
    run(game)
    game.key("n")
    assert (game.screen, played(game)) == ("Odds", [0])
    use(game, "add:10", "preset:three-rounds", "add:10", "new-deals")
    game.key("escape")
    assert len(game.scene.lab.tried) == 2
    game.key("n", "y")
    assert not game.scene.lab.tried


def test_no_run_goes_past_the_most_that_is_kept(game, monkeypatch):
    monkeypatch.setattr("war.ui.lab.lab.MOST_SURVEYED", 105)
    game.key("2")
    run(game)
    game.key("1", "2", "3", "enter")
    assert (played(game), game.scene.lab.running) == ([100], False)


def test_the_games_are_saved_as_the_terminal_would_write_them(game, capsys):
    game.key("2")
    run(game)
    game.key("c")
    run(game)
    game.key("g")
    for name, preset in (("war-games-a.csv", "short"), ("war-games-b.csv", "classic")):
        assert game.scene.prompt.message.endswith(str(saved(name)))
        game.key("escape")
        main(f"simulate --games 100 --deal 500 --csv - --preset {preset}".split())
        assert saved(name).read_bytes() == capsys.readouterr().out.encode()
    assert game.screen == "Odds"


def skill_buttons(game):
    return [each.state for each in game.app.compose().controls if each.id.startswith("skill:")]


def test_each_seat_that_picks_has_a_button_that_goes_round_the_computers(game):
    use(game, "preset:quick")
    assert skill_buttons(game) == []
    use(game, "preset:pick-a-card", "skill:0")
    assert skill_buttons(game) == ["Chime: Hard", "Cog: Middling"]
    use(game, "skill:0", "seats:3")
    assert skill_buttons(game) == ["Tock: Easy", "Cog: Middling", "Cog: Middling"]


@pytest.mark.slow
def test_it_says_whether_skill_matters_with_the_terminals_figures(game, capsys):
    use(game, "preset:pick-a-card", "add:10")
    run(game)
    assert "Cog picks for every seat" in game.words
    use(game, "skill:0", "skill:0", "add:100")
    assert game.scene.lab.running and "Skill matters" not in game.words
    run(game)
    command = "simulate --games 100 --deal 500 --json --preset pick-a-card --skill first,thrifty"
    main(command.split())
    tock, cog = json.loads(capsys.readouterr().out)["wins"].values()
    answer = (
        f"Skill matters here: Cog in seat 2 won {cog}.0% of the games, "
        f"and Tock in seat 1 won {tock}.0%. That is unlikely to be chance"
    )
    assert answer in game.words and answer in game.app.compose().told["chart"]


@pytest.mark.slow
def test_a_gap_that_could_be_chance_is_not_put_down_to_skill(game):
    # With picked wars, Chime's lead shows even in ten games.
    game.scene.choose(Rules(pickup="score-pile", face_down=1, choose=3))
    use(game, "skill:0", "add:10")
    run(game)
    assert 2 <= game.scene.report.sides[0].wins[0] <= 8
    assert "These games do not show that skill matters: Chime in seat 1 won" in game.words


@pytest.mark.slow
def test_the_same_rules_with_other_skills_are_compared(game):
    use(game, "preset:pick-a-card", "add:10")
    run(game)
    use(game, "compare")
    run(game)
    assert "Cog, Cog" in game.words and "Chime, Cog" in game.words
    assert "Of 10 deals played both ways" in game.words
    use(game, "skill:0", "skill:0")
    assert "their games are the same" in game.words


@pytest.mark.slow
@pytest.mark.painted
def test_a_chart_is_saved_for_a_slide_and_the_window_is_none_the_worse(game, monkeypatch):
    game.key("2")
    run(game)
    use(game, "chart:settling")
    # Closing a dialog repaints the whole window, which rounds a few edges differently.
    game.key("g", "escape")
    game.wait(0.5)
    before = pygame.image.tobytes(game.surface, "RGB")
    monkeypatch.setattr(pictures, "reset", lambda _budget: pytest.fail("the cache was emptied"))
    game.key("p")
    assert game.scene.prompt.message.endswith(str(saved("war-settling.png")))
    picture = pygame.image.load(saved("war-settling.png"))
    assert picture.get_size() == (1920, 1080)
    assert picture.get_at((0, 0))[:3] == picture.get_at((1919, 1079))[:3] == (255, 255, 255)
    assert min(pygame.transform.average_color(picture)[:3]) > 200
    game.key("escape")
    game.wait(0.5)
    assert before == pygame.image.tobytes(game.surface, "RGB")
    text = " ".join(each.text for each in slide(game.scene.report, game.app.compose().look).labels)
    for part in ("as games are added", "9 to Ace · 3 down", "100 games", "deals 500 to 599"):
        assert part in text


def test_a_folder_that_cannot_be_written_is_said_and_the_results_stay(game):
    saved("").write_text("a file is in the way")
    game.key("1")
    run(game)
    game.key("p")
    assert "could not be saved" in game.words
    game.key("escape")
    assert played(game) == [10]


def test_it_starts_from_the_rules_in_play_but_not_from_a_number_games(start):
    game = start(setup=Setup(PRESETS["short"], 1))
    game.key("escape", "o")
    assert game.scene.lab.rules == PRESETS["short"]
    game.key("escape", "escape", "escape", "t")
    game.press("number-games", "level:add-to-20")
    game.key("escape", "o")
    assert game.scene.lab.rules == PRESETS["classic"]


@pytest.mark.slow
def test_only_a_last_game_under_the_same_rules_is_pointed_out(start):
    game = start(setup=Setup(Rules(), 1))
    game.finish()
    game.key("escape", "o")
    deal_from(game, 1)
    use(game, "add:100", "chart:lengths")
    run(game)
    assert "Your last game: 188 rounds" in game.words
    use(game, "preset:traditional", "add:100")
    run(game)
    assert "Your last game" not in game.words


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "deal", "ending"),
    [
        (Rules(limit=150), 2, "all-cards"),
        (Rules(wars_to_win=3), 2, "wars-won"),
        (Rules(limit=150), 1, "round-limit"),
        (Rules(pickup="player-first", limit=None), 8, "endless"),
        (Rules(ranks=(2, 6), short="draw"), 1, "out-in-war"),
        (Rules(), 1, "give_up"),
        (Rules(), 1, "call_time"),
    ],
)
def test_only_a_last_game_that_was_won_by_playing_it_out_is_pointed_out(start, rules, deal, ending):
    game = start(setup=Setup(rules, deal))
    if ending in ("give_up", "call_time"):
        for _ in range(3):
            game.in_play.step()
        getattr(game.in_play, ending)()
        assert game.in_play.winner is not None
        game.until(lambda: game.screen == "Finale")
    else:
        game.finish()
        assert game.history.state.outcome.reason == ending
    game.key("escape", "o")
    deal_from(game, 1)
    game.scene.choose(rules)
    use(game, "add:100", "chart:lengths")
    run(game)
    assert ("Your last game" in game.words) == (ending in ("all-cards", "wars-won"))


@pytest.mark.slow
def test_thousands_of_games_fit_under_the_aces_of_two_charts_on_a_projector(start):
    game = start((1024, 768), text_size=200)
    game.key("escape", "o")
    deal_from(game, 500)
    for name in (*["add:1000"] * 3, "compare", "chart:aces"):
        use(game, name)
        run(game)
    assert max(found.games for found in game.scene.report.sides[0].by_aces) > 1000
    assert list(faults(game.app.compose())) == []


@pytest.mark.skipif(sys.platform == "win32", reason="the opener is a shell script")
def test_saved_offers_to_open_the_folder_and_says_if_it_cannot(game, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    game.key("1")
    run(game)
    game.key("g")
    assert "Open the folder" in game.words and "Cancel" not in game.words
    game.press("agree")
    assert "could not be opened" in game.words
    opened = tmp_path / "opened"
    for name in ("open", "xdg-open"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
        (tmp_path / name).chmod(0o755)
    game.key("escape", "g", "y")
    wait_for(lambda: opened.exists() and opened.read_text(), "the opener")
    assert (game.screen, Path(opened.read_text().strip())) == ("Odds", saved("").resolve())


@pytest.mark.slow
def test_at_each_size_it_fits_with_its_verdict_and_charts_in_view(start, monkeypatch):
    boxes, draw = [], poster._Chart.draw

    def measured(chart, canvas, box):
        boxes.append(box)
        draw(chart, canvas, box)

    def shown(size, text_size=100, high_contrast=False):
        game.app.live_settings.change(text_size=text_size, high_contrast=high_contrast)
        game.resize(size)
        boxes.clear()
        canvas = game.app.compose()
        assert list(faults(canvas)) == [], (stop, size, text_size)
        return canvas

    monkeypatch.setattr(poster._Chart, "draw", measured)
    game = start()
    game.key("escape", "o")
    for stop in tour_odds(game):
        for shape in [
            ((640, 480), 100),
            ((800, 1280), 100),
            ((1280, 800), 100),
            ((1280, 800), 200),
        ]:
            look = shown(*shape, high_contrast=True).look
        picture = slide(game.scene.report, look)
        assert list(faults(picture)) == [], stop
        assert min(contrast(label.colour, (255, 255, 255)) for label in picture.labels) >= 7
        for shape in [
            ((640, 480), 100),
            ((1280, 720), 100),
            ((1024, 768), 200),
            ((1920, 1080), 200),
        ]:
            canvas, where = shown(*shape), (stop, shape)
            seen = " ".join(each.text for each in canvas.labels if within(each.room, canvas.window))
            full, brief = game.scene.report.verdict
            assert brief in seen or full in seen, where
            for control in canvas.controls:
                assert within(control.box, canvas.window) or control.box.y >= canvas.window.h, where
                if game.settings.text_size == 100 and control.id.startswith(("add:", "chart:")):
                    assert within(control.box, canvas.window), where
        for projector in product([(1280, 800), (1024, 768)], [150, 200]):
            canvas, report, where = shown(*projector), game.scene.report, (stop, projector)
            assert len(boxes) == sum(map(report.has_chart, report.sides)), where
            assert all(within(box, canvas.window) and box.h >= 120 for box in boxes), where
    game.key("end", "1")
    assert game.scene.scroller.offset == 0
