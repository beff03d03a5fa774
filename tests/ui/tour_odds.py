"""The Odds screen in its most crowded states."""

from unittest.mock import patch

from war import PRESETS, Rules
from war.core.shuffle import MAX_DEAL
from war.ui.lab.report import Chart

EVERY_OPTION = Rules(
    face_down=4,
    pickup="side-pile",
    short="draw",
    limit=12,
    ranks=(1, 11),
    seats=4,
    fight="all",
    jokers=2,
    underdog=True,
    wars_to_win=10,
)
ENDLESS = Rules(pickup="player-first", limit=None, ranks=(5, 10))


def use(game, *names):
    """Work controls, even those that are scrolled out of view."""
    for name in names:
        [control] = [each for each in game.app.compose().controls if each.id == name]
        game.app.do(control.action)
        game.send()


def deal_from(game, first_deal):
    with patch("war.ui.lab.lab.random_deal", lambda: first_deal):
        game.scene.lab.deal_afresh()


def run(game):
    game.until(lambda: not game.scene.lab.running)


def tour_odds(game):
    deal_from(game, MAX_DEAL)
    yield "odds-empty"
    game.scene.choose(EVERY_OPTION)
    use(game, "add:100")
    run(game)
    yield "odds"
    use(game, "compare")
    game.scene.choose(ENDLESS)
    run(game)
    for chart in Chart:
        use(game, f"chart:{chart}")
        yield f"odds-compared-{chart}"
    use(game, "add:10000")
    yield "odds-running"
    use(game, "stop", "compare", "chart:wins")
    game.scene.choose(PRESETS["pick-a-card"])
    use(game, "skill:0", "add:10")
    run(game)
    yield "odds-skills"
    use(game, "seats:4", "skill:3", "skill:3", "add:10")
    run(game)
    use(game, "compare")
    game.scene.choose(game.scene.lab.sides[0].rules)
    run(game)
    yield "odds-skills-compared"
