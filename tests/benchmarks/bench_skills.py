"""How often Chime beats Cog at `pick-a-card`, and its slowest choice against a frame.

Each deal is played twice, with Chime on either side. Choices are timed in CPU time. One that looks
like the slowest so far is timed again and its best time counts, as the first may have been paused.
"""

from contextlib import closing
from dataclasses import replace
from functools import partial
from time import process_time

from tests.benchmarks import Ratio
from war.core.history import History
from war.core.rules import PRESETS, Fight
from war.core.setup import Setup
from war.core.skills import Skill, choice_of
from war.odds.playout import SteppedGame, dealt
from war.odds.workers import in_order, usable_cores

RULES = PRESETS["pick-a-card"]
WIDEST = replace(RULES, seats=4, choose=5, fight=Fight.ALL, underdog=True)
DEALS, BATCH = 10_000, 100
TIMED_DEALS = 200
FRAME = 1000 / 60


def measure():
    for name, rules in (("pick-a-card", RULES), ("four seats of five cards", WIDEST)):
        slowest = _slowest_choice(rules)
        yield Ratio(f"Slowest choice in {name}, in frames", slowest, FRAME, "ms", at_most=0.5)
    for seat, side in enumerate(("first", "second")):
        firsts = range(1, DEALS + 1, BATCH)
        with closing(in_order(partial(_wins, seat), firsts, usable_cores())) as batches:
            won = sum(batches)
        yield Ratio(f"Chime beats Cog from the {side} seat", won, DEALS, "games", at_least=0.82)


def _positions(history):
    while history.state.outcome is None:
        yield history.state, history.seen(history.steps, spoils_shown=False)


def _wins(seat, first_deal):
    skills = (Skill.THRIFTY, Skill.SHARP) if seat else (Skill.SHARP, Skill.THRIFTY)
    won = 0
    for deal in range(first_deal, first_deal + BATCH):
        *_pauses, (winner, *_rest) = SteppedGame(dealt(RULES, deal), skills).play()
        won += winner == seat
    return won


def _slowest_choice(rules):
    """With Chime in every seat."""
    slowest = 0
    for deal in range(1, TIMED_DEALS + 1):
        history = History(Setup(rules, deal))
        for state, seen in _positions(history):
            milliseconds, choice = _timed_choice(state, seen)
            if milliseconds > slowest:
                slowest = max(slowest, min(_timed_choice(state, seen)[0] for _ in range(5)))
            history.advance(choice)
    return slowest


def _timed_choice(state, seen):
    begun = process_time()
    choice = choice_of(Skill.SHARP, state, seen)
    return (process_time() - begun) * 1000, choice
