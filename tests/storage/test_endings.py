"""Calling time and giving up."""

import pytest

from tests.storage.helpers import (
    FIRST,
    QUICK,
    ROBOT,
    ROBOT_2,
    advanced,
    classic,
    counted,
    play,
    wins_among,
)
from war import Rules, parse_hands
from war.core.seating import Player
from war.core.setup import Setup


def test_a_call_between_rounds_ends_the_game_with_no_length(store):
    game = play(store, classic(1), steps=1, called=True, players=(ROBOT, FIRST))
    assert (game.finished, game.time_called, game.gave_up) == (True, True, False)
    assert game.counts[game.winner] == 27
    assert (store.last_played(), store.last_finished()) == (game, None)
    assert (game.winner, counted(store), store.records(1).longest) == (0, (0, 1, 0), 0)
    assert store.save(game, advanced(game.setup, 1)).time_called


def test_a_call_with_a_tie_for_most_is_a_draw(store):
    game = play(store, classic(1), steps=0, called=True)
    assert (game.finished, game.winner) == (True, None)
    assert counted(store) == (0, 0, 1)


def test_a_call_in_a_war_is_saved_and_takes_effect_when_the_round_ends(store, launch):
    play(store, classic(77), steps=2, called=True, players=(FIRST, Player("bard")))
    later = launch()
    game = later.last_played()
    for steps in (3, 4, 5):
        assert (game.time_called, game.finished, counted(later)) == (True, False, (0, 0, 0))
        game = later.save(game, advanced(game.setup, steps))
    assert (game.finished, game.counts[game.winner], sum(counted(later))) == (True, 31, 1)
    assert store.games(0, 9) == [game]


def test_the_machines_ending_in_the_same_round_stands(store):
    rules = Rules(face_down=0, wars_to_win=1)
    setup = Setup(rules, hands=parse_hands("9 K\n9 3 4 5 6 7 8"))
    game = store.save(play(store, setup, steps=1, called=True), advanced(setup), called=True)
    assert (game.counts, game.winner, game.finished, game.time_called) == ((4, 5), 0, True, False)
    assert store.games(0, 9) == [store.last_finished()] == [game]


def test_a_game_can_be_given_up_while_a_call_waits(store):
    game = store.save(play(store, classic(77), 2, called=True), advanced(classic(77), 2), True)
    assert (game.gave_up, game.time_called, store.games(0, 9)) == (True, False, [game])


@pytest.mark.parametrize(("steps", "seat"), [(0, 0), (0, 1), (1, 0), (1, 1), (1, 2)])
def test_giving_up_hands_the_game_to_the_other_seat_with_most_cards(store, steps, seat):
    players = [ROBOT, ROBOT_2]
    players.insert(seat, FIRST)
    game = play(store, Setup(Rules(seats=3), 1), steps, gave_up=True, players=players)
    first, second = (other for other in range(3) if other != seat)
    assert game.winner == (second if game.counts[second] > game.counts[first] else first)
    assert (store.last_played(), counted(store)) == (game, (0, 1, 0))
    assert wins_among(store, *players) == tuple(each == game.winner for each in range(3))


def test_a_game_with_two_people_cannot_be_given_up(store):
    with pytest.raises(ValueError, match="one person"):
        play(store, Setup(QUICK, 1), steps=1, gave_up=True, players=(FIRST, Player("bard")))
    assert not store.last_played().finished
