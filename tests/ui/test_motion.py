from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import setups
from tests.ui.tour import TRIPLE_WAR, all_ties
from war import Played, Rules, new_game
from war.core.history import History, transition
from war.core.setup import Setup
from war.ui.motion import choreography, riffle
from war.ui.motion.geometry import Viewport
from war.ui.motion.layout import Layout, Pose
from war.ui.motion.spots import Zone, spots

LAYOUT = Layout(Viewport((1280, 800)).bounds, True)
TEMPOS = [choreography.AUTO, choreography.BY_HAND, choreography.AUTO.still(), choreography.GLANCE]


def timelines(setup, tempo=choreography.AUTO, show_spoils=True, most=40):
    history = History(setup)
    while history.state.outcome is None and history.steps < most:
        taken = history.advance()
        yield taken, choreography.stepping(taken, history.steps, tempo, show_spoils)


def moments(timeline, count=12):
    cues = [time for time, _ in timeline.readouts]
    return sorted({*cues, *(timeline.duration * index / count for index in range(count + 1))})


def poses(picture):
    stacked = [(card, pose) for pose, cards in picture.stacks.values() for card in cards]
    found = [*stacked, *picture.table.items(), *picture.thrown.items()]
    assert len(found) == len(dict(found)), "a card is in two places"
    return dict(found)


def laid_out(state, layout=LAYOUT):
    return {card: layout.pose(spot) for card, spot in spots(state).items()}


@settings(max_examples=40)
@given(setups, st.sampled_from(TEMPOS), st.booleans())
def test_a_timeline_keeps_every_card_and_ends_at_the_next_layout(setup, tempo, show_spoils):
    for taken, timeline in timelines(setup, tempo, show_spoils, most=25):
        expected = laid_out(taken.after)
        for time in moments(timeline, 4):
            assert poses(timeline.sample(time, LAYOUT)).keys() == expected.keys()
        assert poses(timeline.sample(timeline.duration, LAYOUT)) == expected
        assert timeline.readout_at(timeline.duration)[0].counts == taken.after.counts


@pytest.mark.parametrize("show_spoils", [True, False])
@pytest.mark.parametrize("setup", [TRIPLE_WAR, Setup(Rules(ranks=(12, 14)), 4)])
def test_nothing_is_given_away_before_its_card_has_turned(setup, show_spoils):
    judged = 0
    for taken, timeline in timelines(setup, show_spoils=show_spoils):
        deciding = [e.card for e in taken.events if isinstance(e, Played) and e.face_up]
        opening = timeline.readouts[0][1]
        assert (opening.counts, opening.depth) == (taken.before.counts, taken.before.depth)
        assert (opening.winner, opening.marked, opening.banner) == (None, (), False)
        news = [at for at, cue in timeline.readouts if cue.marked or cue.steps > opening.steps]
        first_news = news[0]
        early = [cue for at, cue in timeline.readouts if at < first_news]
        assert all((cue.counts, cue.winner) == (opening.counts, None) for cue in early)
        all_out = next(at for at, cue in timeline.readouts if cue.steps > opening.steps)
        if show_spoils and taken.after.phase != "war":
            assert all(pose.turn == 1 for pose in timeline.sample(all_out, LAYOUT).table.values())
        showing = poses(timeline.sample(first_news, LAYOUT))
        assert all(showing[card].turn == 1 for card in deciding)
        assert all(at >= first_news for at, name in timeline.sounds if name not in ("flip", "deal"))
        judged += len(deciding)
    assert judged > 4


@pytest.mark.parametrize("show_spoils", [True, False])
def test_face_down_cards_turn_over_only_when_won_and_asked_for(show_spoils):
    hidden, shown = set(), set()
    for taken, timeline in timelines(TRIPLE_WAR, show_spoils=show_spoils, most=14):
        hidden |= {e.card for e in taken.events if isinstance(e, Played) and not e.face_up}
        for time in moments(timeline, 40):
            now = {card for card, pose in poses(timeline.sample(time, LAYOUT)).items() if pose.turn}
            assert not now & hidden or timeline.readout_at(time)[0].winner is not None
            shown |= now & hidden
    assert len(hidden) == 18
    assert shown == (hidden if show_spoils else set())


def test_no_card_jumps():
    for _, timeline in timelines(TRIPLE_WAR):
        frames = [
            poses(timeline.sample(n / 240, LAYOUT)) for n in range(int(timeline.duration * 240))
        ]
        for before, after in pairwise(frames):
            for card, pose in after.items():
                # A card in a pile is posed at its foot, and leaves from its top.
                assert abs(pose.x - before[card].x) + abs(pose.y - before[card].y) < 45
                assert abs(pose.turn - before[card].turn) < 0.06


def test_the_deal_alternates_and_takes_about_two_seconds():
    taken = transition(new_game(deal=1))
    timeline = choreography.dealing(taken, choreography.BY_HAND)
    assert [move.target.seat for move in timeline.moves] == [0, 1] * 26
    assert all(one.start < later.start for one, later in pairwise(timeline.moves))
    assert timeline.duration == pytest.approx(2, abs=0.2)
    assert poses(timeline.sample(timeline.duration, LAYOUT)) == laid_out(taken.after)


def test_the_held_breath_grows_with_each_war():
    breaths = [
        next(move.end - move.start for move in timeline.moves if move.route.name == "HOVER")
        for taken, timeline in timelines(TRIPLE_WAR, most=14)
        if taken.before.depth and taken.events[0].face_up
    ]
    assert len(breaths) == 3
    assert breaths[0] < breaths[1] < breaths[2]


def test_with_reduced_motion_nothing_travels():
    for _, timeline in timelines(TRIPLE_WAR, choreography.AUTO.still()):
        assert not any(timeline.sample(time, LAYOUT).moving for time in moments(timeline))


@pytest.mark.parametrize("size", [(640, 480), (800, 1280), (700, 700), (1280, 800), (3440, 1000)])
@pytest.mark.parametrize("face_down", range(5))
def test_the_longest_chain_of_wars_fits(size, face_down):
    layout = Layout(Viewport(size).bounds, True)
    field, deepest = layout.field.inset(-0.01), 0
    for taken, _ in timelines(all_ties(face_down)):
        deepest = max(deepest, taken.after.depth)
        for spot in spots(taken.after).values():
            box, room = layout.pose(spot).box, field if spot.zone is Zone.ROW else layout.arena
            assert room.holds(box.x, box.y) and room.holds(box.right, box.bottom)
            assert box.w >= 60
    assert deepest >= 25 // (face_down + 1)


@pytest.mark.parametrize("cards", [8, 24, 52])
def test_a_riffle_keeps_the_whole_deck_and_squares_it_again(cards):
    deck = Pose(100, 100, 50)
    frames = [riffle.riffle(deck, cards, riffle.SECONDS * n / 50) for n in range(51)]
    assert {sum(count for _, count in frame) for frame in frames} == {cards}
    assert max(map(len, frames)) >= 4
    assert frames[-1] == [(deck, cards)]
