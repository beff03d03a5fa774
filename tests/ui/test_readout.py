"""Step by step: the facts that are read out, and where the cards lie."""

import pytest

from tests.ui.driver import typed_game
from tests.ui.test_motion import scripts, timelines
from war import Rules, new_game
from war.core.callouts import Callout, Feat
from war.core.history import transition
from war.core.readout import Moment, Readout
from war.core.setup import Setup
from war.ui.motion import tempo
from war.ui.motion.choreography import Choreographer, stepping
from war.ui.motion.dealing import dealing
from war.ui.motion.flights import Route
from war.ui.motion.spots import Spot, Stance, Zone, spots, spots_after

# The first two tie, and the second wins the war and an ace with it.
WAR = typed_game("9C AC 4C 2S 3S", "9D 2D JD 5S", "3H 6S 7S", face_down=1)


def cues(timeline):
    return [
        cue._replace(
            marked=tuple(map(str, cue.marked)),
            compared=tuple(f"{each.seat:d}:{card}" for each in cue.compared for card in each.cards),
        )
        for _, cue in timeline.readouts
    ]


def named(found):
    return {str(card): spot._replace(tilt=0) for card, spot in found.items()}


def test_all_that_is_read_out_in_a_war():
    tie, down, decided, next_round = (timeline for _, timeline in timelines(WAR, most=4))
    turning = Readout(Moment.TURNING, (5, 4, 3), steps=0, round=1, wars_won=(0, 0, 0))
    at_war = turning._replace(
        moment=Moment.FACE_DOWN_NEXT, steps=1, fighters=(0, 1), stake=3, depth=1
    )
    assert cues(tie) == [
        turning,
        at_war._replace(
            moment=Moment.TIED,
            ranks=(9, 9),
            marked=("9C", "9D"),
            depth=0,
            compared=("0:9C", "1:9D", "2:3H"),
        ),
        at_war,
    ]
    laid = at_war._replace(moment=Moment.FACE_UP_NEXT, steps=2, stake=5, down=1)
    assert cues(down) == [at_war, laid]
    won = Readout(
        Moment.SETTLED,
        counts=(2, 8, 2),
        steps=3,
        round=1,
        wars_won=(0, 1, 0),
        fighters=(0, 1),
        ranks=(11, 4),
        winner=1,
        stake=7,
        depth=1,
        marked=("JD",),
        compared=("0:4C", "1:JD"),
    )
    assert cues(decided) == [
        laid,
        laid._replace(moment=Moment.BREATH, stake=7),
        won._replace(steps=2),
        won._replace(callout=Callout(Feat.ACE_CAPTURED, 1)),
    ]
    assert "callout" in {sound.name for _, sound in decided.sounds}
    opening, verdict = cues(next_round)
    assert opening == Readout(Moment.TURNING, (2, 8, 2), steps=3, round=2, wars_won=(0, 1, 0))
    assert (verdict.fighters, verdict.winner, verdict.depth) == ((0, 1, 2), 2, 0)


def test_a_war_that_nobody_can_fight_goes_to_the_middle_and_is_at_stake_in_the_next():
    setup = typed_game("9C", "9D", "4C 6C 2C", "2D 6D 3D", face_down=0)
    (_, abandoned), (_, tie), (_, decided) = timelines(setup, most=3)
    assert (cues(abandoned)[-1].moment, cues(abandoned)[-1].winner) == (Moment.SET_ASIDE, None)
    assert {move.target for move in tie.moves if move.route is Route.SWEEP} == {Spot(Zone.MIDDLE)}
    assert cues(tie)[-1].stake == 6
    streamed = {str(move.card): move.origin for move in decided.moves if move.route is Route.STREAM}
    assert streamed["9C"] == Spot(Zone.MIDDLE)
    assert cues(decided)[-1].stake == 8


def test_a_fighter_with_no_card_to_lay_is_announced():
    ((_, tie),) = timelines(typed_game("9C", "9D 2D", short="lose"), most=1)
    assert cues(tie)[-1].moment is Moment.NO_CARD_TO_LAY


def test_where_a_war_s_cards_lie():
    _, (down, laying), (decided, _) = timelines(WAR, most=3)
    lying = named(spots(down.after))
    assert [lying[card] for card in ("9C", "AC", "2D", "3H")] == [
        Spot(Zone.FAN, 0, 0, True, slots=1),
        Spot(Zone.HEAP, 0),
        Spot(Zone.HEAP, 1),
        Spot(Zone.FAN, 2, 0, True, slots=1),
    ]
    # Each is thrown from the top of its pile, straight to where it stays.
    assert [(move.origin, move.target) for move in laying.moves if move.origin.stacked] == [
        (Spot(Zone.PILE, 0, 3), lying["AC"]),
        (Spot(Zone.PILE, 1, 2), lying["2D"]),
    ]
    assert named(spots_after(decided))["JD"] == Spot(Zone.FRONT, 1, 0, True, 0, Stance.FORWARD)


def test_a_last_card_that_fights_again_stays_in_front():
    _, (taken, _) = timelines(typed_game("9C 2C 3C", "9D"), most=2)
    lying = named(spots(taken.after))
    assert (lying["9D"], lying["9C"].zone) == (
        Spot(Zone.FRONT, 1, 0, True, 0, Stance.TIED),
        Zone.FAN,
    )


def test_won_cards_lie_in_their_own_seat_s_side_pile():
    (first, _), (_, second) = timelines(
        typed_game("2C 3C 4C", "KD 5D 6D", pickup="side-pile"), most=2
    )
    lying = named(spots(first.after))
    assert [lying[card] for card in ("KD", "2C", "6D")] == [
        *[Spot(Zone.SIDE_PILE, 1)] * 2,
        Spot(Zone.PILE, 1),
    ]
    assert [move.origin.slot for move in second.moves if move.route is Route.THROW] == [1, 1]


def test_a_card_that_is_laid_early_waits_face_down_and_the_rest_is_added_after_it():
    writer = Choreographer(next(scripts(WAR, people=2)), tempo.AUTO)
    writer.lay(1, at=0)
    (move,) = writer.timeline.moves
    assert (move.target._replace(tilt=0), writer.to_lay) == (Spot(Zone.FRONT, 1), [0, 2])
    assert (writer.timeline.duration, len(writer.timeline.readouts)) == (move.end, 1)
    writer.finish(at=5)
    assert min(later.start for later in writer.timeline.moves[1:]) == 5


def test_cards_are_left_in_view_for_as_long_as_their_moment_needs():
    _, down, decided, plain = scripts(WAR, most=4)

    def after_the_last_move(shown_step):
        timeline = stepping(shown_step, tempo.AUTO)
        return timeline.duration - max(move.end for move in timeline.moves)

    assert after_the_last_move(down) == pytest.approx(tempo.AUTO.pause)
    assert after_the_last_move(plain._replace(callout=None)) < 1
    last_look = after_the_last_move(plain._replace(last=True)) - after_the_last_move(plain)
    assert last_look == pytest.approx(tempo.LAST_LOOK)
    timeline = stepping(decided, tempo.AUTO)
    opened = max(move.end for move in timeline.moves if move.target.zone is Zone.FAN)
    assert min(move.start for move in timeline.moves if move.route is Route.STREAM) >= opened + 0.99
    assert timeline.lively
    assert timeline.read_by >= timeline.breath_until + tempo.AUTO.flip + tempo.READING
    paid_out = max(move.end for move in timeline.moves if move.route is Route.STREAM)
    assert timeline.read_by == pytest.approx(paid_out, abs=0.1)


def test_the_deal_takes_each_card_from_the_top_of_the_deck_to_the_top_of_a_pile():
    setup = Setup(Rules(ranks=(13, 14)), 1)
    timeline = dealing(transition(new_game(setup.rules, deal=1)), tempo.AUTO)
    assert set(timeline.start.values()) == {Spot(Zone.DECK)}
    assert [(move.origin, move.target, move.route) for move in timeline.moves[:8]] == [
        (Spot(Zone.DECK, slot=7 - n), Spot(Zone.SCATTER, n % 2, n // 2), Route.THROW)
        for n in range(8)
    ]
    sounds = [(at, sound.name) for at, sound in timeline.sounds]
    assert sounds[:-1] == [(move.end, "deal") for move in timeline.moves[:8]]
    assert [(move.target.zone, move.target.seat) for move in timeline.moves[8:]] == [
        (Zone.PILE, n % 2) for n in range(8)
    ]
    *during, dealt = cues(timeline)
    assert {cue.moment for cue in during} == {Moment.DEALING}
    assert dealt == Readout(Moment.DEALT, (4, 4), wars_won=(0, 0))
