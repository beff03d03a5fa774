"""Record the pictures in docs/ from the real game: `python -m tests.pictures`.

Needs Xvfb and xdotool. The game is resumed just before a war, and then played with the pointer.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageGrab

from tests.xserver import Window, xvfb
from war import Rules
from war.core.history import History
from war.core.setup import Setup
from war.storage import Store

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "docs" / "pictures"
SIZE, GIF_SIZE = (1280, 800), (640, 400)
SETUP, STEPS = Setup(Rules(), 256), 108
FRAME = 0.06
# Seconds into the recording: the tie, three cards down, the deciding card, and the end.
CLICKS, LENGTH = (0.5, 2.6, 3.2, 3.8, 4.5), 10.5
SPOILS_SHOWING = 8.2


def record(window, screen):
    frames, clicks, begun = [], list(CLICKS), time.monotonic()
    while (due := len(frames) * FRAME) < LENGTH:
        time.sleep(max(0, begun + due - time.monotonic()))
        if clicks and due >= clicks[0]:
            clicks.pop(0)
            window.click(640, 400, gap_ms=0)
        frames.append(screen())
    return frames


def save_gif(frames, path):
    small = [frame.resize(GIF_SIZE, Image.LANCZOS) for frame in frames]
    # One palette for all frames, so that the still parts stay the same and compress away.
    samples = small[:: len(small) // 8]
    sheet = Image.new("RGB", (GIF_SIZE[0], GIF_SIZE[1] * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, GIF_SIZE[1] * index))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in small)
    first.save(path, save_all=True, append_images=rest, duration=round(FRAME * 1000), loop=0)


def take(window, screen):
    time.sleep(3)
    frames = record(window, screen)
    frames[round(SPOILS_SHOWING / FRAME)].save(FOLDER / "table.png", optimize=True)
    save_gif(frames, FOLDER / "war.gif")
    for name, keys in (("result", ["ctrl+e"]), ("odds", ["Escape", "o", "Return"])):
        window.key(*keys)
        time.sleep(5)
        screen().resize((960, 600), Image.LANCZOS).save(FOLDER / f"{name}.png", optimize=True)


def main():
    FOLDER.mkdir(exist_ok=True)
    size = "x".join(map(str, SIZE))
    with xvfb(size) as display, tempfile.TemporaryDirectory() as data:
        store = Store(Path(data))
        store.save(store.begin(SETUP), History(SETUP, STEPS))
        store.close()
        env = {**os.environ, **display, "WAR_DATA_DIR": data}
        command = [sys.executable, "-m", "war", "--size", size]
        with subprocess.Popen(command, env=env, cwd=ROOT) as game:
            try:
                take(Window(env, game.pid), lambda: ImageGrab.grab(xdisplay=display["DISPLAY"]))
            finally:
                game.terminate()


if __name__ == "__main__":
    main()
