"""Run by .ci/wine: ask for a sentence, and print what came of it."""

import sys
import time

sys.path.insert(0, ".")
from war.ui.audio.voice import Voice

voice = Voice()
voice.set_language("en")
voice.say("War!")
while voice.speaking:
    time.sleep(0.1)
    # A slow clock, as Wine may take long to start a process.
    voice.update(0.01)
problem = voice.take_problem()
voice.close()
print(problem or "It spoke.")
