"""Several people at one table."""

import re

import pygame
import pytest
from pygame.event import Event

from tests.ui.driver import click_events, typed_game
from war import Rules
from war.cli import main
from war.core.seating import MOST_PLAYERS
from war.core.setup import Setup

FOUR = Setup(Rules(seats=4), 1)


def pile(game, seat):
    """In pixels."""
    pose = game.scene.view.layout(game.scene.bounds, game.settings).areas[seat].station.pile
    scale = game.app.window.viewport.scale
    return round(pose.x * scale), round(pose.y * scale)


def sitting(game):
    return [player.portrait for player in game.store.seating().players]


def test_a_card_waits_face_down_until_the_last_person_has_played(start):
    game = start(setup=FOUR, people=3)
    game.key("o")
    game.click(pile(game, 0))
    game.key("o", "z")
    game.wait(2)
    assert (game.history.steps, game.faces) == (0, set())
    assert "Your turn, Princess!" in game.words
    assert game.scene.pacer.to_play() == [1]
    game.key("/")
    game.wait(2)
    assert (game.history.steps, len(game.faces)) == (1, 4)


@pytest.mark.parametrize("everyone", ["enter", "felt", "space"])
def test_one_hand_can_play_for_everyone(start, everyone):
    game = start(setup=FOUR, people=4)
    game.key("z")
    game.wait(1)
    game.click((480, 320)) if everyone == "felt" else game.key(everyone)
    game.wait(0.3)
    assert game.history.steps == 1


def test_two_fingers_at_once(start, touch_screen):
    game = start(setup=Setup(Rules(), 1), people=2)
    (x, y), (other_x, other_y) = pile(game, 0), pile(game, 1)
    # SDL also reports the first finger as a mouse.
    as_mouse = Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, touch=True)
    game.send(as_mouse, Event(pygame.FINGERDOWN, x=x / 960, y=y / 600, finger_id=1))
    assert game.history.steps == 0
    game.send(Event(pygame.FINGERDOWN, x=other_x / 960, y=other_y / 600, finger_id=2))
    assert game.history.steps == 1


def test_a_finger_presses_a_button_once(start):
    game = start(setup=Setup(Rules(), 1))
    x, y = game.middle_of("sound")
    mouse = [Event(each.type, {**each.dict, "touch": True}) for each in click_events((x, y))]
    finger = [
        Event(kind, x=x / 960, y=y / 600, finger_id=0)
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP)
    ]
    game.send(mouse[0], finger[0], mouse[1], finger[1])
    assert game.settings.muted


def test_a_quick_child_cannot_sweep_away_cards_that_have_not_been_read(start):
    game = start(setup=Setup(Rules(), 1), people=2)
    game.key("a", "l", "a", "a", "a")
    game.wait(1)
    assert "Queen beats 9" in game.words
    game.wait(1)
    assert (game.history.steps, game.scene.pacer.to_play()) == (1, [1])


def test_only_those_in_a_war_are_waited_for_and_anyone_moves_on_a_war_of_computers(start):
    game = start(setup=typed_game("9C 2C AC", "3C 4C 5C", "9D 6C 7C", face_down=0), people=2)
    game.key("enter")
    game.wait(3)
    game.key("l")
    assert game.history.steps == 1
    game.key("a")
    assert game.history.steps == 2
    game.deal(typed_game("2C 2D", "3C 3D", "9C 6C", "9D 7C", face_down=0), people=2, dealt=True)
    game.key("enter")
    game.wait(3)
    game.key("/")
    assert game.history.steps == 2


def test_the_title_lists_each_seat(start):
    game = start(setup=typed_game("2C", "AC 3C", "KC"), people=2, name="Zoë {0}")
    assert game.title == "War - Round 0 - Zoë {0} 1, Princess 2, Tock 1"
    game.finish()
    assert game.title == "War - Round 1 - Zoë {0} 0, Princess 4, Tock 0 - Princess wins"


@pytest.mark.slow
def test_when_every_person_is_out_the_game_offers_to_play_itself(start):
    game = start(setup=typed_game("2C", "AC 3C 4C", "KC 5C 6C"))
    assert "Play to the end" not in game.words
    game.key("enter")
    game.wait(2)
    assert "0 You" in game.words, "a seat that is out stays in view"
    game.press("finish")
    game.until(lambda: game.screen == "Finale")
    assert game.history.state.outcome is not None


def test_calling_time_alone_ends_the_game_and_a_lead_is_no_win(start):
    game = start(setup=Setup(Rules(), 1))
    game.key("enter", "escape", "e", "enter")
    assert not game.in_play.over
    game.key("e", "c")
    assert game.title == "War - Round 1 - You 27, Computer 25"
    game.watch_finale()
    assert "You stopped the game early, so it does not count as a win." in game.words
    assert (game.in_play.winner, game.store.records(1).wins) == (0, 0)


@pytest.mark.slow
def test_time_called_in_a_war_waits_for_it_even_across_a_restart(start):
    game = start(setup=typed_game("9C 2C 4C AC", "9D 5C JC AD", face_down=1))
    game.key("enter", "escape", "e", "c")
    game = start()
    assert game.screen == "Table"
    game.key("enter", "enter")
    game.until(lambda: game.screen == "Finale")
    assert game.title == "War - Round 1 - You 1, Computer 7 - Computer wins"


@pytest.mark.slow
def test_play_together_suggests_a_second_person_and_only_looking_changes_nothing(start):
    game = start()
    game.press("together", "back")
    assert (sitting(game), len(game.store.players())) == (["knight", "robot-1"], 1)
    game.press("together", "match:0", "deal")
    assert game.in_play.seating.players == tuple(game.store.players())
    game.finish()
    game = start()
    game.key("enter")
    assert len(game.in_play.seating.people) == 2, "the next launch deals the same people in"
    game.finish()
    game = start()
    game.press("computer", "deal")
    assert (game.screen, sitting(game)) == ("Table", ["knight", "robot-1"])


@pytest.mark.slow
def test_seats_are_added_filled_swapped_and_removed_by_pictures(start):
    game = start()
    game.press("together", "add-seat", "computer:robot-2", "add-seat", "new-player")
    game.press("portrait:wizard", "name")
    game.type("Opa")
    game.press("done")
    assert "add-seat" not in {control.id for control in game.app.compose().controls}
    game.press("seat:0", f"player:{game.store.players()[1].id}", "seat:1", "remove-seat")
    game.press("preset:classic", "deal")
    game.wait(3)
    assert game.title == "War - Round 0 - Opa 17, Cog 17, Knight 17"


@pytest.mark.slow
def test_a_full_household_takes_nobody_new_and_removing_one_asks_first(start):
    game = start()
    for _ in range(MOST_PLAYERS - 2):
        game.app.household.add()
    game.press("computer", "seat:0", "new-player", "done", "seat:0")
    assert len({player.face for player in game.store.players()}) == MOST_PLAYERS
    assert "New player" not in game.words
    game.press("back", "edit:0", "remove", "cancel")
    assert len(game.store.players()) == MOST_PLAYERS
    game.press("remove", "agree")
    assert (game.screen, len(game.store.players())) == ("SetUp", MOST_PLAYERS - 1)
    assert game.scene.plan.seating == game.store.seating()


@pytest.mark.slow
def test_a_player_removed_in_mid_game_plays_on_as_a_guest(start):
    game = start(name="Ada")
    game.press("together", "match:0", "deal")
    game.key("enter", "escape", "t")
    game.press("together", "edit:0", "remove", "agree", "back", "resume")
    assert "Ada" not in game.title and "Knight" in game.title
    game.finish()
    game.press("play-again")
    (stayed,) = game.store.players()
    assert [player.id for player in game.in_play.seating.players] == [None, stayed.id]
    assert sum(game.store.records(stayed.id)[:3]) == 1


def test_history_names_whoever_won(start):
    game = start(setup=typed_game("K", "2"), name="Ada")
    game.finish()
    game.key("escape", "h")
    assert "Ada wins: 1 round, 0 wars" in game.words


@pytest.mark.slow
def test_each_has_their_own_records_and_a_running_score(start):
    game = start(name="Ada")
    second = game.app.household.add()
    for deal in (1, 2, 3):
        game.deal(Setup(Rules(), deal), people=2, dealt=True)
        game.finish()
    game.wait(1)
    wins = game.store.records(1).wins
    assert game.store.records(second.id)[:3] == (3 - wins, wins, 0)
    game.key("escape", "h")
    game.press(f"player:{second.id}")
    assert "Records: Princess" in game.words
    assert f"Won {3 - wins}, lost {wins}" in game.words


def test_a_dropped_file_seats_as_many_as_it_has_piles(start, tmp_path):
    (tmp_path / "three.txt").write_text("Ann: 9C 2C\nBo: 9D\nCy: 4C AC AD")
    game = start()
    game.drop(tmp_path / "three.txt")
    game.wait(0.2)
    assert game.history.state.counts == (2, 1, 3)


@pytest.mark.slow
def test_rules_are_named_kept_beside_the_presets_and_forgotten(start):
    game = start()
    game.open_set_up()
    game.key("h")
    game.press("jokers:2", "aces-low", "name")
    game.type("=Nana's {way}")
    game.key("enter")
    game.press("preset:quick")
    game = start()
    game.key("c")
    game.press("named:=Nana's {way}")
    game.until(lambda: "Usually" in game.words, 0)
    game.press("deal")
    assert game.history.setup.rules == Rules(jokers=2, ranks=(1, 13))
    game.open_set_up()
    game.key("h")
    game.press("forget", "agree")
    assert game.store.named_rules() == {}


@pytest.mark.slow
def test_each_game_says_how_long_it_usually_takes(start):
    game = start()
    game.key("c")
    game.until(lambda: "Usually" in game.words, 0)
    assert re.search(r"Usually [23] to (8|9|10) minutes", game.words)
    game.key("g")
    game.until(lambda: game.words.count("minute") == 3, 0)
    assert "three rounds wins. Under a minute" in game.words


@pytest.mark.parametrize(
    ("words", "cause"),
    [("--people 5", "from 1 to 4"), ("--people 3 --seats 2", "3 people need 3 seats")],
)
def test_too_many_people_are_refused(words, cause, capsys):
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize(("people", "keys"), [(2, "al"), (3, "aly"), (4, "z/ot")])
@pytest.mark.parametrize("way_in", [("escape",), ("ctrl+e",), ("escape", "k"), ("escape", "e")])
def test_the_seats_keys_do_nothing_in_menus_and_dialogs(start, people, keys, way_in):
    game = start(setup=Setup(Rules(seats=people), 1), people=people)
    game.key("enter", *way_in)
    scene = game.scene
    game.key(*keys, *keys)
    assert (game.scene, game.history.steps) == (scene, 1)
    assert not set(keys) & {control.key for control in game.app.compose().controls}


def test_a_question_does_not_name_a_key_that_a_seat_has(start, voice):
    game = start(setup=Setup(Rules(seats=3), 1), people=3, speech=True)
    game.key("ctrl+e")
    assert "Press Y" not in voice.said[-1] and "Tab goes to the next button" in voice.said[-1]
    game.key("shift+tab", "enter")
    game.until(lambda: game.screen == "Finale")


@pytest.mark.slow
@pytest.mark.parametrize("held", ["ctrl", "super", "alt", "shift"])
def test_a_held_modifier_stops_nobody_s_key(start, held):
    game = start(setup=FOUR, people=4, child_lock=True)
    game.key(*(f"{held}+{key}" for key in "z/ot"))
    assert (game.history.steps, game.navigator.running) == (1, True)
    game.wait(2)
    game.key(f"{held}+enter")
    assert game.history.steps == 2


@pytest.mark.slow
def test_named_rules_are_neither_forgotten_nor_replaced_without_asking(start):
    game = start()
    game.open_set_up()
    game.key("h")
    game.press("jokers:2", "name")
    game.type("Ours")
    game.press("keep", "house-rules", "forget")
    assert "Forget Ours?" in game.words
    game.press("cancel", "aces-low", "name")
    game.type("Ours")
    game.press("keep", "cancel")
    assert game.store.named_rules() == {"Ours": Rules(jokers=2)}
    game.press("keep", "agree")
    assert game.store.named_rules() == {"Ours": Rules(jokers=2, ranks=(1, 13))}


@pytest.mark.parametrize("first", [(), ("portrait:wizard",)])
def test_a_name_is_typed_as_soon_as_its_page_is_open(start, voice, first):
    game = start(speech=True)
    game.press("computer", "edit:0", *first)
    game.type("Eva Mj")
    game.key("enter")
    assert (game.screen, game.store.players()[0].name) == ("SetUp", "Eva Mj")
    assert game.settings.speech and not game.settings.muted


@pytest.mark.slow
@pytest.mark.parametrize("way_in", [("seat:1", "new-player"), ("edit:1",)])
def test_a_new_player_is_made_only_by_ok(start, way_in):
    game = start()
    game.press("together", *way_in, "portrait:wizard")
    game.type("Eva")
    game.key("escape", "escape")
    assert (sitting(game), len(game.store.players())) == (["knight", "robot-1"], 1)
    game.press(*way_in, "portrait:wizard")
    game.type("Eva")
    game.press("done")
    assert game.scene.plan.seating.players == tuple(game.store.players())
    assert [player[:3:2] for player in game.store.players()] == [("knight", ""), ("wizard", "Eva")]
