"""A player who only listens, with a real window and a real Speech Dispatcher."""

import re
import time

import pytest

from tests.speech import speech_service
from tests.xserver import wait_for
from war import Rules
from war.core.setup import Setup

DEAL = "2"
"""It has an early war."""
KEYS = {"Enter": "Return", "Escape": "Escape", "Tab": "Tab"}
A_LENGTH = re.compile(r"(Under|About|Over|Usually) [\w ]+ minutes?\.\s*")
"""Said when it has been worked out, so it is the answer to no key."""


class Listener:
    """It knows the game's words, and nothing of its screens, keys or state."""

    def __init__(self, window, service):
        self._window, self._service = window, service
        self._taken = 0
        self.heard = ""
        self.everything = ""

    def press(self, key, until="."):
        """Press a key by its spoken name, and listen until something matches."""
        self._window.key(KEYS.get(key, key.lower()))
        self.heard = ""
        wait_for(lambda: re.search(until, self._listen()), f"{until!r} after {key}")

    def press_after_pauses(self, key, until):
        """One that comes with no pause for listening is taken for one more card."""
        self.heard = ""
        for _ in range(10):
            time.sleep(2)
            if re.search(until, self._listen()):
                return
            self._window.key(KEYS[key])
        raise AssertionError(f"never heard {until!r}")

    def _listen(self):
        utterances = self._service.heard()
        new = " ".join(each for each in utterances[self._taken :] if not A_LENGTH.fullmatch(each))
        self._taken = len(utterances)
        self.heard = f"{self.heard} {new}".strip()
        self.everything += f" {new}"
        return self.heard

    def key_for(self, pattern):
        """As it was last told."""
        return re.findall(pattern, self.everything)[-1]

    def choose(self, label, until="."):
        self.find(label)
        self.press(self.key_for(r"and (\w+) presses it"), until)

    def find(self, label):
        for _ in range(40):
            self.press(self.key_for(r"(\w+) goes to the next button"))
            if self.heard.startswith(label):
                return
        raise AssertionError(f"never heard {label!r} in {self.everything!r}")


@pytest.mark.slow
def test_from_first_launch_to_a_new_game_by_ear(launch):
    with speech_service() as service, launch("--mute", "--size", "640x480") as window:
        wait_for(lambda: "speech" in window.title, "the offer of speech")
        player = Listener(window, service)
        player.press(re.search(r"Press (\w) for speech", window.title)[1], "Title screen")
        player.choose("Play the computer")
        player.choose("More games")
        player.choose("Short", "Chosen")
        player.choose("Back", "Play the computer")
        player.choose("House rules")
        player.choose("House rules: Winning", "Chosen")
        player.choose("Wars to win: 1.", "Chosen")
        player.choose("Back", "Play the computer")
        player.choose("More games")
        player.find("Deal number")
        player.press(DEAL, f"^{DEAL}")
        player.choose("Deal.", "The table")
        assert "You have 12 cards. Tock has 12 cards." in player.heard

        a_call = r"takes? \d+ cards|Lay 3|Face down|Now face up|for: Play again"
        while "for: Play again" not in player.heard:
            player.press(player.key_for(r"Press (\w+) to play a card"), a_call)
        story = r"You play a \w+\..*a war!.*8 cards at stake.*takes? 10 cards.*first to win 1 war"
        assert re.search(story, player.everything)
        player.press_after_pauses(player.key_for(r"Press (\w+) for: Play again"), "The table")
        assert "You have 12 cards." in player.heard


def test_auto_play_goes_on_when_the_service_stops_answering(start):
    with speech_service(seconds=100) as service:
        game = start(setup=Setup(Rules(), 1), speech=True)
        game.key("space")
        wait_for(service.heard, "speech")
        service.freeze()
        time.sleep(0.3)  # For the last answers to arrive.
        before = game.history.steps
        game.wait(7)
        soon = game.history.steps
        game.wait(10)
        assert before < soon < game.history.steps - 3
