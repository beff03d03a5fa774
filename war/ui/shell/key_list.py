"""Works out which keys do something on a screen, from its buttons, its keymap and the lock."""

import sys

from war.storage import Settings
from war.ui.actions import Action, Command, SetSpeed, meaning
from war.ui.scenes.scene import Scene
from war.ui.shell.lock import under_lock
from war.ui.widgets.canvas import Canvas
from war.words import controls, keys, menus, set_up, table


def keys_that_work(scene: Scene, canvas: Canvas, settings: Settings) -> dict[str, list[str]]:
    """The keys, by what they do. The screen's own come first."""
    field, locked = scene.controls.field, settings.child_lock

    def works(key: str) -> bool:
        if field is not None and field.meaning(key, scene.keymap) != meaning(key, scene.keymap):
            return False
        return canvas.usable(key) is not None and allowed(meaning(key, scene.keymap))

    def allowed(action: Action | None) -> bool:
        if action in (Command.SAY_AGAIN, Command.SAY_COUNTS) and not settings.speech:
            return False
        return action is not None and not (locked and under_lock(action) is None)

    offered = [
        *_in_focus(scene),
        *((each.key, each.label) for each in canvas.controls if each.key and allowed(each.action)),
        *((key, _does(action)) for key, action in scene.keymap.items()),
        *_everywhere(scene, canvas),
    ]
    # A key that has two meanings has the first.
    does = dict(canvas.keys)
    if scene.controls.in_focus is not None and scene.controls.in_focus.action is not None:
        does["enter"] = keys.press_button()
    for key, label in offered:
        if label and works(key):
            does.setdefault(key, label)
    if locked:
        does["escape"] = keys.unlock()
    return {label: [key for key in does if does[key] == label] for label in does.values()}


def _in_focus(scene: Scene) -> list[tuple[str, str]]:
    if (field := scene.controls.field) is None:
        return []
    return [
        *((key, keys.move_caret()) for key in ("left", "right", "home", "end")),
        *((key, keys.erase()) for key in ("backspace", "delete")),
        ("ctrl+v", set_up.paste()),
        ("escape", keys.undo_typing() if field.edited else ""),
    ]


def _does(action: Action) -> str:
    """The label of a key in the scene's keymap that is on no button."""
    if isinstance(action, SetSpeed):
        return table.speed_spoken(action.speed)
    names: dict[Action, str] = {
        Command.BACK: controls.back(),
        Command.SHOW_RULES: controls.rules(),
        Command.SIDE_PANEL: controls.side_panel(),
        Command.STEP_BACK: table.rewind(),
        Command.SAY_COUNTS: keys.say_counts(),
    }
    return names.get(action, "")


def _everywhere(scene: Scene, canvas: Canvas) -> list[tuple[str, str]]:
    return [
        ("escape", controls.back()),
        ("tab", keys.next_button() if canvas.controls else ""),
        *((key, keys.scroll()) for key in ("pageup", "pagedown") if scene.scroller.scrolls),
        ("enter", keys.press_button() if canvas.controls else ""),
        ("m", controls.sound()),
        ("v", controls.speech()),
        ("j", keys.say_again()),
        *((key, menus.text_size()) for key in ("ctrl++", "ctrl+-")),
        # A Mac keeps F11 for itself.
        ("f11", "" if sys.platform == "darwin" else menus.full_screen()),
        ("ctrl+q", menus.quit_game()),
    ]
