"""What tells each person that it is for them to play, and the table's own buttons."""

from war.ui.actions import Action
from war.ui.geometry import Box
from war.ui.motion.layout import Layout
from war.ui.motion.pose import Pose
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, SEAT_COLOURS, faded
from war.ui.table.lying_cards import draw_invitation, draw_key, place_for_key
from war.ui.table.pacing import Pacer
from war.ui.widgets.blocks import Block, Picture, Row
from war.ui.widgets.buttons import Button, Style, face
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.card_drawing import draw_place
from war.ui.widgets.controls import Control
from war.ui.widgets.emblems import draw_hand
from war.words import controls
from war.words import table as words
from war.words.speech import key_does

_SPEED = 46


def draw_keys(
    canvas: Canvas,
    layout: Layout,
    piles: list[Pose],
    pacer: Pacer,
    caps: dict[int, str | None],
    awaited: list[int],
) -> None:
    """Draw each person's key on their pile. In `caps`, None stands for a pad."""
    readout = pacer.playback.readout
    for seat, cap in caps.items():
        if readout.counts[seat] and not pacer.asking:
            lit = (pacer.under_way or pacer.waiting) and seat in awaited
            box = place_for_key(piles[seat], layout.areas[seat].station.side, bool(readout.won))
            draw_key(canvas, box, seat, cap, lit)


def draw_invitations(
    canvas: Canvas,
    layout: Layout,
    piles: list[Pose],
    pacer: Pacer,
    awaited: list[int],
    waited: float,
) -> None:
    readout = pacer.playback.readout
    if pacer.under_way and not readout.depth:
        for seat in awaited:
            draw_place(canvas, layout.areas[seat].front, SEAT_COLOURS[seat])
    # When only computers have a card to lay, any person may move the game on.
    holding = [seat for seat in pacer.game.seating.people if readout.counts[seat]]
    for seat in awaited or holding:
        draw_invitation(canvas, piles[seat], None if readout.won else seat, waited)


def draw_offer_to_finish(canvas: Canvas, box: Box, finish: Action, waited: float) -> None:
    label = words.play_to_end()
    Button("finish", label, finish, "ctrl+e", "skip", style=Style.MAIN, size=18).draw(canvas, box)
    canvas.tell("finish", key_does("ctrl+e", label))
    draw_hand(canvas, box.x + 40, box.cy - 6, 44, waited)


def pace_buttons(canvas: Canvas, pacer: Pacer, speed: str, next_speed: Action) -> Block:
    """The auto-play and speed buttons. Auto-play keeps its width as it turns on and off."""
    running, narrow = pacer.auto or pacer.skipping, canvas.bounds.narrow
    label, icon = (controls.pause(), "pause") if running else (words.auto_play(), "play")
    width = canvas.measure(controls.key_cap("space"), 11, SEMIBOLD) + 56
    if not narrow:
        labels = (words.auto_play(), controls.pause())
        width = min(width + 8 + max(canvas.measure(each, 15, BOLD) for each in labels), 220)
    auto = Button(
        "auto",
        words.auto_play(),
        pacer.toggle_auto,
        "space",
        icon,
        shown="" if narrow else label,
        state=controls.on_or_off(running),
    )
    faster = Button("speed", words.speed_spoken(speed), next_speed, shown=words.speed(speed))
    return Row(
        Picture(auto.draw, width).heightened(),
        Picture(faster.draw, _SPEED).heightened() if pacer.speeds else None,
        gap=5,
    )


def draw_handle(canvas: Canvas, layout: Layout, toggle: Action) -> None:
    """Draw the tab by which the side panel is pulled out and pushed back."""
    edge = layout.bounds.right if layout.panel is None else layout.panel.x
    control, box = (
        Control("panel", controls.side_panel(), toggle, "p"),
        Box(edge - 30, max(layout.band.cy - 28, layout.top.bottom + 16), 30, 56),
    )
    upper, lower = (
        face(canvas, control, box, canvas.look.panel, faded(GOLD, 150)).inset(0, 8).rows(2)
    )
    canvas.icon("chart", upper.cx, upper.cy, 18, GOLD)
    canvas.icon("left" if layout.panel is None else "right", lower.cx, lower.cy, 16, CREAM)
