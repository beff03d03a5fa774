"""Notices, and the questions that are asked before something is lost."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from war.core.errors import printable
from war.core.seating import Player, Seating
from war.words.catalogue import gettext as _
from war.words.catalogue import listing, paragraph, pgettext, phrase
from war.words.desktop import log_location
from war.words.game import name_of

loading = phrase("Opening a very long game…")
needs_pairs = phrase("This game turns two cards a round, so each pile needs at least two.")


class Prompt(NamedTuple):
    heading: str
    message: str
    agree: str = ""
    """The button that says yes, if it is a question."""
    icon: str = "warning"
    notice: bool = False
    """Whether `agree` is only an offer, beside OK."""
    harmless: bool = False
    """Whether yes is the usual answer, and loses nothing."""


def skip() -> Prompt:
    message = _("The rest of the game is played at once, and its result counts.")
    return Prompt(_("Skip to the end?"), message, pgettext("button", "Skip"))


def child_lock(what: str) -> Prompt:
    """`what` says what will be left to play."""
    message = _(
        "A child can then only play cards, now and the next time War is opened. To unlock, hold "
        "the padlock in the corner, or the Escape key, for three seconds."
    )
    heading, agree = _("Turn on the child lock?"), pgettext("button", "Lock")
    return Prompt(heading, paragraph(what, message), agree, "lock")


def game_to_lock(game: str, seating: Seating) -> str:
    # Translators: as in "The game is Classic. Players: Ann, Tock."
    message = _("The game is {game}. Players: {players}.")
    return message.format(game=game, players=listing(*map(name_of, seating.players)))


def remove_player(player: Player) -> Prompt:
    heading = _("Remove {name}?").format(name=name_of(player))
    message = _(
        "Their records, scores and progress will be gone for good. Their games stay in the list."
    )
    return Prompt(heading, message, pgettext("button", "Remove"))


def forget_rules(name: str) -> Prompt:
    # Translators: {name} is what a family calls its own rules.
    heading = _("Forget {name}?").format(name=name)
    return Prompt(heading, _("These rules will no longer be offered."), pgettext("rules", "Forget"))


def replace_rules(name: str) -> Prompt:
    heading = _("Replace {name}?").format(name=name)
    message = _("Other rules have that name, and they will be gone for good.")
    return Prompt(heading, message, pgettext("button", "Replace"))


def delete_game(name: str) -> Prompt:
    message = _("{game} will be gone for good. Your records stay as they are.")
    agree = pgettext("button", "Delete")
    return Prompt(_("Delete this game?"), message.format(game=name), agree)


def erase_all() -> Prompt:
    message = _(
        "Every saved game, record and score, and all progress in the number games and puzzles, "
        "will be gone for good. Players and settings stay."
    )
    return Prompt(_("Erase everything?"), message, pgettext("button", "Erase"))


def delete_damaged_copies() -> Prompt:
    message = _(
        "War kept a copy of the saved games when it repaired them. What you have just removed may "
        "still be in that copy."
    )
    return Prompt(_("Delete the damaged copy too?"), message, pgettext("button", "Delete"))


def not_deleted(error: OSError) -> Prompt:
    cause = f"{error.strerror} ({printable(str(error.filename))})"
    return Prompt(_("The copy could not be deleted"), cause)


def about_saving(notices: list[str]) -> Prompt:
    return Prompt(_("About your saved games"), "\n\n".join(notices))


def unplayable_files(causes: list[str]) -> Prompt:
    """One cause for each file. The first stands for them all."""
    heading = _("That file cannot be played")
    if len(causes) > 1:
        heading = _("None of those files can be played")
    return Prompt(heading, causes[0])


def how_it_was_read(notes: Sequence[str]) -> Prompt:
    return Prompt(_("How the file was read"), "\n\n".join(notes))


def menu_unchanged(cause: str) -> Prompt:
    return Prompt(_("The application menu"), cause)


def saved_as(path: Path) -> Prompt:
    # Translators: no full stop, which would be taken for a part of the file's name.
    message = _("It is in {path}").format(path=printable(str(path)))
    return Prompt(
        pgettext("of a file", "Saved"), message, _("Open the folder"), "check", notice=True
    )


def not_opened(folder: Path) -> Prompt:
    return Prompt(_("The folder could not be opened"), printable(str(folder)))


def not_saved(error: OSError) -> Prompt:
    cause = error.strerror or str(error)
    # Translators: the cause is in the system's own words, such as "Permission denied".
    message = _("The file could not be saved: {cause}.")
    if error.filename:
        message = _("The file could not be saved: {cause} ({path}).")
    path = printable(str(error.filename))
    return Prompt(pgettext("of a file", "Not saved"), message.format(cause=cause, path=path))


def went_wrong(log: Path | None) -> Prompt:
    message = _("Your game is safe, and you can play on.")
    if log is not None:
        message = paragraph(message, log_location(log))
    return Prompt(_("Something went wrong"), message)
