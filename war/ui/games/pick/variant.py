"""What Pick a card adds to picking cards: each person's helping hand."""

from functools import partial

from war.core.skills import Skill
from war.ui.actions import SPEED_KEYS, Keymap
from war.ui.games.pick.picking import PickingVariant
from war.ui.motion.layout import Layout
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.canvas import Canvas
from war.words import keys
from war.words import picking as words
from war.words.controls import on_or_off
from war.words.speech import sentences


class PickVariant(PickingVariant):
    @property
    def keymap(self) -> Keymap:
        """The digits pick cards, so they set a speed only during auto-play."""
        return SPEED_KEYS if self.pacer.auto else {"h": self._toggle_help_by_key}

    def advise(self) -> int | None:
        seat = self.deciding
        if seat is None or not self._helps(seat):
            return None
        self.game.aid(seat)
        return self.game.choice_by(Skill.SHARP)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        super().draw(canvas, layout)
        if self.table.settings.child_lock:
            return
        if not self.pacer.auto and canvas.usable("h"):
            canvas.keys["h"] = keys.helping_hand()
        for seat in self.game.seating.people:
            self._help_switch(seat).draw(canvas, layout.areas[seat].station.switch)

    def introduce(self, standing: list[str], news: list[str], keys: list[str]) -> list[str]:
        locked = self.table.settings.child_lock
        return [words.how_to_pick_locked() if locked else words.how_to_pick(), *standing, *news]

    def _key_in_settings(self, seat: int) -> str:
        """A guest has only a portrait."""
        player = self.game.seating.players[seat]
        return player.portrait if player.id is None else str(player.id)

    def _helps(self, seat: int) -> bool:
        return self._key_in_settings(seat) in self.table.settings.helped

    def _help_switch(self, seat: int) -> Button:
        on = self._helps(seat)
        return Button(
            f"help:{seat}",
            words.helping_hand(self.game.seating.players[seat]),
            partial(self._toggle_help, seat),
            icon="hand",
            style=Style.lit(on),
            shown="",
            state=on_or_off(on),
        )

    def _toggle_help(self, seat: int) -> None:
        helped = self.table.settings.helped ^ {self._key_in_settings(seat)}
        self.table.live_settings.change(helped=helped)
        self.ask_again()

    def _toggle_help_by_key(self) -> None:
        """Toggle it for the person whose turn it is, or else for the first."""
        seating, chooser = self.game.seating, self.game.history.state.chooser
        seat = chooser if chooser is not None and chooser in seating.people else seating.people[0]
        self._toggle_help(seat)
        state = on_or_off(self._helps(seat))
        self.table.speech.say(sentences(words.helping_hand(seating.players[seat]), state))
