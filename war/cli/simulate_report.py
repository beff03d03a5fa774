"""The summary of a simulation, for people and for programs."""

from collections.abc import Iterator

from war.cli.seats import terminal_seating
from war.core.rules import CLASSIC, PRESETS, Rules, changed_options, preset_of
from war.core.state import SEAT_WORDS
from war.odds.histogram import Bin
from war.odds.tally import Extreme, Share, Tally, share
from war.words import game as words
from war.words import numbers

_BINS = 16
_BAR = 40


def as_json(tally: Tally, deals: range) -> dict[str, object]:
    return {
        "games": tally.games,
        "wins": {SEAT_WORDS[seat]: wins for seat, wins in enumerate(tally.wins)},
        "draws": tally.draws,
        "endless": tally.endless,
        "rounds": {
            "mean": tally.mean_rounds,
            "median": tally.median_rounds,
            "p95": tally.p95_rounds,
            "max": tally.max_rounds,
        },
        "wars": {"mean": tally.mean_wars},
        "first_deal": deals[0],
        "shortest": tally.shortest and tally.shortest._asdict(),
        "longest": tally.longest and tally.longest._asdict(),
        "by_aces": [
            {"aces": aces, "games": row.games, "wins": row.wins}
            for aces, row in enumerate(tally.by_aces())
        ],
    }


def as_text(tally: Tally, rules: Rules, deals: range) -> str:
    span = f"deal {deals[0]}" if len(deals) == 1 else f"deals {deals[0]} to {deals[-1]}"
    seats = "" if rules.seats == CLASSIC.seats else f", {rules.seats} seats"
    title = f"War - {words.rules_name(rules)}{seats} - {numbers.games(tally.games)}, {span}"
    parts = [_results(tally), _lengths(tally, rules), _histogram(tally), _aces(tally)]
    return "\n\n".join(filter(None, [title, *map("\n".join, parts)]))


def _results(tally: Tally) -> Iterator[str]:
    seating = terminal_seating(len(tally.wins))
    rows = [(words.verdict(seating, seat), wins) for seat, wins in enumerate(tally.wins)]
    rows.append(("Draws", tally.draws))
    if tally.endless:
        rows.append(("  endless", tally.endless))
    width = len(f"{tally.games:,}")
    for name, games in rows:
        yield f"{name:<15}{games:>{width},}  {_rate(share(games, tally.games))}"


def _lengths(tally: Tally, rules: Rules) -> Iterator[str]:
    shortest, longest = tally.shortest, tally.longest
    if shortest is None or longest is None:
        yield "Every game was endless, so there are no lengths to show."
        return
    if tally.endless:
        yield f"Of the {numbers.games(tally.ended)} that ended:"
    yield (
        f"Rounds    mean {tally.mean_rounds:,.1f}, median {tally.median_rounds:,}, "
        f"95% within {tally.p95_rounds:,}"
    )
    yield f"Wars      mean {tally.mean_wars:,.1f}"
    yield f"Shortest  {_extreme(shortest, rules)}"
    yield f"Longest   {_extreme(longest, rules)}"


def _extreme(game: Extreme, rules: Rules) -> str:
    command = " ".join(["war --deal", str(game.deal), *_flags(rules)])
    return f"{numbers.rounds(game.rounds)}; to watch it: {command}"


def _flags(rules: Rules) -> list[str]:
    """The flags that choose these rules."""
    flags = changed_options(rules)
    preset = preset_of(rules)
    if preset is not None and PRESETS[preset] != CLASSIC:
        # A preset says nothing of the seats.
        flags = {"preset": preset} | changed_options(Rules(seats=rules.seats))
    return [f"--{name} {text}" for name, text in flags.items()]


def _histogram(tally: Tally) -> Iterator[str]:
    bins = tally.histogram(_BINS)
    if not bins:
        return
    tallest = max(each.games for each in bins)
    rows = [("Rounds", "Games", "")] + [
        # Rounded up, so that a bin with any game in it shows.
        (_span(each), f"{each.games:,}", "#" * -(-each.games * _BAR // tallest))
        for each in bins
    ]
    spans, counts = (max(len(row[column]) for row in rows) for column in (0, 1))
    for span, games, bar in rows:
        yield f"{span:>{spans}}  {games:>{counts}}  {bar}".rstrip()


def _span(each: Bin) -> str:
    if each.high is None:
        return f"{each.low:,}+"
    return f"{each.low:,}" if each.low == each.high else f"{each.low:,}-{each.high:,}"


def _aces(tally: Tally) -> Iterator[str]:
    rows = [(aces, row) for aces, row in enumerate(tally.by_aces()) if row.games]
    # With no aces in the deck, the one row would say what the results have said.
    if any(aces for aces, _ in rows):
        width = max(len("Games"), len(f"{tally.games:,}"))
        yield f"Your aces  {'Games':>{width}}  You win"
        for aces, row in rows:
            yield f"{aces:>9}  {row.games:>{width},}   {_rate(row)}"
        yield ""
    yield "The ranges in brackets are 95% intervals."


def _rate(part: Share) -> str:
    return f"{part.rate:>6.1%}  ({part.low:.1%} to {part.high:.1%})"
