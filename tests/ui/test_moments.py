"""No rhythm of clicking makes a player miss a banner, a chip, or the cards that decide."""

from collections import defaultdict
from itertools import pairwise

import pytest

from tests.ui.driver import FRAME, click_events, typed_game
from war import PRESETS, Played, Rules
from war.core.history import History
from war.core.readout import Moment
from war.core.setup import Setup
from war.ui.actions import Play
from war.ui.motion.flights import Route
from war.ui.motion.flourishes import Chip
from war.ui.render import shapes, text

TICK = 0.025
ONE_WAR = typed_game("9C 2C 3C 4C KC 8H 8S", "9D 5C 6C 7C JC 2H 2S")
GAMES = {
    "a triple war to end": Setup(PRESETS["short"], 376),
    "two seats": Setup(PRESETS["short"], 7),
    "picked cards": Setup(Rules(choose=3, pickup="score-pile", face_down=1, ranks=(10, 14)), 13),
    "side piles": Setup(Rules(seats=3, ranks=(11, 14), pickup="side-pile", limit=12), 2),
    "four seats": Setup(Rules(seats=4, ranks=(10, 14)), 11),
    "four seats, war on war": Setup(
        Rules(seats=4, ranks=(9, 14), face_down=0, fight="all", limit=20), 1
    ),
}


def must_be_seen(setup):
    """By step, the cards turned up to decide a war, and those of the last step."""
    history, found = History(setup), {}
    while history.state.outcome is None:
        taken = history.advance()
        cards = [
            event.card for event in taken.events if isinstance(event, Played) and event.face_up
        ]
        if cards and (taken.before.depth or taken.after.outcome):
            found[history.steps] = cards
    return found


class Watcher:
    """Lets time pass for the scene alone, which is many times quicker than painting it."""

    def __init__(self, game):
        self.game = game
        self.cards, self.banners = defaultdict(float), defaultdict(float)
        """The seconds in view, by step and card, and by banner."""
        self._seen = {}
        self._dealt = game.scene.pacer.playback.scores

    def watch(self, seconds, counting=False):
        game = self.game
        for _ in range(round(seconds / TICK)):
            if game.screen != "Table":
                return
            scene = game.scene
            playback, layout = scene.pacer.playback, scene.view.layout(scene.bounds, game.settings)
            for card, pose in playback.sample(layout).table.items():
                if pose.turn == 1 and pose.width == layout.areas[0].front.width:
                    self.cards[game.history.steps, card] += TICK
            if playback.banner is not None:
                banner, _age = playback.banner
                self._seen[id(banner)] = banner
                self.banners[id(banner)] += TICK
            if counting:
                self._check_counts(playback)
            scene.update(TICK)

    def _check_counts(self, playback):
        """A count is the deal and the chips that have been seen to arrive, but never below 0."""
        self._seen.update((id(chip), chip) for chip, _age in playback.chips)
        least = list(self._dealt)
        for chip in self._seen.values():
            if isinstance(chip, Chip):
                least[chip.seat] += chip.cards
        most = least.copy()
        for chip, age in playback.chips:
            since = age - chip.wait - chip.flight
            least[chip.seat] -= chip.cards * (since < chip.roll)
            most[chip.seat] -= chip.cards * (since < 0)
        for low, shown, high in zip(least, playback.scores, most, strict=True):
            assert max(low, 0) <= shown <= max(high, 0)
        self.counts = playback.scores


def wars_fought(setup):
    history, wars = History(setup), 0
    while history.state.outcome is None:
        taken = history.advance()
        wars += taken.after.depth > taken.before.depth
    return wars


@pytest.mark.slow
@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_at_every_rhythm_banners_and_deciding_cards_are_seen_and_chips_add_up(
    start, name, reduced_motion
):
    game, wanted = start((640, 480), reduced_motion=reduced_motion), must_be_seen(GAMES[name])
    assert len(wanted) >= 3
    for tenths in range(4, 16):
        game.deal(GAMES[name], dealt=True)
        seen, history = Watcher(game), game.history
        while game.screen == "Table":
            pacer = game.scene.pacer
            pacer.pick(game.settings, 0) if pacer.picking else game.scene.do(Play())
            seen.watch(tenths / 10, counting=True)
        rhythm = f"clicking every {tenths / 10} s"
        shortest = min(seen.cards[step, card] for step, cards in wanted.items() for card in cards)
        assert shortest >= 0.5, rhythm
        assert len(seen.banners) == wars_fought(GAMES[name]), rhythm
        assert min(seen.banners.values()) >= 0.7, rhythm
        assert seen.counts == history.state.scores, rhythm


def test_the_frames_show_those_banners_chips_and_counts(start):
    game = start((640, 480), GAMES["a triple war to end"])
    frames = []
    while game.screen == "Table":
        if len(frames) % 14 == 0:
            game.scene.do(Play())
        canvas = game.app.compose()
        plate = game.scene.view.layout(canvas.bounds, game.settings).areas[1].station.plate
        (count,) = (
            int(each.text)
            for each in canvas.labels
            if each.text.isdigit() and plate.holds(each.ink.cx, each.ink.cy)
        )
        recipes = (each.recipe for each in canvas.sprites)
        recipes = (each[1] if each[0] is shapes.zoomed else each for each in recipes)
        lettered = {each[1] for each in recipes if each[0] is text.render}
        frames.append((count, lettered - {each.text for each in canvas.labels}))
        game.send(seconds=0.05)
    for cry in ("WAR!", "DOUBLE WAR!", "TRIPLE WAR!"):
        assert sum(cry in lettered for _, lettered in frames) * 0.05 >= 0.7
    changes = [(now - was, chips) for (was, _), (now, chips) in pairwise(frames) if now != was]
    assert len(changes) > 8
    for change, chips in changes:
        assert "−1" in chips if change == -1 else any(chip.startswith("+") for chip in chips)


def test_a_click_in_the_held_breath_turns_the_cards_and_is_no_step(start, monkeypatch):
    game = start(setup=ONE_WAR)
    stopped = []
    monkeypatch.setattr(game.app.sounds, "stop", stopped.append)
    game.key(*["enter"] * 5)
    game.wait(0.4)
    assert game.scene.pacer.playback.readout.moment is Moment.BREATH
    game.click()
    game.wait(0.4)
    assert game.scene.pacer.playback.readout.ranks == (13, 11)
    assert (game.history.steps, stopped) == (5, ["roll"])


def test_a_click_while_they_are_being_read_counts_a_moment_later(start):
    game = start(setup=ONE_WAR)
    game.key(*["enter"] * 7)
    game.wait(0.6)
    assert game.history.steps == 5
    game.wait(1.5)  # For the payout, which the click hurries.
    assert game.history.steps == 6


@pytest.mark.slow
def test_a_masher_is_held_up_only_by_a_wars_payout_and_for_under_two_seconds(start):
    setup = Setup(Rules(), 1)
    game = start((640, 480), setup)
    for _ in range(100):
        game.send(*click_events((300, 300)), seconds=0.1)
    game.wait(6)
    steps = game.history.steps
    hurried = [step for step in must_be_seen(setup) if step <= steps]
    assert 100 - 20 * len(hurried) < steps < 100


@pytest.mark.slow
@pytest.mark.parametrize("keys", [("4", "space"), ("x", "space"), ("ctrl+e", "y")])
def test_the_last_round_is_shown_in_full_at_any_speed(start, keys):
    game = start((640, 480), Setup(Rules(), 2))
    game.key(*keys)
    game.until(lambda: game.in_play.over)
    assert Route.THROW in {move.route for move in game.scene.pacer.playback.timeline.moves}
    seen = Watcher(game)
    seen.watch(10)
    last = game.history.steps
    assert min(seen.cards[last, card] for card in must_be_seen(game.history.setup)[last]) > 1
    assert game.screen == "Finale"


def test_played_by_hand_the_cards_stay_and_the_counts_change_with_the_crown(start):
    game = start(setup=Setup(Rules(), 1))
    game.click()
    game.until(lambda: game.scene.pacer.playback.readout.marked, FRAME)
    assert game.title == "War - Round 1 - You 27, Computer 25"
    game.wait(20, 0.5)
    shown = game.faces
    assert shown == {"QC", "9H"} and "Queen beats 9" in game.words
    assert start().faces == shown, "and they are there again after a restart"


@pytest.mark.parametrize("gap", [0.4, 0.7, 1.0, 1.5, 3.0])
def test_a_war_is_announced_once_at_any_rhythm(start, monkeypatch, gap):
    game, sounds, banner = start((640, 480), ONE_WAR), [], 0
    monkeypatch.setattr(game.app.sounds, "play", lambda name, _side=0: sounds.append(name))
    for _ in range(4):
        game.scene.do(Play())
        for _ in range(round(gap / TICK)):
            game.scene.update(TICK)
            banner += TICK * bool(game.scene.pacer.playback.banner)
    assert sounds.count("war-1") == 1
    assert banner >= 0.7


@pytest.mark.parametrize("people", [1, 2])
def test_a_quick_hand_sees_their_cards_too(start, people):
    game = start((640, 480), Setup(Rules(seats=3), 4), people=people)
    seen = Watcher(game)
    for _ in range(4):
        game.scene.do(Play())
        seen.watch(0.5)
    assert game.history.state.wars == 0
    later = [seconds for (step, _card), seconds in seen.cards.items() if step > 1 and seconds > 0.2]
    assert len(later) == 9
