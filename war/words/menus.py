"""The menu and Settings."""

from war.words.catalogue import gettext as _
from war.words.catalogue import pgettext, phrase, phrase_in

end_the_game = phrase("End the game")
child_lock = phrase("Child lock")
keep_holding = phrase("Keep holding to unlock")
quit_game = phrase_in("button", "Quit")

settings = phrase("Settings")
volume = phrase("Volume")
general = phrase_in("tab of Settings", "General")
seeing = phrase_in("tab of Settings", "Screen")
cards = phrase_in("tab of Settings", "Table")
language = phrase("Language")
system_language = phrase_in("the language that the computer is set to", "Automatic")
model_written = phrase(
    "This translation was written by a language model, and no native speaker has checked it yet."
)
text_size = phrase("Text size")
high_contrast = phrase("High contrast")
english_letters = phrase("J, Q, K and A on the cards")
ladder = phrase("Show the order of the cards")
full_screen = phrase("Full screen")
reduced_motion = phrase("Reduced motion")
show_spoils = phrase("Show the cards won in a war")
panel = phrase("Odds panel, in a wide window")
in_application_menu = phrase("In the application menu")
four_colour = phrase("Four-colour deck")
card_back = phrase("Card back")
felt = phrase_in("the cloth on the table", "Felt")


def ending(way: str) -> tuple[str, str]:
    """A way to end a game early, and what it does."""
    return {
        "call-time": (
            # Translators: end the game now, with most cards winning, as when dinner is ready.
            _("Call time"),
            _("The game ends after this round, and whoever holds the most cards wins."),
        ),
        "call-time-alone": (
            _("Call time"),
            _("The game ends after this round. It is a loss if you are behind, and never a win."),
        ),
        "skip": (
            _("Skip to the end"),
            _("The rest of the game is played at once, and its result counts."),
        ),
        "again": (
            _("Start again"),
            _("The same cards are dealt again. This game is kept in Records."),
        ),
        "give-up": (_("Give up"), _("It counts as a loss, and the game cannot be resumed.")),
    }[way]


def colour(name: str) -> str:
    """The name of the colour of a felt or a card back."""
    return {
        "green": pgettext("felt", "Green"),
        "blue": pgettext("felt", "Blue"),
        "wine": pgettext("felt", "Wine"),
        "navy": pgettext("card back", "Navy"),
        "crimson": pgettext("card back", "Crimson"),
        "forest": pgettext("card back", "Forest"),
    }[name]
