"""The settings in force."""

from collections.abc import Callable
from typing import Any

from war.storage import TEXT_SIZES, Settings, Store


class LiveSettings:
    def __init__(self, store: Store, settings: Settings, changed: Callable[[], object]) -> None:
        """`settings` are the saved ones, as the command line has overridden them."""
        self.settings = settings
        self._store = store
        self._changed = changed

    def change(self, **changes: Any) -> None:
        """Change settings for good. Only these are written, so no command-line flag ever is."""
        self.settings = self.settings._replace(**changes)
        self._store.save_settings(**changes)
        self._changed()

    def assume(self, setting: str, value: Any) -> None:
        """Change a setting for this launch alone, unless the player has ever chosen it."""
        if not self._store.has_chosen(setting):
            self.settings = self.settings._replace(**{setting: value})
            self._changed()

    def toggle(self, setting: str) -> None:
        self.change(**{setting: not getattr(self.settings, setting)})

    def enlarge_text(self, steps: int) -> None:
        place = sum(size < self.settings.text_size for size in TEXT_SIZES) + steps
        self.change(text_size=TEXT_SIZES[max(0, min(place, len(TEXT_SIZES) - 1))])
