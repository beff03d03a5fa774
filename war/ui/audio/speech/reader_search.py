"""Whether a screen reader is really there. Finding out may take seconds, so it is for a thread."""

from contextlib import closing

from war.desktop import screen_reader


def finds_screen_reader() -> bool:
    return screen_reader.is_running() or (screen_reader.is_flagged() and _reader_connects())


def _reader_connects() -> bool:
    """Start speech's process, with nothing to say, and see which voice it connects to."""
    from war.ui.audio.speech.process import SpeechProcess  # Most launches never need it.

    with closing(SpeechProcess()) as process:
        return process.wait_for_report() == ["ready", True]
