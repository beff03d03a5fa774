"""A row of the household's faces, to choose whose page is shown."""

from collections.abc import Callable, Sequence
from functools import partial

from war.core.seating import Player
from war.ui.motion.geometry import Box
from war.ui.render.theme import CREAM
from war.ui.widgets.buttons import face
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.portraits import draw_portrait
from war.words.controls import chosen
from war.words.game import name_of


def player_tabs(
    canvas: Canvas,
    row: Box,
    players: Sequence[Player],
    shown: Player,
    choose: Callable[[Player], object],
) -> None:
    cells = row.centred(len(players) * 70, row.h).columns(len(players), 6)
    for player, cell in zip(players, cells, strict=True):
        action, state = partial(choose, player), chosen(player == shown)
        control = Control(f"player:{player.id}", name_of(player), cell, action, state=state)
        box = face(canvas, control, CREAM if player == shown else None)
        draw_portrait(canvas, player, box.cx, box.cy, box.h - 6)
