"""Opening the window, and closing it again."""

import gc
import os
import sys
from contextlib import closing, suppress
from importlib import import_module
from typing import NamedTuple

from war.desktop import identity
from war.desktop.log import log_and_locate
from war.storage import Plan, Settings, Store, peek_settings

_HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    # The click that brings the window forward counts too.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_IME_SHOW_UI": "1",
    # Each half of a pair of Joy-Cons is one child's controller.
    "SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS": "0",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}
# pygame imports these where it can, and does without them where it cannot. The game uses none
# but the mixer, which it loads with the first sound.
_UNWANTED = ("pkg_resources", "importlib.resources", "numpy", "pygame.mixer", "pygame.mixer_music")
_AUDIO_PATIENCE = 0.5


class Flags(NamedTuple):
    """What the command line asked for. None of it is saved as a setting."""

    plan: Plan | None = None
    """A new game. Its people are guests, until the household is known."""
    auto: bool = False
    mute: bool = False
    size: tuple[int, int] | None = None
    speak: bool = False
    child: bool = False
    language: str | None = None
    class_list: list[list[str]] | None = None
    """The rows of a class list, to be shown and added."""


def load_pygame() -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    identity.claim()
    hidden = [name for name in _UNWANTED if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import_module("pygame")
    finally:
        for name in hidden:
            del sys.modules[name]


def launch(flags: Flags) -> int:
    """Run the game until it is closed, and return the exit status."""
    # Modules last as long as the program, so the garbage collector need never look through them.
    gc.disable()
    load_pygame()
    from war.ui.audio.sounds import Sounds
    from war.ui.kinds import open_class_list
    from war.ui.shell.app import App
    from war.ui.shell.loop import Loop
    from war.ui.shell.rescue_screen import RescueScreen
    from war.ui.shell.window import NoDisplayError, Window, connect, opening_size

    gc.freeze()
    gc.enable()
    try:
        connect()
    except NoDisplayError as error:
        hint = "To play without a window, use 'war run'."
        print(f"war: cannot open a window: {error}. {hint}", file=sys.stderr)
        return 1
    sounds, status = Sounds(), 0
    try:
        with suppress(KeyboardInterrupt):
            saved = peek_settings()
            if flags.size is None:
                size, fills_screen = opening_size(saved.window_size)
                window = Window(size, saved.maximised or fills_screen, saved.fullscreen)
            else:
                window = Window(flags.size)
            rescue = RescueScreen(window, _overridden(saved, flags))
            with closing(Store(waiting=rescue.waiting)) as store:
                settings = _overridden(store.settings(), flags)
                app = rescue.app = App(store, window, sounds, settings)
                with closing(app.speech):
                    app.open(flags.plan, flags.auto)
                    if flags.class_list is not None:
                        open_class_list(app.stack.top, flags.class_list)
                    Loop(app).run()
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        print(f"war: stopped by an error: {cause}.{log_and_locate(error)}", file=sys.stderr)
        status = 1
    if not sounds.close(_AUDIO_PATIENCE):
        # SDL cannot shut down while a sound card keeps it waiting, and all is saved by now.
        os._exit(status)
    return status


def _overridden(saved: Settings, flags: Flags) -> Settings:
    return saved._replace(
        muted=saved.muted or flags.mute,
        speech=saved.speech or flags.speak,
        child_lock=saved.child_lock or flags.child,
        language=flags.language or saved.language,
        fullscreen=saved.fullscreen and flags.size is None,
    )
