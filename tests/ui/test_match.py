"""A match of several games, from its door to its podium."""

from collections import Counter
from dataclasses import replace

import pytest

import war
from tests.storage.helpers import copy_fixture, sql
from tests.xserver import wait_for
from war import PRESETS
from war.cli import main
from war.core.match import Match, MatchScore
from war.core.seating import seated
from war.core.setup import Setup
from war.core.shuffle import MAX_DEAL
from war.storage import Plan
from war.ui.finale.match_podium import kind_things
from war.ui.play.standings import standings

QUICK = PRESETS["quick"]


def begin(game, seats=3, people=2, goal=2, deal=1, rules=QUICK, auto=False):
    while len(game.app.household.players) < people:
        game.app.household.add()
    seating = seated(seats, people, game.app.household.players)
    game.navigator.play(Plan(seating, rules, deal=deal, match=Match(goal)), auto, dealt=True)


def end_the_game(game):
    game.in_play.rush(None, float("inf"))
    game.navigator.table()
    game.until(lambda: game.screen != "Table", step=1)


def winners(seats, goal, deal=1):
    """Of each game, by the public API alone."""
    found = []
    while goal not in Counter(each for each in found if each is not None).values():
        start = war.new_game(replace(QUICK, seats=seats), deal=deal + len(found))
        found.append(war.play(start).outcome.winner)
    return found


@pytest.mark.parametrize(("seats", "goal", "relaunch"), [(2, 2, False), (3, 3, True), (4, 2, True)])
def test_it_goes_deal_by_deal_until_a_seat_has_won_enough(start, seats, goal, relaunch):
    game, expected = start(), winners(seats, goal)
    begin(game, seats, goal=goal)
    for number in range(len(expected)):
        assert (game.screen, game.history.setup.deal) == ("Table", 1 + number)
        if relaunch and number + 1 < len(expected):
            game.in_play.rush(None, float("inf"))
            game = start()  # Before its last cards had even been shown.
        else:
            end_the_game(game)
        if number + 1 < len(expected):
            assert game.screen == "BetweenGames"
            game.wait(2, 1)
            point = goal - 1 in Counter(expected[: number + 1]).values()
            assert ("Match point" in game.words) == point
            game.key("enter")
    match = game.scene._picture._facts.match
    assert (game.screen, match.winner) == ("Finale", expected[-1])
    assert [each.wins for each in match.scores] == [expected.count(seat) for seat in range(seats)]
    table = standings(game.store, game.in_play.seating)
    assert {each.seat: each.wins for each in table} == dict(
        enumerate(map(match.wins, range(seats)))
    )
    game.watch_finale()
    assert all(thing in game.words for thing in kind_things(match).values())
    game.key("enter")
    assert game.in_play.saved.match == Match(goal)
    assert start().screen == "Table"


@pytest.mark.parametrize("locked", [False, True])
def test_the_score_is_seen_before_any_players_key_deals_the_next(start, voice, locked):
    game = start(child_lock=locked, speech=True)
    begin(game, seats=2)
    end_the_game(game)
    for _ in range(4):
        game.key("a", "l", "enter")
        game.wait(0.2)
    assert game.screen == "BetweenGames"
    first = winners(2, 2)[0]
    assert f"Games won: Knight {int(first == 0)}, Princess {int(first == 1)}." in voice.take()
    game.wait(1, 0.5)
    game.key("l")
    assert (game.screen, game.history.steps) == ("Table", 0)
    game.key("c")
    assert "Match point" in voice.take()


def test_a_game_that_ends_level_says_why_it_has_a_winner(start, voice):
    ends = ((deal, war.play(war.new_game(QUICK, deal=deal))) for deal in range(1, 200))
    level = next(deal for deal, end in ends if end.scores == (26, 26))
    game = start(speech=True)
    begin(game, seats=2, deal=level)
    end_the_game(game)
    why = "It was 26 each, so the last to take a round wins."
    assert game.screen == "BetweenGames" and why in game.words and why in voice.take()


def test_auto_play_plays_the_whole_match_and_its_medals_wait_for_the_podium(start):
    game = start(speed="max")
    begin(game, seats=2, auto=True)
    game.until(lambda: game.screen == "Finale", step=0.5)
    assert game.store.count() == len(winners(2, 2))
    assert "together" in {stamp.medal.value for stamp in game.scene._stamps}


def test_calling_time_alone_on_a_lead_wins_no_game_of_a_match(start):
    game = start()
    begin(game, seats=2, people=1, deal=3)
    game.in_play.step()
    assert game.history.state.scores == (2, 0)
    game.key("escape", "e", "c")
    game.until(lambda: game.screen == "BetweenGames")
    assert game.in_play.saved.match.wins(0) == 0 and "You stopped the game early" in game.words


def test_the_last_deal_number_is_followed_by_the_first(start):
    game = start()
    begin(game, deal=MAX_DEAL)
    end_the_game(game)
    assert game.history.setup.deal == 1


def test_places_go_by_games_and_then_by_cards_and_everyone_has_something_true_said():
    scores = (
        MatchScore(1, 70, 0, 2, 30),
        MatchScore(3, 60, 10, 5, 26),
        MatchScore(1, 72, 6, 6, 22),
        MatchScore(0, 0, 0, 0, 0),
    )
    match = Match(3, 5, 1, scores)
    assert match.places == [3, 1, 2, 4]
    assert kind_things(match) == {
        0: "Best game: 30 cards",
        1: "Biggest war won: 10 cards",
        2: "Longest winning run: 6 rounds",
        3: "Played to the very end",
    }
    assert match._replace(scores=(scores[0], scores[1], scores[0])).places == [2, 1, 2]


def test_a_new_match_for_three_takes_five_clicks_and_last_nights_two(start):
    game = start()
    game.press("together")
    game.wait(1, 1)
    game.press("add-seat", "new-player", "done", "deal")
    plan = game.in_play.plan
    assert (len(plan.seating.people), plan.match, game.clicks) == (3, Match(3), 5)
    assert plan.rules == replace(QUICK, seats=3)
    while game.screen != "Finale":
        end_the_game(game)
    game = start()
    assert "Quick, First to 3" in game.words
    game.press("together")
    game.wait(1, 1)
    game.press("deal")
    assert (game.in_play.plan._replace(deal=plan.deal), game.clicks) == (plan, 2)


def test_a_new_players_deal_is_one_classic_game_and_a_door_that_was_set_stays(start, data_dir):
    game = start()
    game.press("together", "back", "deal")
    assert (game.in_play.plan.rules, game.in_play.plan.match) == (war.Rules(), None)
    copy_fixture(4, data_dir / "old")
    game = start(folder=data_dir / "old")
    game.open("Title")
    game.press("together")
    assert (game.scene.plan.rules.jokers, game.scene.plan.minutes, game.scene.plan.match) == (
        2,
        10,
        None,
    )


def test_only_a_game_that_can_knock_players_out_says_so_and_it_is_no_match(start):
    game = start()
    game.press("together")
    assert "Knock-out" not in game.words
    game.wait(1, 1)
    game.press("add-seat", "computer:robot-1")
    about = {each.id: each.about for each in game.app.compose().controls}
    assert game.words.count("Knock-out") == 1 and "can only watch" in about["preset:classic"]
    game.press("preset:classic", "deal")
    assert game.in_play.plan.match is None


@pytest.mark.parametrize(
    "text", ["3", "1 0 -", "3 1 0 / 1 2 3 4 5", "2 2 0 / 2 0 0 0 0 / 0 0 0 0 0"]
)
def test_a_game_whose_match_is_damaged_is_passed_over_and_kept(start, data_dir, text):
    begin(start(), seats=2)
    sql(data_dir, "UPDATE games SET match = ?", text)
    assert "is damaged" in start().scene.prompt.message


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("1", "from 2 to 9"),
        ("10", "from 2 to 9"),
        ("3 --minutes 5", "cannot go with --minutes"),
        ("3 --practice sum", "cannot go with --practice"),
        ("3 --hands nowhere.txt", "cannot go with --hands"),
    ],
)
def test_the_flag_is_refused_with_the_cause(capsys, words, cause):
    assert main(["--match", *words.split()]) == 2
    assert cause in capsys.readouterr().err


def test_each_entry_of_the_menu_is_always_in_the_same_place(start):
    game, places = start(), {}
    for then in (lambda: game.deal(Setup(QUICK, 1)), lambda: game.in_play.step(), game.finish, int):
        game.key("escape")
        for control in game.app.compose().controls:
            assert places.setdefault(control.id, control.box) == control.box
        game.key("escape")
        then()
    assert {"rewind", "end", "title", "quit"} <= places.keys()


@pytest.mark.slow
def test_in_a_real_window_three_play_to_the_podium_across_a_kill_between_games(launch, data_dir):
    expected = winners(3, 2)
    words = ("--preset", "quick", "--people", "3", "--match", "2", "--deal", "1")
    with launch(*words, "--size", "640x480", killed=True) as window:
        window.key("x", "space")
        wait_for(lambda: len(sql(data_dir, "SELECT 1 FROM games")) == 2, "the first game's end")
    assert sql(data_dir, "SELECT deal, steps > 0 FROM games ORDER BY deal") == [(1, 1), (2, 0)]
    with launch("--auto", "--size", "640x480") as window:
        wait_for(lambda: "wins" in window.title, "the podium", patience=20 * len(expected))
        assert window.title.endswith(f"{('Knight', 'Princess', 'Archer')[expected[-1]]} wins")
    assert sql(data_dir, "SELECT winner FROM games ORDER BY deal") == [(each,) for each in expected]
