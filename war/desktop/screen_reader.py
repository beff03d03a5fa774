"""What the system says about screen readers. Asking may take a while, so it is for a thread."""

import os
import subprocess
import sys
from contextlib import suppress

_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x100000


def is_running() -> bool:
    """Whether the system's own screen reader is running: Narrator, VoiceOver or Orca."""
    if sys.platform == "win32":
        import ctypes

        # Narrator holds this mutex, which cannot outlive it as a value in the registry can.
        kernel = ctypes.windll.kernel32
        if mutex := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(mutex)
        return bool(mutex)
    else:
        name = "VoiceOver" if sys.platform == "darwin" else "orca"
        search = ["/usr/bin/pgrep", "-x", "-u", str(os.getuid()), name]
        with suppress(OSError):
            return subprocess.call(search, stdout=subprocess.DEVNULL) == 0
        return False


def is_flagged() -> bool:
    """Whether Windows' screen-reader flag is set. NVDA and JAWS set it, but so can any program."""
    if sys.platform == "win32":
        import ctypes

        flag = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        return bool(flag.value)
    else:
        return False
