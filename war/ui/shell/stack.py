"""The scenes that are open, and the frame that they make."""

from collections.abc import Collection

from war.storage import Plan
from war.ui.geometry import Viewport
from war.ui.render.theme import Look
from war.ui.scenes.scene import Scene
from war.ui.widgets.canvas import Canvas, Memo
from war.ui.widgets.scrolling import BAR
from war.words.catalogue import right_to_left

_NOWHERE = (-1, -1)


class SceneStack:
    def __init__(self, viewport: Viewport) -> None:
        self.scenes: list[Scene] = []
        self.changed = True
        """Whether the last frame may be out of date."""
        self.viewport = viewport
        self.keyboard = False
        """Whether keys were last used to get about, and not the pointer."""
        self._memos: dict[str, Memo] = {}

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def window_title(self) -> str:
        return next(title for scene in reversed(self.scenes) if (title := scene.window_title))

    @property
    def about(self) -> Plan:
        """The game whose rules are in force."""
        return next(plan for scene in reversed(self.scenes) if (plan := scene.about))

    def push(self, scene: Scene) -> None:
        if self.scenes:
            scene.controls.pointer, self.top.controls.pointer = self.top.controls.pointer, _NOWHERE
        self.scenes.append(scene)
        self.refresh()

    def pop(self) -> None:
        self.scenes.pop().leave()
        self.refresh()

    def reset(self, scene: Scene) -> None:
        """Make `scene` the only one."""
        self.push(scene)
        while len(self.scenes) > 1:
            self.scenes.pop(0).leave()

    def replace_bottom(self, scene: Scene) -> None:
        self.scenes[0].leave()
        self.scenes[0] = scene
        self.refresh()

    def resize(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.refresh()

    def refresh(self) -> None:
        for scene in self._in_view():
            scene.bounds = self.viewport.bounds
            scene.refresh()
        self.changed = True

    def compose(self, look: Look, seat_keys: Collection[str]) -> Canvas:
        """Describe the frame. No pixel is touched."""
        under, *overlays = self._in_view()
        self.top.controls.keyboard = self.keyboard
        look = look._replace(numbers=under.number_cards)
        canvas = Canvas(self.viewport, look, under.controls, self._memos)
        canvas.seat_keys = seat_keys
        self._draw(under, canvas)
        if overlays:
            canvas.cover(self.top.controls)
            self._draw(self.top, canvas)
        canvas.mirrored = False
        self.top.scroller.draw(canvas)
        self.top.controls.all = canvas.controls
        self._memos = canvas.memos
        return canvas

    def _draw(self, scene: Scene, canvas: Canvas) -> None:
        window = canvas.window
        canvas.mirrored = scene.mirrors and right_to_left()
        content = scene.content(canvas)
        height = content.height(canvas, window.w)
        if height > window.h + 1:
            # A scroll bar takes some width, and a narrower page may need yet more height.
            height = content.height(canvas, window.w - BAR)
        scene.scroller.fit(window, height)
        page = scene.scroller.page
        # By whole pixels, so that a picture keeps its size as it moves.
        canvas.bounds = page._replace(y=canvas.px(page.y) / canvas.scale)
        content.draw(canvas, canvas.bounds)

    def _in_view(self) -> list[Scene]:
        if not self.scenes:
            return []
        under = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        return [under] if under is self.top else [under, self.top]
