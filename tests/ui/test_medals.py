"""Medals and standings."""

from collections import Counter

import pytest

from war import PRESETS, Rules
from war.core.seating import COMPUTERS, Seating
from war.core.setup import Setup
from war.core.skills import Skill
from war.storage import Plan
from war.ui.play.medals import Medal, shelf_of
from war.ui.play.standings import standings

pytestmark = pytest.mark.unpainted


def played(game, setup, *players):
    game.navigator.play(Plan.of(setup, Seating(players)))
    one = game.in_play
    one.rush(None, float("inf"))
    return one


def test_standings_count_the_games_of_just_these_players_and_are_on_their_door(start):
    game = start()
    family = (*game.store.players(), game.app.household.add(), game.app.household.add())
    assert standings(game.store, Seating(family)) == []
    wins = Counter()
    for deal in range(1, 8):
        order = family if deal % 2 else family[::-1]
        wins[order[played(game, Setup(Rules(seats=3, ranks=(9, 14)), deal), *order).winner]] += 1
    played(game, Setup(Rules(), 2), *family[:2])
    found = standings(game.store, Seating(family))
    assert {each.player: each.wins for each in found} == {each: wins[each] for each in family}
    assert [each.wins for each in found] == sorted((wins[each] for each in family), reverse=True)
    game.app.household.seat(Seating(family))
    game.navigator.home()
    assert " ".join(str(each.wins) for each in found) + " Play together" in game.words
    (door,) = (each for each in game.app.compose().controls if each.id == "together")
    assert f"Knight {wins[family[0]]}" in door.about


def test_a_medal_is_awarded_once_and_again_only_for_a_better_figure(start):
    game = start()
    (knight,), seen, biggest = game.store.players(), Counter(), [17]
    for deal in range(1, 31):
        one = played(game, Setup(Rules(), deal), knight, COMPUTERS[0])
        seen.update(award.medal for award in one.awards)
        stake = max(done.stake for done in one.history.rounds)
        figures = [award.figure for award in one.awards if award.medal is Medal.GREAT_WAR]
        assert figures == [stake] * (stake > max(biggest))
        biggest.append(stake)
    shelf = shelf_of(game.store, knight)
    assert set(shelf.medals) == set(seen) >= {Medal.IN_A_ROW, Medal.MARATHON}
    assert not {Medal.COG, Medal.CHIME, Medal.TOGETHER} & seen.keys()
    assert seen[Medal.FIRST_WIN] == seen[Medal.TOCK] == seen[Medal.CHAMPION] == 1
    assert shelf.wins + shelf.losses + shelf.draws == 30


def test_a_comeback_is_from_five_cards_or_fewer(start):
    game, fewest = start(), [6]
    for deal in range(1, 16):
        one = played(game, Setup(Rules(ranks=(9, 14)), deal), *game.store.players(), COMPUTERS[0])
        low = min(done.scores[0] for done in one.history.rounds) if one.winner == 0 else 6
        figures = [award.figure for award in one.awards if award.medal is Medal.COMEBACK]
        assert figures == [low] * (low < min(fewest))
        fewest.append(low)
    assert min(fewest) < 6


def test_the_skilled_computers_must_be_beaten_by_skill(start):
    game = start()
    (knight,) = game.store.players()
    assert played(game, Setup(Rules(), 2), knight, COMPUTERS[1]).winner == 0
    for deal in range(3, 30):
        assert Medal.COG not in shelf_of(game.store, knight).medals
        seating = Seating((knight, COMPUTERS[1]))
        game.navigator.play(Plan.of(Setup(PRESETS["pick-a-card"], deal), seating))
        while not (one := game.in_play).over:
            one.step(one.choice_by(Skill.THRIFTY))
        if one.winner == 0:
            break
    medals = shelf_of(game.store, knight).medals
    assert Medal.COG in medals and not {Medal.TOCK, Medal.CHIME} & medals.keys()


def test_the_shelf_says_what_each_medal_is_for(start):
    game = start()
    played(game, Setup(Rules(), 2), *game.store.players(), COMPUTERS[0])
    game.key("escape", "h")
    assert "Won 1, lost 0" in game.words and "You win: 38 rounds" in game.words
    game.press("medal:chime")
    assert "Beat Chime Win at Pick a card against Chime, on a new deal" in game.words
    states = {each.id: each.state for each in game.app.compose().controls}
    assert (states["medal:tock"], states["medal:chime"]) == ("", "Not won yet")
