"""A private, real Speech Dispatcher, whose voice writes down what it is given."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest

from tests.platforms import game_sys
from tests.xserver import need, wait_for

LANGUAGES = ("en", "es", "fr", "de", "pt-br", "pl", "ru", "cmn", "ja", "hi", "ar")

# With these, a program on Linux finds no speech service and no Orca, and cannot start either.
NO_SPEECH = {
    "SPEECHD_ADDRESS": f"unix_socket:{os.devnull}/speech",
    "SPEECHD_CMD": "/bin/false",
    "DBUS_SESSION_BUS_ADDRESS": f"unix:path={os.devnull}/bus",
}

_SERVICE = """\
AudioOutputMethod "libao"
AddModule "scribe" "sd_generic" "{folder}/scribe.conf"
DefaultModule scribe
"""
# Left to itself, sd_generic would cut an utterance up at each full stop.
_SCRIBE = r"""
GenericExecuteSynth "line=$LANGUAGE' '\'$DATA\'; printf '%s\\n' \"$line\" >> {folder}/begun; \
{take_time} && printf '%s\\n' \"$line\" >> {folder}/finished"
GenericDelimiters "{never}"
GenericMaxChunkLength 9000
"""
# A plain `sleep` would outlive a killed service, as each utterance is a process group of its own.
_SLOWLY = "! timeout --foreground {seconds} tail --pid=$(cat {folder}/pid) -s 0.1 -f /dev/null"
_VOICE = 'GenericLanguage "{0}" "{0}" "utf-8"\nAddVoice "{0}" "MALE1" "voice-{0}"\n'


class SpeechService:
    def __init__(self, folder, seconds, languages):
        self.folder = folder
        self.env = NO_SPEECH | {"SPEECHD_ADDRESS": f"unix_socket:{folder}/socket"}
        (folder / ".libao").write_text("default_driver=null\n")
        (folder / "speechd.conf").write_text(_SERVICE.format(folder=folder))
        voices = "".join(map(_VOICE.format, languages))
        take_time = _SLOWLY.format(folder=folder, seconds=seconds) if seconds else "true"
        scribe = _SCRIBE.format(folder=folder, take_time=take_time, never="\x01")
        (folder / "scribe.conf").write_text(scribe + voices)
        self.process = None

    def start(self):
        """Also after `kill`, at the same address."""
        command = ["speech-dispatcher", "--run-single", "--timeout=0"]
        command += ["-C", self.folder, "-L", self.folder, "-P", self.folder / "pid"]
        command += ["-c", "unix_socket", "-S", self.folder / "socket"]
        self.process = subprocess.Popen(
            command,
            env={"PATH": os.environ["PATH"], "HOME": str(self.folder), "LC_ALL": "C.UTF-8"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        wait_for(self._listens, "Speech Dispatcher")

    def heard(self):
        """Each utterance that has begun."""
        return [text for _language, text in self._read("begun")]

    def finished(self):
        """Each utterance that was not cut short."""
        return [text for _language, text in self._read("finished")]

    def languages(self):
        """The language in which each utterance was begun."""
        return [language for language, _text in self._read("begun")]

    def freeze(self):
        """Keep its connections open, and answer nothing."""
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def kill(self):
        if self.process and self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def _listens(self):
        assert self.process.poll() is None, "Speech Dispatcher did not start"
        with socket.socket(socket.AF_UNIX) as probe:
            return probe.connect_ex(str(self.folder / "socket")) == 0

    def _read(self, name):
        path = self.folder / name
        *lines, _unfinished = (path.read_bytes() if path.exists() else b"").split(b"\n")
        return [line.decode().split(" ", 1) for line in lines]


@contextmanager
def speech_service(seconds=0, languages=LANGUAGES):
    """Each utterance takes `seconds`. Meanwhile this process's environment holds its `env` too."""
    if game_sys.platform != "linux":
        pytest.skip("elsewhere than Linux, the system's own voice would speak")
    need("speech-dispatcher")
    # Not pytest's folder: a socket's path has to be short. A killed voice may still write to it.
    with TemporaryDirectory(prefix="speech-", ignore_cleanup_errors=True) as folder:
        service = SpeechService(Path(folder), seconds, languages)
        try:
            service.start()
            with patch.dict(os.environ, service.env):
                yield service
        finally:
            service.kill()
