"""Score piles and a choice of card."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import war
from tests.core.games import every_step, summary, typed, with_choice, written
from tests.strategies import setups
from war import PRESETS, InputError, Phase, Rules, Short
from war.core.endings import Ending, ending
from war.core.history import History
from war.core.rules import preset_of
from war.core.setup import Setup
from war.core.skills import Skill, choice_of

PICK = PRESETS["pick-a-card"]
once_through_setups = st.builds(with_choice, setups, st.integers(1, 5))


def once(piles, **options):
    return typed(piles, pickup="score-pile", **options)


def after(state, *choices):
    for choice in choices:
        state, _ = war.step(state, choice)
    return state


def played_by(skill, state):
    while state.outcome is None:
        state = after(state, choice_of(skill, state, frozenset()))
    return state


def at_random(history, chance):
    """Play to the end, and give each step."""
    while (state := history.state).outcome is None:
        choices = 1 if state.chooser is None else len(state.open_cards(state.chooser))
        yield history.advance(chance.randrange(choices))


def faces(state):
    return written(*map(state.open_cards, state.seats))


@pytest.mark.parametrize(
    ("piles", "options", "result", "final"),
    [
        ("KC 2C / 3D 9D", {}, (1, 2, 0), "KC 3D / 9D 2C"),
        ("9C 2C KC / 9D 3D 4D", {}, (0, 1, 1), "9C 2C KC 9D 3D 4D /"),
        ("KC 9C / 3D 9D", {}, (0, 2, 1), "KC 3D 9C / 9D"),
        ("9C / 9D", {}, (None, 1, 1), "9C / 9D"),
        (
            "9C 2C KC / 9D 3D 4D / 5H AH AS",
            {"face_down": 1},
            (0, 1, 1),
            "9C 2C KC 9D 3D 4D 5H / / AH AS",
        ),
        ("KC 2C 7C / 3D 9D 8D", {"choose": 3}, (1, 3, 0), "KC 8D / 3D 2C 9D 7C"),
        (
            "7C 8C 9C 2C KC / 7D 3D 4D 5D 6D",
            {"choose": 3, "face_down": 1},
            (0, 3, 1),
            "7C 2C KC 7D 5D 6D 8C 3D 9C 4D /",
        ),
        ("7C 8C 9C / 7D 3D 4D", {"choose": 3, "face_down": 0}, (0, 2, 1), "7C 8C 7D 3D 9C 4D /"),
    ],
)
def test_worked_examples(piles, options, result, final):
    end = played_by(Skill.THRIFTY, once(piles, **options))
    assert (end.outcome.winner, end.rounds, end.wars) == result
    assert (end.outcome.reason, written(*end.piles)) == ("played-through", final)


def test_play_takes_the_first_card_as_the_skill_first_does():
    start = once("KC 2C 7C / 3D 9D 8D", choose=3)
    end = war.play(start)
    assert end == played_by(Skill.FIRST, start)
    assert summary(end) == (1, "played-through", 3, 0)
    assert written(*end.piles) == "KC 3D / 9D 2C 8D 7C"


def test_the_presets():
    assert PRESETS["quick"] == Rules(pickup="score-pile", face_down=1)
    assert replace(PRESETS["quick"], choose=3, jokers=2, war_card="picked") == PICK
    assert preset_of(replace(PICK, seats=4)) == "pick-a-card"


def test_a_score_pile_lies_under_the_hand_and_is_counted():
    state = after(once("2C 5C / 9D 3D"), 0)
    assert (written(*state.piles), state.counts) == ("5C / 3D 9D 2C", (1, 3))
    assert written(state.hand(1)) == "3D"


@pytest.mark.parametrize(
    ("piles", "options", "result"),
    [
        # All three endings at once, and the winner of the war has fewer cards.
        ("9C KC / 9D 2D 3D 4D 5D 6D 7D", {"wars_to_win": 1, "limit": 1}, (0, "wars-won", 1, 1)),
        ("KC / 2D 3D 4D 5D", {"limit": 1}, (1, "played-through", 1, 0)),
        ("KC 2C / 2D 3D", {"limit": 1}, (0, "round-limit", 1, 0)),
        # Nobody sits out, and cards that were never played count.
        ("AC / 2D 3D 4D 5D 6D / 7H 8H", {}, (1, "played-through", 1, 0)),
        # A war that cannot be fought is won by nobody.
        ("9C / 9D 2D", {"wars_to_win": 1}, (1, "played-through", 1, 1)),
    ],
)
def test_the_endings_and_their_order(piles, options, result):
    assert summary(war.play(once(piles, **options))) == result


@pytest.mark.parametrize(
    ("piles", "rounds", "winner", "by_cards_won"),
    [
        ("KC 2C 5C / 3D 9D 6D", 2, 1, 1),
        ("2C KC 5C / 9D 3D 6D", 2, 0, 0),
        # The last round went to a seat that is not among those level.
        ("AC 2C 3C 4C 5C / 2D AD 3D 4D 5D / 2H 3H AH 4H", 3, 1, 2),
        # Of those level, only one has taken a round.
        ("2C 3C 4C 5C / AD 3D", 1, 1, 1),
        ("AC 2C / 2D 3D 4D 5D 6D 7D / 2H 3H 4H 5H 6H 7H", 1, None, 0),
    ],
)
def test_of_seats_level_on_most_the_last_to_take_a_round_wins(piles, rounds, winner, by_cards_won):
    limited = war.play(once(piles, limit=rounds))
    assert limited.counts.count(max(limited.counts)) == 2
    assert summary(limited) == (winner, "round-limit", rounds, 0)
    assert ending(after(once(piles), *[0] * rounds), time_called=True) == Ending(
        by_cards_won, time_called=True
    )


def test_other_pickups_still_draw_when_level():
    piles = "KC 2C 5C / 3D 9D 6D"
    assert summary(war.play(typed(piles, limit=2))) == (None, "round-limit", 2, 0)
    assert ending(after(typed(piles), 0, 0), time_called=True) == Ending(None, time_called=True)


def test_called_time_waits_for_every_seat_to_pick():
    start = once("KC 2C / 3D 9D", choose=2)
    assert ending(start, time_called=True) == Ending(None, time_called=True)
    assert ending(after(start, 0), time_called=True) is None
    assert ending(after(start, 0, 0), time_called=True) == Ending(0, time_called=True)


@pytest.mark.parametrize("short", Short)
@pytest.mark.parametrize(
    ("piles", "fight", "down", "final"),
    [
        ("9C 2C KC / 9D 3D 4D 5D 6D 7D", "tied", (1, 1), "9C 2C KC 9D 3D 4D / 5D 6D 7D"),
        ("9C KC / 9D 3D 4D", "tied", (0, 0), "9C KC 9D 3D / 4D"),
        # A short hand limits a war only if it fights.
        ("9C 2C KC / 9D 3D 4D / 5H", "tied", (1, 1, 0), "9C 2C KC 9D 3D 4D 5H / /"),
        ("9C 2C KC / 9D 3D 4D / 5H 6H", "all", (0, 0, 0), "KC / 4D / 5H 6H 9C 2C 9D 3D"),
        ("9C 2C KC / 9D 3D 4D / 5H", "all", (0, 0, 0), "2C KC 9C / 3D 4D 9D / 5H"),
        # The second tie cannot be fought.
        ("9C 2C KC / 9D 3D KD 4D", "tied", (1, 1), "9C 2C KC / 4D 9D 3D KD"),
    ],
)
def test_fighters_lay_what_the_shortest_hand_can_spare(piles, fight, down, final, short):
    steps = list(every_step(once(piles, fight=fight, short=short)))
    events = [event for _, _, happened in steps for event in happened]
    laid = Counter(e.seat for e in events if isinstance(e, war.Played) and not e.face_up)
    end = steps[-1][1]
    assert (tuple(laid[seat] for seat in end.seats), written(*end.piles)) == (down, final)


def test_the_middle_stays_after_a_war_that_cannot_be_fought():
    middle = (war.Card(14, "S"),)
    end = war.play(replace(once("9C / 9D / 2H"), middle=middle))
    assert (end.middle, written(*end.piles)) == (middle, "9C / 9D / 2H")


@pytest.mark.parametrize("choose", [0, 6, True, "3"])
def test_choose_is_from_1_to_5(choose):
    with pytest.raises(InputError, match="from 1 to 5"):
        replace(PICK, choose=choose)


@pytest.mark.parametrize("pickup", [each for each in war.Pickup if each != "score-pile"])
def test_a_choice_needs_a_score_pile(pickup):
    with pytest.raises(InputError, match=f"choose 2 needs pickup score-pile, not {pickup}"):
        Rules(choose=2, pickup=pickup)


def test_the_rest_keep_their_order_and_are_made_up_for_the_next_round():
    start = once("2C 3C 4C 5C 6C / 7D 8D 9D JD QD", choose=3)
    assert faces(start) == "2C 3C 4C / 7D 8D 9D"
    assert faces(after(start, 1)) == "2C 4C / 7D 8D 9D"
    assert faces(after(start, 1, 2)) == "2C 4C 5C / 7D 8D JD"
    assert faces(after(start, 1, 2, 0, 0, 0, 0)) == "5C 6C / JD QD"


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("deal", [1, 2, 3, 4, 2**32 - 1])
def test_the_lead_starts_by_the_deal_number_and_passes_every_round(seats, deal):
    picks = [
        (state.rounds, before.chooser, events[0].seat)
        for before, state, events in every_step(war.new_game(replace(PICK, seats=seats), deal=deal))
        if before.chooser is not None and not before.depth
    ]
    rounds = range(picks[-1][0])
    turns = [(done + 1, (deal + done + turn) % seats) for done in rounds for turn in range(seats)]
    assert picks == [(number, seat, seat) for number, seat in turns]


def test_the_first_seat_leads_typed_hands():
    assert once("2C 3C / 4D 5D / 6H 7H", choose=2).chooser == 0


def test_a_war_is_blind_and_takes_the_open_cards_last():
    start = once("2C 7C 3C 4C 5C / 8D 9D 7D JD QD", choose=3, face_down=3)
    tied = after(start, 1, 2)
    assert (tied.phase, tied.chooser, faces(tied)) == (Phase.WAR, None, "2C 3C / 8D 9D")
    assert written(*war.play(tied).piles) == "/ 7D JD QD 8D 9D 7C 4C 5C 2C 3C"


@pytest.mark.parametrize("choice", [-1, 2, 3, True, 1.0, "1", None])
def test_a_choice_must_be_among_the_open_cards(choice):
    with pytest.raises(InputError, match="choice must be a whole number from 0 to 1"):
        war.step(once("2C 3C / 4D 5D 6D", choose=3), choice)


@pytest.mark.parametrize("choice", [1, -1, False, None])
@pytest.mark.parametrize(
    "state",
    [
        war.new_game(PICK, deal=1),
        once("2C 3C / 4D 5D"),
        after(once("2C 3C / 2D 5D", choose=2), 0, 0),
        war.play(once("2C 3C / 4D 5D", choose=2)),
    ],
    ids=["dealing", "no open cards", "war", "over"],
)
def test_there_is_no_choice_when_nobody_is_choosing(state, choice):
    assert state.chooser is None
    with pytest.raises(InputError, match="nobody is choosing"):
        war.step(state, choice)


def test_a_refused_choice_leaves_the_history_as_it_was():
    history = History(Setup(PICK, 1))
    with pytest.raises(InputError):
        history.advance(3)
    assert (history.steps, history.choices, history.state) == (0, [], history.dealt)


@pytest.mark.parametrize(
    ("rules", "choices", "cause"),
    [
        (PICK, [], "no choice for step 1"),
        (PICK, [0], "no choice for step 2"),
        (PICK, [0, 3], "from 0 to 2"),
        (PRESETS["quick"], [0, 1], "nobody is choosing"),
        (PRESETS["quick"], [0], "no choice for step 2"),
    ],
)
def test_damaged_choices_are_refused(rules, choices, cause):
    with pytest.raises(InputError, match=cause):
        History(Setup(rules, 1), 2, choices)


def test_open_cards_are_seen_and_those_face_down_are_not():
    rules = replace(PICK, choose=2, war_card="blind")
    hands = war.parse_hands("7C 2C 3C KC 4C 5C\n7D 2D 3D QD 4D 5D", rules)
    history = History(Setup(rules, hands=hands), 4, [0] * 4)

    def ranks(steps, spoils_shown=False):
        return sorted(card.rank for card in history.seen(steps, spoils_shown))

    assert [ranks(steps) for steps in range(4)] == [[2, 2, 7, 7]] * 4
    assert ranks(4) == [2, 2, 4, 4, 7, 7, 12, 13]
    assert ranks(4, spoils_shown=True) == [2, 2, 3, 3, 4, 4, 7, 7, 12, 13]


def everywhere(state):
    on_table = (laid.card for row in state.table for laid in row)
    return sorted([*state.middle, *on_table, *(card for pile in state.piles for card in pile)])


@settings(max_examples=100)
@given(once_through_setups, st.integers(0, 999))
def test_any_choices_lose_no_card_and_end_the_game(setup, seed):
    history = History(setup)
    cards, laid = everywhere(history.state), Counter()
    for taken in at_random(history, Random(seed)):
        assert everywhere(taken.after) == cards
        laid.update(event.card for event in taken.played)
        assert taken.played and max(laid.values()) == 1
        if not taken.after.in_round:
            assert all(map(taken.after.hand, taken.after.seats)) or taken.after.outcome
    end = history.state
    assert [done.number for done in history.rounds] == list(range(1, end.rounds + 1))
    assert not end.in_round
    if end.rules.wars_to_win in end.wars_won:
        assert end.outcome == war.Outcome("wars-won", end.wars_won.index(end.rules.wars_to_win))
        return
    level = [seat for seat in end.seats if end.counts[seat] == max(end.counts)]
    takers = [done.winner for done in history.rounds if done.winner in level]
    winner = level[0] if len(level) == 1 else takers[-1] if takers else None
    reason = "round-limit" if all(map(end.hand, end.seats)) else "played-through"
    assert end.outcome == war.Outcome(reason, winner)
    assert reason == "played-through" or end.rounds == end.rules.limit


@settings(max_examples=40)
@given(once_through_setups, st.integers(0, 999))
def test_a_history_finds_every_step_again_and_resumes_from_its_choices(setup, seed):
    history = History(setup)
    steps = list(at_random(history, Random(seed)))
    assert len(history.choices) == (len(steps) if setup.rules.choose > 1 else 0)
    shown = set()
    for number, taken in enumerate(steps, 1):
        assert (history.taken(number), history.state_at(number)) == (taken, taken.after)
        for state in (taken.before, taken.after):
            shown.update(card for seat in state.seats for card in state.open_cards(seat))
        shown.update(event.card for event in taken.played if event.face_up)
        assert history.seen(number, spoils_shown=False) == shown
    for count in (len(steps) // 2, len(steps)):
        assert History(setup, count, history.choices[:count]).state == history.state_at(count)
