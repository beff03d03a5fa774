"""The side panel's reason for a chance, and its sentences."""

from functools import partial
from math import inf

import pytest

from tests.ui.test_screens import faults
from war import PRESETS, Rules
from war.core.history import History
from war.core.seating import Player, Seating, seated
from war.core.setup import Setup
from war.ui.geometry import Box, Viewport
from war.ui.render.theme import Look
from war.ui.table.side_panel import SidePanel
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Controls
from war.words.chance import cards_over_time
from war.words.game import rank_name
from war.words.table import no_rounds


def worked(history, steps):
    panel = SidePanel(history)
    for _ in range(4):
        panel.work(steps, False, inf)
    return panel


def explained(rules):
    """The first of some positions whose chance is put down to high cards."""
    for deal in range(1, 30):
        history = History(Setup(rules, deal))
        while history.steps < 25 and history.state.outcome is None:
            history.advance()
        if (panel := worked(history, history.steps)).estimate.edge:
            return history, panel
    raise AssertionError("no chance was explained")


def drawn(panel, size, steps, seating):
    canvas = Canvas(Viewport((960, 600)), Look("navy", "green", False), Controls(), {})
    panel.draw(canvas, Box(0, 0, *size), steps, seating)
    assert list(faults(canvas)) == []
    return " ".join(label.text for label in canvas.labels)


def test_the_panel_shows_a_new_step_in_the_frame_after_the_table(start):
    start()
    history = History(Setup(Rules(), 1), 5)
    panel = worked(history, 0)
    shown = partial(drawn, panel, (224, 524), seating=seated(2))
    assert no_rounds() in shown(1) and no_rounds() not in shown(5)
    assert panel.work(1, False, 0)
    assert no_rounds() not in shown(1)


@pytest.mark.parametrize("seats", [2, 4])
def test_the_reason_counts_the_cards_shown_and_goes_with_its_position(start, seats):
    start()
    history, panel = explained(Rules(ranks=(7, 14), seats=seats))
    state, steps, edge = history.state, history.steps, panel.estimate.edge
    names = [f"Zoë the Magnificent{seat}" for seat in range(seats)]
    seating = Seating(tuple(Player("knight", n, name) for n, name in enumerate(names)))
    seen = history.seen(steps, False)
    held = [
        sum(card in seen and card.rank >= edge.ranks[0] for card in (*pile, *(c.card for c in up)))
        for pile, up in zip(state.piles, state.table, strict=True)
    ]
    listed = ", ".join(f"{name}\xa0{count}" for name, count in zip(names, held, strict=True))
    assert panel.estimate.wins[edge.seat] > state.counts[edge.seat] / sum(state.counts) + 0.05
    said = [drawn(panel, size, steps, seating) for size in ((224, 348), (224, 524), (440, 480))]
    for words in (*said, panel.summary(steps, seating)):
        assert f"High cards give {names[edge.seat]} a better chance" in words
        assert f": {listed}." in words and rank_name(edge.ranks[0]) in words
    assert "High cards" not in drawn(panel, (224, 524), steps - 1, seating)
    assert "chance" not in panel.summary(steps - 1, seating)


def test_the_summary_has_the_chart_and_then_the_chance():
    history = History(Setup(Rules(), 1))
    chart = "The cards stand at You\xa026, Tock\xa026, as they were dealt."
    assert SidePanel(history).summary(0, seated(2)) == chart
    chance = "If the piles were shuffled now, your chance to win would be 50%."
    assert worked(history, 0).summary(0, seated(2)) == f"{chart} {chance}"


def test_where_cards_are_picked_the_rounds_take_the_place_of_the_chance(start):
    start()
    said = {}
    for name in ("quick", "pick-a-card"):
        history = History(Setup(PRESETS[name], 1))
        while len(history.rounds) < 20:
            history.advance()
        panel, steps = worked(history, history.steps), history.steps
        assert panel.settled
        said[name] = drawn(panel, (224, 524), steps, seated(2)), panel.summary(steps, seated(2))
    assert all("chance" in words and "%" in words for words in said["quick"])
    assert not any("chance" in words or "%" in words for words in said["pick-a-card"])
    assert said["pick-a-card"][0].count("beats") >= said["quick"][0].count("beats") + 4


@pytest.mark.parametrize(("done", "since"), [(100, 0), (1100, 100)])
def test_the_chart_is_told_as_far_as_it_is_shown(done, since):
    history = History(Setup(Rules(pickup="player-first", limit=2000), 1), 1300)
    counts = [(26, 26), *(each.scores for each in history.rounds)][since : done + 1]
    ahead = [mine > theirs for mine, theirs in counts if mine != theirs]
    changes = sum(ahead[n] != ahead[n - 1] for n in range(1, len(ahead)))
    assert cards_over_time(history, done, seated(2)) == (
        f"After round {done:,} the cards stand at "
        f"You\xa0{counts[-1][0]}, Tock\xa0{counts[-1][1]}, "
        f"and the lead has changed {changes} time{'s' * (changes != 1)}"
        f"{f' since round {since}' if since else ''}."
    )
