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
    buttons: list[tuple[str, Action, str, str]] = [
        ("Rules", lambda: _open_rules(app), "r", "book"),
        ("Sound", app.toggle_mute, "m", "muted" if settings.muted else "sound"),
        ("Menu", lambda: _open_menu(app), "escape", "menu"),
    ]
    if panel and top.w >= PANEL_NEEDS:
        buttons.insert(0, ("Panel", lambda: app.change(panel=not settings.panel), "p", "chart"))
    row = top.centred(top.w, 34).cut_right(54 * len(buttons) + 5 * len(buttons) + 13)[0]
    for name, action, key, icon in buttons:
        box, row = row.cut_left(63 if key == "escape" else 54, 5)
        button(canvas, box, "", action, key, icon, name=name)


# The screens behind these two are loaded when first wanted, which keeps start-up short.


def _open_rules(app: App) -> None:
    from war.ui.scenes.rules import RulesPage

    app.show(RulesPage(app, app.rules))


def _open_menu(app: App) -> None:
    from war.ui.scenes.menu import Menu

    app.show(Menu(app))
