"""The list of keys that F1 shows, and the answer to a key that does nothing."""

from war.core.seating import Seating
from war.words.catalogue import gettext as _
from war.words.catalogue import phrase, phrase_in
from war.words.controls import one_of
from war.words.game import player_name

title = phrase_in("of the keyboard", "Keys")
does_nothing = phrase("That key does nothing here.")
nothing_that_way = phrase("Nothing more that way.")
ask_for_keys = phrase("F1 lists the keys.")

# Translators: this and the next ones stand beside a key, and say what it does.
play_a_card = phrase("Play a card")
skip = phrase("Skip to the end")
say_counts = phrase("Say the counts")
say_again = phrase("Say it again")
helping_hand = phrase_in("what a key does", "Helping hand")
next_button = phrase("Next button")
press_button = phrase("Press the button")
scroll = phrase_in("verb", "Scroll")
type_answer = phrase("Type the answer")
give_answer = phrase("Give the answer")
erase = phrase("Delete a letter or digit")
move_caret = phrase("Move in the text")
undo_typing = phrase("Undo the typing")
unlock = phrase("Hold to open the child lock")


def in_a_replay() -> dict[str, str]:
    return {
        "up": _("Next war"),
        "down": _("Previous war"),
        "home": _("To the deal"),
        "end": _("To the last card"),
    }


def to_play(seating: Seating, caps: dict[int, str]) -> dict[str, str]:
    """What Enter does at the table, and each person's own key. `caps` are those, by seat."""
    own = {
        cap.lower(): one_of(player_name(seating, seat), play_a_card()) for seat, cap in caps.items()
    }
    return {"enter": play_a_card(), **own}
