"""How a round and a war look and sound: throws, heaps, streams, chips and faces."""

import math

import pytest

from tests.ui.driver import FRAME, typed_game
from tests.ui.test_motion import layout_of, scripts, timelines
from tests.ui.tour import TRIPLE_WAR
from war import PRESETS, Rules
from war.core.setup import Setup
from war.ui.actions import Play
from war.ui.motion import tempo
from war.ui.motion.choreography import stepping
from war.ui.motion.flights import Route
from war.ui.motion.playback import Playback
from war.ui.motion.spots import Spot, Zone
from war.ui.table.stations import mood_of
from war.ui.widgets.portraits import Mood


def table_of(game):
    scene = game.scene
    return scene.pacer.playback.sample(scene.view.layout(scene.bounds, game.settings))


def test_cards_fly_on_an_arc_with_a_spin_and_land_askew():
    setup, angles = Setup(Rules(), 1), set()
    layout = layout_of(setup)
    for _, timeline in timelines(setup, most=6):
        for move in timeline.moves:
            if move.route is Route.THROW and move.target.zone is Zone.FRONT:
                start, end = layout.pose(move.origin), layout.pose(move.target)
                high = timeline.sample(move.start + 0.08, layout).thrown[move.card]
                way = math.dist(start[:2], high[:2]) + math.dist(high[:2], end[:2])
                assert way > 1.02 * math.dist(start[:2], end[:2]) and abs(high.angle) > 12
                angles.add(end.angle)
    assert len(angles) > 3 and all(0 < abs(angle) < 5 for angle in angles)


def test_they_lie_the_same_way_in_a_replay(start):
    game, lay = start(setup=Setup(Rules(), 1)), []
    for _ in range(3):
        game.click()
        game.wait(3, 0.5)
        lay.append({card: pose.angle for card, pose in table_of(game).table.items()})
    game.key("left")
    layout = game.scene.view.layout(game.scene.bounds, game.settings)
    again = game.scene.playback.sample(layout).table
    assert {card: pose.angle for card, pose in again.items()} == lay[1]


def test_while_a_question_is_open_the_cards_lie_straight_and_alike():
    setup = Setup(Rules(), 1)
    timeline = stepping(next(scripts(setup))._replace(asks=True), tempo.BY_HAND)
    playback = Playback(timeline)
    playback.advance(9)
    cards = playback.sample(layout_of(setup)).table.values()
    assert [(pose.angle, pose.dim, pose.turn) for pose in cards] == [(0, 0, 1)] * 2
    assert (playback.scores, playback.chips) == ((25, 25), [])


def test_in_a_war_the_tied_cards_stay_in_view_and_the_stake_grows_in_the_middle():
    layout, heaped = layout_of(TRIPLE_WAR), []
    front = layout.areas[0].front
    for taken, timeline in timelines(TRIPLE_WAR, most=5)[1:]:
        table = timeline.sample(timeline.duration, layout).table
        tied = {card: pose for card, pose in table.items() if pose.turn}
        down = [pose for pose in table.values() if not pose.turn]
        assert [card.rank for card in tied] == [9, 9]
        assert all(pose.width > front.width * 0.6 for pose in table.values())
        assert not any(pose.box.holds(*up[:2]) for pose in down for up in tied.values())
        assert all(abs(pose.x - layout.centre[0]) < front.width * 0.6 for pose in down)
        assert (
            timeline.readout_at(timeline.duration).stake == len(table) == 2 + 2 * taken.after.down
        )
        heaped.append(len(set(down)))
    assert heaped == [0, 2, 4, 6]


def test_the_spoils_stream_to_the_winner_as_the_count_rolls():
    *_, (_, timeline) = timelines(TRIPLE_WAR, most=14)
    stream = [move for move in timeline.moves if move.route is Route.STREAM]
    assert len({move.start for move in stream}) == 24
    assert {move.target for move in stream} == {Spot(Zone.PILE, 0)}
    playback, counts = Playback(timeline), set()
    while not playback.done:
        playback.advance(FRAME)
        home = sum(move.end <= playback.time for move in stream)
        assert abs(playback.scores[0] - 3 - home) <= 2
        counts.add(playback.scores[0])
    assert (min(counts), max(counts)) == (3, 29) and len(counts) > 20


def test_a_click_hurries_the_spoils_but_they_still_stream(start):
    game = start(setup=typed_game("9C 2C 3C 4C KC 8H 8S", "9D 5C 6C 7C JC 2H 2S"))
    game.key(*["enter"] * 7)
    flown = set()
    for _ in range(50):
        game.send(seconds=0.04)
        flown |= set(map(str, table_of(game).thrown))
    assert game.history.steps == 6
    assert flown >= {"9C", "2C", "3C", "4C", "9D", "5C", "6C", "7C"}


@pytest.mark.parametrize("frames", [27, 32, 38])
def test_no_card_jumps_when_a_click_cuts_its_strike_short(start, frames):
    game = start(setup=Setup(Rules(), 1))
    game.click()
    game.wait(0.2 + frames * FRAME, FRAME)
    before = table_of(game).table
    game.scene.do(Play())
    after = table_of(game).table
    assert all(after[card] == pytest.approx(pose) for card, pose in before.items())


@pytest.mark.parametrize(
    ("piles", "steps", "mood"),
    [
        (("5C 2C 3C", "KD 2D"), 1, Mood.RUEFUL),
        (("5C 2C 3C", "AD 2D"), 1, Mood.DISMAYED),
        (("5C 2C", "KD 2D"), 1, Mood.DISMAYED),
        (("5C 2C 3C 4C", "5D KD 2D"), 2, Mood.DISMAYED),
    ],
    ids=["a round", "an ace", "a last card", "a war"],
)
def test_a_lost_round_gets_a_glance_and_only_a_great_loss_the_gasp(piles, steps, mood):
    *_, (_, timeline) = timelines(typed_game(*piles, face_down=0), most=steps)
    lost = timeline.readout_at(timeline.duration)
    assert [mood_of(lost, seat) for seat in (0, 1)] == [mood, Mood.PLEASED]


def test_a_run_of_wins_climbs_the_scale_and_a_loss_starts_it_again():
    mine = "KC KD KH KS QC QD QH QS JC JD 2C JH"
    setup = typed_game(mine, "3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S")
    heard = (sound.name for _, each in timelines(setup, most=12) for _, sound in each.sounds)
    tunes = [name.removeprefix("win-run-") for name in heard if name.startswith(("win", "give"))]
    assert tunes == [*"1234567888", "give", "1"]


@pytest.mark.parametrize("size", [(640, 480), (1280, 800), (800, 1280)])
def test_three_seats_are_symmetrical_and_have_cards_as_large_as_four_have(size):
    three, four = (layout_of(Setup(Rules(seats=seats)), size) for seats in (3, 4))
    left, right, head = (place.front for place in three.areas)
    assert [(left.x + right.x) / 2, head.x] == pytest.approx([three.field.cx] * 2)
    assert left.width == head.width >= 0.9 * four.areas[0].front.width
    assert len({round(place.station.portrait.w) for place in three.areas}) == 1


def test_a_side_pile_lies_across_the_hand():
    layout = layout_of(Setup(PRESETS["quick"]))
    assert [layout.pose(Spot(zone)).angle for zone in (Zone.PILE, Zone.SIDE_PILE)] == [0, 90]
