"""Games as the tests write and read them."""

from dataclasses import replace

import war


def typed(piles, **options):
    """A game from piles with a slash between them."""
    rules = war.Rules(seats=piles.count("/") + 1, **options)
    return war.new_game(rules, hands=war.parse_hands(piles, rules))


def with_choice(setup, choose):
    """Once through the deck, with so many open cards. About half have picked wars."""
    picked = choose > 1 and (setup.rules.war_card == "picked" or setup.rules.face_down % 2)
    rules = replace(
        setup.rules,
        pickup="score-pile",
        choose=choose,
        value="rank",
        war_card="picked" if picked else "blind",
    )
    return setup._replace(rules=rules)


def written(*piles):
    return " ".join(" / ".join(" ".join(map(str, pile)) for pile in piles).split())


def summary(end):
    return end.outcome.winner, end.outcome.reason, end.rounds, end.wars


def every_step(state):
    while state.outcome is None:
        before, (state, events) = state, war.step(state)
        yield before, state, events
