"""`war-gui`: the `war` command for a start with no console, where errors need a dialog."""

import io
import sys
import warnings
from collections.abc import Sequence
from contextlib import redirect_stderr

from war import cli
from war.desktop.dialog import show_error, stderr_is_unseen
from war.desktop.log import log_and_locate

# A dialog has no scroll bar, and the cause comes last.
_MOST_SHOWN = 1500


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] in cli.COMMANDS and sys.stderr is not None:
        # These are for scripts, which a dialog would stall even if they discard their errors.
        return cli.main(words)
    if not stderr_is_unseen():
        return _guarded(words)
    with redirect_stderr(io.StringIO()) as errors, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        status = _guarded(words)
    if status and (message := errors.getvalue().strip()):
        show_error(message[-_MOST_SHOWN:])
    return status


def _guarded(words: list[str]) -> int:
    try:
        return cli.main(words)
    except Exception as error:
        details = log_and_locate(error, "\n")
        show_error(f"War has stopped: {type(error).__name__}: {error}{details}")
        return 1


if __name__ == "__main__":
    sys.exit(main())
