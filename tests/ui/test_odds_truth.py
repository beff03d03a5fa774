"""Each sentence and figure on the Odds screen, worked out again from its games by plain `step`."""

import re
from dataclasses import replace
from functools import cache
from math import inf, sqrt
from typing import NamedTuple

import pytest

from tests.odds.test_confidence import exactly
from tests.ui.tour_odds import deal_from, run, use
from war import PRESETS, Reason, Rules, new_game, step
from war.ui.lab.poster import slide
from war.ui.render import bands, shapes
from war.ui.render.theme import AMBER, CREAM, blend

FIRST = 7
SHORT = PRESETS["short"]
NAMED = {
    SHORT: "Short · 2 seats · 9 to Ace · 3 down · winner’s first · last card fights · 1,000 rounds",
    replace(SHORT, pickup="player-first", limit=None): (
        "House rules · 2 seats · 9 to Ace · 3 down · first seat’s first · last card fights · "
        "no limit"
    ),
    replace(SHORT, limit=30): (
        "House rules · 2 seats · 9 to Ace · 3 down · winner’s first · last card fights · 30 rounds"
    ),
    PRESETS["three-rounds"]: (
        "Three rounds · 2 seats · 2 to Ace · 1 down · winner’s first · last card fights · 3 rounds"
    ),
    Rules(ranks=(2, 6), short="draw"): (
        "House rules · 2 seats · 2 to 6 · 3 down · winner’s first · running out draws · "
        "1,000 rounds"
    ),
    Rules(ranks=(1, 6), limit=100): (
        "House rules · 2 seats · Ace to 6 · 3 down · winner’s first · last card fights · 100 rounds"
    ),
    replace(SHORT, seats=4): (
        "Short · 4 seats · 9 to Ace · 3 down · winner’s first · last card fights · 1,000 rounds"
    ),
    replace(SHORT, wars_to_win=2, jokers=2): (
        "House rules · 2 seats · 9 to Ace · 3 down · winner’s first · last card fights · "
        "1,000 rounds · jokers · first to 2 wars"
    ),
}
_, ENDLESS, CUT_OFF, THREE_ROUNDS, NO_ACES, LOW_ACES, FOUR_SEATS, WARS_TO_WIN = NAMED


class Stepped(NamedTuple):
    aces: int
    winner: int | None
    reason: Reason
    rounds: int


@cache
def stepped(rules, deal):
    state, _ = step(new_game(rules, deal=deal))
    aces = sum(str(card).startswith("A") for card in state.piles[0])
    while state.outcome is None:
        state, _ = step(state)
    return Stepped(aces, state.outcome.winner, state.outcome.reason, state.rounds)


def games_of(rules, count=100):
    return [stepped(rules, deal) for deal in range(FIRST, FIRST + count)]


def interval(hits, games):
    rate, z2 = hits / games, 1.96**2
    reach = 1.96 * sqrt(rate * (1 - rate) / games + z2 / 4 / games**2)
    return [abs(rate + z2 / 2 / games + side * reach) / (1 + z2 / games) for side in (-1, 1)]


def counted(count, one, many):
    return f"{count} {one if count == 1 else many}"


def ending(games, reason):
    return sum(game.reason is reason for game in games)


def caveats(rules, games):
    if endless := ending(games, Reason.ENDLESS):
        return f" Play would never end in {counted(endless, 'game', 'games')}."
    if cut := ending(games, Reason.ROUND_LIMIT):
        return (
            f" The limit cut off {counted(cut, 'game', 'games')} at round {rules.limit:,}, "
            f"and counting cards decided {'it' if cut == 1 else 'them'}."
        )
    return ""


def opened(start, rules, chart, games=100):
    game = start()
    game.key("escape", "o")
    deal_from(game, FIRST)
    game.scene.choose(rules)
    use(game, f"add:{games}")
    run(game)
    use(game, f"chart:{chart}")
    return game


def chart_and_caption(game, rules, title):
    """All that the panel says after its heading, which is checked, and what is said aloud."""
    heading = f"{title} 100 games {NAMED[rules]} · deals {FIRST} to {FIRST + 99} "
    _controls, found, rest = game.words.partition(heading)
    assert found and not re.search(r"\de[+-]", rest)
    spoken = game.app.compose().told["chart"]
    chart, shown, _buttons = rest.partition(spoken)
    assert shown
    return chart.strip(), spoken


@pytest.mark.slow
@pytest.mark.parametrize("rules", NAMED)
def test_who_wins(start, rules):
    games = games_of(rules)
    chart, caption = chart_and_caption(opened(start, rules, "wins"), rules, "Who wins")
    wins = [sum(game.winner == seat for game in games) for seat in range(rules.seats)]
    endless = ending(games, Reason.ENDLESS)
    drawn = 100 - sum(wins) - endless
    bars = {f"Seat {seat}": won for seat, won in enumerate(wins, 1)}
    others = {"Drawn": drawn, "Endless": endless}
    others["Cut off (also above)"] = ending(games, Reason.ROUND_LIMIT)
    bars |= {name: count for name, count in others.items() if count}
    figures = (
        "({:.1%} to {:.1%}) {:.1%} {}".format(*interval(count, 100), count / 100, name)
        for name, count in bars.items()
    )
    assert chart == " ".join(["Brackets and lines show 95% intervals.", *figures])
    results = [f"seat {seat} won {won}" for seat, won in enumerate(wins, 1)]
    results += ["there was 1 draw" if drawn == 1 else f"there were {drawn} draws"] if drawn else []
    assert caption == f"Of 100 games, {', '.join(results)}.{caveats(rules, games)}"


@pytest.mark.slow
@pytest.mark.parametrize("rules", NAMED)
def test_how_long(start, rules):
    games, game = games_of(rules), opened(start, rules, "lengths")
    chart, caption = chart_and_caption(game, rules, "How long games last")
    unfinished = (Reason.ENDLESS, Reason.ROUND_LIMIT)
    rounds = sorted(each.rounds for each in games if each.reason not in unfinished)
    summary = "No game was played out."
    if rounds:
        summary = (
            f"Of the {len(rounds)} games played out, at least half were over by round "
            f"{rounds[(len(rounds) - 1) // 2]:,}, and all by round {rounds[-1]:,}."
        )
    assert caption == summary + caveats(rules, games)
    apart = f"{100 - len(rounds)}.0% {'Cut off' if rules.limit else 'Endless'}"
    assert (apart in chart) == (len(rounds) < 100)

    # The bars are read off the picture, against its own scale.
    canvas = game.app.compose()
    zero, _middle, top = [each for each in canvas.labels if re.fullmatch(r"\d+%", each.text)]
    one_game = (zero.room.y - top.room.y) / int(top.text[:-1])
    plates = [each.recipe for each in canvas.sprites if each.recipe[0] is shapes.plate]
    grey, amber = (
        [round(height / one_game) for _, _, height, _, fill, *_ in plates if fill == colour]
        for colour in (blend(canvas.look.panel, CREAM, 0.6), AMBER)
    )
    assert sum(amber) == 100 - len(rounds)
    bins = game.scene.report.sides[0].played_out.histogram(20)
    counts = [sum(each.low <= n <= (each.high or n) for n in rounds) for each in bins]
    assert grey == [count for count in counts if count] and sum(grey) == len(rounds)
    if bins and bins[-1].high is None:
        assert f"the last grey bar: {bins[-1].low:,} and more" in chart


@pytest.mark.slow
@pytest.mark.parametrize("rules", NAMED)
def test_aces(start, rules):
    games, title = games_of(rules), "Seat 1’s win rate, by its aces"
    chart, caption = chart_and_caption(opened(start, rules, "aces"), rules, title)
    if rules == NO_ACES:
        assert (chart, caption) == ("", "This deck has no aces.")
        return
    won = [[game.winner == 0 for game in games if game.aces == aces] for aces in range(5)]
    rates = {aces: f"{sum(each) / len(each):.0%}" for aces, each in enumerate(won) if each}
    columns = (
        f"{aces} {counted(len(each), 'game', 'games')} {rates.get(aces, '–')}"
        for aces, each in enumerate(won)
    )
    axes = "aces dealt to seat 1 (lines show 95% intervals) 0% 50% 100%"
    assert chart == " ".join([axes, *columns])
    few, many = min(rates), max(rates)
    low = " Aces are the lowest cards in this deck." if rules == LOW_ACES else ""
    assert caption == (
        f"Seat 1 won {rates[few]} of its games with {counted(few, 'ace', 'aces')}, "
        f"and {rates[many]} with {many} aces.{low}{caveats(rules, games)}"
    )


@pytest.mark.slow
@pytest.mark.parametrize("rules", NAMED)
def test_settling(start, rules):
    games, game = games_of(rules), opened(start, rules, "settling")
    chart, caption = chart_and_caption(game, rules, "Seat 1’s win rate, as games are added")
    won = [each.winner == 0 for each in games]
    low, high = interval(sum(won), 100)
    assert chart.endswith(f"0% 50% 100% 1 10 100 even share {sum(won)}.0%")
    assert caption == (
        f"After 100 games seat 1 has won {sum(won)}.0%, so its true chance is probably "
        f"between {low:.1%} and {high:.1%}.{caveats(rules, games)}"
    )
    sprites = game.app.compose().sprites
    [band] = [each.recipe[-1] for each in sprites if each.recipe[0] is bands.line_in_band]
    for across, *heights in band:
        count = round(100**across)
        low, high = interval(sum(won[:count]), count)
        assert heights == pytest.approx([low, sum(won[:count]) / count, high], abs=1e-9)


def judged(first, second):
    if not first + second:
        return "These deals show no difference."
    if first + second < 6:
        return "That is too few to tell a real difference from chance."
    for times in (1000, 100, 20):
        if exactly(first, second) * times < 1:
            gap = f"which makes such a gap less than 1 time in {times:,}"
            return f"That is unlikely to be chance, {gap}."
    return "That difference could be chance."


@pytest.mark.slow
@pytest.mark.parametrize("count", [10, 100])
@pytest.mark.parametrize(
    "other", [ENDLESS, CUT_OFF, NO_ACES, FOUR_SEATS, replace(SHORT, limit=999)]
)
def test_a_comparison(start, other, count):
    game = opened(start, SHORT, "wins", count)
    use(game, "compare")
    game.scene.choose(other)
    run(game)
    pairs = list(zip(games_of(SHORT, count), games_of(other, count), strict=True))
    hands = " The decks or seats differ, so a deal number gives A and B different hands."
    hands = hands if other in (NO_ACES, FOUR_SEATS) else ""
    even = " An even share of the wins is 1 in 2 under A, and 1 in 4 under B."

    first = sum(a.winner == 0 != b.winner for a, b in pairs)
    second = sum(b.winner == 0 != a.winner for a, b in pairs)
    assert game.words.count(f"deals {FIRST} to {FIRST + count - 1}") == 2
    verdict = (
        f"Of {count} deals played both ways, seat 1 won {first} only under A and {second} only "
        f"under B. {judged(first, second)}{hands}{even if other == FOUR_SEATS else ''}"
    )
    assert verdict in game.words
    assert game.app.compose().told["chart"].endswith(verdict)

    use(game, "chart:lengths")
    lasted = [[inf if g.reason is Reason.ENDLESS else g.rounds for g in pair] for pair in pairs]
    first, second = sum(a > b for a, b in lasted), sum(a < b for a, b in lasted)
    verdict = (
        f"Of {count} deals played both ways, {first} went on longer under A and {second} under B. "
        f"{judged(first, second)}{hands}"
    )
    assert verdict in game.words
    assert game.app.compose().told["chart"].endswith(verdict)


@pytest.mark.slow
@pytest.mark.parametrize("other", [ENDLESS, replace(SHORT, limit=999)])
def test_the_verdict_under_aces_is_about_the_aces(start, other):
    game = opened(start, SHORT, "aces")
    use(game, "compare")
    game.scene.choose(other)
    run(game)

    def bounds(rules, aces):
        won = [each.winner == 0 for each in games_of(rules) if each.aces == aces]
        return interval(sum(won), len(won))

    columns = {aces: sorted([bounds(SHORT, aces), bounds(other, aces)]) for aces in range(5)}
    apart = [str(aces) for aces, (lower, upper) in columns.items() if lower[1] < upper[0]]
    assert bool(apart) == (other == ENDLESS)
    verdict = "No gap between A and B is clearly more than chance."
    if apart:
        verdict = f"Aces at which the gap is unlikely to be chance: {', '.join(apart)}."
    canvas = game.app.compose()
    saved = " ".join(label.text for label in slide(game.scene.report, canvas.look).labels)
    for said in (game.words, canvas.told["chart"], saved):
        assert verdict in said and "played both ways" not in said


def test_aces_have_no_verdict_beside_a_deck_with_none(start):
    game = opened(start, SHORT, "aces")
    use(game, "compare")
    game.scene.choose(NO_ACES)
    run(game)
    assert "chance" not in game.words + game.app.compose().told["chart"]


def test_the_same_rules_twice_are_said_to_be_the_same(start):
    game = opened(start, SHORT, "wins")
    use(game, "compare", "preset:short")
    assert "A and B are the same rules" in game.words and "chance" not in game.words


def test_a_million_rounds_are_written_out(start):
    game = opened(start, replace(ENDLESS, limit=1_000_000), "lengths")
    assert "at round 1,000,000," in game.words and "e+" not in game.words
