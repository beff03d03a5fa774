import pygame

from war import Rules
from war.core.setup import Setup
from war.ui.audio.speaker import Speaker

WON = Setup(Rules(), 2)


def heard(game, monkeypatch):
    names = []
    monkeypatch.setattr(game.app.speaker, "play", names.append)
    return names


def test_a_game_makes_every_sound_and_each_has_a_file(start, monkeypatch):
    game = start((640, 480))
    names = heard(game, monkeypatch)
    game.key("s")
    game.deal(WON, auto=True)
    game.until(lambda: game.screen == "Result", 0.25)
    game.deal(Setup(Rules(), 1))
    game.finish()
    assert set(names) == {"shuffle", "deal", "flip", "sweep", "war-1", "war-2", "win", "loss"}

    speaker = Speaker()
    speaker.start()
    assert speaker.settle(60)
    for volume in (0, 1):
        speaker.volume = volume
        for name in set(names):
            speaker.hush()
            speaker.play(name)
            assert pygame.mixer.get_busy() == bool(volume), name
    pygame.mixer.quit()


def test_sounds_thin_out_at_speed(start, monkeypatch):
    counts = []
    for speed in ("1", "4", "max"):
        game = start((640, 480), WON, speed=speed)
        names = heard(game, monkeypatch)
        game.key("space")
        game.until(lambda game=game: game.screen == "Result", 0.25)
        counts.append(len(names))
    assert counts[0] > 1.5 * counts[1] > 5 * counts[2]


def test_m_mutes_on_any_screen_but_not_while_typing(start):
    game = start()
    game.key("escape", "m")
    assert game.app.speaker.volume == 0
    game.key("s")
    game.press("name")
    game.type("Emma")
    assert (game.app.speaker.volume, game.settings.name) == (0, "Emma")
