import math

import pygame
import pytest

import war
from tests.ui.driver import FRAME, click_events, typed_game, wheel
from tests.ui.tour import TRIPLE_WAR, play_until
from war import Rules
from war.core.setup import Setup
from war.ui.render import shapes

LONG = Setup(Rules(), 1)
ONE_WAR = typed_game("9C 2C 3C 4C KC", "9D 5C 6C 7C JC")
NO_WARS = typed_game("A 2 A 2 K 4 K 4", "3 Q 3 Q 5 J 5 J", limit=12)


def test_a_first_launch_offers_the_deck_and_each_shuffle_is_a_new_deal(start):
    game = start()
    assert game.title == "War - Round 0 - You 0, Computer 0 - Press V for speech"
    deals = [game.scene.about.setup.deal]
    for _ in range(5):
        game.press("shuffle")
        deals.append(game.scene.about.setup.deal)
    assert len(set(deals)) == 6
    game.press("deal")
    assert game.history.setup.deal == deals[-1]
    game.wait(1)
    assert 0 < sum(game.scene.pacer.playback.readout.counts) < 52
    game.wait(1.3)
    assert game.title == "War - Round 0 - You 26, Computer 26"


def test_clicks_within_one_frame_all_count_from_the_deck_onwards(start):
    game = start()
    game.scene._deal = 1
    game.send(*click_events((30, 500)) * 4)
    assert game.history.steps == 3


def test_a_click_moves_a_card_in_the_same_frame(start):
    game = start(setup=LONG)
    game.wait(3)
    layout = game.scene.view.layout(game.scene.bounds, game.settings)
    assert game.send(*click_events((300, 300)))
    playback = game.scene.pacer.playback
    first, now = (playback.timeline.sample(time, layout).thrown for time in (0, playback.time))
    assert all(math.dist(now[card][:2], pose[:2]) > 5 for card, pose in first.items())


def test_only_the_left_button_on_the_felt_and_enter_play(start):
    game = start(setup=LONG)
    for button in (2, 3, 4, 5, 6):
        game.click(button=button)
    game.send(wheel(1))
    game.click((300, 5))
    assert game.history.steps == 0
    game.press("speed")
    game.key("enter")
    assert game.history.steps == 1


@pytest.mark.slow
def test_a_war_waits_for_each_card_and_shows_its_stake(start):
    game = start(setup=ONE_WAR)
    for steps, stake in enumerate((2, 4, 6, 8), 1):
        game.click()
        game.wait(5)
        assert game.history.steps == steps
        assert f"{stake} cards at stake" in game.words
        assert game.title == "War - Round 1 - You 5, Computer 5"
    game.click()
    game.wait(1.5)
    assert "King beats Jack You take 10 cards" in game.words
    game.watch_finale()
    assert game.title == "War - Round 1 - You 10, Computer 0 - You win"
    assert "You took all 10 cards." in game.words
    game.key("c")
    assert "1 round 1 war 10 cards in biggest war" in game.words


@pytest.mark.slow
@pytest.mark.parametrize(("key", "seconds"), [("1", 1.2), ("2", 0.6), ("4", 0.3)])
def test_the_pace_of_auto_play(start, key, seconds):
    game = start((640, 480), NO_WARS)
    game.key(key, "space")
    frames = 0
    while game.history.steps < 3:
        game.send()
        frames += 1
    assert frames * FRAME / 2 == pytest.approx(seconds, abs=0.03)


def test_space_starts_and_pauses_and_the_button_says_which(start):
    game = start(setup=LONG)
    assert "Auto-play" in game.words
    game.key("space")
    game.wait(3)
    assert "Pause" in game.words
    game.key("space")
    steps = game.history.steps
    game.wait(5)
    assert game.history.steps == steps > 1
    assert "Auto-play" in game.words


@pytest.mark.slow
@pytest.mark.parametrize("keys", [("x", "space"), ("ctrl+e", "y")])
def test_max_and_skip_end_where_the_machine_ends(start, keys):
    game = start(setup=LONG)
    game.key(*keys)
    game.until(lambda: game.screen == "Finale", 0.25)
    assert game.history.state == war.play(LONG.start())


def test_a_high_speed_takes_over_at_once(start):
    game = start(setup=LONG)
    game.key("enter", "space", "x")
    assert game.history.steps > 1


def test_a_skip_through_a_huge_game_can_be_stopped(start):
    game = start(setup=Setup(Rules(pickup="player-first", limit=1_000_000), 3))
    game.key("ctrl+e", "y", "space")
    steps = game.history.steps
    game.wait(1)
    assert (game.screen, game.history.steps) == ("Table", steps)
    assert steps > 0


def test_no_single_key_ends_or_replaces_a_game(start):
    game = start((640, 480), LONG)
    game.click()
    playing = game.in_play
    keys = [*"abcdefghijklmnopqrstuvwxyz0123456789", "escape", "delete", "backspace", "end", "tab"]
    for key in keys:
        game.key(key)
        assert game.navigator.running and game.in_play is playing, key
        assert playing.history.steps == 1 and not playing.over, key
        del game.app.stack.scenes[1:]


def test_giving_up_asks_first_and_counts_as_a_loss(start):
    game = start(setup=LONG)
    game.key("enter", "escape", "e", "enter")
    assert not game.in_play.over
    game.key("e", "g")
    assert game.screen == "Finale"
    assert game.title.endswith(" - Computer wins")
    game.watch_finale()
    assert "You gave up." in game.words
    assert game.store.records(1).losses == 1


def test_starting_again_keeps_the_unfinished_game(start):
    game = start(setup=LONG)
    game.key("enter", "enter", "escape", "e", "d")
    assert [(each.setup, each.steps) for each in game.store.games(0, 9)] == [(LONG, 0), (LONG, 2)]


def test_the_menu_holds_the_game_still(start):
    game = start(setup=LONG)
    game.key("space", "escape")
    steps = game.history.steps
    game.wait(5)
    assert game.history.steps == steps
    game.press("title", "menu", "quit")
    assert not game.navigator.running


@pytest.mark.slow
@pytest.mark.painted
@pytest.mark.parametrize("keys", [(), ("enter", "enter"), ("enter", "ctrl+e", "y"), ("escape",)])
def test_every_screen_comes_to_rest_and_then_draws_nothing(start, keys, monkeypatch):
    game = start(panel=True)
    game.key(*keys)
    if "ctrl+e" in keys:
        # A skip goes by the real clock, so a busy machine needs more frames for it.
        game.until(lambda: game.screen == "Finale")
    game.wait(14)
    if game.screen == "Table":
        game.until(lambda: " point" in game.words)
        game.send()
    monkeypatch.setattr(game.app, "compose", lambda: pytest.fail("a frame was composed"))
    assert not any(game.send() for _ in range(100))


def badges(game, icon):
    """Where an icon is drawn, in pixels."""
    sprites = game.app.compose().sprites
    return [(each.x, each.y) for each in sprites if each.recipe[:2] == (shapes.icon, icon)]


def face_nearest(game, point):
    canvas = game.app.compose()
    table = game.scene.pacer.playback.sample(game.scene.view.layout(canvas.bounds, game.settings))
    # A badge sits on its card's top right corner.
    corners = {
        str(card): (canvas.px(pose.box.right), canvas.px(pose.box.y))
        for card, pose in table.table.items()
    }
    return min(corners, key=lambda name: math.dist(corners[name], point))


@pytest.mark.parametrize(
    ("mine", "theirs", "clicks", "crowned"),
    [
        ("KC 2C", "5D 3D", 1, "KC"),
        ("5C 2C", "KD 3D", 1, "KD"),
        ("9C AC 4C 2C", "9D 2D JD 3D", 3, "JD"),
    ],
)
def test_the_crown_is_on_the_winning_card(start, mine, theirs, clicks, crowned):
    game = start(setup=typed_game(mine, theirs, face_down=1))
    game.key(*["enter"] * clicks)
    game.until(lambda: badges(game, "crown"))
    (crown,) = badges(game, "crown")
    assert face_nearest(game, crown) == crowned


@pytest.mark.parametrize(
    ("rank", "said"), [("2", "2s"), ("10", "10s"), ("J", "Jacks"), ("Q", "Queens"), ("A", "Aces")]
)
def test_a_tie_names_its_rank_and_marks_both_cards(start, rank, said):
    game = start(setup=typed_game(f"{rank}C 3C", f"{rank}D 4D"))
    game.key("enter")
    game.until(lambda: "It’s a tie!" in game.words)
    assert f"Two {said} It’s a tie!" in game.words
    assert {face_nearest(game, mark) for mark in badges(game, "equal")} == {f"{rank}C", f"{rank}D"}


def test_the_caption_counts_the_cards_that_lie_face_down(start):
    game = start(setup=ONE_WAR)
    for caption in ("Face down: 0 of 3", "Face down: 1 of 3", "Face down: 2 of 3", "Now face up!"):
        game.click()
        game.wait(3)
        assert caption in game.words


def test_history_says_one_card(start):
    game = start(setup=typed_game("A", "2 3"))
    game.key("escape", "h")
    assert "1 card to 2" in game.words


def test_skipping_asks_first(start):
    game = start(setup=LONG)
    game.key("ctrl+e", "enter")
    game.wait(1)
    assert (game.screen, game.history.steps) == ("Table", 0)
    game.key("escape")
    game.press("end", "skip")
    game.until(lambda: game.screen == "Finale")


def test_the_table_is_calm_and_what_is_in_the_menu_keeps_its_key(start):
    game = start(setup=LONG)
    assert [each.id for each in game.app.compose().controls] == [
        "auto",
        "speed",
        "speech",
        "sound",
        "menu",
        "panel",
    ]
    assert "Space" in game.words and "Esc" not in game.words and "chance" not in game.words
    game.send(pygame.event.Event(pygame.MOUSEMOTION, pos=game.middle_of("menu")))
    assert "Esc" in game.words
    game.click()
    assert "Esc" not in game.words
    game.key("p")
    assert " V M " in game.words and "chance" in game.words
    game.press("panel", "speed", "speed", "speed")
    assert (game.settings.panel, game.settings.speed) == (False, "max")
    game.key("r")
    assert game.screen == "Rules"


@pytest.mark.slow
def test_the_table_at_rest_always_has_someone_or_something_on_it(start):
    game = start(setup=LONG)
    fronts = [each for each in game.app.compose().sprites if "portraits/" in str(each.recipe[1])]
    assert len(fronts) == 4, "before the first card, the two face each other"
    for _ in range(30):
        game.key("enter")
        game.wait(4, 1)
        assert game.faces


def test_the_felt_darkens_with_each_war(start):
    game = start(setup=TRIPLE_WAR)
    greens = []
    for depth in range(4):
        play_until(game, lambda state, depth=depth: state.depth == depth)
        greens.append(game.surface.get_at((5, 300)).g)
    assert greens == sorted(set(greens), reverse=True)
