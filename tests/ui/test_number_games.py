"""Questions, answers, help and stars."""

import itertools
import random
import time
from collections import Counter
from functools import partial
from operator import add

import pytest

from tests.ui.driver import typed_game
from tests.ui.tour import settle
from tests.ui.tour_numbers import HARDEST, answer_all, ask, button_for, miss, setup_of
from tests.xserver import wait_for
from war import Rules
from war.cli import main
from war.core.history import History
from war.core.number_games import LEVELS, Level, Question
from war.core.setup import Setup
from war.storage import Store
from war.storage.answers import AGAIN
from war.ui.games.numbers.answers import GiveNumber, PickSeat
from war.ui.kinds import NUMBERS
from war.words.levels import level_name


def drawn(game, icon):
    return sum(sprite.recipe[1] == icon for sprite in game.app.compose().sprites)


def lettering(game):
    """Above the seats' counts."""
    canvas = game.app.compose()
    foot = canvas.px(game.scene.view.layout(canvas.bounds, game.settings).station_row.y)
    sprites = (each for each in canvas.sprites if each.centred and each.y < foot)
    return [each.recipe[1] for each in sprites if each.recipe[0].__name__ == "render"]


def test_the_question_waits_and_nothing_gives_the_answer_away(start):
    game = start(ladder=True)
    ask(game, Level.ADD_TO_10, "3C 5D AC AD", "2D 2H AH AS")
    game.key("enter", "space", "space", "left")
    game.click((480, 250))
    game.scene.controls.focused = None
    game.wait(30, 1)
    assert (game.screen, game.history.steps) == ("Table", 1)
    assert game.faces == {"numbers/3C", "numbers/5D", "numbers/2D", "numbers/2H"}
    assert "3 + 5 = ? How many together?" in game.words and "beats" not in game.words
    assert game.title == "War - Round 1 - You 0, Computer 0"
    assert drawn(game, "crown") == 0 and not game.send()
    game.key("escape")
    assert "rewind" not in {control.id for control in game.app.compose().controls}


def things(game):
    return Counter(s.recipe[1] for s in game.app.compose().sprites if "things/" in str(s.recipe[1]))


def test_the_child_works_out_their_own_pair_and_then_says_who_wins(start):
    game = start()
    ask(game, Level.ADD_TO_20, "6C 7H AC AD", "9D 3S 2C 2D")
    assert "6 + 7 = ?" in game.words and "12" not in lettering(game)
    game.key("1", "3", "enter")
    game.wait(1.6)
    assert "Who wins?" in game.words and {"13", "12"} <= set(lettering(game))
    game.press("card:1")
    game.wait(30, 1)
    assert game.scene.pacer.asking and game.title.endswith("You 0, Computer 0")
    game.press("card:0")
    settle(game)
    assert "13 beats 12" in game.words and game.title.endswith("You 4, Computer 0")
    assert game.in_play.questions.stars(0) == 1


def test_each_miss_brings_more_help_and_the_late_answer_earns_no_star(start):
    game = start()
    ask(game, Level.ADD_TO_20, "3C 8H AC AD", "9D 3S 2C 2D")
    game.key("9", "9", "enter")
    assert game.scene.variant.typed == "" and not things(game)
    game.wait(1)
    assert things(game)["things/H"] == 8 and things(game)["things/C"] < 3
    game.wait(5)
    assert things(game) == {"things/H": 8, "things/C": 3} and not lettering(game)
    wrong = button_for(game.in_play.questions, right=False)
    game.press(wrong)
    game.wait(5)
    assert lettering(game) == ["8", "9", "10", "11"] and not drawn(game, "hand")
    assert wrong not in {each.id for each in game.app.compose().controls}
    game.key("9", "9", "enter")
    assert drawn(game, "hand") == 1
    game.wait(15, 1)
    assert not game.send()
    game.press("answer:11")
    assert game.in_play.questions.stars(0) == 0 and "That’s right!" in game.words


@pytest.mark.parametrize(
    ("level", "pile", "shown", "counted"),
    [
        (Level.TAKE_AWAY, "4C 7H", {"things/H": 7, "things/C": 4}, "1 2 3"),
        (Level.TIMES, "3C 7H", {"things/H": 21}, "7 14 21"),
        (Level.TENS, "2C 3H", {"things/H": 3, "things/C": 2}, "10 20 30 31 32"),
        (Level.FRACTIONS, "5H 2C", {"things/C": 2}, "1 2 3 4 5"),
    ],
)
def test_the_help_is_made_of_the_cards_own_things(start, level, pile, shown, counted):
    game = start()
    ask(game, level, f"{pile} AC AD", "9D 3S 2D 2S")
    for _ in range(2):
        game.app.do(miss(game.in_play.questions))
    game.wait(12, 4)
    assert (things(game), " ".join(lettering(game))) == (shown, counted)


def test_a_star_is_counted_when_it_reaches_the_jar(start):
    game = start()
    ask(game, Level.ADD_TO_10, "2C 3H AC AD", "4D 3S 2S 2D")
    game.press("answer:5")
    assert " 0 Space" in game.words
    game.wait(0.8)
    assert " 1 Space" in game.words and drawn(game, "star") == 1


@pytest.mark.parametrize(
    ("piles", "wrong", "right"),
    [
        (("2C AC", "4D 3D"), ("card:0", "same"), "card:1"),
        (("5C AC", "AD 3D"), ("same", "card:1"), "card:0"),
        (("4C AC", "4D 3D"), ("card:0", "card:1"), "same"),
    ],
)
def test_for_more_a_child_taps_a_card_or_the_same(start, piles, wrong, right):
    game = start()
    ask(game, Level.MORE_TO_5, *piles)
    game.press(*wrong)
    assert game.in_play.questions.asked.mistakes == 2
    game.press(right)
    assert not game.in_play.asking


def test_a_double_click_on_an_answer_plays_no_card(start):
    game = start()
    ask(game, Level.ADD_TO_10, "3C 5D AC AD", "2D 2H AH AS")
    place = game.middle_of("answer:8")
    game.click(place)
    game.click(place)
    game.wait(5)
    assert game.history.steps == 1


def test_a_run_of_clicks_on_the_pile_is_not_taken_for_an_answer(start):
    game = start()
    ask(game, Level.ADD_TO_10, "3C 5D AC AD", "2D 2H AH AS")
    place = game.middle_of("answer:8")
    game.deal(game.history.setup, dealt=True, level=Level.ADD_TO_10)
    for _ in range(12):
        game.click(place)
        game.wait(0.3)
    assert game.scene.pacer.asking and game.store.classwork.answers(game.in_play.saved.id) == []
    game.wait(0.4)
    game.click(place)
    assert len(game.store.classwork.answers(game.in_play.saved.id)) == 1


WRONG = "Good try, but that’s not right."


@pytest.mark.parametrize(
    ("level", "pair", "picture", "counting"),
    [
        (
            Level.TIMES,
            "3S 4D",
            "There are 3 rows. Each row has 4.",
            "Row 2 makes 8. Row 3 makes 12.",
        ),
        (Level.TENS, "3S 2D", "Rods of ten: 3. Ones: 2.", "10, 20, 30, 31, 32."),
        (Level.ADD_TO_10, "3S 4D", "Start at 4, and count on 3 more.", "4, 5, 6, 7."),
        (Level.TAKE_AWAY, "3S 5D", "One row has 5, and the other has 3.", "from 3: 4, 5."),
        (Level.FRACTIONS, "3S 4D", "The 4 cuts the bar", "Parts: 4. Filled: 3."),
    ],
)
def test_each_help_is_described_and_j_repeats_it(start, voice, level, pair, picture, counting):
    game = start(speech=True)
    ask(game, level, f"{pair} AC AD", "2C 2H AH AS")
    for helped in (picture, counting):
        game.app.do(GiveNumber(777))
        assert voice.said[-1].startswith(WRONG) and helped in voice.said[-1]
        game.key("j")
        assert WRONG not in voice.said[-1] and helped in voice.said[-1]


def test_the_ace_is_a_one_and_the_help_is_said(start, voice):
    game = start(speech=True)
    ask(game, Level.TAKE_AWAY, "AC 3C 4C 4D", "3D 2D 4H 4S")
    assert "3 minus 1. How many are left? Type the number" in voice.take()
    said = []
    for _ in range(3):
        game.key("7", "enter")
        said.append(voice.take().removeprefix("7 ").removesuffix(" 3 minus 1. How many are left?"))
    assert said == [
        f"{WRONG} One row has 3, and the other has 1. Pair them off. How many are left over?",
        f"{WRONG} Let’s count on from 1: 2, 3. How many steps was that?",
        f"{WRONG} The answer is: 2.",
    ]
    game.key("2", "enter")
    assert voice.take().endswith("That’s right! Well done for trying again!")


@pytest.mark.parametrize(
    ("level", "own", "right", "compared", "winner"),
    [
        (
            Level.MORE_TO_5,
            None,
            None,
            "Your card, 2. The card of Tock, 5. Who has more?",
            "Tock, 5",
        ),
        (Level.ADD_TO_10, "2 plus 3. How many together?", "Answer 5", "Tock makes 10.", "Tock"),
        (Level.ADD_TO_20, "7 plus 10. How many together?", "Answer 17", "You make 17.", "Tock"),
        (Level.TAKE_AWAY, "10 minus 6. How many are left?", "Answer 4", "Tock makes 7.", "Tock"),
        (Level.TENS, "9 tens, 8 ones. What does it make?", "Answer 98", "Tock makes 96.", "You"),
        (Level.TIMES, "10 times 9. What does it make?", "Answer 90", "Tock makes 42.", "You"),
        (
            Level.FRACTIONS,
            "7 out of 10. Which",
            "Parts: 10. Filled: 7.",
            "makes 3 out of 4.",
            "Tock",
        ),
    ],
)
def test_each_level_is_played_by_ear(start, voice, level, own, right, compared, winner):
    def tab_to(words):
        assert any(game.key("tab") or words in voice.take() for _ in range(12))
        game.key("enter")
        heard = voice.take()
        assert heard.startswith("That’s right!") and "The table" not in heard

    game, (first, second) = start(speech=True), HARDEST[level]
    ask(game, level, f"{first} AC AD", f"{second} AH AS")
    heard = voice.take()
    assert level_name(level) in heard and "with Tab" in heard
    if own:
        assert own in heard
        game.key("j")
        assert voice.take().startswith(own)
        game.key("enter")
        assert "with Tab" in voice.take()
        tab_to(right)
        game.wait(1.6)
        heard = voice.take()
    assert compared in heard
    tab_to(winner)
    settle(game)
    assert " take" in voice.take()


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_two_children_take_turns_and_answers_never_change_the_cards(start, level):
    game, chance = start((640, 480), reduced_motion=True), random.Random(1)
    game.navigator.open(NUMBERS.door.scene)
    game.press("children:2", f"level:{level.value}")
    questions, asked, at_once = game.in_play.questions, [], Counter()
    regained = Counter()
    while game.screen == "Table":
        game.send(seconds=1)
        if questions.again and not questions.asked.solved:
            game.press(button_for(questions))
            regained[questions.asked.seat] += 1
        elif game.scene.pacer.asking:
            seat, question = questions.asked.seat, questions.asked.question
            asked.append((seat, question.compares))
            if not question.compares:
                assert question.ranks == game.history.taken(game.history.steps).compared[seat].ranks
            if chance.random() < 0.3:
                game.app.do(miss(questions))
            else:
                at_once[seat] += 1
            game.app.do(
                PickSeat(question.winner) if question.compares else GiveNumber(question.answer)
            )
        game.key("enter")
        game.send(seconds=2)
    plain = History(game.history.setup)
    while plain.state.outcome is None:
        plain.advance()
    assert game.history.state == plain.state and plain.setup.rules == level.rules
    judges = [seat for seat, compares in asked if compares]
    assert judges == [turn % 2 for turn in range(len(judges))]
    assert len(asked) == len(judges) * (3 if level.pairs else 1)
    for seat, player in enumerate(game.in_play.seating.players):
        count = sum(each == seat for each, _compares in asked)
        done = game.store.classwork.progress(player.id)[level]
        assert [*map(add, done.total, done.who_wins)] == [count, at_once[seat]]
        assert questions.stars(seat) == at_once[seat] + regained[seat]
    game.wait(20, 2)
    game.press("play-again")
    assert game.in_play.plan.level is level


def test_a_relaunch_between_the_questions_of_a_step_goes_on_with_the_next(start):
    game = start()
    ask(game, Level.TIMES, "3C 4C AC AD", "5D 2D AH AS", people=2)
    game.press("answer:12")
    game = start()
    assert "5 × 2 = ?" in game.words and game.in_play.questions.asked.seat == 1


def test_the_next_launch_asks_the_open_question_and_remembers_the_mistake(start):
    game = start()
    ask(game, Level.TIMES, "3C 5D AC AD", "2D 2H AH AS")
    choices = game.in_play.questions.choices
    game.key("1", "enter")
    game = start()
    assert game.scene.pacer.asking and game.in_play.questions.choices == choices
    assert game.title.endswith("You 0, Computer 0")
    game.press("answer:15")
    game = start()
    (answer,) = game.store.classwork.answers(game.in_play.saved.id)
    assert "Who wins?" in game.words and (answer.mistakes, answer.solved) == (1, True)


def test_auto_play_stops_at_every_question_at_any_speed(start):
    game = start(speed="max")
    game.deal(Setup(Level.ADD_TO_10.rules, 4), dealt=True, auto=True, level=Level.ADD_TO_10)
    game.wait(20, 1)
    assert (game.history.steps, game.scene.pacer.asking) == (1, True)


def test_the_ladder_marks_both_cards_once_they_have_turned(start):
    game = start(setup=typed_game("JC 2C", "10D 3D"), ladder=True)

    def marked():
        ladder = game.scene.view.layout(game.scene.bounds, game.settings).ladder
        rungs = [
            each for each in game.app.compose().labels if ladder.holds(each.ink.cx, each.ink.cy)
        ]
        assert " ".join(each.text for each in rungs) == "2 3 4 5 6 7 8 9 10 J Q K A"
        return [each.text for each in rungs if each.colour != rungs[0].colour]

    game.key("enter")
    assert marked() == []
    settle(game)
    assert marked() == ["10", "J"]


def test_practice_is_refused_before_any_window_opens(capsys):
    assert main(["--practice", "sum", "--ranks", "2-K"]) == 2
    assert "ranks within A-10, not 2-K" in capsys.readouterr().err


@pytest.mark.slow
def test_in_a_real_window_practice_with_one_card_a_seat_is_finished(launch):
    store, level, highest = Store(), Level.MORE_TO_5, 5
    store.save_settings(reduced_motion=True)
    flags = ["--practice", "more", "--ranks", f"A-{highest}"]
    flags += ["--limit", "2", "--face-down", "0", "--deal", "3", "--mute", "--size", "640x480"]
    history, asked = History(Setup(Rules(ranks=(1, highest), limit=2, face_down=0), 3)), 0

    def again():
        return any(each.part >= AGAIN for each in store.classwork.answers(store.last_played().id))

    with launch(*flags) as window:
        wait_for(store.last_played, "the game")
        while history.state.outcome is None:
            first, second = (each.value for each in history.advance().compared)
            asked += 1
            wait_for(
                lambda: window.key("Return") or store.last_played().steps == history.steps, "a step"
            )
            window.key("Return")  # In a war, this turns the cards at once.
            if asked == 2:
                wait_for(partial(tried, window, store, 777), "the wrong answer")
            right = Question(level, first, second).answer
            wait_for(lambda right=right: tried(window, store, right, solved=True), "the answer")
            if asked == 2:
                missed = right
        wait_for(lambda: window.key("Delete", *str(missed), "Return") or again(), "the second go")
        wait_for(lambda: window.title.count(" - ") == 3, "the result")
    assert store.classwork.progress(store.players()[0].id)[level].total == (asked, asked - 1)
    store.close()


def tried(window, store, number, solved=False):
    """Type a number, again if it came too early, and say whether the last step has had it."""

    def stored():
        game = store.last_played()
        answers = store.classwork.answers(game.id)
        return any(each.step == game.steps and each.solved == solved for each in answers)

    if not stored():
        window.key("Delete", *str(number), "Return")
        time.sleep(0.1)
    return stored()


def test_a_child_who_never_pauses_is_heard_in_the_end(start):
    game = start()
    ask(game, Level.ADD_TO_10, "3C 5D AC AD", "2D 2H AH AS")
    place = game.middle_of("answer:8")
    game.deal(game.history.setup, dealt=True, level=Level.ADD_TO_10)
    for _ in range(22):
        game.click(place)
        game.wait(0.3)
    assert game.store.classwork.answers(game.in_play.saved.id) != []


def test_the_answer_s_place_changes_from_step_to_step_and_from_game_to_game(start):
    game, piles = start(), ("3C 5C 3D 5D 3H 5H 3S 5S", "AC 2C AD 2D AH 2H AS 2S")
    games = []
    for _ in range(12):
        game.deal(setup_of(Level.ADD_TO_20, *piles), dealt=True, level=Level.ADD_TO_20)
        orders = []
        for _ in range(4):
            game.in_play.step()
            orders.append(tuple(game.in_play.questions.choices))
        games.append(orders)
    # There are 96 orders. Ids are random, so this fails by chance less than once in 10**18 runs.
    assert any(len(set(orders)) > 1 for orders in games)
    assert len({orders[0] for orders in games}) > 1


@pytest.mark.parametrize("locked", [False, True])
@pytest.mark.parametrize("called", [False, True])
def test_a_game_left_on_its_last_question_comes_back_to_it_and_then_to_its_stars(
    start, called, locked
):
    game = start()
    ask(game, Level.MORE, *(("3C AC", "5D 2D") if called else ("3C", "5D")))
    if called:
        game.key("escape", "e", "c")
    game = start(child_lock=locked)
    assert game.scene.pacer.asking and "Who has more?" in game.words
    game.press("card:1")
    game = start()
    game.until(lambda: game.screen == "Finale")
    game.wait(8, 2)
    assert drawn(game, "star") == 1 and game.title.endswith("Computer wins")
    assert (game.store.last_played().finished, game.store.count()) == (True, 1)


@pytest.mark.parametrize(("misses", "stars"), [(0, 2), (1, 1)])
def test_a_missed_fact_comes_back_once_before_the_finale_and_can_earn_its_star(
    start, voice, misses, stars
):
    game = start(speech=True)
    ask(game, Level.TIMES, "3C 4C", "5D 2D")
    game.key("7", "enter", "1", "2", "enter", "1", "2", "enter")
    game.wait(15, 0.5)
    assert "3 × 4 = ?" in game.words
    assert voice.take().endswith("Here’s that one again. 3 times 4. What does it make?")
    game = start(speech=True)
    game.wait(2, 0.5)
    assert "3 times 4. What does it make?" in voice.take()
    game.key(*["8", "enter"] * misses, "1", "2", "enter")
    game.wait(2, 0.5)
    assert (game.screen, game.in_play.questions.stars(0)) == ("Finale", stars)
    assert game.store.classwork.progress(1)[Level.TIMES].total == (1, 0)


@pytest.mark.parametrize("level", [*LEVELS, Level.TIMES_7])
def test_pressing_the_answers_in_turn_earns_under_half_the_stars(start, level, monkeypatch):
    game, stars, most = start(), 0, 0
    monkeypatch.setattr("war.storage.store.new_id", partial(next, itertools.count(1)))
    monkeypatch.setattr(game.store.classwork, "save_answer", lambda *_: None)

    def press_in_turn():
        compares = sheet.asked.question.compares
        attempt = sheet.pick if compares else sheet.answer
        assert any(map(attempt, (0, None, 1) if compares else sheet.choices))

    for deal in range(1, 21):
        game.deal(Setup(level.rules, deal), dealt=True, level=level)
        sheet = game.in_play.questions
        while not game.in_play.over:
            game.history.advance()
            sheet.follow()
            while sheet.waiting:
                sheet.go_on()
                press_in_turn()
                most += 1
        while sheet.to_come_back():
            sheet.bring_back()
            press_in_turn()
        stars += sheet.stars(0)
    assert stars < most / 2


@pytest.mark.parametrize("gap", [0.2, 0.7, 1.5])
@pytest.mark.parametrize("by_keys", [False, True])
def test_a_child_who_goes_on_pressing_does_not_answer_for_their_partner(start, gap, by_keys):
    game = start()
    ask(game, Level.ADD_TO_10, "2C 3H AC AD", "4D 3S 2S 2D", people=2)
    place = game.middle_of("answer:5")
    for _ in range(round((1.5 if by_keys and gap > 1 else 5) / gap)):
        game.key("5", "enter") if by_keys else game.click(place)
        game.wait(gap)
    assert [each.seat for each in game.store.classwork.answers(game.in_play.saved.id)] == [0]
    game.wait(2)
    game.press("answer:7")
    assert game.in_play.questions.stars(1) == 1


def test_one_times_table_asks_only_that_table_and_counts_as_times(start):
    game = start()
    game.store.classwork.save_level(1, Level.TIMES_7)
    game.press("number-games")
    assert "7 times table" in game.words
    game.press("level:times")
    while not game.in_play.over:
        game.in_play.step()
        assert [each % 7 for each in game.in_play.questions.choices] == [0] * 4
        answer_all(game.in_play.questions)
    (level, done), *others = game.store.classwork.progress(1).items()
    assert (level, others) == (Level.TIMES, []) and done.total.right >= 10
    assert all(7 in question.ranks for question in done.pairs)
