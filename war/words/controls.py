"""What is on, or said of, the controls that several screens share."""

from war.words.catalogue import gettext as _
from war.words.catalogue import pgettext, phrase, phrase_in
from war.words.numbers import percent

logo = phrase_in("the game's name, as a logo", "WAR")
back = phrase_in("button", "Back")
ok = phrase_in("button", "OK")
cancel = phrase_in("button", "Cancel")
menu = phrase("Menu")
rules = phrase("Rules")
sound = phrase("Sound")
speech = phrase_in("the game speaking aloud", "Speech")
unlocked = phrase("The child lock is off.")
locked = phrase("The child lock is on. To open it, hold Escape for three seconds.")
not_chosen = phrase_in("said of one choice among several", "Not chosen")
side_panel = phrase("Side panel")
new_game = phrase("New game")
number_games = phrase("Number games")
deal = phrase_in("verb", "Deal")
replay = phrase_in("verb", "Replay")
pause = phrase_in("verb", "Pause")


def key_cap(key: str) -> str:
    """What is printed on a key. `key` is a name such as `escape`, `n` or `ctrl+e`."""
    if key.startswith("ctrl+"):
        return pgettext("key", "Ctrl+{key}").format(key=key_cap(key.removeprefix("ctrl+")))
    if key.startswith("cmd+"):
        return pgettext("key", "Cmd+{key}").format(key=key_cap(key.removeprefix("cmd+")))
    caps = {
        "escape": pgettext("key", "Esc"),
        "enter": pgettext("key", "Enter"),
        "space": pgettext("key", "Space"),
        "pageup": pgettext("key", "PgUp"),
        "pagedown": pgettext("key", "PgDn"),
        "tab": pgettext("key", "Tab"),
        "home": pgettext("key", "Home"),
        "end": pgettext("key", "End"),
        "backspace": pgettext("key", "Backspace"),
        "delete": pgettext("key", "Delete"),
        "digits": "0–9",
        "up": "↑",
        "down": "↓",
        "left": "←",
        "right": "→",
    }
    return caps.get(key, key.upper())


def one_of(name: str, value: str) -> str:
    """A button among several that choose the same thing."""
    return _("{name}: {value}").format(name=name, value=value)


def lower(name: str) -> str:
    # Translators: said of a minus button, as in "Volume: lower". The next is for a plus button.
    return _("{name}: lower").format(name=name)


def higher(name: str) -> str:
    return _("{name}: higher").format(name=name)


def chosen(is_chosen: bool) -> str:
    return pgettext("said of one choice among several", "Chosen") if is_chosen else ""


def on_or_off(on: bool) -> str:
    return pgettext("said of a switch", "On") if on else pgettext("said of a switch", "Off")


def typed(text: str) -> str:
    return _("Text box: {text}").format(text=text) if text else _("Text box, empty")


def text_size(wanted: int, shown: int) -> str:
    """Says the size of text, and if there is no room for it. Both are per cent."""
    message = _("Text size: {size}")
    if shown < wanted:
        message = _("Text size: {size}. This window has room for {shown}.")
    return message.format(size=percent(wanted / 100), shown=percent(shown / 100))
