"""A program that uses what the manual documents, deal numbers included, and prints what it sees.

Record it from a release, in that release's checkout, and never from the work in hand:

    PYTHONPATH=. python path/to/probe.py > path/to/recording.json
"""

import contextlib
import dataclasses
import hashlib
import inspect
import io
import itertools
import json
import re
import tempfile
from pathlib import Path

import war
from war.cli import main

EVENTS = {
    "Dealt": ("seat", "card"),
    "Played": ("seat", "card", "face_up"),
    "Tied": ("rank", "depth"),
    "Won": ("seat", "card", "beaten"),
    "Collected": ("seat", "cards"),
    "Ended": ("outcome",),
    "SetAside": ("cards",),
    "Reshuffled": ("seat", "cards"),
    "DroppedOut": ("seat",),
}
OPTIONS = (
    *("face_down", "pickup", "short", "limit", "ranks"),
    *("seats", "fight", "jokers", "underdog", "wars_to_win"),
    *("choose", "value"),
)
PRESETS = ("classic", "three-rounds", "traditional", "short", "quick")
"""Those whose options are fixed. Picked games are probed by their options."""
TWO_HANDS = [
    "9 2 3 4 K\n9 5 6 7 J",
    "9C 2C\n9D 3C 4C 5C 6C",
    "9C\n9D",
    "9C 5C\n9D 5D",
    "You: as, T♥ 7\nMe: 2 2 A",
    "2C 4C\n3C 2D 5C",
]
# The hand file, and the flags that it is played with.
HANDS = {
    "9C 2C KC / 9D 3C 5C / 4C AC AD": "--seats 3 --face-down 1",
    "9C / 9D / 4C 5C / 3D 6D": "--seats 4",
    "9C 2C 3C / 9D / 9H 4H 5H": "--seats 3 --face-down 1 --short lose",
    "9C 2C 3C / 9D 5D 6D / 4H KH AH": "--seats 3 --face-down 1 --fight all",
    "JOKER 2C / AS 3D": "--jokers 2 --limit 4",
    "2C AC / AS 3D": "--underdog on --limit 4",
    "AC KC / 2D 3D": "--ranks A-K --pickup side-pile --limit 6",
}
RUNS = [
    "--deal 1",
    "--deal 4294967295 --preset short",
    "--deal 376 --preset short",
    "--deal 2 --preset three-rounds",
    "--deal 7 --preset traditional",
    "--deal 3 --pickup player-first --limit none",
    "--deal 9 --pickup shuffled --face-down 2 --ranks 2-10",
    "--deal 11 --pickup high-first --short draw --face-down 4 --limit 1,000",
    "--deal 1 --seats 3",
    "--deal 2 --seats 4 --fight all",
    "--deal 3 --seats 3 --preset traditional",
    "--deal 4 --jokers 2 --underdog on",
    "--deal 5 --ranks A-K --pickup side-pile",
    "--deal 6 --seats 4 --wars-to-win 3 --short draw",
    "--deal 7 --seats 3 --ranks A-5 --pickup player-first --limit none",
    "--deal 8 --preset quick",
    "--deal 9 --pickup score-pile --choose 3 --face-down 2",
    "--deal 10 --pickup score-pile --choose 4 --seats 3 --skill first,thrifty,sharp",
    "--deal 11 --pickup score-pile --ranks A-10 --value fraction",
]
SIMULATIONS = [
    "--games 60",
    "--games 40 --deal 1000 --preset short",
    "--games 40 --pickup player-first --limit none",
    "--games 40 --pickup shuffled --short lose --ranks 2-10",
    "--games 40 --preset three-rounds --pickup high-first",
    "--games 30 --seats 3",
    "--games 30 --seats 4 --fight all --preset short",
    "--games 30 --jokers 2 --underdog on --ranks A-K",
    "--games 30 --pickup side-pile --wars-to-win 5",
    "--games 30 --seats 3 --preset short --short lose --limit none",
    "--games 30 --preset quick",
    "--games 10 --pickup score-pile --choose 2 --skill first,thrifty",
    "--games 30 --pickup score-pile --ranks A-10 --value sum",
]


def plain(value):
    if isinstance(value, war.Card):
        rank, suit = value
        return f"{value}={rank}{suit}"
    if isinstance(value, war.Seat):
        return f"{value.name}={int(value)}"
    if isinstance(value, war.Outcome):
        return f"{value.reason.name}={value.reason} {plain(value.winner)}"
    if isinstance(value, tuple):
        return "(" + " ".join(plain(each) for each in value) + ")"
    return str(value)


def trace(state):
    """A line for each state and each event."""
    while True:
        table = tuple(tuple((laid.card, laid.face_up) for laid in row) for row in state.table)
        cards = (state.deck, state.piles, table, state.middle, state.counts)
        tallies = (state.rounds, state.wars, state.wars_won)
        yield plain((state.phase, *cards, *tallies, state.outcome))
        if state.phase is war.Phase.GAME_OVER:
            return
        cards = () if state.chooser is None else state.open_cards(state.chooser)
        if cards:
            yield plain((state.chooser, cards))
        state, events = war.step(state, cards.index(max(cards)) if cards else 0)
        for event in events:
            kind = type(event).__name__
            assert isinstance(event, war.Event) and isinstance(event, getattr(war, kind))
            yield kind + plain(tuple(getattr(event, name) for name in EVENTS[kind]))


def digest(lines):
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def games_of_two():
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
        found[name] = digest(trace(war.new_game(rules, deal=deal)))
    return found


def games_with_seats():
    """Every combination of the options that shape a war, with the others taking turns."""
    combinations = itertools.product(
        (2, 3, 4),
        ("winner-first", "player-first", "high-first", "shuffled", "side-pile"),
        ("last-card", "lose", "draw"),
        ("tied", "all"),
        (0, 2),
        (False, True),
    )
    in_turn = zip(
        itertools.cycle((0, 1, 2, 3, 4)),
        itertools.cycle(((None, (11, 14)), (40, (1, 13)), (None, (1, 4)))),
        itertools.cycle((None, None, 2, None, None, 5, None)),
    )
    found = {}
    for deal, (shape, others) in enumerate(zip(combinations, in_turn, strict=False), 1):
        seats, pickup, short, fight, jokers, underdog = shape
        face_down, (limit, ranks), wars = others
        values = (face_down, pickup, short, limit, ranks, seats, fight, jokers, underdog, wars)
        rules = war.Rules(**dict(zip(OPTIONS, values, strict=False)))
        name = f"{' '.join(map(str, values))} deal {deal}"
        found[name] = digest(trace(war.new_game(rules, deal=deal)))
    return found


def games_once_through():
    """Picked cards, and pairs."""
    picked = [{"choose": choose} for choose in range(1, 6)]
    values = ("sum", "difference", "product", "tens", "fraction")
    pairs = [{"value": value, "ranks": (1, 9)} for value in values]
    found = {}
    combinations = itertools.product(picked + pairs, (2, 3, 4), (0, 1, 3))
    for deal, (options, seats, face_down) in enumerate(combinations, 1):
        rules = war.Rules(pickup="score-pile", seats=seats, face_down=face_down, **options)
        name = f"{options} {seats} {face_down} deal {deal}"
        found[name] = digest(trace(war.new_game(rules, deal=deal)))
    return found


def typed_games():
    found = {}
    for text, short in itertools.product(TWO_HANDS, war.Short):
        rules = dataclasses.replace(war.PRESETS["classic"], short=short, limit=3)
        found[f"{text} {short}"] = list(trace(war.new_game(rules, hands=war.parse_hands(text))))
    return found


def typed_runs():
    found = {}
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stderr(io.StringIO()):
        path = Path(folder, "hands.txt")
        for text, flags in HANDS.items():
            path.write_text(text, encoding="utf-8")
            with contextlib.redirect_stdout(io.StringIO()) as output:
                assert main(["run", "--json", "--hands", str(path), *flags.split()]) == 0
            found[f"{text} {flags}"] = json.loads(output.getvalue())
    return found


def parsed_hands():
    found = {}
    for text, flags in HANDS.items():
        ranks = (1, 13) if "A-K" in flags else (2, 14)
        rules = war.Rules(seats=text.count("/") + 1, jokers=2, ranks=ranks, limit=3)
        hands = war.parse_hands(text.encode(), rules)
        found[text] = list(trace(war.new_game(rules, hands=hands)))
    return found


def command(line):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        assert main(line.split()) == 0
    return output.getvalue()


def flags(command):
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.suppress(SystemExit):
        main([*command.split(), "--help"])
    return dict.fromkeys(re.findall(r"^  (--[a-z-]+)", output.getvalue(), re.MULTILINE), True)


def parameters(function):
    """By name: its place if it can be given by place, and whether it can be left out."""
    return {
        name: [None if each.kind is each.KEYWORD_ONLY else place, each.default is not each.empty]
        for place, (name, each) in enumerate(inspect.signature(function).parameters.items())
    }


def observe():
    simulations = [f"simulate --jobs 1 {line}" for line in SIMULATIONS]
    callables = (war.new_game, war.step, war.play, war.parse_hands, war.Rules, war.Card)
    enums = (war.Phase, war.Pickup, war.Reason, war.Short, war.Fight, war.Value)
    return {
        "names": {name: type(getattr(war, name)).__name__ != "module" for name in war.__all__},
        "seats": [plain(seat) for seat in war.Seat],
        "enums": {kind.__name__: {each.name: each.value for each in kind} for kind in enums},
        "parameters": {each.__name__: parameters(each) for each in callables},
        "preset names": dict.fromkeys(war.PRESETS, True),
        "presets": {
            name: {field: plain(getattr(war.PRESETS[name], field)) for field in OPTIONS}
            for name in PRESETS
        },
        "flags": {command: flags(command) for command in ("", "run", "simulate", "shortcut")},
        "games": games_of_two() | games_with_seats() | games_once_through(),
        "typed games": typed_games() | parsed_hands(),
        "typed runs": typed_runs(),
        "run": {line: json.loads(command(f"run --json {line}")) for line in RUNS},
        "simulate": {line: json.loads(command(f"{line} --json")) for line in simulations},
        "csv": {line: command(f"{line} --csv -").splitlines() for line in simulations},
    }


if __name__ == "__main__":
    print(json.dumps(observe(), indent=1))
