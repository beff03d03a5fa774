import pytest

from tests.ui.driver import click_events, typed_game
from tests.ui.tour_numbers import answer_all
from war import PRESETS, Rules
from war.core.number_games import Level
from war.core.setup import Setup
from war.ui.finale.facts import Occasion, facts_of
from war.ui.render import card_pictures

pytestmark = pytest.mark.unpainted

LOST, WON = Setup(Rules(), 1), Setup(Rules(), 2)
DRAWN, ENDLESS = typed_game("9C", "9D"), Setup(Rules(pickup="player-first", limit=None), 3)
# The first seat has more cards, and loses the last round.
COUNTED = typed_game("2C AC KC QC JC", "9D 3D", limit=1)


def arrive(game):
    """At the finale's first frame."""
    game.in_play.rush(None, float("inf"))
    game.navigator.table()
    game.until(lambda: game.screen == "Finale")
    return game.scene.ceremony


def drawings(game, folder):
    """Those at rest, by name."""
    sprites = game.app.compose().sprites
    named = ((str(each.recipe[1]), each) for each in sprites)
    return {name.removeprefix(folder): each for name, each in named if name.startswith(folder)}


def spinning(game):
    """The sprites of faces that are turning in the air."""
    sprites = game.app.compose().sprites
    return [
        each
        for each in sprites
        if each.recipe[0] is card_pictures.spun and "cards/" in str(each.recipe)
    ]


def buttons(game):
    return {each.id for each in game.app.compose().controls} - {"speech", "sound", "menu"}


def crowned(game):
    return any(each.recipe[1] == "crown" for each in game.app.compose().sprites)


def test_it_begins_with_the_faces_and_cards_where_the_table_left_them(start):
    game = start(setup=typed_game("9C 2C 3C 4C KC", "9D 5C 6C 7C JC"))
    game.in_play.rush(None, float("inf"))
    game.navigator.table()

    def picture():
        folders = ("cards/", "portraits/")
        sprites = game.app.compose().sprites
        return {each[1:3] for each in sprites if any(name in str(each.recipe) for name in folders)}

    before = picture()
    game.until(lambda: game.screen == "Finale")
    assert len(before) >= 2 and before <= picture()


def test_the_winner_comes_forward_then_cards_fly_then_medals_and_only_then_buttons(start):
    game = start(setup=WON)
    ceremony, first = arrive(game), {}
    while game.scene.moving:
        seen = {
            "forward": crowned(game),
            "cascade": len(spinning(game)) > 3,
            "medal": drawings(game, "regalia/"),
            "buttons": buttons(game),
        }
        first = {part: ceremony.age for part in seen if seen[part]} | first
        game.wait(0.1)
    assert first["forward"] <= first["cascade"] < first["medal"] < first["buttons"] < 5.5
    assert buttons(game) == {"play-again", "more"}
    sizes = {name: each.recipe[2] for name, each in drawings(game, "portraits/").items()}
    assert sizes["knight-pleased"] > 1.8 * sizes["robot-1-gracious"]
    assert "Beat Tock First win" in game.words
    assert not spinning(game) and not game.send()


def test_the_whole_cascade_moves_in_each_frame_but_only_half_of_it_is_turned_afresh(start):
    game = start(setup=WON)
    arrive(game)
    game.wait(2.7)
    for _ in range(6):
        before = spinning(game)
        game.send()
        now = spinning(game)
        fresh = {each.recipe for each in now} - {each.recipe for each in before}
        assert not set(now) & set(before)
        assert 0 < len(fresh) <= len(now) / 2 + 1


def test_the_cascade_is_large_and_in_front_of_everything(start):
    game = start(setup=WON)
    arrive(game)
    game.wait(2.7)
    canvas, flying = game.app.compose(), spinning(game)
    assert len(flying) > 7 and canvas.sprites[-len(flying) :] == flying
    assert max(each.recipe[3] for each in flying) > canvas.size[1] / 4
    assert len({each.recipe[4] for each in flying}) == len(flying)


@pytest.mark.parametrize(
    ("setup", "occasion", "tune"),
    [
        (LOST, Occasion.LOSS, "loss"),
        (DRAWN, Occasion.DRAW, "draw"),
        (ENDLESS, Occasion.DRAW, "draw"),
    ],
)
def test_a_loss_and_a_draw_have_their_own_scene_and_no_cascade(
    start, monkeypatch, setup, occasion, tune
):
    game, heard = start(setup=setup), []
    monkeypatch.setattr(game.app.sounds, "play", lambda name, _side=0: heard.append(name))
    ceremony = arrive(game)
    game.until(lambda: ceremony.age > ceremony.forward.end)
    while game.scene.moving:
        assert not spinning(game)
        game.wait(0.1)
    assert facts_of(game.in_play).occasion is occasion
    assert [name for name in heard if name in ("win", "loss", "draw")] == [tune]
    equals = any(each.recipe[1] == "equal" for each in game.app.compose().sprites)
    assert (crowned(game), equals) == (occasion is Occasion.LOSS, occasion is Occasion.DRAW)


@pytest.mark.parametrize("still", [False, True])
def test_piles_are_counted_before_anyone_is_crowned_and_the_losing_card_has_gone(start, still):
    game = start(setup=COUNTED, reduced_motion=still)
    ceremony, figures = arrive(game), []
    game.until(lambda: ceremony.age >= ceremony.counting.start)
    while ceremony.age < ceremony.forward.start:
        assert not crowned(game) and not drawings(game, "cards/")
        figures.append([int(word) for word in game.words.split() if word.isdecimal()])
        game.wait(0.1)
    assert figures == sorted(figures) and figures[-1] == [4, 3]
    assert (figures[0] == figures[-1]) == still
    game.watch_finale()
    assert crowned(game) and "You led 4 to 3" in game.words
    assert "cards/2C" not in str(game.app.compose().sprites)


@pytest.mark.parametrize(
    ("setup", "ending", "counted"),
    [
        (WON, None, False),
        (ENDLESS, None, False),
        (Setup(Rules(wars_to_win=3), 1), None, False),
        (Setup(Rules(seats=3), 1), "give_up", False),
        (Setup(Rules(seats=4), 1), "call_time", True),
        (Setup(Rules(seats=3, limit=9), 1), None, True),
        (Setup(PRESETS["quick"], 1), None, True),
        (Setup(PRESETS["pick-a-card"], 1), None, True),
    ],
)
def test_only_a_game_that_counting_decides_is_counted(start, setup, ending, counted):
    game = start(setup=setup)
    game.in_play.rush(1, float("inf"))
    if ending:
        getattr(game.in_play, ending)()
    else:
        game.in_play.rush(None, float("inf"))
    game.navigator.table()
    game.watch_finale()
    assert bool(game.scene.ceremony.counting.seconds) == counted
    assert crowned(game) == (game.in_play.winner is not None)


def test_medals_are_stamped_once_and_the_standings_follow_the_games(start, voice):
    game = start(setup=LOST, speech=True)
    game.finish()
    assert "Standings: Tock 1, Knight 0" in voice.take()
    game.deal(WON, dealt=True)
    game.finish()
    said = voice.take()
    assert said.index("You win!") < said.index("First win") < said.index("Knight 1, Tock 1")
    game.press("more", "again")
    game.finish()
    assert not drawings(game, "regalia/") and "medal" not in voice.take()


def test_a_count_is_told_before_its_winner(start, voice):
    game = start(setup=COUNTED, speech=True)
    game.finish()
    assert "Who has the most cards? You 4, Tock 3. You win!" in voice.take()


def test_a_number_game_is_about_the_stars_first(start):
    game = start()
    game.deal(Setup(Level.ADD_TO_20.rules, 4), dealt=True, level=Level.ADD_TO_20)
    while not game.in_play.over:
        game.in_play.step()
        answer_all(game.in_play.questions)
    game.navigator.table()
    game.until(lambda: game.screen == "Finale")
    stars = str(game.in_play.questions.stars(0))
    game.until(lambda: game.scene.ceremony.age > game.scene.ceremony.starring.end)
    assert stars in game.words.split() and not crowned(game) and "Tock wins" not in game.words
    game.watch_finale()
    assert crowned(game) and "Tock wins" in game.words
    assert game.app.compose().name == f"{stars} stars!"


def test_swapping_sides_shows_how_the_other_pile_would_have_done(start):
    game = start(setup=LOST)
    game.finish()
    assert game.title == "War - Round 188 - You 0, Computer 52 - Computer wins"
    game.press("more", "swap")
    game.finish()
    assert game.title == "War - Round 188 - You 52, Computer 0 - You win"
    assert game.store.records(1).wins == 0, "a deal that is known does not count"


def test_it_offers_the_same_deal_and_a_new_one_with_the_same_people(start):
    game = start(setup=Setup(Rules(seats=3, limit=5), 1), people=2)
    setup, seating = game.history.setup, game.in_play.seating
    game.finish()
    game.press("more", "again")
    assert (game.screen, game.history.setup, game.history.steps) == ("Table", setup, 0)
    game.finish()
    game.press("play-again")
    assert (game.history.setup.rules, game.in_play.seating) == (setup.rules, seating)
    assert game.history.setup.deal != 1
    game.finish()
    game.press("more", "title")
    assert game.screen == "Title"


@pytest.mark.parametrize("way", ["enter", "space", "click"])
@pytest.mark.parametrize("rhythm", [0.1, 0.7, 1.5])
def test_a_masher_sees_it_all_and_is_then_dealt_to(start, way, rhythm):
    game = start(setup=WON)
    ceremony = arrive(game)
    whole = ceremony.buttons.start
    while game.screen == "Finale":
        game.wait(rhythm)
        game.send(*click_events((440, 560))) if way == "click" else game.key(way)
    assert (game.screen, game.history.steps, ceremony.buttons.start) == ("Table", 0, whole)
    assert whole + 1.5 <= ceremony.age <= whole + 1.7 + rhythm


def test_a_press_after_a_pause_hurries_one_part_and_loses_nothing(start):
    game = start(setup=Setup(PRESETS["quick"], 5))
    ceremony = arrive(game)
    game.wait(1.7)
    game.key("enter")
    assert ceremony.age >= ceremony.forward.start and not buttons(game)
    game.wait(1.7)
    game.click()
    assert buttons(game) and "First win" in game.words and spinning(game)
    game.key("enter")
    assert game.screen == "Finale", "a double-click"
    game.wait(0.5)
    game.key("enter")
    assert game.screen == "Table"


def test_the_felt_and_the_seats_keys_never_dismiss_it(start):
    game = start(setup=typed_game("K", "2"), people=2)
    game.finish()
    for x in range(20, 960, 130):
        game.wait(2, 1)
        game.click((x, x // 3 + 55))
        game.key("down", "a", "l")
    assert game.screen == "Finale"
