"""A screen on which a stray click would do harm."""

from war.ui.actions import Action
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.controls import Lull


class GuardedScene(Scene):
    """It takes no click that belongs to a double-click, or a run, from the screen before."""

    def __init__(self, context: Context, pause: float = 0.6) -> None:
        super().__init__(context)
        self._lull = Lull(pause)

    def update(self, seconds: float) -> bool:
        self._lull.update(seconds)
        return False

    def press(self, x: float, y: float) -> Action | None:
        return super().press(x, y) if self._lull.has_come() else None
