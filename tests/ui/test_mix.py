"""How loud real play is, with the sounds added up as the sound card adds them."""

import wave

import pygame
import pytest

from tests.ui.driver import FRAME, typed_game
from war import PRESETS, Rules
from war.core.setup import Setup
from war.resources import ASSETS
from war.ui.audio.sound_card import open_sound_card

pytestmark = pytest.mark.sdl

pyloudnorm = pytest.importorskip("pyloudnorm")
numpy = pytest.importorskip("numpy")
signal = pytest.importorskip("scipy.signal")


RATE = 44_100
TRIPLE_WAR = Setup(PRESETS["short"], 376)
MEAN_GAIN = 0.925
"""The sound card plays each sound up to 15% softer, so that no two are alike."""


def samples_of(name):
    path = min((ASSETS / "sounds").glob(f"{name}.wav"), default=ASSETS / "sounds" / f"{name}-1.wav")
    with wave.open(str(path)) as file:
        return numpy.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


class Tape:
    """Stands in for the sound card."""

    def __init__(self):
        self.now, self.names, self._playing = 0, [], []

    def play(self, name, volume, side):
        self.names.append(name)
        both = numpy.outer(
            samples_of(name) * volume * MEAN_GAIN, [min(1, 1 - side), min(1, 1 + side)]
        )
        self._playing.append([name, round(self.now * RATE), both])

    def stop(self, kind):
        for each in self._playing:
            if each[0].startswith(kind):
                each[2] = each[2][: round(self.now * RATE) - each[1]]

    def close(self):
        pass

    def mix(self):
        total = numpy.zeros((max(at + len(both) for _, at, both in self._playing), 2))
        for _name, at, both in self._playing:
            total[at : at + len(both)] += both
        return total


def taped(game):
    game.app.sounds._sound_card = tape = Tape()
    game.app.sounds.wake()
    return tape


def play_a_round(game, tape, rhythm):
    """Click until the round is decided, and listen to its end."""
    rounds, due, pacer = len(game.history.rounds), tape.now, game.scene.pacer
    while len(game.history.rounds) == rounds or not pacer.playback.done:
        if tape.now >= due and len(game.history.rounds) == rounds:
            game.key("enter")
            due += rhythm
        else:
            game.send()
        tape.now += FRAME


def at_the_triple_war(start):
    game = start(setup=TRIPLE_WAR)
    while game.history.state.depth < 3:
        game.in_play.step()
    rounds = len(game.history.rounds)
    game.deal(TRIPLE_WAR, dealt=True)
    while len(game.history.rounds) < rounds:
        game.in_play.step()
    game.navigator.table()
    return game


@pytest.mark.slow
@pytest.mark.parametrize("rhythm", [0.4, 0.7, 1.5])
def test_a_triple_war_is_as_loud_as_other_games_and_does_not_clip(start, rhythm):
    game = at_the_triple_war(start)
    tape = taped(game)
    play_a_round(game, tape, rhythm)
    assert {"war-1", "war-2", "war-3", "crash-3"} <= set(tape.names)
    assert -23 <= pyloudnorm.Meter(RATE).integrated_loudness(tape.mix()) <= -18
    assert abs(tape.mix()).max() < 1


def on_a_laptop(name):
    """The level above 300 Hz of the loudest 0.4 s, in decibels."""
    high = signal.sosfilt(
        signal.butter(4, 300, "highpass", fs=RATE, output="sos"), samples_of(name)
    )
    span = round(0.4 * RATE)
    energy = numpy.cumsum(numpy.pad(high, span) ** 2)
    return 10 * numpy.log10((energy[span:] - energy[:-span]).max() / span)


def test_the_horn_and_the_fanfare_are_the_loudest_sounds_on_a_laptop():
    levels = {path.stem: on_a_laptop(path.stem) for path in (ASSETS / "sounds").glob("*.wav")}
    brass = [levels.pop(name) for name in ("war-1", "war-2", "war-3", "win-1")]
    assert min(brass) > max(levels.values())
    assert min(brass) > 6 + max(levels[f"win-run-{place}"] for place in range(1, 9))


def test_however_many_sounds_meet_their_peaks_fit_in_full_scale():
    card = open_sound_card()
    for name in ("war-3", "crash-3", "roll-3", "drum-4", "clash", "win"):
        card.play(name, 1, 0)
        channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
        playing = [each.get_sound() for each in channels if each.get_busy()]
        peaks = [abs(numpy.frombuffer(each.get_raw(), "=i2")).max() / 32768 for each in playing]
        assert 0 < numpy.dot(peaks, [each.get_volume() for each in playing]) <= 1
    card.close()


@pytest.mark.slow
@pytest.mark.parametrize("speech", [False, True])
def test_a_round_lost_has_a_sound_only_with_speech_on(start, voice, speech):
    game = start(setup=Setup(Rules(), 1), speech=speech)
    tape = taped(game)
    while not any(done.winner == 1 for done in game.history.rounds):
        play_a_round(game, tape, 1.5)
    assert ("give" in tape.names) == speech


def test_a_run_of_wins_climbs_the_scale_and_a_loss_starts_it_again(start):
    game = start(setup=typed_game("AC KC QC 2C JC TC", "9D 8D 7D 6D 5D 4D"))
    tape = taped(game)
    for _ in range(5):
        play_a_round(game, tape, 1.5)
    notes = [name for name in tape.names if name.startswith("win-run")]
    assert notes == [f"win-run-{place}" for place in (1, 2, 3, 1)]
