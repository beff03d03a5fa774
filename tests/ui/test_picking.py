"""Quick and Pick a card at the table."""

import random
from dataclasses import replace

import pygame
import pytest
from pygame.event import Event

from tests.storage.helpers import sql
from tests.ui.driver import FRAME, typed_game
from tests.ui.real import saved
from tests.ui.test_motion import laid_out, poses
from tests.ui.tour_picking import PICK, QUICK, at_rest, picked_game
from tests.xserver import wait_for
from war import Rules
from war.core.history import History
from war.core.seating import COMPUTERS, SKILLS, Seating
from war.core.setup import Setup
from war.core.skills import Skill, choice_of
from war.storage import Plan
from war.ui.motion.spots import spots

TOCK, COG, CHIME = COMPUTERS
HANDS = ("KC 2C 7C 5C 4C AC", "3D 9D 8D 6D QD JD")


def table(game):
    return [str(laid.card) for row in game.history.state.table for laid in row]


def pointed_at(game):
    """The open cards under a hand."""
    canvas = game.app.compose()
    hands = [each for each in canvas.sprites if each.recipe[1] == "hand"]
    cards = [each for each in canvas.controls if each.id.startswith("open:")]
    points = [(each.x / canvas.scale, each.y / canvas.scale) for each in hands]
    return [card.label for card in cards if any(card.box.holds(*point) for point in points)]


def against(game, computer, setup, auto=False, skip=False):
    seating = Seating((game.app.household.players[0], computer))
    game.navigator.play(Plan.of(setup, seating), auto, dealt=True)
    if skip:
        game.navigator.table(skip=True)
    game.send()


@pytest.fixture
def game(start):
    """It is the person's lead."""
    game = start(setup=picked_game(*HANDS))
    at_rest(game)
    return game


def test_quick_counts_the_cards_won_and_announces_its_last_round(start, voice):
    game = start(setup=typed_game("KC 2C 5C", "3D 9D 4D", pickup="score-pile"), speech=True)
    game.key("enter")
    at_rest(game)
    assert "2 You 0 Tock" in game.words
    assert game.title == "War - Round 1 - You 2, Computer 0"
    game.key("c")
    assert voice.said[-1] == "You: 2 won, 2 to play. Tock: 0 won, 2 to play. Round 1."
    assert "One round left!" not in voice.take()
    game.key("enter")
    at_rest(game)
    assert voice.take().endswith("One round left!")
    game.key("enter")
    assert "Last round!" in game.words
    game.watch_finale()
    assert "The cards have run out, at 4 to 2." in game.words


def test_a_level_game_says_why_it_has_a_winner(start):
    game = start(setup=typed_game("KC 2C", "3D 9D", pickup="score-pile"))
    game.finish()
    assert "It was 2 each, so the last to take a round wins." in game.words
    assert game.title.endswith("Computer wins")
    assert [str(each.cards[0]) for each in game.scene._picture.decider] == ["2C", "9D"]
    assert "9D" in game.faces


def test_a_short_war_counts_only_the_cards_that_can_be_laid(start):
    game = start(setup=typed_game("9C 2C 3C KC", "9D 3D 4D", pickup="score-pile"))
    game.key("enter")
    at_rest(game)
    assert "Face down: 0 of 1" in game.words


@pytest.mark.parametrize("way", ["click", "finger", "key", "arrows", "tab"])
def test_a_card_is_picked_in_any_way(game, touch_screen, way):
    assert game.faces == {"KC", "2C", "7C", "3D", "9D", "8D"} and "Your turn!" in game.words
    if way == "finger":
        x, y = game.middle_of("open:1")
        kinds = (pygame.FINGERDOWN, pygame.FINGERUP)
        game.send(*(Event(kind, x=x / 960, y=y / 600, finger_id=1) for kind in kinds))
    elif way == "click":
        game.press("open:1")
    else:
        keys = {"key": ["2"], "arrows": ["left", "right", "enter"], "tab": ["tab", "tab", "enter"]}
        game.key(*keys[way])
    assert (table(game), game.settings.speed) == (["2C"], "1")


def test_the_felt_and_enter_pick_nothing_and_point_at_the_cards(game):
    game.wait(5)
    assert pointed_at(game) == []
    game.click((480, 130))
    seen = set()
    for _ in range(14):
        seen.update(pointed_at(game))
        game.key("enter", "4", "0")
        game.wait(0.05, 0.05)
    assert (seen, game.history.steps) == ({"Card: King", "Card: 2", "Card: 7"}, 0)
    game.wait(5)
    assert pointed_at(game) == [] and not game.send()


def test_a_computer_plays_after_a_beat_and_then_the_table_is_cleared_for_the_next(game):
    game.key("2")
    game.wait(0.6)
    assert table(game) == ["2C"] and "Tock is thinking…" in game.words
    game.key("1", "2", "3")
    game.wait(0.9)
    assert "3 beats 2" in game.words and "5C" not in game.faces
    at_rest(game)
    assert (table(game), game.history.choices) == (["9D"], [1, 0, 0])
    assert game.faces == {"KC", "7C", "5C", "9D", "8D", "6D"}


def test_a_war_takes_clicks_and_they_pick_nothing_afterwards(start):
    game = start(setup=picked_game("7C 8C 9C 2C KC 3C", "7D 3D 4D 5D 6D 2D"))
    at_rest(game)
    game.key("right", "enter")
    for _ in range(60):
        game.key("enter")
        game.wait(0.2)
    state = game.history.state
    assert (state.wars_won, state.chooser, game.history.steps) == ((1, 0), 0, 5)


def test_computers_fight_their_own_war_with_no_click(start):
    game = start(setup=picked_game("2C 3C 4C 5C", "9D 3D 4D AD", "9H 3H 4H KH", face_down=0))
    at_rest(game)
    game.key("1")
    at_rest(game)
    assert (game.history.state.wars, game.history.state.chooser) == (1, 0)


@pytest.mark.slow
@pytest.mark.parametrize("computer", COMPUTERS)
@pytest.mark.parametrize("way", ["1", "max", "skip"])
def test_auto_play_and_a_skip_choose_as_cog_and_each_computer_as_itself(start, computer, way):
    game, setup = start(speed=way.replace("skip", "1")), Setup(replace(PICK, ranks=(9, 14)), 4)
    against(game, computer, setup, auto=way != "skip", skip=way == "skip")
    game.until(lambda: game.screen == "Finale", 0.5)
    plain = History(setup)
    while plain.state.outcome is None:
        skill = SKILLS[computer] if plain.state.chooser else Skill.THRIFTY
        plain.advance(choice_of(skill, plain.state, plain.seen(plain.steps, spoils_shown=False)))
    assert game.history.choices == plain.choices


@pytest.mark.parametrize(("way", "card"), [("hand", None), ("pointer", "7C"), ("arrows", "KC")])
def test_enter_plays_the_card_that_is_lit(game, way, card):
    if way == "pointer":
        game.send(Event(pygame.MOUSEMOTION, pos=game.middle_of("open:2")))
    else:
        game.key("h" if way == "hand" else "right")
    advised = game.history.state.open_cards(0)[game.in_play.choice_by(Skill.SHARP)]
    game.key("enter")
    assert table(game) == [card or str(advised)]


WAR = ("7C 8C 9C 2C KC 3C", "7D 3D 4D 5D 6D 2D")


def test_a_picked_war_shows_its_new_cards_only_once_they_turn_and_then_waits(start, voice):
    game = start(setup=picked_game(*WAR, war_card="picked"), speech=True)
    at_rest(game)
    game.key("1")
    at_rest(game)
    voice.take()
    game.key("enter")
    game.until(lambda: "A new card comes up" in game.words)
    game.wait(0.5)
    assert not {"KC", "6D"} & game.faces and "King" not in voice.take()
    at_rest(game)
    assert {"KC", "6D"} <= game.faces and "Your turn! 6 cards at stake" in game.words
    assert voice.take() == (
        "6 cards at stake. Open cards of Tock: 3, 4, 6. Your turn! Key 1, 8. Key 2, 9. Key 3, King."
    )
    game.key("1")
    at_rest(game)
    assert "You play an eight. Tock plays a three. You take 6 cards." in voice.take()


def test_enter_pressed_on_and_on_through_a_war_does_not_pick_its_card(start):
    game = start(setup=picked_game(*WAR, war_card="picked"), helped=frozenset("1"))
    at_rest(game)
    game.key("1")
    while not game.scene.pacer.picking:
        game.key("enter")
        game.wait(0.2)
    steps = game.history.steps
    for _ in range(8):
        game.key("enter")
        game.wait(0.2)
    assert game.history.steps == steps
    game.wait(1)
    game.key("enter")
    assert game.history.steps == steps + 1


def test_a_card_that_would_start_a_war_says_so(start):
    game = start(setup=Setup(replace(PICK, ranks=(13, 14), jokers=0), 1))
    at_rest(game)
    played = game.history.state.table[1][0].card.rank
    marked = [bool(each.about) for each in game.app.compose().controls if "open:" in each.id]
    assert marked == [card.rank == played for card in game.history.state.open_cards(0)]
    assert any(marked)


def test_a_helping_hand_is_one_player_s_own_and_is_remembered(start):
    game = start(setup=picked_game(*HANDS), people=2)
    game.press("help:1")
    at_rest(game)
    assert pointed_at(game) == []
    game.key("3")
    game = start(child_lock=True)
    at_rest(game)
    good = game.history.state.open_cards(1)[game.in_play.choice_by(Skill.SHARP)]
    assert pointed_at(game) == [f"Card: {good.rank}"] and "Your turn, Princess!" in game.words
    game.key("h")
    assert game.settings.helped == {"princess"}
    game.press("open:1")
    assert game.history.choices == [2, 1]


def test_by_ear_the_open_cards_are_heard_and_one_is_chosen(start, voice):
    game = start(setup=picked_game(*HANDS), speech=True)
    at_rest(game)
    said = voice.take()
    assert "Press a card’s number" in said and "Open cards of Tock: 3, 9, 8." in said
    assert said.endswith("Your turn! Key 1, King. Key 2, 2. Key 3, 7. Press Escape for: Menu.")
    game.key("2")
    at_rest(game)
    assert voice.take() == (
        "You play a two. Tock plays a three. Tock takes 2 cards. "
        "Tock plays a nine. Your turn! Key 1, King. Key 2, 7. Key 3, 5."
    )
    game.key("c")
    assert voice.take().startswith("Your open cards: King, 7, 5. Open cards of Tock: 8, 6.")
    game.key("h")
    assert voice.take() == "Helping hand for Knight. On. The helping hand says: key 1."
    game.key("h", "enter")
    assert "Tock plays a nine. Your turn! Key 1, King." in voice.take()


def test_a_computer_waits_for_what_is_being_said(start, voice):
    game, voice.seconds = start(setup=picked_game(*HANDS), speech=True), 5
    game.key("2")
    game.wait(4)
    assert table(game) == ["2C"]


def test_a_rewind_shows_each_choice_and_lets_none_be_made_again(game):
    game.key("2")
    at_rest(game)
    game.key("escape", "w", "home")
    assert (game.screen, game.faces) == ("Replay", {"KC", "2C", "7C", "3D", "9D", "8D"})
    assert not any(each.id.startswith("open:") for each in game.app.compose().controls)
    game.key("1", "right", "right")
    game.wait(2)
    assert "3 beats 2" in game.words
    game.key("escape")
    assert (game.history.choices, table(game)) == ([1, 0, 0], ["9D"])


def test_no_chance_to_win_is_shown_where_it_depends_on_choices(start):
    game = start((1280, 800), Setup(QUICK, 1), panel=True)
    game.until(lambda: "%" in game.words, 0)
    game.deal(Setup(PICK, 1), dealt=True)
    game.wait(3)
    assert "Last rounds" not in game.words and "chance" not in game.words and "%" not in game.words


def test_an_opponent_is_chosen_and_after_a_win_the_next_is_suggested(start):
    game = start()
    game.press("computer", "preset:pick-a-card", "computer:robot-2", "deal")
    game.key("escape")  # No puzzle, thank you.
    assert (game.history.setup.rules, game.in_play.seating.players[1]) == (PICK, COG)
    for computer, hands, suggested in (
        (COG, ("2C", "KD"), None),
        (CHIME, ("KC", "2D"), None),
        (COG, ("KC", "2D"), "Next: Chime"),
    ):
        against(game, computer, picked_game(*hands), skip=True)
        game.watch_finale()
        labels = {each.id: each.label for each in game.app.compose().controls}
        assert labels.get("harder") == suggested
    game.press("harder")
    assert game.in_play.seating.players[1] == game.store.seating().players[1] == CHIME


def test_house_rules_keep_a_choice_and_a_score_pile_together(start):
    game = start()
    game.key("c", "h")
    game.press("section:rounds", "choose:4")
    assert game.settings.rules == Rules(pickup="score-pile", choose=4)
    game.press("pickup:shuffled")
    assert game.settings.rules == Rules(pickup="shuffled")
    game.press("war-card:picked")
    assert game.settings.rules == Rules(pickup="score-pile", choose=3, war_card="picked")
    game.press("choose:1")
    assert game.settings.rules == Rules(pickup="score-pile")


def test_a_finished_game_is_in_the_records_and_replays_from_history(start):
    game = start(setup=Setup(PICK, 6))
    at_rest(game)
    game.key("3")
    game.finish()
    end = game.history.state
    game = start()
    game.key("escape", "h")
    assert "Pick a card" in game.words and "Won 0, lost 0" not in game.words
    game.press(f"replay:{game.store.last_played().id}")
    assert game.scene.history.state == end


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "people"),
    [
        (PICK, 1),
        (replace(PICK, seats=3, choose=5, face_down=3, ranks=(2, 8)), 2),
        (replace(PICK, face_down=0, ranks=(2, 5)), 1),
    ],
)
def test_a_masher_never_sees_a_hidden_card_and_picks_only_from_cards_at_rest(start, rules, people):
    game, chance = (
        start((640, 480), Setup(rules, 9), people=people, show_spoils=False),
        random.Random(2),
    )
    while game.screen == "Table":
        history, pacer = game.history, game.scene.pacer
        faces = {face.partition("-")[0] for face in game.faces}  # A joker's has its colour too.
        assert faces <= set(map(str, history.seen(history.steps, spoils_shown=False)))
        if pacer.picking:
            layout = game.scene.view.layout(game.scene.bounds, game.settings)
            shown = poses(pacer.playback.timeline.sample(pacer.playback.time, layout))
            assert shown == laid_out(spots(history.state), layout)
        game.key(chance.choice(["enter", "1", "2", "3", "a"]))
        game.send(seconds=chance.choice((FRAME, 0.1, 0.3)))
    assert game.history.state.outcome.reason == "played-through"


@pytest.mark.slow
def test_in_a_real_window_two_people_and_a_computer_play_to_the_finale_across_a_kill(launch):
    rules, chance = replace(PICK, seats=3, ranks=(10, 14)), random.Random(1)
    plain = History(Setup(rules, 3))

    def play(window, until):
        while not until(state := plain.state):
            steps, choice = plain.steps + 1, 0
            key = "Return" if state.chooser is None else None
            if state.chooser in (0, 1):
                choice = chance.randrange(len(state.open_cards(state.chooser)))
                key = str(choice + 1)

            def taken(key=key, steps=steps):
                return saved()[0].steps >= steps or (key and window.key(key))

            wait_for(taken, f"step {steps}")
            plain.advance(choice)

    flags = ["--preset", "pick-a-card", "--seats", "3", "--ranks", "10-A", "--deal", "3"]
    with launch(*flags, "--people", "2", "--mute", killed=True) as window:
        wait_for(lambda: saved()[0], "the game")
        play(window, lambda state: state.rounds == 2 and state.in_round and state.chooser == 0)
    assert list(saved()[0].choices) == plain.choices
    with launch("--mute") as window:
        window.wait_for_title("Round 2 ")
        play(window, lambda state: state.outcome)
        wait_for(lambda: window.title.count(" - ") == 3, "the finale")
    game = saved()[0]
    assert (game.finished, game.winner) == (True, plain.state.outcome.winner)
    assert (list(game.choices), game.counts) == (plain.choices, plain.state.counts)


@pytest.mark.slow
def test_in_a_real_window_a_picked_double_war_is_fought_across_a_kill(launch, tmp_path):
    (tmp_path / "war.txt").write_text("4C 6C 9C 2C KC QC\n4D 6D 3D 8D 2D JD")

    def press(window, key, steps):
        wait_for(lambda: saved()[0].steps >= steps or window.key(key), f"step {steps}")

    with launch("--preset", "pick-a-card", "--hands", "war.txt", "--mute", killed=True) as window:
        wait_for(lambda: saved()[0], "the game")
        for key, steps in (("1", 2), ("Return", 3), ("1", 5), ("Return", 6)):
            press(window, key, steps)
    assert (saved()[0].wars, saved()[0].steps) == (2, 6)
    with launch("--mute") as window:
        press(window, "2", 8)
        window.wait_for_title("You 10, Computer 0")
    assert saved()[0].choices[:8] == (0, 0, 0, 0, 0, 0, 1, 0)


def test_choices_that_lead_elsewhere_set_the_game_aside(game, start, data_dir):
    game.key("2")
    at_rest(game)
    sql(data_dir, "UPDATE games SET choices = '000'")
    game = start()
    assert (game.screen, game.store.count()) == ("Dialog", 0) and "set aside" in game.words
