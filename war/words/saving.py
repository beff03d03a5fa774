"""What the player is told about saved games, records and settings."""

from war.words import numbers
from war.words.catalogue import gettext as _
from war.words.catalogue import listing, ngettext, paragraph, pgettext, phrase, phrase_in

not_saving = phrase("Not saving")
not_saving_locked = phrase("Not saving. Please tell an adult.")
message_waiting = phrase("There is a message about saved games. Please tell an adult.")
close_anyway = phrase_in("button", "Close anyway")
keep_open = phrase_in("button: do not close the window", "Keep War open")
close_without_saving = phrase("Close without saving?")


def would_be_lost(games: int, answers: int, other: bool) -> str:
    lost = (
        ngettext("{count} answer", "{count} answers", answers).format(count=numbers.whole(answers))
        if answers
        else "",
        numbers.games(games) if games else "",
        pgettext("in a list of what would be lost", "other changes") if other else "",
    )
    # Translators: {things} is a list, such as "64 answers, 2 games, other changes".
    message = _("Not saved, and lost if you close now: {things}.")
    keep = _("If you keep War open, it saves them as soon as it can.")
    return paragraph(message.format(things=listing(*filter(None, lost))), keep)


def locked(folder: str) -> str:
    return _(
        "You can play, but War is not saving: another program is using the saved games in {folder}."
    ).format(folder=folder)


def damaged(folder: str) -> str:
    return _(
        "You can play, but War is not saving: the saved games in {folder} are damaged."
    ).format(folder=folder)


def newer(folder: str) -> str:
    return _(
        "You can play, but War is not saving: the saved games in {folder} belong to a newer "
        "version of War, and are left untouched."
    ).format(folder=folder)


def read_only(folder: str) -> str:
    message = _("You can play, but War is not saving: the folder {folder} is read-only.")
    return message.format(folder=folder)


def disk_full(folder: str) -> str:
    message = _("You can play, but War is not saving: the disk that holds {folder} is full.")
    return message.format(folder=folder)


def unwritable(folder: str) -> str:
    return _(
        "You can play, but War is not saving: nothing can be written to {folder}; the disk may be "
        "full or faulty."
    ).format(folder=folder)


def replaced(folder: str) -> str:
    return _(
        "The saved games in {folder} were emptied, removed or replaced while War was open. War "
        "goes on with what is there now. To restore a backup, close War first."
    ).format(folder=folder)


def rescuing() -> str:
    return _("The saved games are damaged, and War is repairing them. Please wait.")


def rescued(file: str) -> str:
    return _(
        "The saved games were damaged, so the file was moved to {file}. War has kept whatever it "
        "could still read."
    ).format(file=file)


def game_set_aside() -> str:
    return _("A saved game is damaged, and was set aside. The others are not affected.")


def games_unreadable() -> str:
    return _(
        "Records leaves out any saved game that comes from a newer version of War, or is damaged. "
        "War has found such a game, and keeps it as it is."
    )


def player_unreadable() -> str:
    return _(
        "A player's name or portrait comes from a newer version of War, or is damaged, and was not "
        "used. Their records are not affected."
    )


def named_rules_unreadable() -> str:
    return _(
        "Some rules that you named come from a newer version of War, or are damaged. War leaves "
        "them out, and keeps them as they are."
    )


def setting_unreadable(field: str) -> str:
    # Translators: the setting is named by its key in the saved file, which is not translated.
    return _(
        "A saved setting ({setting}) comes from a newer version of War, or is damaged, and was "
        "not used."
    ).format(setting=field.replace("_", " "))
