"""A line of text that is being edited. `text_box.py` draws it."""

import unicodedata
from collections.abc import Callable
from itertools import accumulate

from war.ui.actions import Action, Callback, Command, Digit, Keymap, Typed, meaning
from war.ui.render.text import clusters
from war.words import controls, editing
from war.words.catalogue import right_to_left
from war.words.direction import directions
from war.words.speech import sentences


class Field:
    """Text with a caret. Esc undoes all that was typed since Enter, or since the focus came.

    `clean` drops what it cannot hold, `changed` hears each edit, and `finished` hears Enter or the
    focus leaving. A `numeric` field is typed into by the digit keys, whatever their layout prints.
    """

    def __init__(
        self,
        text: str,
        clean: Callable[[str], str],
        changed: Callable[[str], object],
        finished: Callback | None = None,
        numeric: bool = False,
    ) -> None:
        self.text = text
        self.unfinished = ""
        """What an input method is composing. Until it is done, the keys are its own."""
        self.numeric = numeric
        self.news = ""
        """What the last key did, until the narrator has said it."""
        self._clean = clean
        self._changed = changed
        self._finished = finished
        self._after_caret = 0
        self._original: str | None = None
        """The text that Esc brings back."""

    @property
    def caret(self) -> int:
        """How many characters are before it."""
        return max(0, len(self.text) - self._after_caret)

    @caret.setter
    def caret(self, place: int) -> None:
        self._after_caret = len(self.text) - place

    @property
    def stops(self) -> list[int]:
        """Where the caret can stand: never between a letter and its accent."""
        return list(accumulate(map(len, clusters(self.text)), initial=0))

    @property
    def edited(self) -> bool:
        return self._original not in (None, self.text)

    @property
    def leftwards(self) -> bool:
        """Text in one script runs that script's way, and any other runs the language's way."""
        found = set(directions(self.text + self.unfinished))
        return found == {"R"} if len(found) == 1 else right_to_left() and not self.numeric

    def set(self, text: str) -> None:
        """Replace the text for good, and put the caret at its end."""
        self._change(self._cleaned(text), "")
        self.keep()

    def insert(self, typed: str) -> None:
        """Insert text at the caret. If there is no room, it is the new text that is cut short."""
        before, after = self.text[: self.caret], self.text[self.caret :]
        start = self._cleaned(before + typed)
        while len(start) > len(before) and len(self._cleaned(start + after)) < len(start + after):
            start = "".join(clusters(start)[:-1])
        self._change(start, after)
        if start == before:
            self.news = sentences(editing.not_added(), self.news)

    def keep(self) -> None:
        """From now on Esc does not undo what has been typed."""
        self._original = None

    def leave(self) -> None:
        self.unfinished, self._after_caret = "", 0
        self.keep()
        if self._finished is not None:
            self._finished()

    def meaning(self, key: str, own: Keymap) -> Action | None:
        """A printable key is never a shortcut here. With None, it is about to arrive as text."""
        if self.unfinished and key not in ("tab", "shift+tab"):
            return None
        if len(key) > 1 and key != "space":
            return meaning(key, own)
        if self.numeric:
            return Digit(key) if key.isdecimal() else Typed(key)
        return None

    def do(self, action: Action) -> bool:
        """Returns whether the field has used the action up."""
        caret, stops = self.caret, self.stops
        back = max((stop for stop in stops if stop < caret), default=caret)
        on = min((stop for stop in stops if stop > caret), default=caret)
        match action:
            case Typed(text) if self.numeric:
                self.news = self.news if text.isdecimal() else editing.only_digits()
            case Typed(text, unfinished=True):
                self.unfinished = text
            case Typed(text) | Digit(text):
                self.insert(text)
            case Command.LEFT | Command.RIGHT:
                self._move(on if (action is Command.LEFT) == self.leftwards else back)
            case Command.FIRST:
                self._move(0)
            case Command.LAST:
                self._move(len(self.text))
            case Command.ERASE:
                self._erase(back, caret)
            case Command.DELETE:
                self._erase(caret, on)
            case Command.ERASE_ALL:
                self._erase(0, len(self.text))
            case Command.BACK if self.edited:
                self.set(self._original or "")
                self.news = sentences(editing.undone(), controls.typed(self.text))
            case Command.CONFIRM if self._finished is not None:
                self.leave()
            case Command.CONFIRM:
                self.keep()
                return False
            case _:
                return False
        return True

    def _cleaned(self, text: str) -> str:
        if self.numeric:
            text = "".join(str(unicodedata.decimal(char, char)) for char in text)
        return self._clean(text)

    def _change(self, before_caret: str, after_caret: str) -> None:
        if self._original is None:
            self._original = self.text
        self.text, self.unfinished = self._cleaned(before_caret + after_caret), ""
        self._after_caret = len(after_caret)
        self.news = self.text.strip() or controls.typed("")
        self._changed(self.text)

    def _move(self, place: int) -> None:
        self.caret = place
        ahead = clusters(self.text[place:])
        self.news = editing.letter(ahead[0]) if ahead else editing.end_of_text()

    def _erase(self, start: int, end: int) -> None:
        if gone := self.text[start:end]:
            self._change(self.text[:start], self.text[end:])
            self.news = sentences(editing.deleted(gone), self.news)
        else:
            self.news = editing.nothing_to_delete()
