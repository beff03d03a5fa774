"""The picture of why a game that ended level has a winner: the round that decided it."""

from war.core.history import History
from war.core.showings import Showing
from war.ui.finale.facts import FinaleFacts
from war.ui.geometry import Box
from war.ui.motion.pose import ASPECT, Pose
from war.ui.render.theme import AMBER, CREAM, GOLD, INK, SEAT_COLOURS, faded
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_card
from war.ui.widgets.emblems import draw_badge

_WORDS = 250
"""The width that is wanted beside the picture."""


def deciding_round(history: History, facts: FinaleFacts) -> tuple[Showing, ...] | None:
    """The cards of the last round that the winner took, if only that set them above another."""
    winner, counts = facts.winner, facts.counts
    if winner is None or not facts.counted or facts.stars or counts.count(counts[winner]) < 2:
        return None
    taken = history.rounds[history.state.last_taken[winner] - 1]
    return history.taken(taken.step).compared


def draw_level_finish(
    canvas: Canvas, room: Box, facts: FinaleFacts, decider: tuple[Showing, ...]
) -> Box:
    """The equal scores, a flag, and that round's cards. Returns the room left for words."""
    assert facts.winner is not None
    most = facts.counts[facts.winner]
    level = [seat for seat, count in enumerate(facts.counts) if count == most]
    cards = [(each.seat, card) for each in decider for card in each.cards]
    # In heights of the row: a score with the sign after it, and a card.
    across = 1.05 * len(level) + 0.2 + 0.72 * len(cards)
    unit = min(room.h - 8, (room.w - 170) / across)
    panel = room.centred(across * unit + _WORDS + 30, room.h)
    canvas.plate(panel, canvas.look.panel, 14, faded(GOLD, 150))
    row, words = panel.inset(10, 0).cut_left(across * unit, 10)
    for seat in level:
        score, row = row.cut_left(unit * 0.62)
        canvas.disc(score.cx, score.cy, score.w, SEAT_COLOURS[seat], CREAM)
        canvas.lettering(str(most), score.cx, score.cy, unit * 0.36, INK)
        sign, row = row.cut_left(unit * (0.63 if seat == level[-1] else 0.43))
        canvas.icon("flag" if seat == level[-1] else "equal", sign.cx, sign.cy, unit * 0.34, AMBER)
    for seat, card in cards:
        cell, row = row.cut_left(unit * 0.72)
        won = seat == facts.winner
        pose = Pose(cell.cx, cell.cy, unit * 0.88 / ASPECT, turn=1, dim=float(not won))
        canvas.plate(pose.box.inset(-2), SEAT_COLOURS[seat], unit * 0.07)
        draw_card(canvas, card, pose, shade=0)
        if won:
            draw_badge(canvas, "crown", pose.box.right - 4, pose.box.y + 6, unit * 0.36, GOLD)
    return words
