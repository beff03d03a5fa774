"""The arguments that the commands share."""

import argparse
from typing import NoReturn

from war.core.errors import InputError, printable
from war.core.rules import (
    CLASSIC,
    OPTIONS,
    PRESETS,
    Pickup,
    Rules,
    Short,
    parse_preset,
    with_options,
)
from war.core.setup import Setup
from war.core.shuffle import parse_deal
from war.inputs import random_deal, read_hands

_RULE_HELP = {
    "preset": ("NAME", f"{', '.join(PRESETS)} (default: classic); the options below override it"),
    "face-down": ("N", "cards each seat lays face down in a war, 0 to 4"),
    "pickup": ("ORDER", f"how won cards go under the pile: {', '.join(Pickup)}"),
    "short": ("RULE", f"a seat short of cards in a war: {', '.join(Short)}"),
    "limit": ("N", "the last round, 1 to 1,000,000, or none"),
    "ranks": ("LOW-HIGH", "the ranks in the deck, such as 2-A, 9-A or 2-10"),
}


class Parser(argparse.ArgumentParser):
    """Reports a mistake as one `InputError`, and takes no abbreviations, so flags can be added."""

    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        super().__init__(
            prog=prog,
            description=description,
            epilog=epilog,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{printable(message)} (see '{self.prog} --help')")

    def add_rule_options(self) -> None:
        group = self.add_argument_group("rules")
        for name, (value, meaning) in _RULE_HELP.items():
            group.add_argument(f"--{name}", dest=name, metavar=value, help=meaning)

    def add_game_options(self) -> None:
        """The rule options, and the two ways to say which cards."""
        cards = self.add_mutually_exclusive_group()
        cards.add_argument("--deal", metavar="N", help="a deal number, 1 to 4,294,967,295")
        cards.add_argument("--hands", metavar="FILE", help="two typed piles; - for standard input")
        self.add_rule_options()


def names_a_game(args: argparse.Namespace) -> bool:
    return any(getattr(args, name) is not None for name in (*_RULE_HELP, "deal", "hands"))


def rules_from(args: argparse.Namespace) -> Rules:
    preset = CLASSIC if args.preset is None else parse_preset(args.preset)
    given = {name: text for name in OPTIONS if (text := getattr(args, name)) is not None}
    return with_options(preset, given)


def setup_from(args: argparse.Namespace) -> Setup:
    rules = rules_from(args)
    if args.hands is not None:
        return Setup(rules, hands=read_hands(args.hands, rules))
    return Setup(rules, random_deal() if args.deal is None else parse_deal(args.deal))
