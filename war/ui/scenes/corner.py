"""The buttons at the top right of the table, the deck and the result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from war.ui.geometry import Box
from war.ui.layout import PANEL_NEEDS
from war.ui.widgets.buttons import button
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Action

if TYPE_CHECKING:
    from war.ui.app import App


def draw_corner(canvas: Canvas, app: App, top: Box, panel: bool = False) -> None:
    """With `panel`, also the side panel's switch, where there is room for the panel."""
    settings = app.settings
    wide = top.w >= PANEL_NEEDS
    row = top.inset(14, 7)

    def add(name: str, width: float, named: bool, action: Action, key: str, icon: str) -> None:
        nonlocal row
        box, row = row.cut_left(width, 5)
        button(canvas, box, name * named, action, key, icon, name=name, size=14)

    panel = panel and wide
    row = row.cut_right(176 + 79 * wide + 57 * panel)[0]
    if panel:
        add("Panel", 52, False, lambda: app.change(panel=not settings.panel), "p", "chart")
    add("Sound", 52, False, app.toggle_mute, "m", "muted" if settings.muted else "sound")
    add("Rules", 52 + 40 * wide, wide, lambda: _open_rules(app), "r", "book")
    add("Menu", 62 + 39 * wide, wide, lambda: _open_menu(app), "escape", "menu")


# The screens behind these two are loaded when first wanted, which keeps start-up short.


def _open_rules(app: App) -> None:
    from war.ui.scenes.rules import RulesPage

    app.show(RulesPage(app, app.rules))


def _open_menu(app: App) -> None:
    from war.ui.scenes.menu import Menu

    app.show(Menu(app))
