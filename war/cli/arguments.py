"""The arguments that the commands share."""

import argparse
import textwrap
from typing import Any, NoReturn

from war.cli.terminal import report
from war.core.errors import InputError, printable
from war.core.options import Choice
from war.core.rules import CLASSIC, OPTIONS, PRESETS, Rules, parse_preset, with_options
from war.core.setup import Setup
from war.core.shuffle import parse_deal
from war.core.skills import Skill
from war.luck import random_deal
from war.odds.choosers import USUAL_SKILL, Skills, by_seat

_SKILL = Choice(Skill, "A[,B...]")


class _Value(argparse.Action):
    """Stores a flag's one value."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: object,
        option_string: str | None = None,
    ) -> None:
        # Before Python 3.13, argparse takes the value out of `--deal=--` and leaves an empty list.
        if values in ([], "--"):
            raise argparse.ArgumentError(self, "expected a value, not '--'")
        setattr(namespace, self.dest, values)


class _Help(argparse.RawDescriptionHelpFormatter):
    """Never breaks a value such as `player-first` at its hyphen."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        return textwrap.wrap(text, width, break_on_hyphens=False)


class Parser(argparse.ArgumentParser):
    """Reports a mistake as one `InputError`, and takes no abbreviations, so flags can be added."""

    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        super().__init__(
            prog=prog,
            description=description,
            epilog=epilog,
            allow_abbrev=False,
            formatter_class=_Help,
        )
        self.register("action", None, _Value)

    def _print_message(self, message: str, file: Any = None) -> None:
        """Print `--help` or `--version`. Unlike argparse, do not hide a write that fails."""
        print(message, end="", flush=True)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{printable(message)} (see '{self.prog} --help')")

    def add_rule_options(self) -> None:
        group = self.add_argument_group("rules")
        presets = f"{', '.join(PRESETS)} (default: classic); the options below override it"
        group.add_argument("--preset", metavar="NAME", help=presets)
        for name, option in OPTIONS.items():
            usual = option.kind.write(option.default)
            meaning = f"{option.summary}: {option.kind.allowed} (classic: {usual})"
            group.add_argument(
                f"--{name}", dest=name, metavar=option.kind.placeholder, help=meaning
            )

    def add_skill_option(self) -> None:
        meaning = (
            "how each seat picks its card under --choose, with the last repeated: "
            f"{_SKILL.allowed} (default: {USUAL_SKILL})"
        )
        self.add_argument("--skill", metavar=_SKILL.placeholder, help=meaning)

    def add_game_options(self) -> None:
        """The rule options, and the two ways to say which cards."""
        cards = self.add_mutually_exclusive_group()
        cards.add_argument("--deal", metavar="N", help="a deal number, 1 to 4,294,967,295")
        cards.add_argument(
            "--hands",
            metavar="FILE",
            help="a file of piles, one a seat; - for standard input",
        )
        self.add_rule_options()


def names_a_game(args: argparse.Namespace) -> bool:
    return any(getattr(args, name) is not None for name in (*OPTIONS, "preset", "deal", "hands"))


def preset_and_options(args: argparse.Namespace) -> tuple[Rules, dict[str, str]]:
    """The rules to start from, and the written options that change them."""
    preset = CLASSIC if args.preset is None else parse_preset(args.preset)
    given = {name: text for name in OPTIONS if (text := getattr(args, name)) is not None}
    return preset, given


def rules_from(args: argparse.Namespace) -> Rules:
    return with_options(*preset_and_options(args))


def skills_from(args: argparse.Namespace, rules: Rules) -> Skills:
    if args.skill is None:
        return by_seat(rules)
    skills = [Skill(_SKILL.read("skill", word)) for word in args.skill.split(",")]
    if len(skills) > rules.seats:
        raise InputError(f"--skill names {len(skills)} skills, but there are {rules.seats} seats")
    if rules.choose == 1:
        report("warning: --skill has no effect, since nobody picks a card without --choose")
    return by_seat(rules, skills)


def setup_from(args: argparse.Namespace, rules: Rules) -> Setup:
    if args.hands is not None:
        # Large, with its library, and the window's start should not wait for it.
        from war.hands.files import read_file

        reading = read_file(args.hands, rules)
        for note in reading.notes:
            report(f"warning: {note}")
        return Setup(rules, hands=reading.hands)
    return Setup(rules, random_deal() if args.deal is None else parse_deal(args.deal))
