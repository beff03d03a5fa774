"""What is only said aloud: about screens and controls."""

from war.words.catalogue import gettext as _
from war.words.catalogue import paragraph, pgettext, phrase
from war.words.controls import key_cap

turned_on = phrase("Speech is on. V turns it off, and J repeats.")
getting_about = phrase("Tab goes to the next button, and Enter presses it.")

_STOPS = tuple(".!?…:。！？：؟।")  # noqa: RUF001


def sentences(*texts: str) -> str:
    """Labels and sentences in a row, each ending so that a voice pauses after it.

    >>> sentences("Sound", "", "Who’s playing?", "On")
    'Sound. Who’s playing? On.'
    """
    # Translators: adds a full stop to a label that is read aloud.
    stopped = pgettext("full stop", "{text}.")
    ended = [text if text.endswith(_STOPS) else stopped.format(text=text) for text in texts if text]
    return paragraph(*ended) if ended else ""


def key_name(key: str) -> str:
    """A key's name as it is said, where what is printed on it would not do."""
    names = {
        "escape": pgettext("key, said aloud", "Escape"),
        "left": pgettext("key, said aloud", "Left arrow"),
        "right": pgettext("key, said aloud", "Right arrow"),
        "up": pgettext("key, said aloud", "Up arrow"),
        "down": pgettext("key, said aloud", "Down arrow"),
        "digits": pgettext("key, said aloud", "Digits"),
        "ctrl++": pgettext("key, said aloud", "Control plus"),
        "ctrl+-": pgettext("key, said aloud", "Control minus"),
        "pageup": pgettext("key, said aloud", "Page Up"),
        "pagedown": pgettext("key, said aloud", "Page Down"),
        "tab": pgettext("key, said aloud", "Tab"),
        "home": pgettext("key, said aloud", "Home"),
        "end": pgettext("key, said aloud", "End"),
        "backspace": pgettext("key, said aloud", "Backspace"),
        "delete": pgettext("key, said aloud", "Delete"),
        "/": pgettext("key, said aloud", "Slash"),
    }
    return names.get(key) or key_cap(key)


def its_key(key: str | None) -> str:
    return "" if key is None else _("Key: {key}").format(key=key_name(key))


def key_does(key: str | None, label: str) -> str:
    if key is None:
        return ""
    # Translators: said aloud. The label is a button's, such as "Deal".
    return _("Press {key} for: {label}").format(key=key_name(key), label=label)
