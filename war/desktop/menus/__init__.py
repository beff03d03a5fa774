"""One module a kind of application menu, each with `exists()`, `write(command)` and `delete()`."""


class ShortcutError(Exception):
    """The menu could not be changed. The message is fit to show to a player."""
