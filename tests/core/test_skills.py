"""How the computers pick a card."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.games import typed, with_choice
from tests.strategies import setups
from war import PRESETS, new_game, step
from war.core.history import History
from war.core.rules import deck_of
from war.core.setup import Setup
from war.core.skills import Skill, choice_of

PICK = PRESETS["pick-a-card"]


def pick(skill, piles, played=0, **options):
    """The card that it plays once so many seats have played their first."""
    state = typed(piles, **{"pickup": "score-pile", "choose": 3, "face_down": 1, **options})
    seen = {card for seat in state.seats for card in state.open_cards(seat)}
    for _ in range(played):
        state, _ = step(state)
    return str(state.open_cards(state.chooser)[choice_of(skill, state, seen)])


def deep(piles, *extra):
    """With more cards beneath each pile: six, or as many as given."""
    tops = piles.split("/")
    spare = (str(card) for card in deck_of(PICK) if str(card) not in piles.split())
    sizes = extra or [6] * len(tops)
    return " / ".join(
        " ".join([top, *(next(spare) for _ in range(size))])
        for top, size in zip(tops, sizes, strict=True)
    )


@pytest.mark.parametrize("skill", Skill)
def test_it_is_0_when_nobody_is_choosing(skill):
    for state in (new_game(PICK, deal=1), typed("2C 3C / 4D 5D")):
        assert choice_of(skill, state, frozenset()) == 0


def test_first_plays_its_first_card():
    assert pick(Skill.FIRST, "9C 2C 3C / 4D KD 2D", 1) == "4D"


@pytest.mark.parametrize(
    ("piles", "played", "card"),
    [
        ("9C 3H 3C / 2D 4D 5D", 0, "3H"),
        ("9C 2C 3C / AD 9D JD", 1, "JD"),
        ("9C 2C 3C / 2D 9H 9D", 1, "9H"),
        ("9C 2C 3C / 8D 4D 5D", 1, "4D"),
        ("QC 2C 3C / 4D 5D 6D / AH 7H KH", 2, "KH"),
    ],
)
def test_thrifty_beats_cheaply_or_matches_or_plays_low(piles, played, card):
    assert pick(Skill.THRIFTY, piles, played) == card


@pytest.mark.parametrize(
    ("piles", "played", "options", "card"),
    [
        (deep("AC 2C 9C / 8D 7D 6D"), 0, {}, "9C"),
        (deep("9C 5C 6C / AD 3D 10D"), 1, {}, "10D"),
        (deep("AC 5C 6C / KD 3D 10D"), 1, {}, "3D"),
        (deep("AC 5C 6C / KD 3D 2D"), 1, {"underdog": True}, "2D"),
        (deep("AC 5C 6C / KD 3D JOKER"), 1, {"jokers": 2, "limit": 1}, "JOKER"),
        # It looks at the seat that is still to play.
        (deep("5C 2C 3C / 6D 2D JD / 10H 4H 3H"), 1, {}, "JD"),
        # A war is a gamble, which is worth taking only from behind.
        (deep("9C 5C 6C / 9D 3D 10D", 9, 2), 1, {"wars_to_win": 1}, "9D"),
        (deep("9C 5C 6C / 9D 3D 4D", 2, 12), 1, {"wars_to_win": 1}, "3D"),
    ],
)
def test_sharp_plays_the_card_that_a_good_player_would(piles, played, options, card):
    assert pick(Skill.SHARP, piles, played, **options) == card


def can_force_a_win(state, seat):
    if state.outcome is not None:
        return state.outcome.winner == seat
    places = [0] if state.chooser is None else range(len(state.open_cards(state.chooser)))
    wins = [can_force_a_win(step(state, place)[0], seat) for place in places]
    return any(wins) if state.chooser == seat else all(wins)


def test_sharp_never_lets_a_won_ending_slip():
    chance, rules, won = Random(1), replace(PICK, ranks=(2, 7)), 0
    for _ in range(60):
        cards = chance.sample(deck_of(rules), 6)
        state = new_game(rules, hands=[cards[:3], cards[3:]])
        if can_force_a_win(state, 0):
            won += 1
            assert can_force_a_win(step(state, choice_of(Skill.SHARP, state, set(cards)))[0], 0)
    assert won >= 10


def test_sharp_tells_equal_ranks_apart_by_what_they_leave_for_a_war():
    assert pick(Skill.SHARP, "2C 3C 2D / 3D 2H 2S") == "2D"


@pytest.mark.parametrize(
    ("piles", "card"), [("5C 3C 4C / 5D KD 6D", "5D"), ("5C AC JOKER / 5D 2D 6D", "6D")]
)
def test_sharp_starts_a_picked_war_only_with_the_better_cards(piles, card):
    rules = {"war_card": "picked", "jokers": 2}
    assert pick(Skill.SHARP, deep(piles), 1, **rules) == card


def disguised(state, seen, chance):
    """All that has not been seen is dealt anew, from the whole deck and under another number."""
    hidden = [card for card in deck_of(state.rules) if card not in seen]
    chance.shuffle(hidden)

    def dealt_anew(pile):
        return tuple(card if card in seen else hidden.pop() for card in pile)

    return replace(
        state,
        piles=tuple(map(dealt_anew, state.piles)),
        middle=dealt_anew(state.middle),
        # The lead, which everyone can see, stays where it is.
        seed=state.seed + state.rules.seats * chance.randrange(1, 1000),
    )


@pytest.mark.parametrize("skill", Skill)
@settings(max_examples=60)
@given(st.builds(with_choice, setups, st.integers(2, 5)), st.integers(0, 999))
def test_no_skill_sees_a_hidden_card(skill, setup, seed):
    history, chance = History(setup), Random(seed)
    while (state := history.state).outcome is None:
        if state.chooser is None:
            history.advance()
            continue
        seen = history.seen(history.steps, spoils_shown=False)
        places = range(len(state.open_cards(state.chooser)))
        choice = choice_of(skill, state, seen)
        assert choice in places
        assert choice_of(skill, disguised(state, seen, chance), seen) == choice
        history.advance(chance.choice([choice, *places]))


def wins(skill, rival, deals):
    """From each side in turn."""
    won = 0
    for deal in range(1, deals + 1):
        history, seat = History(Setup(PICK, deal)), deal // 2 % 2
        while (state := history.state).outcome is None:
            seen = history.seen(history.steps, spoils_shown=False)
            history.advance(choice_of(skill if state.chooser == seat else rival, state, seen))
        won += history.state.outcome.winner == seat
    return won


@pytest.mark.parametrize(
    ("skill", "rival"), [("thrifty", "first"), ("sharp", "first"), ("sharp", "thrifty")]
)
def test_each_skill_beats_those_below_it(skill, rival):
    assert wins(Skill(skill), Skill(rival), 80) >= 48
