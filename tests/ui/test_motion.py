from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import setups
from tests.ui.driver import typed_game
from tests.ui.tour import TRIPLE_WAR, all_ties
from war import Collected, Played, Rules, new_game
from war.core.history import History, transition
from war.core.readout import Moment
from war.core.seating import seated
from war.core.setup import Setup
from war.storage import Settings
from war.ui.geometry import Viewport
from war.ui.motion import riffle, tempo
from war.ui.motion.choreography import Choreographer, stepping
from war.ui.motion.dealing import dealing
from war.ui.motion.flights import Route
from war.ui.motion.flourishes import Banner
from war.ui.motion.layout import Furniture, Layout
from war.ui.motion.playback import Playback
from war.ui.motion.pose import Pose
from war.ui.motion.spots import Spot, Stance, Zone, spoils, spots, spots_after
from war.ui.table.shown_steps import step_to_show
from war.ui.table.stations import mood_of
from war.ui.widgets.portraits import Mood

TEMPOS = [tempo.AUTO, tempo.BY_HAND, tempo.AUTO.still(), tempo.GLANCE]
FOUR_SEATS = Setup(Rules(seats=4, ranks=(11, 14), jokers=2, pickup="side-pile", face_down=1), 2)


def layout_of(setup, size=(1280, 800), panel=True):
    return Layout(Viewport(size).bounds, setup.rules, Furniture(panel))


def scripts(setup, show_spoils=True, most=40, people=1):
    history, seating = History(setup), seated(setup.rules.seats, people)
    while history.state.outcome is None and history.steps < most:
        history.advance()
        yield step_to_show(history, history.steps, seating, Settings(show_spoils=show_spoils))


def timelines(setup, timing=tempo.AUTO, **how):
    return [
        (shown_step.taken, stepping(shown_step, timing)) for shown_step in scripts(setup, **how)
    ]


def moments(timeline, count=12):
    cues = [time for time, _ in timeline.readouts]
    return sorted({*cues, *(timeline.duration * index / count for index in range(count + 1))})


def poses(arrangement):
    stacked = [(card, pose) for pose, cards in arrangement.stacks.values() for card in cards]
    found = [*stacked, *arrangement.table.items(), *arrangement.thrown.items()]
    assert len(found) == len(dict(found)), "a card is in two places"
    return dict(found)


def laid_out(places, layout):
    return {card: layout.pose(spot) for card, spot in places.items()}


@settings(max_examples=60)
@given(setups, st.sampled_from(TEMPOS), st.booleans(), st.randoms())
def test_a_timeline_keeps_every_card_and_ends_where_the_next_begins(setup, timing, shown, chance):
    layout = layout_of(setup)
    lying = spots(History(setup).dealt)
    for shown_step in scripts(setup, shown, most=20, people=chance.choice((1, 2))):
        writer, now = Choreographer(shown_step, timing), 0
        for seat in chance.sample(writer.to_lay, chance.randrange(len(writer.to_lay) or 1)):
            writer.lay(seat, now := now + chance.random())
        writer.finish(now)
        timeline = writer.timeline
        assert timeline.start == lying
        lying = spots_after(shown_step.taken)
        for time in moments(timeline, 4):
            assert poses(timeline.sample(time, layout)).keys() == lying.keys()
        level = {card: spot._replace(stance=Stance.LEVEL, tilt=0) for card, spot in lying.items()}
        ending = laid_out(lying if timing.knock else level, layout)
        assert poses(timeline.sample(timeline.duration, layout)) == ending
        assert timeline.readout_at(timeline.duration).counts == shown_step.taken.after.counts
        playback = Playback(timeline)
        playback.finish()
        assert playback.scores == shown_step.taken.after.scores
        for card in lying:
            own = [move for move in timeline.moves if move.card == card]
            assert all(one.end <= later.start for one, later in pairwise(own))


@pytest.mark.parametrize("show_spoils", [True, False])
@pytest.mark.parametrize("setup", [TRIPLE_WAR, Setup(Rules(ranks=(12, 14)), 4), FOUR_SEATS])
def test_nothing_is_given_away_before_its_card_has_turned(setup, show_spoils):
    judged, layout = 0, layout_of(setup)
    for taken, timeline in timelines(setup, show_spoils=show_spoils):
        deciding = [e.card for e in taken.events if isinstance(e, Played) and e.face_up]
        opening = timeline.readout_at(0) if deciding else None
        if opening is None:
            continue
        assert (opening.counts, opening.depth) == (taken.before.counts, taken.before.depth)
        faces = [mood_of(opening, seat) for seat in taken.before.seats]
        assert not {Mood.PLEASED, Mood.RUEFUL, Mood.DISMAYED} & set(faces)
        turned = max(
            m.end
            for m in timeline.moves
            if m.card in deciding and m.target.face_up and not m.origin.face_up
        )
        assert all(poses(timeline.sample(turned, layout))[card].turn == 1 for card in deciding)
        for at, cue in timeline.readouts:
            if at < turned - 1e-9:
                assert cue._replace(moment=opening.moment, stake=opening.stake) == opening
                assert [mood_of(cue, seat) for seat in taken.before.seats] == faces
        telling = ("win", "give", "war", "crash", "callout", "strike", "clash", "stream")
        assert all(
            at >= turned - 1e-9 for at, (name, _side) in timeline.sounds if name.startswith(telling)
        )
        gains = (at for at, each in timeline.flourishes if getattr(each, "cards", 1) > 0)
        assert all(at >= turned - 1e-9 for at in gains)
        all_out = next(at for at, cue in timeline.readouts if cue.steps > opening.steps)
        assert not any(cue.callout for at, cue in timeline.readouts if at < all_out)
        if show_spoils and timeline.readout_at(all_out).winner is not None:
            assert all(pose.turn == 1 for pose in timeline.sample(all_out, layout).table.values())
        judged += len(deciding)
    assert judged > 4


@pytest.mark.parametrize("show_spoils", [True, False])
def test_face_down_cards_turn_over_only_when_won_and_asked_for(show_spoils):
    hidden, shown, layout = set(), set(), layout_of(TRIPLE_WAR)
    for taken, timeline in timelines(TRIPLE_WAR, show_spoils=show_spoils, most=14):
        hidden |= {e.card for e in taken.events if isinstance(e, Played) and not e.face_up}
        for time in moments(timeline, 40):
            now = {card for card, pose in poses(timeline.sample(time, layout)).items() if pose.turn}
            assert not now & hidden or timeline.readout_at(time).winner is not None
            shown |= now & hidden
    assert len(hidden) == 18
    assert shown == (hidden if show_spoils else set())


@pytest.mark.parametrize("setup", [TRIPLE_WAR, FOUR_SEATS])
def test_no_card_jumps(setup):
    layout = layout_of(setup)
    for _, timeline in timelines(setup, most=15):
        times = (n / 240 for n in range(int(timeline.duration * 240)))
        for before, after in pairwise(poses(timeline.sample(time, layout)) for time in times):
            for card, pose in after.items():
                # A card in a pile is posed at its foot, and leaves from its top.
                assert abs(pose.x - before[card].x) + abs(pose.y - before[card].y) < 30
                assert abs(pose.turn - before[card].turn) < 0.06


def turning_times(timeline):
    """By seat, when its front card is face up."""
    turns = (m for m in timeline.moves if m.target.face_up and not m.origin.face_up)
    return {move.target.seat: move.end for move in turns}


def test_your_card_turns_and_theirs_a_beat_later_but_people_s_turn_together():
    setup = typed_game("K 2 3", "5 3 4", "7 4 5")
    ((_, alone),) = timelines(setup, most=1)
    ((_, together),) = timelines(setup, most=1, people=2)
    assert turning_times(alone) == pytest.approx({0: 0.34, 1: 0.64, 2: 0.64})
    assert turning_times(together) == pytest.approx({0: 0.64, 1: 0.64, 2: 0.64})
    assert alone.duration == together.duration == pytest.approx(1.2)


@pytest.mark.parametrize(
    ("piles", "sound"), [(("K 2 4", "5 3 4"), "win-run-1"), (("5 3 4", "K 2 4"), "give")]
)
def test_the_winner_strikes_and_the_loser_gives_way(piles, sound):
    setup = typed_game(*piles)
    ((_, timeline),) = timelines(setup, most=1)
    layout = layout_of(setup)
    strikes = {move.card.rank: move for move in timeline.moves if move.route is Route.STRIKE}
    assert (strikes[13].target.stance, strikes[5].target.stance) == (Stance.FORWARD, Stance.BACK)
    middle, king, five = layout.field.cx, strikes[13], strikes[5]

    def pose(move, share):
        time = move.start + (move.end - move.start) * share
        return timeline.sample(time, layout).table[move.card]

    def out(move, share):
        return abs(pose(move, share).x - middle)

    assert out(king, 0.2) > out(king, 0) > out(king, 1) > out(king, 0.4), "it winds up, and lunges"
    assert pose(king, 0.4) == pose(king, 0.55), "it holds the blow"
    assert pose(five, 0.3) == pose(five, 0) and overlap(pose(king, 0.4).box, pose(five, 0.4).box)
    assert out(five, 1) > out(five, 0.5) > out(five, 0)
    assert abs(pose(five, 1).angle) > 6 > abs(pose(five, 0).angle) > 0
    assert (pose(five, 0).dim, pose(five, 1).dim, pose(king, 1).dim) == (0, 1, 0)
    names = [name for _, (name, _side) in timeline.sounds]
    assert names == ["flip", "deal", "flip", "strike", sound]


def test_a_round_s_cards_are_swept_to_whoever_took_them_as_the_next_are_thrown():
    steps = timelines(Setup(Rules(seats=3), 4))
    swept = 0
    for (taken, _), (_, timeline) in pairwise(steps):
        won = {
            c: Spot(Zone.PILE, e.seat)
            for e in taken.events
            if isinstance(e, Collected)
            for c in e.cards
            if c not in spoils(taken) and not (taken.before.depth and c in taken.before.middle)
        }
        assert {m.card: m.target for m in timeline.moves if m.route is Route.SWEEP} == won
        assert ((0, "sweep") in [(at, sound.name) for at, sound in timeline.sounds]) == bool(won)
        assert all(move.start == 0 for move in timeline.moves if move.route is Route.THROW)
        swept += len(won)
    assert swept > 60


def test_a_side_pile_is_riffled_into_the_hand_before_its_card_is_thrown():
    *_, (taken, timeline) = timelines(typed_game("A K 2", "3 4 Q J", pickup="side-pile"), most=4)
    riffled = [move for move in timeline.moves if move.route is Route.RIFFLE]
    assert {move.card for move in riffled} == set(taken.before.piles[0])
    assert {(move.origin.zone, move.target) for move in riffled} == {
        (Zone.SIDE_PILE, Spot(Zone.PILE, 0))
    }
    assert len({move.start for move in riffled}) == 4
    mine, theirs = (move for move in timeline.moves if move.route is Route.THROW)
    assert (mine.start, theirs.start) == (pytest.approx(max(move.end for move in riffled)), 0)
    assert "shuffle" in [sound.name for _, sound in timeline.sounds]


@pytest.mark.parametrize(("seats", "middle"), [(2, 0), (3, 1), (4, 0)])
def test_the_deal_scatters_all_round_and_takes_about_two_seconds(seats, middle):
    setup = Setup(Rules(seats=seats), 1)
    taken, layout = transition(new_game(setup.rules, deal=1)), layout_of(setup)
    timeline = dealing(taken, tempo.BY_HAND)
    thrown = [move for move in timeline.moves if move.route is Route.THROW]
    targets = [(move.target.zone, move.target.seat) for move in thrown]
    fallen = timeline.sample(thrown[-1].end, layout).table.values()
    assert len({pose.angle for pose in fallen}) > 5 and len({pose[:2] for pose in fallen}) > 15
    assert (
        targets
        == [(Zone.SCATTER, seat) for seat in range(seats)] * (52 // seats)
        + [(Zone.MIDDLE, 0)] * middle
    )
    assert all(one.start < later.start for one, later in pairwise(thrown))
    assert timeline.duration == pytest.approx(2, abs=0.2)
    counted = [sum(cue.counts) for _, cue in timeline.readouts]
    assert counted == [*range(53 - middle), 52 - middle]
    assert poses(timeline.sample(timeline.duration, layout)) == laid_out(spots(taken.after), layout)


def test_each_war_is_bigger_than_the_last():
    steps = [timeline for _, timeline in timelines(TRIPLE_WAR, most=14)]
    names = [name for timeline in steps for _, (name, _side) in timeline.sounds if "-" in name]
    drums = ["drum-1", "drum-2", "drum-3"]
    wars = [name for n in (1, 2, 3) for name in (f"war-{n}", *drums, f"roll-{n}", f"crash-{n}")]
    assert names == ["win-run-1", *wars, "win-run-2"]
    breaths = []
    for timeline in (each for each in steps if each.breath_until):
        (began,) = (at for at, cue in timeline.readouts if cue.moment is Moment.BREATH)
        hovers = {(m.start, m.end) for m in timeline.moves if m.route is Route.HOVER}
        assert hovers == {(began, timeline.breath_until)}
        breaths.append(timeline.breath_until - began)
    # The lengths of the three drum rolls.
    assert breaths == pytest.approx([0.6, 0.85, 1.1])
    banners = [
        banner.seconds
        for each in steps
        for _, banner in each.flourishes
        if isinstance(banner, Banner)
    ]
    assert banners[0] < banners[1] < banners[2]


def test_with_reduced_motion_nothing_travels():
    layout = layout_of(FOUR_SEATS)
    for _, timeline in timelines(FOUR_SEATS, tempo.AUTO.still()):
        assert not timeline.lively
        assert not any(timeline.sample(time, layout).moving for time in moments(timeline))


def overlap(one, other, slack=0.5):
    across = min(one.right, other.right) - max(one.x, other.x)
    return min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) > slack


SIZES = [(640, 480), (800, 1280), (700, 700), (860, 480), (1280, 800), (3440, 1000)]


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("face_down", [0, 3, 4])
def test_the_longest_chain_of_wars_fits_with_each_seat_in_its_own_place(size, seats, face_down):
    setup = all_ties(face_down, seats)
    layout, deepest = layout_of(setup, size), 0
    others = [layout.caption, *(place.station.box for place in layout.areas)]
    for shown_step in scripts(setup):
        deepest = max(deepest, shown_step.taken.after.depth)
        shown = spots_after(shown_step.taken) | spoils(shown_step.taken)
        lying = [spot for spot in shown.values() if not spot.stacked]
        # Heaps are meant to run together.
        boxes = [(spot.seat, layout.pose(spot).box) for spot in lying if spot.zone is not Zone.HEAP]
        for box in (layout.pose(spot).box for spot in lying):
            assert layout.arena.holds(box.x, box.y) and layout.arena.holds(box.right, box.bottom)
            assert box.w >= 30
            assert not any(overlap(box, other) for other in others)
        assert not any(
            overlap(a, b) for (one, a), (other, b) in combinations(boxes, 2) if one != other
        )
    assert deepest >= (len(setup.hands[0]) - 1) // (face_down + 1)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("pickup", ["winner-first", "side-pile"])
def test_no_two_places_overlap_and_the_most_cards_a_fan_can_hold_stay_in_it(size, seats, pickup):
    layout = layout_of(Setup(Rules(seats=seats, pickup=pickup)), size)
    boxes = [layout.caption, *([layout.middle.box] if seats > 2 else [])]
    for seat, place in enumerate(layout.areas):
        boxes += (place.station.box, place.front.box, place.fan)
        for slot in (0, 29):
            card, room = (
                layout.pose(Spot(Zone.FAN, seat, slot, slots=30)).box,
                place.fan.inset(-0.1),
            )
            assert room.holds(card.x, card.y) and room.holds(card.right, card.bottom)
    assert not [(one, other) for one, other in combinations(boxes, 2) if overlap(one, other)]
    assert all(
        layout.arena.holds(b.x, b.y) and layout.arena.holds(b.right, b.bottom) for b in boxes
    )


@pytest.mark.parametrize("cards", [8, 24, 52])
def test_a_riffle_keeps_the_whole_deck_and_squares_it_again(cards):
    deck = Pose(100, 100, 50)
    frames = [riffle.riffle(deck, cards, riffle.SECONDS * n / 50) for n in range(51)]
    assert {sum(count for _, count in frame) for frame in frames} == {cards}
    assert max(map(len, frames)) >= 4
    assert frames[-1] == [(deck, cards)]
