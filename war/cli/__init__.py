"""The `war` command. Each command is a module here with a `main(argv)`, imported only when used."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from war.core.errors import InputError

COMMANDS = {
    "run": "play one game with no window, and print it",
    "simulate": "play many games, and sum them up",
    "shortcut": "add War to the application menu",
}

BAD_INPUT = 2
# What a shell reports for a program stopped by SIGINT and by SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    command = words.pop(0) if words and words[0] in COMMANDS else "window"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status: int = import_module(f"war.cli.{command}").main(words)
        if sys.stdout is not None:
            sys.stdout.flush()
    except InputError as error:
        print(f"war: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:
        print(f"war: {error}", file=sys.stderr)
        _discard_output()
        return 1
    return status


def _discard_output() -> None:
    """Keep Python from failing again on the same output as it exits."""
    output = sys.__stdout__
    if output is not None and sys.stdout is output:
        os.dup2(os.open(os.devnull, os.O_WRONLY), output.fileno())
