"""A program written against the first release, which prints all that it can see.

It uses only the public API and the flags. To record a release, run it in that release's checkout:

    python path/to/probe.py > COMMIT.json

A recording stands for other people's programs, so it is never made again.
"""

import contextlib
import dataclasses
import hashlib
import io
import itertools
import json
import sys
from pathlib import Path

EVENTS = {
    "Dealt": ("seat", "card"),
    "Played": ("seat", "card", "face_up"),
    "Tied": ("rank", "depth"),
    "Won": ("seat", "card", "beaten"),
    "Collected": ("seat", "cards"),
    "Ended": ("outcome",),
}
HANDS = [
    "9 2 3 4 K\n9 5 6 7 J",
    "9C 2C\n9D 3C 4C 5C 6C",
    "9C\n9D",
    "9C 5C\n9D 5D",
    "You: as, T♥ 7\nMe: 2 2 A",
    "2C 4C\n3C 2D 5C",
]
RUNS = [
    "--deal 1",
    "--deal 4294967295 --preset short",
    "--deal 376 --preset short",
    "--deal 2 --preset three-rounds",
    "--deal 7 --preset traditional",
    "--deal 3 --pickup player-first --limit none",
    "--deal 9 --pickup shuffled --face-down 2 --ranks 2-10",
    "--deal 11 --pickup high-first --short draw --face-down 4 --limit 1,000",
]
SIMULATIONS = [
    "--games 60",
    "--games 40 --deal 1000 --preset short",
    "--games 40 --pickup player-first --limit none",
    "--games 40 --pickup shuffled --short lose --ranks 2-10",
    "--games 40 --preset three-rounds --pickup high-first",
]


def plain(war, value):
    if isinstance(value, war.Card):
        rank, suit = value
        return f"{value}={rank}{suit}"
    if isinstance(value, war.Seat):
        return f"{value.name}={int(value)}"
    if isinstance(value, war.Outcome):
        return f"{value.reason.name}={value.reason} {plain(war, value.winner)}"
    if isinstance(value, tuple):
        return "(" + " ".join(plain(war, each) for each in value) + ")"
    return str(value)


def trace(war, state):
    """A line for each state and each event."""
    while True:
        table = tuple(tuple((laid.card, laid.face_up) for laid in row) for row in state.table)
        piles = tuple(state.piles[seat] for seat in war.Seat)
        seen = (state.phase, state.deck, piles, table, state.counts, state.rounds, state.wars)
        yield plain(war, (*seen, state.outcome))
        if state.phase is war.Phase.GAME_OVER:
            return
        state, events = war.step(state)
        for event in events:
            kind = type(event).__name__
            assert isinstance(event, war.Event) and isinstance(event, getattr(war, kind))
            yield kind + plain(war, tuple(getattr(event, name) for name in EVENTS[kind]))


def digest(lines):
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def games(war):
    """Every combination of options. The traces run to megabytes, so only a digest is kept."""
    found = {}
    options = itertools.product(
        range(5),
        ("winner-first", "player-first", "high-first", "shuffled"),
        ("last-card", "lose", "draw"),
        ((None, (11, 14)), (40, (2, 14)), (7, (2, 4))),
    )
    for deal, (face_down, pickup, short, (limit, ranks)) in enumerate(options, 1):
        rules = war.Rules(face_down=face_down, pickup=pickup, short=short, limit=limit, ranks=ranks)
        name = f"{face_down} {pickup} {short} {limit} {ranks} deal {deal}"
        found[name] = digest(trace(war, war.new_game(rules, deal=deal)))
    return found


def typed_games(war):
    found = {}
    for text, short in itertools.product(HANDS, war.Short):
        rules = dataclasses.replace(war.PRESETS["classic"], short=short, limit=3)
        found[f"{text} {short}"] = list(
            trace(war, war.new_game(rules, hands=war.parse_hands(text)))
        )
    return found


def command(line):
    from war.cli import main

    with contextlib.redirect_stdout(io.StringIO()) as output:
        assert main(line.split()) == 0
    return output.getvalue()


def observe():
    import war

    fields = ("face_down", "pickup", "short", "limit", "ranks")
    enums = (war.Phase, war.Pickup, war.Reason, war.Short)
    simulations = [f"simulate --jobs 1 {flags}" for flags in SIMULATIONS]
    return {
        "names": {name: type(getattr(war, name)).__name__ != "module" for name in war.__all__},
        "seats": [plain(war, seat) for seat in war.Seat],
        "enums": {kind.__name__: {each.name: each.value for each in kind} for kind in enums},
        "presets": {
            name: {field: plain(war, getattr(rules, field)) for field in fields}
            for name, rules in war.PRESETS.items()
        },
        "games": games(war),
        "typed games": typed_games(war),
        "run": {flags: json.loads(command(f"run --json {flags}")) for flags in RUNS},
        "simulate": {line: json.loads(command(f"{line} --json")) for line in simulations},
        "csv": {line: command(f"{line} --csv -").splitlines() for line in simulations},
    }


if __name__ == "__main__":
    sys.path.insert(0, str(Path.cwd()))
    print(json.dumps(observe(), indent=1))
