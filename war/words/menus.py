"""The menu, New game and Settings."""

from war.core.shuffle import MAX_DEAL
from war.words.catalogue import gettext as _
from war.words.catalogue import paragraph, pgettext, phrase, phrase_in
from war.words.numbers import whole

back_to_table = phrase("Back to the table")
start_again = phrase("Start again")
# Translators: end the game now, with most cards winning, as when dinner is ready.
call_time = phrase("Call time")
play_group = phrase_in("the game's name, as a heading in the menu", "War")
this_game_group = phrase("This game")
give_up = phrase("Give up")
child_lock = phrase("Child lock")
keep_holding = phrase("Keep holding to unlock")
quit_game = phrase_in("button", "Quit")

house_rules_hint = phrase("Change any rule to play as your family does.")
deal_number = phrase("Deal number")
deal_number_hint = phrase("Deal number, if any")
deal_number_note = phrase("The same number and rules give the same game on every computer.")
paste = phrase_in("verb", "Paste")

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
ladder = phrase("Show the order of the cards")
full_screen = phrase("Full screen")
reduced_motion = phrase("Reduced motion")
show_spoils = phrase("Show the cards won in a war")
panel = phrase("Odds panel, in a wide window")
in_application_menu = phrase("In the application menu")
four_colour = phrase("Four-colour deck")
card_back = phrase("Card back")
felt = phrase_in("the cloth on the table", "Felt")


def drop_hint(unfinished: bool) -> str:
    hint = _("Drop a hand file here to play it.")
    return paragraph(_("Your unfinished game is kept in History."), hint) if unfinished else hint


def bad_deal_number(typed: str) -> str:
    message = _("The deal number must be a whole number from 1 to {most}, not '{typed}'.")
    return message.format(most=whole(MAX_DEAL), typed=typed)


def colour(name: str) -> str:
    """Of a felt or a card back."""
    return {
        "green": pgettext("felt", "Green"),
        "blue": pgettext("felt", "Blue"),
        "wine": pgettext("felt", "Wine"),
        "navy": pgettext("card back", "Navy"),
        "crimson": pgettext("card back", "Crimson"),
        "forest": pgettext("card back", "Forest"),
    }[name]
