"""What is said aloud while a text box is edited."""

from war.words.catalogue import gettext as _
from war.words.catalogue import phrase, phrase_in
from war.words.controls import key_cap

end_of_text = phrase_in("said when the caret is after the last letter", "End of the text")
nothing_to_delete = phrase("Nothing to delete.")
nothing_typed = phrase("Nothing is typed.")
not_added = phrase("That does not fit.")
only_digits = phrase("Only digits go here.")
undone = phrase("The typing is undone.")


def letter(text: str) -> str:
    """A voice would pass over a space, so it is named."""
    return key_cap("space") if text.isspace() else text


def deleted(text: str) -> str:
    # Translators: said aloud. {text} is the letter that has just been taken out of a text box.
    return _("Deleted: {text}").format(text=letter(text))
