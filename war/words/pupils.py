"""A class: its page, its list of names, and taking turns."""

from collections.abc import Sequence

from war.core.seating import MOST_PLAYERS, Player
from war.words.catalogue import gettext as _
from war.words.catalogue import listing, ngettext, paragraph, pgettext, phrase, phrase_in
from war.words.dialogs import Prompt, child_lock
from war.words.game import name_of

# Translators: the page on which a parent or a teacher sees every child's level and progress.
the_class = phrase("Class and progress")
paste_names = phrase("Paste names")
take_turns = phrase_in("button: pupils play one after another", "Take turns")
window_title = phrase("War - Who’s next?")
pick_two = phrase("Pick two faces.")
pick_one = phrase("Pick your face.")
# Translators: a button that gives all the children of one level another level.
move_all = phrase("Move all…")
progress = phrase_in("how a child is getting on", "Progress")
no_names = phrase("There are no names on the clipboard. Copy a list of names, and try again.")
too_long = phrase("What was copied is far too long for a class. Copy only the names.")
how_to_use = phrase("Pick a child to set their level. Beside each are the sums most often missed.")


def level_of(players: Sequence[Player]) -> str:
    if len(players) == 1:
        return _("Level: {name}").format(name=name_of(players[0]))
    message = ngettext("Level for {count} child", "Level for {count} children", len(players))
    return message.format(count=len(players))


def another_child(player: Player) -> str:
    return _("{name}: choose another child").format(name=name_of(player))


def too_many_columns(count: int) -> str:
    message = _("Columns of text that were copied: {count}. Copy only the names.")
    return message.format(count=count)


def not_pasted(cause: str) -> Prompt:
    return Prompt(_("No names were added"), cause)


def at_the_limit() -> str:
    message = _("War keeps up to {most} players. Remove one to make room for another.")
    return message.format(most=MOST_PLAYERS)


def no_room() -> Prompt:
    return Prompt(_("There is no room for another player"), at_the_limit())


def to_add(
    names: Sequence[str], headings: Sequence[str], known: Sequence[str], left_out: Sequence[str]
) -> Prompt:
    notes = [
        message.format(names=_some(listed))
        for message, listed in (
            (_("Passed over as a heading: {names}."), headings),
            (_("Here already: {names}."), known),
            (_("No room for: {names}."), left_out),
        )
        if listed
    ]
    notes += [at_the_limit()] if left_out else []
    if not names:
        return not_pasted(paragraph(*notes))
    heading = ngettext("Add {count} player?", "Add {count} players?", len(names))
    listed = pgettext("full stop", "{text}.").format(text=listing(*names))
    agree = pgettext("button: add these players", "Add")
    message = paragraph(listed, *notes)
    return Prompt(heading.format(count=len(names)), message, agree, "add-person", harmless=True)


def _some(names: Sequence[str], most: int = 8) -> str:
    return listing(*names[:most], *["…"][: len(names) > most])


def taking_turns() -> Prompt:
    return child_lock(_("Each child picks their own face, and plays a game at their own level."))
