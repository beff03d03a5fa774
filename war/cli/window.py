"""`war`: open the window."""

import re

from war import __version__
from war.cli import COMMANDS
from war.core.errors import InputError, quoted
from war.core.match import FEWEST_WINS, MOST_WINS, Match
from war.core.numbers import parse_whole
from war.core.rules import CLASSIC
from war.core.seating import seated
from war.core.state import SEATS
from war.storage import Plan
from war.storage.values import MOST_MINUTES
from war.ui.geometry import SMALLEST
from war.ui.shell.launch import Flags, launch
from war.words.languages import LANGUAGES

_LARGEST = (7680, 4320)


def main(argv: list[str]) -> int:
    return launch(_flags(argv) if argv else Flags())


def _flags(argv: list[str]) -> Flags:
    # A double-click passes no arguments, and should not wait for a parser to load.
    from war.cli.arguments import Parser, names_a_game, preset_and_options, rules_from, setup_from
    from war.core.number_games import KINDS, practice

    others = "".join(f"\n  war {name:<10} {summary}" for name, summary in COMMANDS.items())
    parser = Parser("war", "Play the card game War in a window.", f"other commands:{others}")
    parser.add_game_options()
    parser.add_argument("--people", metavar="N", help="how many seats, from the first, are people")
    parser.add_argument("--minutes", metavar="M", help="call time after M minutes of play")
    parser.add_argument(
        "--match", metavar="N", help="play games until a seat has won N, from 2 to 9"
    )
    parser.add_argument("--auto", action="store_true", help="start with auto-play on")
    parser.add_argument("--mute", action="store_true", help="start with the sound off")
    parser.add_argument("--speak", action="store_true", help="start with speech on")
    parser.add_argument("--child", action="store_true", help="start with the child lock on")
    parser.add_argument(
        "--practice", metavar="KIND", help=f"start a number game: {', '.join(KINDS)}"
    )
    parser.add_argument(
        "--class", dest="class_list", metavar="FILE", help="add the pupils in a CSV or text file"
    )
    parser.add_argument("--language", metavar="CODE", help=f"the window's: {', '.join(LANGUAGES)}")
    parser.add_argument("--size", metavar="WxH", help="the window's size, such as 1280x800")
    parser.add_argument("--version", action="version", version=f"war {__version__}")
    args, extra = parser.parse_known_args(argv)
    if extra:
        late = next((word for word in extra if word in COMMANDS), None)
        problem = f"{quoted(late)} must come first" if late else f"{quoted(extra[0])} is unknown"
        parser.error(f"the {'command' if late else 'command or option'} {problem}")
    size = None if args.size is None else _parse_size(args.size)
    language = None if args.language is None else _parse_language(args.language)
    people = 1 if args.people is None else parse_whole(args.people, "people", 1, len(SEATS))
    if args.seats is None and people > CLASSIC.seats:
        args.seats = str(people)
    match = None
    if args.match is not None:
        match = Match(parse_whole(args.match, "match", FEWEST_WINS, MOST_WINS))
        for flag in ("minutes", "practice", "hands"):
            if getattr(args, flag) is not None:
                raise InputError(f"--match cannot go with --{flag}: it deals whole games of War")
    if args.practice is None:
        level, rules = None, rules_from(args)
    else:
        level, rules = practice(args.practice, *preset_and_options(args))
    minutes = 0 if args.minutes is None else _parse_minutes(args.minutes)
    if minutes and level is not None:
        raise InputError("a number game is never timed, so --practice cannot go with --minutes")
    plan = None
    if names_a_game(args) or args.people is not None or minutes or level or match:
        setup = setup_from(args, rules)
        if people > rules.seats:
            raise InputError(f"{people} people need {people} seats, and --seats is {rules.seats}")
        plan = Plan.of(setup, seated(rules.seats, people), level, minutes)._replace(match=match)
    rows = None
    if args.class_list is not None:
        from war.ui.classroom.class_list import read_file

        if plan is not None or args.auto:
            raise InputError("--class opens the class list, so it cannot go with a game's flags")
        rows = read_file(args.class_list)
    return Flags(plan, args.auto, args.mute, size, args.speak, args.child, language, rows)


def _parse_minutes(text: str) -> float:
    if re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text.strip()) and 0 < float(text) <= MOST_MINUTES:
        return float(text)
    raise InputError(
        f"minutes must be a number above 0 and up to {MOST_MINUTES}, such as 10 or 2.5, "
        f"not {quoted(text)}"
    )


def _parse_language(text: str) -> str:
    for code in LANGUAGES:
        if code.lower() == text.strip().lower().replace("_", "-"):
            return code
    raise InputError(f"language must be one of {', '.join(LANGUAGES)}, not {quoted(text)}")


def _parse_size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.strip().lower()):
        width, height = map(int, match.groups())
        if SMALLEST[0] <= width <= _LARGEST[0] and SMALLEST[1] <= height <= _LARGEST[1]:
            return width, height
    smallest, largest = ("x".join(map(str, size)) for size in (SMALLEST, _LARGEST))
    raise InputError(f"size must be WIDTHxHEIGHT from {smallest} to {largest}, not {quoted(text)}")
